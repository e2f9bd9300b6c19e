"""Searching for a table that holds an exact number of matches."""

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.rule import matches
from tercet.errors import GameError


def arrange(cards: Cards, size: int, sets: int, dice: Dice) -> Cards:
    """`size` of these cards, shuffled, that hold exactly `sets` matches."""
    for _ in range(5000):
        table = tuple(dice.shuffled(cards)[:size])
        if sum(1 for _ in matches(table)) == sets:
            return table
    raise GameError(f"No {size} cards of this deck were found to hold exactly {sets} sets.")


def possible_counts(cards: Cards, size: int) -> tuple[int, ...]:
    """Every number of matches that `size` of these cards can hold, ascending."""
    dice = Dice(0)
    return tuple(sorted({len(list(matches(dice.shuffled(cards)[:size]))) for _ in range(500)}))
