"""Other cards for a game that is played on all of its own, such as another nine for Trios."""

from collections.abc import Iterable
from itertools import combinations, cycle, product

from tercet.cards.arrange import arrange
from tercet.cards.deck import Cards, every_card
from tercet.cards.dice import Dice

_TRIES = 40
# Nine cards with twelve matches are a 3 by 3 square, and a feature is constant along its rows,
# its columns or one of its two diagonals. Two features that run the same way are tied.
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, 2))


def fresh_table(usual: Cards, sets: int, dice: Dice, avoid: Iterable[Cards] = ()) -> Cards:
    """As many cards as `usual`, shuffled, from the full deck of its features, with `sets` matches.

    No feature follows from any one other, and the cards are neither the usual ones nor a table in
    `avoid`, so far as the features allow it.
    """
    seen = {frozenset(table) for table in (usual, *avoid)}
    features = len(usual[0])
    tables = []
    for _try in range(_TRIES):
        if (len(usual), sets) == (9, 12):
            table = _square(features, dice)
        else:
            table = arrange(every_card(features), len(usual), sets, dice)
        if not ties(table) and frozenset(table) not in seen:
            return table
        tables.append(table)
    return min(tables, key=lambda t: (ties(t), set(t) == set(usual), frozenset(t) in seen))


def ties(cards: Cards) -> int:
    """How many features lack a value, and how many pairs have one that follows from the other."""
    columns = list(zip(*cards, strict=True))
    return sum(len(set(column)) < 3 for column in columns) + sum(
        len(set(zip(a, b, strict=True))) == max(len(set(a)), len(set(b)))
        for a, b in combinations(columns, 2)
    )


def _square(features: int, dice: Dice) -> Cards:
    directions = cycle(dice.shuffled(_DIRECTIONS))
    ways = [(next(directions), dice.shuffled("012")) for _feature in range(features)]
    cards = (
        "".join(values[(x * across + y * down) % 3] for (across, down), values in ways)
        for x, y in product(range(3), repeat=2)
    )
    return tuple(dice.shuffled(cards))
