"""The plain claim: any three cards on the table that match."""

from collections.abc import Iterator, Sequence

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import Verdict, has_match, judge, matches
from tercet.games.claims import ClaimKind
from tercet.language import N_


class Plain(ClaimKind):
    noun = "set"
    sizes = range(3, 4)
    rule = N_(
        "Three cards match when each feature, taken alone, is all the same or all different. "
        "Two alike and one not fails."
    )

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        return ((cards[i], cards[j], cards[k]) for i, j, k in matches(cards))

    def finds_any(self, cards: Sequence[Card], last: Cards) -> bool:
        return has_match(cards)

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        return judge(deck, cards)


KIND = Plain()
