"""The plain claim: any three cards on the table that match."""

from collections.abc import Iterator, Sequence

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import judge, matches
from tercet.games.claims import ClaimKind


def find(cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
    return ((cards[i], cards[j], cards[k]) for i, j, k in matches(cards))


KIND = ClaimKind(
    noun="set",
    size=3,
    rule="Three cards match when each feature, taken alone, is all the same or all different. "
    "Two alike and one not fails.",
    find=find,
    judge=judge,
)
