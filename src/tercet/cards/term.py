"""A term of Trios: every deck of nine once, each laid out to hide more than the one before."""

from collections.abc import Iterator
from itertools import product

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.rule import third

# Week by week, how many of the three rows and three columns are matches.
_IN_LINE = (6, 6, 6, 4, 4, 3, 3, 2, 2, 1, 0, 0)
_ROWS_AND_COLUMNS = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8))
_DIAGONALS = ((0, 4, 8), (2, 4, 6))

# Nine cards hold twelve matches, with no feature following from one other, only if they are these.
DECKS = tuple(
    tuple(f"{x}{y}{(a * x + b * y + c) % 3}" for x, y in product(range(3), repeat=2))
    for a, b, c in product((1, 2), (1, 2), range(3))
)


def term(first: Cards, weeks: int, dice: Dice) -> Iterator[Cards]:
    """Each week's cards in reading order. A shorter term climbs faster, and ends as hard."""
    yield first
    others = dice.shuffled([deck for deck in DECKS if set(deck) != set(first)])
    for week, deck in enumerate(others[: weeks - 1], 1):
        yield _laid_out(deck, _IN_LINE[week * (len(_IN_LINE) - 1) // (weeks - 1)], dice)


def _laid_out(deck: Cards, in_line: int, dice: Dice) -> Cards:
    """With no match in a row or a column, there is none from corner to corner either."""
    lines = _ROWS_AND_COLUMNS if in_line else _ROWS_AND_COLUMNS + _DIAGONALS
    while True:
        cards = tuple(dice.shuffled(deck))
        if sum(third(cards[a], cards[b]) == cards[c] for a, b, c in lines) == in_line:
            return cards
