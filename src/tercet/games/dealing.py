"""Shuffling: the only place where chance enters a game, before the rules see it."""

import datetime

from tercet.cards.arrange import arrange
from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.games.options import Options


def shuffle(game: Game, options: Options, dice: Dice) -> Cards:
    """The cards of one game in the order they are laid: for a circle or a hunt, just its table."""
    cards = game.deck.cards
    if game.play == "race":
        return tuple(dice.shuffled(cards))
    if game.play == "circle" and options.table == len(cards):
        return cards
    if game.daily:
        dice = Dice(f"daily {options.date or datetime.date.today()}")
    return arrange(cards, options.table, options.sets, dice)
