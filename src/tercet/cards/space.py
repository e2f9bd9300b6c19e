"""Cards as points of a space, for code that must be fast. A point is an id read in base three.

Matches are the lines of this space, so a map that keeps lines keeps a table's number of matches.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from tercet.cards.deck import Card, Cards, every_card
from tercet.cards.dice import Dice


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


class Layout:
    """Some of a deck's cards. They are changed one at a time, and their matches kept count of."""

    def __init__(self, deck: Cards, cards: Iterable[Card] = ()) -> None:
        self.ids = every_card(len(deck[0]))
        self.laid: list[int] = []
        self.spare = [int(card, 3) for card in deck]
        self.completes = [0] * len(self.ids)  # How many laid pairs each card would complete.
        self.sets = 0
        for card in cards:
            self.lay(int(card, 3))

    @property
    def cards(self) -> Cards:
        return tuple(self.ids[point] for point in self.laid)

    def lay(self, point: int) -> None:
        self.spare.remove(point)
        self._count(point, 1)
        self.laid.append(point)

    def lift(self, point: int) -> None:
        self.laid.remove(point)
        self._count(point, -1)
        self.spare.append(point)

    def swap(self, cost: Callable[[int], float], dice: Dice, *, force: bool = False) -> None:
        """Trade a random card for the one that leaves the cheapest number of matches.

        If every trade costs more than the table as it is, make none, unless forced.
        """
        if not self.spare:
            return
        before, old = cost(self.sets), dice.choice(self.laid)
        self.lift(old)
        others, completes = self.spare[:-1], self.completes
        gains = [completes[point] for point in others]
        least, gain = min((cost(self.sets + gain), gain) for gain in set(gains))
        if force or least <= before:
            self.lay(dice.choice([point for point in others if completes[point] == gain]))
        else:
            self.lay(old)

    def _count(self, point: int, change: int) -> None:
        third, completes = thirds(self.ids[point]), self.completes
        self.sets += change * completes[point]
        for other in self.laid:
            completes[third[other]] += change
