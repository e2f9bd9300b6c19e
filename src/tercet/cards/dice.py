"""Randomness that gives the same results for a seed on every Python."""

from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep.

    Without a seed it draws on the system's entropy, so no deal tells anything about the next.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = (SystemRandom() if seed is None else Random(str(seed))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for i in range(len(pile) - 1, 0, -1):
            j = self.below(i + 1)
            pile[i], pile[j] = pile[j], pile[i]
        return pile
