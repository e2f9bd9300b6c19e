"""Features and decks. A card is its id: one digit, from 0, for each feature of its deck."""

from functools import cache
from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.cards import labels
from tercet.cards.picture import Picture

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Drawing: TypeAlias = Literal[
    "number", "shape", "colour", "shading", "frame", "word", "dot", "picture", "size", "background"
]


class Feature(Struct, frozen=True, cache_hash=True, omit_defaults=True, weakref=True):
    """One thing to compare.

    `values` are what people call its values, in any language. `looks` are what is drawn
    for them, in the art's own vocabulary: "2", "oval", "red", "#0050a0", "striped", "dotted",
    or, for a word, the word. A dot's are "none" and its colour. A picture's are emoji or the names
    of files, and `pictures` holds what they show.
    """

    name: str
    draw: Drawing
    values: tuple[str, ...]
    looks: tuple[str, ...]
    pictures: tuple[Picture, ...] = ()

    @property
    def label(self) -> str:
        """Its name for the reader. `name` is an id."""
        return labels.feature(self.name)

    @property
    def heading(self) -> str:
        """The same, to start a sentence."""
        return self.label[:1].upper() + self.label[1:]

    @property
    def words(self) -> tuple[str, ...]:
        """Its values for the reader. `values` are ids."""
        seen = labels.seen(self.draw, self.looks)
        if self.values == self.looks:
            return tuple(labels.value(self.draw, look) for look in seen)
        # A designer's word for a colour holds only while the reader sees that colour.
        own = zip(self.values, self.looks, seen, strict=True)
        return tuple(
            word if ink == look else labels.value(self.draw, ink) for word, look, ink in own
        )

    def said(self, digit: int) -> str:
        """A value among a card's others, where a background must not be taken for its colour."""
        if self.draw == "background" and self.values == self.looks:
            return labels.phrase(self.draw, self.looks[digit])
        return self.words[digit]


class Deck(Struct, frozen=True, cache_hash=True, weakref=True):
    """Some features, and the cards that exist, in their printed order."""

    features: tuple[Feature, ...]
    cards: Cards

    @property
    def base(self) -> int:
        """How many values each feature has: three, unless the kind of claim needs two or four."""
        return len(self.features[0].values)

    @property
    def is_full(self) -> bool:
        """Whether it has every card that its features can make, in ascending order."""
        return self.cards == full_deck(len(self.features), self.base)

    @property
    def dotted(self) -> bool:
        """Whether its features are dots. Either all are, or none."""
        return self.features[0].draw == "dot"

    def values(self, card: Card) -> tuple[str, ...]:
        """What a card shows, one value a feature."""
        return tuple(f.values[int(digit)] for f, digit in zip(self.features, card, strict=True))

    def label(self, card: Card) -> str:
        """A card as it is read aloud: "2 red striped ovals", "1 circle, plain frame"."""
        if self.dotted:
            return labels.dots([n for n, digit in enumerate(card, 1) if digit == "1"])
        shown = [(f, int(digit)) for f, digit in zip(self.features, card, strict=True)]
        things = [f for f in self.features if f.pictures and labels.can_count(f.values)]
        # A designer's own words get no grammar.
        if any(f.values != f.looks or f.pictures for f in self.features if f not in things):
            return labels.joined(f.said(i) for f, i in shown)
        looks: dict[str, str] = {f.draw: labels.seen(f.draw, f.looks)[i] for f, i in shown}
        if things:
            looks["shape"] = things[0].values[dict(shown)[things[0]]]
        return labels.card(looks, [f.values[i] for f, i in shown if f.draw == "word"])


@cache
def every_card(features: int, base: int = 3) -> Cards:
    """The ids of the full deck with so many features, ascending."""
    return tuple(map("".join, product("0123"[:base], repeat=features)))


def full_deck(features: int, base: int) -> Cards:
    """The same, less the card without a dot that a deck of two values would have."""
    return every_card(features, base)[1 if base == 2 else 0 :]
