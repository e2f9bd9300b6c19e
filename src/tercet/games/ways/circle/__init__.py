"""The circle: equal turns, one list for the whole group, and no scores."""

from tercet.cards.arrange import arrange
from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.fresh import fresh_table, ties
from tercet.cards.rule import matches
from tercet.games.game import Game, Kit, Rule, Traits, Way
from tercet.games.options import Options
from tercet.games.options.choices import judges
from tercet.games.ways.fixed import FixedTable
from tercet.language import _, listing, plural


class Circle(FixedTable):
    name = "circle"
    rank = 1
    traits = Traits(fixed_table=True, numbered=True)
    options = Way.options | {"judge", "intro", "circuits", "minutes", "sets"}
    defaults = Options(table=9, sets=12)
    blocks = ("shared objective", "fully cooperative", "full information", "take turns")
    insight = (
        "A puzzle of perception can be shared instead of raced. Equal turns and one tally "
        "give the quickest player no more say than anyone else, and explaining each check aloud "
        "makes the reasoning the game."
    )

    def noun(self, game: Game) -> str:
        return "trio"

    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        cards = game.deck.cards
        if options.table == len(cards):
            return cards
        return arrange(cards, options.table, options.sets, dice)

    def deal_for_print(self, game: Game, dice: Dice) -> Cards:
        table = self.deal(game, game.options, dice)
        full = len(table) < len(game.deck.cards) == 3 ** len(game.deck.features)
        return fresh_table(table, game.options.sets, dice) if full and ties(table) else table

    def numbered_cards(self, game: Game, options: Options) -> Cards:
        return game.deck.cards if options.table == len(game.deck.cards) else ()

    def may_show(self, cards: Cards) -> bool:
        return not any(matches(cards))

    def has_new_cards(self, game: Game, options: Options) -> bool:
        deck = game.deck
        return (len(deck.features), len(deck.cards), options.table, options.sets) == (3, 9, 9, 12)

    def with_new_cards(self, game: Game, dice: Dice) -> Game:
        return game.with_cards(fresh_table(game.deck.cards, 12, dice))

    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        read = plural(
            "[The|All] {n} card[s] [lies|lie] face up and never [moves|move]. Before you search, "
            "read out {features}. A card’s number only names it.",
            options.table,
            features=listing(feature.label for feature in game.deck.features),
        )
        mixing = _("One feature may be all the same while another is all different.")
        turns = _(
            "Go round the table. On your turn, name three different cards and explain every "
            "check, or pass. A mistake costs nothing."
        )
        if screen:
            turns = f"{turns} {judges()[options.judge]}"
        keep = _(
            "List each accepted trio with its numbers in ascending order. Each new trio is one "
            "tick for the whole group; a repeat earns nothing. Nobody has a score of their own."
        )
        compare = plural(
            "Then compare your list with the key. These cards hold {n} trio[s], and finding only "
            "some is a complete game.",
            options.sets,
        )
        return [
            Rule(_("Read the features together"), read),
            Rule(_("Know the rule"), f"{game.kind.whole_rule} {mixing}"),
            Rule(_("Take equal turns"), turns),
            Rule(_("Keep one list"), keep),
            Rule(_("Finish together"), f"{_when_to_stop(options)} {compare}"),
        ]

    def goal(self, game: Game) -> str:
        return _("Take turns to find {nouns} together.", noun=game.noun)

    def kit(self, game: Game) -> Kit:
        gentle = _(
            "For a gentle start, look at the first example together, one feature at a time, before "
            "anyone searches."
        )
        return Kit(
            choices=(*Kit().choices, "board", "seed"),
            bring=(_("the checking sheet"), _("a pencil")),
            legend_title=_("The features, to read together"),
            advice=(
                gentle,
                _("A helper can read the labels aloud."),
                _("The host keeps the key, a separate sheet, out of sight until the end."),
            ),
            labelled=True,
            checking_sheet=True,
            key_note=_("Finding only some is a complete game."),
        )


def _when_to_stop(options: Options) -> str:
    circuits, minutes = options.circuits, options.minutes
    if circuits and minutes:
        # A message can agree with only one number, so the minutes come as a phrase.
        return plural(
            "Stop after {n} full circuit[s] or {minutes}, whichever comes first.",
            circuits,
            minutes=plural("{n} minute[s]", minutes),
        )
    if circuits:
        return plural("Stop after {n} full circuit[s].", circuits)
    if minutes:
        return plural("Stop after {n} minute[s].", minutes)
    return _("Stop when you like.")


WAY = Circle()
