"""Shares, means and their 95% intervals."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev

from msgspec import Struct

_Z = 1.96


class Share(Struct, frozen=True):
    """A share from 0 to 1. If it was simulated, `interval` holds the truth 95 times in 100."""

    value: float
    interval: tuple[float, float] | None = None

    @property
    def exact(self) -> bool:
        return self.interval is None

    def __float__(self) -> float:
        return self.value


class Mean(Struct, frozen=True):
    """A simulated mean. `interval` holds the truth 95 times in 100."""

    value: float
    interval: tuple[float, float]

    def __float__(self) -> float:
        return self.value


def mean(figures: Sequence[float]) -> Mean:
    """Of figures that are never negative."""
    value = fmean(figures)
    reach = _Z * stdev(figures) / sqrt(len(figures)) if len(figures) > 1 else 0
    return Mean(value, (max(0.0, value - reach), value + reach))


def share(hits: float, trials: float, *, exact: bool = False) -> Share:
    """With Wilson's interval, which stays honest for rare events."""
    value = hits / trials
    if exact:
        return Share(value)
    pull = _Z**2 / trials
    middle = (value + pull / 2) / (1 + pull)
    reach = _Z * sqrt(value * (1 - value) / trials + pull / (4 * trials)) / (1 + pull)
    return Share(
        value, (max(0.0, min(value, middle - reach)), min(1.0, max(value, middle + reach)))
    )


def shares(counts: Mapping[int, int], *, exact: bool = False) -> dict[int, Share]:
    total = sum(counts.values())
    return {n: share(counts[n], total, exact=exact) for n in sorted(counts)}


class Ratios:
    """Shares whose trials are not independent, as the tables of one game are not.

    Batches of games are independent, so the interval comes from how much they disagree. Only sums
    are kept: memory does not grow with the batches.
    """

    def __init__(self) -> None:
        self._batches = 0
        self._sums: dict[int, list[int]] = defaultdict(lambda: [0] * 5)

    def add(self, hits: Mapping[int, int], trials: Mapping[int, int]) -> None:
        self._batches += 1
        for key, n in trials.items():
            x = hits.get(key, 0)
            terms = (x, n, x * x, x * n, n * n)
            self._sums[key] = [a + b for a, b in zip(self._sums[key], terms, strict=True)]

    def shares(self) -> dict[int, Share]:
        return {key: self._share(*self._sums[key]) for key in sorted(self._sums)}

    def _share(self, x: int, n: int, xx: int, xn: int, nn: int) -> Share:
        if not n:
            return Share(0, (0, 1))
        scatter = (xx * n * n - 2 * x * n * xn + x * x * nn) / (n * n)
        scatter *= self._batches / max(1, self._batches - 1)
        # Each trial is worth less by as much as batches scatter beyond independent trials.
        worth = min(1.0, x * (n - x) / n / scatter) if scatter else 1.0
        return Share(x / n, share(x * worth, n * worth).interval)
