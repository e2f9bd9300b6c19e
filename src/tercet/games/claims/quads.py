"""Quads: four cards on which each feature is all the same, all different, or two and two."""

from collections import Counter
from collections.abc import Sequence

from tercet.cards.deck import Card, Deck, Feature
from tercet.cards.rule import Check, Verdict, compare
from tercet.games.claims._sums import ZeroSum
from tercet.language import N_, _, listing


class Quads(ZeroSum):
    noun = "quad"
    sizes = range(4, 5)
    base = 4
    rule = N_(
        "Four cards are a quad when each feature, taken alone, is all the same, all different, "
        "or two and two."
    )

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        checks = tuple(map(_check, deck.features, *cards))
        return Verdict(tuple(cards), all(check.holds for check in checks), checks)

    @property
    def answers(self) -> dict[str, str]:
        alike = {result: words for result, words in super().answers.items() if result != "mixed"}
        return alike | {"paired": _("Two and two"), "mixed": _("None of these")}


def _check(feature: Feature, *digits: str) -> Check:
    groups = sorted(Counter(digits).values())
    if len(groups) in (1, 4):
        return compare(feature, *digits)
    values = tuple(feature.values[int(digit)] for digit in digits)
    places = {"feature": feature.heading, "values": listing(feature.words[int(d)] for d in digits)}
    if groups == [2, 2]:
        return Check(
            feature.name, values, "paired", _("{feature} is two and two: {values}.", **places)
        )
    if groups == [1, 3]:
        text = _("{feature} has three alike and one not: {values}.", **places)
    else:
        text = _("{feature} has only one pair: {values}.", **places)
    return Check(feature.name, values, "mixed", text)


KIND = Quads()
