"""Projective: three or more cards on which every dot appears an even number of times."""

from collections.abc import Iterator, Sequence

from tercet.cards import sums
from tercet.cards.deck import Card, Cards, Deck, Feature
from tercet.cards.rule import Check, Verdict
from tercet.games.claims._sums import ZeroSum
from tercet.games.options import LARGEST_TABLE
from tercet.language import N_, _, plural


class Projective(ZeroSum):
    noun = "set"
    sizes = range(3, 64)
    base = 2
    largest_table = 19  # Seven and four lots of three. Each card beyond doubles the claims.
    most_searched = LARGEST_TABLE
    points_by_card = True
    rule = N_(
        "Three or more cards are a set when every dot appears on them an even number of "
        "times, or not at all."
    )

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        return sums.of_any_size(cards)

    def finds_any(self, cards: Sequence[Card], last: Cards) -> bool:
        """With more cards than dots, some always add up to nothing."""
        return bool(cards) and (len(cards) > len(cards[0]) or any(self.find(cards, last)))

    def _in_order(self, cards: Sequence[Card], last: Cards) -> Iterator[tuple[int, ...]]:
        return sums.places_of_any_size(cards)

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        checks = tuple(map(_check, deck.features, *cards))
        return Verdict(tuple(cards), all(check.holds for check in checks), checks)

    @property
    def answers(self) -> dict[str, str]:
        return {"same": _("On no card"), "paired": _("An even number"), "mixed": _("An odd number")}


def _check(feature: Feature, *digits: str) -> Check:
    values = tuple(feature.values[int(digit)] for digit in digits)
    name, n = feature.heading, digits.count("1")
    if not n:
        return Check(feature.name, values, "same", _("{feature} is on no card.", feature=name))
    if n % 2:
        text = plural("{feature} is on {n} card[s]: odd.", n, feature=name)
        return Check(feature.name, values, "mixed", text)
    text = plural("{feature} is on {n} card[s]: even.", n, feature=name)
    return Check(feature.name, values, "paired", text)


KIND = Projective()
