"""Cards that add up to nothing, in a deck with any number of values a feature.

With three values, digits add modulo three. With two or four they add by exclusive or. A point is
an id read in the deck's base.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations, repeat
from math import comb
from operator import add

from tercet.cards.deck import Card, Cards, Deck

_FIRST_PART = 11  # About half of the largest table.


@cache
def _plus(card: Card, base: int) -> tuple[int, ...]:
    """Each point of the full deck, with this card added."""
    row = [0]
    for digit in map(int, card):
        sums = [(digit + value) % 3 if base == 3 else digit ^ value for value in range(base)]
        row = [base * point + total for point in row for total in sums]
    return tuple(row)


@cache
def _minus(card: Card, base: int) -> tuple[int, ...]:
    """Each point, with this card taken away."""
    return _plus(card.translate({49: 50, 50: 49}) if base == 3 else card, base)


def of_size(cards: Sequence[Card], size: int, base: int) -> Iterator[Cards]:
    """Each choice of an even number of cards whose sum is nothing, by matching its two halves."""
    rest = size // 2 - 1
    earlier: dict[int, list[Cards]] = defaultdict(list)  # First halves, by what they lack.
    for i, card in enumerate(cards):
        point = int(card, base)
        for others in combinations(cards[i + 1 :], rest) if earlier else ():
            total = point
            for other in others:
                total = _plus(other, base)[total]
            for half in earlier.get(total, ()):
                yield (*half, card, *others)
        for others in combinations(cards[:i], rest):
            total = _minus(card, base)[0]
            for other in others:
                total = _minus(other, base)[total]
            earlier[total].append((*others, card))


def of_any_size(cards: Sequence[Card]) -> Iterator[Cards]:
    """Each choice of two-valued cards whose sum is nothing: two parts that have the same sum."""
    firsts: dict[int, list[Cards]] = defaultdict(list)
    for total, some in _choices(cards[:_FIRST_PART]):
        firsts[total].append(some)
    seconds = _choices(cards[_FIRST_PART:])
    next(seconds)  # With no second part, the first must not be empty too.
    rows = (map(add, firsts[total], repeat(some)) for total, some in seconds)
    return chain(firsts[0][1:], chain.from_iterable(rows))


def places_of_any_size(cards: Sequence[Card]) -> Iterator[tuple[int, ...]]:
    """The same choices in order, as places counted from 1. No step leads to a dead end."""
    points = [int(card, 2) for card in cards]
    beyond = [{0}]  # For each number of cards passed, the sums that the rest can make.
    for point in reversed(points):
        beyond.insert(0, beyond[0] | {total ^ point for total in beyond[0]})

    def extending(chosen: tuple[int, ...], start: int, total: int) -> Iterator[tuple[int, ...]]:
        for place, point in enumerate(points[start:], start + 1):
            if total == point:
                yield *chosen, place
            if total ^ point in beyond[place]:
                yield from extending((*chosen, place), place, total ^ point)

    return extending((), 0, 0)


def _choices(cards: Sequence[Card]) -> Iterator[tuple[int, Cards]]:
    """Every choice among some cards and its sum, the empty one first."""
    known: list[tuple[int, Cards]] = [(0, ())]
    yield from known
    for card in cards:
        point = int(card, 2)
        more = [(total ^ point, (*some, card)) for total, some in known]
        yield from more
        known += more


def by_differing(
    deck: Deck, by_size: Callable[[Sequence[Card]], dict[int, int]]
) -> Counter[tuple[int, int]]:
    """The claims that `by_size` counts, by size and by the features on which they differ.

    Those that agree on some features are counted among the cards that do, and inclusion and
    exclusion gives those that agree on no others.
    """
    features = len(deck.features)
    counts = Counter[tuple[int, int]]()
    for fixed in range(features):
        for places in combinations(range(features), fixed):
            alike = defaultdict(list)
            for card in deck.cards:
                alike[tuple(card[place] for place in places)].append(card)
            for cards in alike.values():
                for size, claims in by_size(cards).items():
                    for same in range(fixed + 1):
                        weight = (-1) ** (fixed - same) * comb(fixed, same)
                        counts[size, features - same] += weight * claims
    return +counts


def count(cards: Sequence[Card], sizes: Sequence[int], base: int) -> dict[int, int]:
    """How many choices of each size add up to nothing."""
    most = max(sizes)
    ways = [Counter({0: 1}), *(Counter[int]() for _ in range(most))]  # By size, then by sum.
    for card in cards:
        plus = _plus(card, base)
        for size in range(most, 0, -1):
            for total, n in ways[size - 1].items():
                ways[size][plus[total]] += n
    return {size: ways[size][0] for size in sizes}
