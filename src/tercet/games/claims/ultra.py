"""Ultra: four cards that form two pairs completed by the same fifth card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from tercet.cards.deck import Card, Cards, Deck, Feature
from tercet.cards.rule import Check, Verdict, differing, third
from tercet.games.claims import ClaimKind


def find(cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
    pairs: dict[Card, list[Cards]] = defaultdict(list)
    for pair in combinations(cards, 2):
        alike = pairs[third(*pair)]
        yield from (other + pair for other in alike)
        alike.append(pair)


def judge(deck: Deck, cards: Sequence[Card]) -> Verdict:
    """Explain the pairing that comes nearest. The verdict lists its cards pair by pair."""
    a, b, c, d = cards
    paired = min(
        [(a, b, c, d), (a, c, b, d), (a, d, b, c)],
        key=lambda four: differing([third(*four[:2]), third(*four[2:])]),
    )
    checks = tuple(map(_check, deck.features, third(*paired[:2]), third(*paired[2:])))
    return Verdict(paired, all(check.holds for check in checks), checks)


def _check(feature: Feature, *digits: str) -> Check:
    one, other = needs = tuple(feature.values[int(digit)] for digit in digits)
    if one == other:
        return Check(feature.name, needs, "same", f"For {feature.name}, both pairs need {one}.")
    text = f"For {feature.name}, the first pair needs {one} but the second needs {other}."
    return Check(feature.name, needs, "mixed", text)


KIND = ClaimKind(
    noun="ultra set",
    size=4,
    rule="Any two cards are completed by exactly one more, which makes each feature all the same "
    "or all different.",
    note="Find four cards that form two pairs completed by the same fifth card. The fifth need "
    "not be on the table.",
    find=find,
    judge=judge,
)
