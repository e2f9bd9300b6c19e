"""The one rule: three cards match when each feature is all the same or all different."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, count, product, starmap
from operator import getitem
from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.cards.caching import weakly
from tercet.cards.deck import Card, Cards, Deck, Feature, every_card
from tercet.cards.space import thirds
from tercet.errors import CardError
from tercet.language import _, cached, listing, plural

Result: TypeAlias = Literal["same", "different", "mixed"]


class Check(Struct, frozen=True):
    """How some cards compare on one feature. `text` is for the reader; the rest are ids.

    "mixed" fails. Only decks of two or four values have "paired": two and two, or an even number.
    """

    feature: str
    values: tuple[str, ...]
    result: Literal["same", "different", "mixed", "paired"]
    text: str

    @property
    def holds(self) -> bool:
        return self.result != "mixed"


class Verdict(Struct, frozen=True):
    """Whether some cards match, and why. True exactly when they do.

    A claim that is judged in parts lists them in `groups`, with the card that completes each in
    `completing`. Both are empty for three cards, and `completing` is if the deck lacks one.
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
    return every_card(len(a))[thirds(a)[_point(b)]]


@cache
def _point(card: Card) -> int:
    return int(card, 3)


def matches(cards: Sequence[Card]) -> Iterator[tuple[int, int, int]]:
    """The positions, from 0 and ascending, of every match among distinct cards."""
    points = list(map(_point, cards))
    position = dict(zip(points, count()))
    for i, card in enumerate(cards):
        completing = thirds(card)
        for j in range(i + 1, len(cards) - 1):
            point = completing[points[j]]
            if point in position and position[point] > j:
                yield i, j, position[point]


def has_match(cards: Sequence[Card]) -> bool:
    """Whether `matches` would find any. This is several times quicker."""
    return not set(cards).isdisjoint(starmap(third, combinations(cards, 2)))


def differing(cards: Sequence[Card]) -> int:
    """A match's kind: on how many features its cards differ."""
    return sum(len(set(digits)) > 1 for digits in zip(*cards, strict=True))


def judge(deck: Deck, cards: Sequence[Card]) -> Verdict:
    """Check three distinct cards of a deck, feature by feature."""
    checks = tuple(map(getitem, _prepared(deck), zip(*cards, strict=True)))
    return Verdict(tuple(cards), "mixed" not in [check.result for check in checks], checks)


@weakly(cached(256))
def _prepared(deck: Deck) -> list[dict[tuple[str, ...], Check]]:
    """For each feature, the check of any three digits."""
    threes = list(product("0123"[: deck.base], repeat=3))
    return [{three: compare(each, *three) for three in threes} for each in deck.features]


def wrong_number(sizes: range, given: int) -> CardError:
    """The refusal of too few cards, or too many."""
    least, most = sizes[0], sizes[-1]
    if least == most:
        return CardError(plural("Give exactly {count} card[s], not {given}.", most, given=given))
    text = _("Give {least} to {most} cards, not {given}.", least=least, most=most, given=given)
    return CardError(text)


@weakly(cached(4096))
def compare(feature: Feature, *digits: str) -> Check:
    """Whether some values of a feature are all the same, all different, or neither."""
    values = tuple(feature.values[int(digit)] for digit in digits)
    words = [feature.words[int(digit)] for digit in digits]
    name = feature.heading
    if len(set(digits)) == 1:
        text = _("{feature} is all the same: {value}.", feature=name, value=words[0])
        return Check(feature.name, values, "same", text)
    if len(set(digits)) == len(digits):
        text = _("{feature} is all different: {values}.", feature=name, values=listing(words))
        return Check(feature.name, values, "different", text)
    text = _("{feature} has two alike and one not: {values}.", feature=name, values=listing(words))
    return Check(feature.name, values, "mixed", text)
