"""Chain: each set after the first links to the one before by exactly one card."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import third
from tercet.games.claims import set as plain


def find(cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
    if not last:
        yield from plain.find(cards, last)
    for link in last:
        for i, card in enumerate(cards):
            if third(link, card) in cards[i + 1 :]:
                yield link, card, third(link, card)


KIND = replace(
    plain.KIND,
    reuse=1,
    note="The last set stays in view. After the first, every set is exactly one card of the last "
    "set and two from the table.",
    find=find,
)
