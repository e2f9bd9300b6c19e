"""Which cards a kit holds: the whole deck or, where the cards never move, one table."""

import datetime

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.arrange import arrange
from tercet.cards.deck import Cards, Deck, every_card
from tercet.cards.dice import Dice
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import _, known
from tercet.paper.choices import KitChoices

_FRESH_TRIES = 20


class Edition(Struct, frozen=True):
    """The cards in their printed order, and a name by which a kit and its key can be paired.

    `game` is the one asked for, with any cards that a fresh table took from beyond its deck.
    """

    game: Game
    cards: Cards
    name: str = ""


def edition(game: Game, choices: KitChoices) -> Edition:
    """Without a seed or a date nothing is left to chance, so a kit and its key always agree."""
    title = known(game.title)
    if choices.date and not game.daily:
        raise TercetError(_("Only a daily puzzle has a date: leave it out for {game}.", game=title))
    if choices.seed and game.daily:
        raise TercetError(_("A daily puzzle is chosen by its date: leave the seed out."))
    if not game.way.traits.fixed_table:
        if choices.seed:
            raise TercetError(_("{game} prints its whole deck, so leave the seed out.", game=title))
        return Edition(game, game.deck.cards)
    if game.daily:
        date = choices.date or datetime.date.today().isoformat()
        return Edition(game, game.way.deal(game, replace(game.options, date=date), Dice()), date)
    name = _("Seed {seed}", seed=choices.seed) if choices.seed else ""
    dice = Dice(f"kit {choices.seed}")
    if choices.seed and game.options.table == len(game.deck.cards):
        features = game.deck.features
        wider = replace(game, deck=Deck(features, every_card(len(features))))
        return Edition(wider, _fresh_table(game, wider.deck.cards, dice), name)
    return Edition(game, game.way.deal(game, game.options, dice), name)


def _fresh_table(game: Game, full: Cards, dice: Dice) -> Cards:
    """Other cards than the usual ones, and with every value in play, if the features allow it."""
    for _try in range(_FRESH_TRIES):
        table = arrange(full, game.options.table, game.options.sets, dice)
        varied = all(len(set(digits)) == 3 for digits in zip(*table, strict=True))
        if varied and set(table) != set(game.deck.cards):
            break
    return table
