"""Chain: each set after the first links to the one before by exactly one card."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import third
from tercet.games.claims import Example, Exercise
from tercet.games.claims.set import Plain
from tercet.language import N_, _


class Chain(Plain):
    reuse = 1
    note = N_(
        "The last set stays in view. After the first, every set is exactly one card of the "
        "last set and two from the table."
    )

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        if not last:
            yield from super().find(cards, last)
        for link in last:
            for i, card in enumerate(cards):
                if third(link, card) in cards[i + 1 :]:
                    yield link, card, third(link, card)

    def finds_any(self, cards: Sequence[Card], last: Cards) -> bool:
        return any(self.find(cards, last))

    def examples(self, deck: Deck, cards: Cards) -> list[Example]:
        """After the set that holds, one that could follow it."""
        examples = super().examples(deck, cards)
        if examples:
            last = examples[0].verdict.cards
            table = tuple(card for card in reversed(cards) if card not in last)
            caption = _("This set could follow: its first card is from the one above.")
            for claim in islice(self.find(table, last), 1):
                verdict = replace(self.judge(deck, claim), checks=())
                examples.insert(1, Example(verdict, last, caption))
        return examples

    def exercise(self, deck: Deck) -> Exercise | None:
        """Finding the link, in the set that the lesson has just checked."""
        for example in self.examples(deck, deck.cards)[:1]:
            last = example.verdict.cards
            table = tuple(card for card in reversed(deck.cards) if card not in last)
            question = _("Which card of the last set makes a set with these two?")
            for claim in self.find(table, last[1:]):
                return Exercise(question, claim[1:], last, first=False)
        return None


KIND = Chain()
