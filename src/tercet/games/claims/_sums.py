"""What the kinds share whose cards add up to nothing. It is no kind itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from tercet.cards import sums
from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.dice import Dice
from tercet.cards.rule import Verdict, differing
from tercet.games.claims import ClaimKind, Example


class ZeroSum(ClaimKind):
    """A subclass words the rule and its checks. Finding and counting follow from `base`."""

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        return sums.of_size(cards, self.size, self.base)

    def count(self, deck: Deck, table: int) -> Counter[tuple[int, int]]:
        sizes = [size for size in self.sizes if size <= table]
        return sums.by_differing(deck, lambda cards: sums.count(cards, sizes, self.base))

    def effort(self, claim: Cards) -> float:
        return float((len(claim) / 3) ** 1.5)

    def examples(self, deck: Deck, cards: Cards) -> list[Example]:
        """A short claim that passes in as many ways as can be, and the same with one card wrong."""
        mixed = Dice("examples").shuffled(cards)
        claims = list(islice(self.find(mixed, ()), 200))
        if not claims:
            return []

        def teaches(verdict: Verdict) -> tuple[int, ...]:
            ways = {check.result for check in verdict.checks}
            return -max(4, len(verdict.cards)), len(ways), differing(verdict.cards)

        holding = max((self.judge(deck, claim) for claim in claims), key=teaches)
        kept = holding.cards[:-1]
        misses = [self.judge(deck, (*kept, card)) for card in mixed if card not in holding.cards]
        misses.sort(key=lambda miss: sum(not check.holds for check in miss.checks))
        return [Example(verdict) for verdict in (holding, *misses[:1])]
