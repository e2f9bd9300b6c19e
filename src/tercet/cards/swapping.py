"""A table that is changed one card at a time and keeps count of its matches."""

from collections.abc import Callable, Iterable

from tercet.cards.deck import Card, Cards, every_card
from tercet.cards.dice import Dice
from tercet.cards.space import thirds


class Layout:
    """Some of a deck's cards. Inside, a card is its point (see `tercet.cards.space`)."""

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
