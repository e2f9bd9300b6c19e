"""Which cards could be taken for each other once their colours are gone."""

from itertools import combinations

from msgspec import Struct

from tercet.cards.deck import Card, Deck
from tercet.pictures import alike_in_black


class Likeness(Struct, frozen=True):
    """Two values of a feature, by their places in the deck, and the closest two cards with them."""

    feature: int
    values: tuple[int, int]
    cards: tuple[Card, Card]


def alike_in_black_ink(deck: Deck) -> list[Likeness]:
    """Only pictures can be: colours and backgrounds have marks, and all else has a form."""
    found = []
    for i, feature in enumerate(deck.features):
        for (a, one), (b, other) in combinations(enumerate(feature.pictures), 2):
            if alike_in_black(one, other) and (cards := _closest(deck, i, a, b)):
                found.append(Likeness(i, (a, b), cards))
    return found


def _closest(deck: Deck, feature: int, a: int, b: int) -> tuple[Card, Card] | None:
    """A deck with only some of the cards may have no two that differ in nothing else."""
    ones, others = ([card for card in deck.cards if card[feature] == str(n)] for n in (a, b))
    pairs = ((one, other) for one in ones for other in others)
    return min(pairs, key=lambda pair: sum(map(str.__ne__, *pair)), default=None)
