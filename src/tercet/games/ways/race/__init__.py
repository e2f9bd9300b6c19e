"""The race: whoever first calls a set takes it, and new cards fill its places."""

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.claims import ClaimKind
from tercet.games.game import Game, Kit, Rule, Traits
from tercet.games.options import MORE_CARDS, Options
from tercet.games.ways import scored
from tercet.language import _, plural


class Race(scored.Scored):
    name = "race"
    rank = 2
    traits = Traits(scored=True)
    options = scored.Scored.options | {"auto_deal", "even"}
    suits_kernel = True
    insight = (
        "One small rule, applied to each feature in turn, gives a fresh puzzle at every deal. "
        "With nothing hidden and nobody waiting, the contest is in noticing."
    )

    def takes(self, kind: ClaimKind) -> bool:
        return True

    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        return tuple(dice.shuffled(game.deck.cards))

    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        lay = plural("Shuffle, and lay {n} card[s] face up.", options.table)
        call = _(
            "Nobody waits for a turn. The first to say “Set!” and point out the cards takes the "
            "{noun}, and new cards bring the table back to {table}.",
            noun=game.noun,
            table=options.table,
        )
        if screen:
            call = _("Nobody waits for a turn. The first to call takes the {noun}.", noun=game.noun)
        close = _("Clues, short rests and head starts keep everyone in the race.")
        more = plural("When everyone agrees, lay out {count} more card[s].", MORE_CARDS)
        if screen and options.auto_deal:
            more = _(
                "When there is nothing to find, more cards come by themselves. You can also all "
                "ask for them."
            )
        if (game.claim, len(game.deck.features), options.table) == ("set", 3, 12):
            always = _("Twelve of these cards always hold a set, so keep looking.")
            more = f"{always} {more}"
        end = _(
            "Play until the deck is empty and no {noun} is left. Most {nouns} wins, and equal "
            "counts are a draw.",
            noun=game.noun,
        )
        if scored.scores_cards(game):
            end = _(
                "Play until the deck is empty and no set is left. Each card taken is a point. Most "
                "points wins, and equal counts are a draw."
            )
        elif scored.scores_points(game, options):
            end = _(
                "Play until the deck is empty and nothing is left to find. Most points wins, and "
                "equal counts are a draw."
            )
        return [
            Rule(_("Lay out the table"), lay),
            *scored.calling_rules(game, options, call, screen),
            *([Rule(_("Keep it close"), close)] if screen and options.even else []),
            Rule(_("If nobody can find one"), more),
            Rule(_("The end"), end),
        ]

    def goal(self, game: Game) -> str:
        return _("Be the first to find {a_noun}.", noun=game.noun)

    def kit(self, game: Game) -> Kit:
        return replace(super().kit(game), score_sheet=True)

    def questions(self, alone: bool) -> tuple[str, ...]:
        searching = (
            _("Did you search card by card, or take in the whole table?"),
            _("Did checking one feature at a time come to you as you played?"),
        )
        return searching if alone else (*searching, _("What was it like to be beaten to a call?"))


WAY = Race()
