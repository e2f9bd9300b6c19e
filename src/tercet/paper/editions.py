"""Which cards a kit holds: the whole deck or, where the cards never move, one table."""

import datetime

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards, Deck, every_card
from tercet.cards.dice import Dice
from tercet.cards.fresh import fresh_table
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
