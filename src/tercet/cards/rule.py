"""The one rule: three cards match when each feature is all the same or all different."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck, Feature
from tercet.cards.space import thirds
from tercet.errors import CardError, quoted
from tercet.language import listing

Result: TypeAlias = Literal["same", "different", "mixed"]


class Check(Struct, frozen=True):
    """How some cards compare on one feature, and a sentence that says so."""

    feature: str
    values: tuple[str, ...]
    result: Result
    text: str

    @property
    def holds(self) -> bool:
        return self.result != "mixed"


class Verdict(Struct, frozen=True):
    """Whether some cards match, and why. True exactly when they do.

    A claim that is judged in parts lists them in `groups`, with the card that completes each in
    `completing`. Both are empty for three cards.
    """

    cards: Cards
    holds: bool
    checks: tuple[Check, ...]
    groups: tuple[Cards, ...] = ()
    completing: Cards = ()

    def __bool__(self) -> bool:
        return self.holds


@cache
def third(a: Card, b: Card) -> Card:
    """The only card that matches these two. A listed deck may lack it."""
    return "".join(str(-(int(x) + int(y)) % 3) for x, y in zip(a, b, strict=True))


def matches(cards: Sequence[Card]) -> Iterator[tuple[int, int, int]]:
    """The positions, from 0 and ascending, of every match among distinct cards."""
    points = [int(card, 3) for card in cards]
    position = {point: i for i, point in enumerate(points)}
    for i, card in enumerate(cards):
        completing = thirds(card)
        for j in range(i + 1, len(cards) - 1):
            point = completing[points[j]]
            if point in position and position[point] > j:
                yield i, j, position[point]


def differing(cards: Sequence[Card]) -> int:
    """A match's kind: on how many features its cards differ."""
    return sum(len(set(digits)) > 1 for digits in zip(*cards, strict=True))


def judge(deck: Deck, cards: Sequence[Card]) -> Verdict:
    """Check three distinct cards of a deck, feature by feature."""
    return _judge(deck, tuple(cards))


@lru_cache(maxsize=128)  # A claim is judged once to decide it, and again for each view of it.
def _judge(deck: Deck, cards: Cards) -> Verdict:
    if len(cards) != 3:
        raise CardError(f"Give exactly three cards, not {len(cards)}.")
    for card in cards:
        if card not in _members(deck):
            raise CardError(f"This deck has no card {quoted(card)}.")
        if cards.count(card) > 1:
            raise CardError(f"“{deck.label(card)}” is named twice: give three different cards.")
    checks = tuple(map(_check, deck.features, *cards))
    return Verdict(cards, "mixed" not in [check.result for check in checks], checks)


@lru_cache(maxsize=64)
def _members(deck: Deck) -> frozenset[Card]:
    return frozenset(deck.cards)


@lru_cache(maxsize=4096)
def _check(feature: Feature, *digits: str) -> Check:
    values = tuple(feature.values[int(digit)] for digit in digits)
    name = feature.name[:1].upper() + feature.name[1:]
    if len(set(values)) == 1:
        return Check(feature.name, values, "same", f"{name} is all the same: {values[0]}.")
    if len(set(values)) == 3:
        text = f"{name} is all different: {listing(values)}."
        return Check(feature.name, values, "different", text)
    text = f"{name} has two alike and one not: {listing(values)}."
    return Check(feature.name, values, "mixed", text)
