"""Cards as points of a space, for code that must be fast. A point is an id read in base three.

Matches are the lines of this space, so a map that keeps lines keeps a table's number of matches.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from tercet.cards.deck import Card, every_card


@cache
def thirds(card: Card) -> tuple[int, ...]:
    """For each point of the full deck, the point that matches it and this card."""
    row = [0]
    for digit in map(int, card):
        row = [3 * point + -(digit + value) % 3 for point in row for value in range(3)]
    return tuple(row)


def span(cards: Iterable[Card]) -> Sequence[Card]:
    """The smallest deck that holds these cards and completes all its pairs.

    Its order makes it a copy of a full deck: three of its positions match exactly when those
    points do. The order of the cards given decides which copy it is.
    """
    flat: list[Card] = []
    for card in cards:
        if not flat:
            flat, names = [card], every_card(len(card))
        elif card not in flat:
            # Reflecting in one point and then in another moves every card by the same step.
            there, back = thirds(flat[0]), thirds(names[thirds(flat[0])[int(card, 3)]])
            moved = [back[there[int(member, 3)]] for member in flat]
            beyond = [thirds(member)[point] for member, point in zip(flat, moved, strict=True)]
            flat += [names[point] for point in moved + beyond]
        if len(flat) == len(names):
            break
    return flat
