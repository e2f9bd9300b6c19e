"""Randomness that gives the same results for a seed on every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep.

    Without a seed it starts from the system's entropy. A deal has dice of its own, and so tells
    nothing about the next.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(None if seed is None else str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def some(self, items: Iterable[T], count: int) -> list[T]:
        """So many different items, without shuffling the rest."""
        pile = list(items)
        return [pile.pop(self.below(len(pile))) for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for i in range(len(pile) - 1, 0, -1):
            j = self.below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]
        return pile
