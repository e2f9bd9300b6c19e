"""The plain claim: any three cards on the table that match."""

from collections.abc import Iterator, Sequence

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import Verdict, has_match, judge, matches
from tercet.games.claims import ClaimKind
from tercet.language import _


class Plain(ClaimKind):
    noun = "set"
    sizes = range(3, 4)

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        return ((cards[i], cards[j], cards[k]) for i, j, k in matches(cards))

    def finds_any(self, cards: Sequence[Card], last: Cards) -> bool:
        return has_match(cards)

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        return judge(deck, cards)

    @property
    def rule(self) -> str:
        return _(
            "Three cards match when each feature, taken alone, is all the same or all different. "
            "Two alike and one not fails."
        )


KIND = Plain()
