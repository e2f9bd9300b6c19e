"""Which cards a kit holds: the whole deck or, where the cards never move, a table a week."""

import datetime

from msgspec import Struct
from msgspec.structs import replace

from tercet.art.tactile import can_be_felt
from tercet.cards.deck import Cards, Deck, every_card
from tercet.cards.dice import Dice
from tercet.cards.fresh import fresh_table
from tercet.cards.term import DECKS, term
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import _, known
from tercet.paper.choices import KitChoices


class Edition(Struct, frozen=True):
    """The cards in their printed order, and a name by which a kit and its key can be paired.

    `game` is the one asked for, with any cards that a fresh table took from beyond its deck.
    """

    game: Game
    cards: Cards
    name: str = ""
    shuffled: bool = False  # The whole deck, and so no table with a key.


def offered(game: Game) -> list[str]:
    """The choices that this game's kit takes, of those that only some do."""
    choices = list(game.way.kit(game).choices)
    starts_a_term = game.way.shows_whole_deck(game) and tuple(sorted(game.deck.cards)) in DECKS
    if "board" in choices and starts_a_term:
        choices.append("weeks")
    if "size" in choices and can_be_felt(game.deck):
        choices.append("tactile")
    return choices


def editions(game: Game, choices: KitChoices) -> list[Edition]:
    """One for each week of a term, or else just one."""
    if not choices.weeks:
        return [edition(game, choices)]
    if "weeks" not in offered(game):
        raise TercetError(
            _("Only nine cards like those of Trios make a term: leave the weeks out.")
        )
    first = edition(game, replace(choices, seed=""))
    weeks = term(first.cards, choices.weeks, Dice(f"term {choices.seed}"))
    return [
        Edition(widened(game), cards, _("Week {number}", number=number))
        for number, cards in enumerate(weeks, 1)
    ]


def edition(game: Game, choices: KitChoices) -> Edition:
    """Without a seed or a date nothing is left to chance, so a kit and its key always agree."""
    title = known(game.title)
    if choices.date and not game.daily:
        raise TercetError(_("Only a daily puzzle has a date: leave it out for {game}.", game=title))
    if choices.seed and game.daily:
        raise TercetError(_("A daily puzzle is chosen by its date: leave the seed out."))
    if game.daily:
        date = choices.date or datetime.date.today().isoformat()
        return Edition(game, game.way.deal(game, replace(game.options, date=date), Dice()), date)
    name = _("Seed {seed}", seed=choices.seed) if choices.seed else ""
    dice = Dice(f"kit {choices.seed}")
    if choices.seed and game.way.shows_whole_deck(game) and game.claim == "set":
        return Edition(widened(game), fresh_table(game.deck.cards, game.options.sets, dice), name)
    if table := game.way.deal_for_print(game, dice):
        return Edition(game, table, name)
    if choices.seed:
        raise TercetError(_("{game} prints its whole deck, so leave the seed out.", game=title))
    return Edition(game, game.deck.cards, shuffled=True)


def widened(game: Game) -> Game:
    """The game with every card that its features can make."""
    features = game.deck.features
    return replace(game, deck=Deck(features, every_card(len(features), game.deck.base)))
