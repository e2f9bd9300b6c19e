"""Features and decks. A card is its id: one digit (0, 1 or 2) for each feature of its deck."""

from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Drawing: TypeAlias = Literal["number", "shape", "colour", "shading", "frame", "word"]


class Feature(Struct, frozen=True, cache_hash=True):
    """One thing to compare.

    `values` are what people call its three values, in any language. `looks` are what is drawn
    for them, in the art's own vocabulary: "2", "oval", "red", "#0050a0", "striped", "dotted",
    or, for a word, the word.
    """

    name: str
    draw: Drawing
    values: tuple[str, str, str]
    looks: tuple[str, str, str]


class Deck(Struct, frozen=True, cache_hash=True):
    """Some features, and the cards that exist, in their printed order."""

    features: tuple[Feature, ...]
    cards: Cards

    def values(self, card: Card) -> tuple[str, ...]:
        """What a card shows, one word a feature."""
        return tuple(f.values[int(digit)] for f, digit in zip(self.features, card, strict=True))

    def label(self, card: Card) -> str:
        """A card as it is read aloud: "2 red striped ovals", "1 circle, plain frame"."""
        values = self.values(card)
        said = {f.draw: value for f, value in zip(self.features, values, strict=True)}
        words = [v for f, v in zip(self.features, values, strict=True) if f.draw == "word"]
        # Values in another language get no English grammar.
        if any(f.values != f.looks for f in self.features):
            return ", ".join(values)
        noun = said.get("shape", "shape" if said.keys() & {"number", "shading"} else "")
        if noun and said.get("number", "1") != "1":
            noun += "es" if noun.endswith("s") else "s"
        picture = (said.get("number"), said.get("colour"), said.get("shading"), noun)
        frame = f"{said['frame']} frame" if "frame" in said else ""
        return ", ".join(filter(None, (" ".join(filter(None, picture)), *words, frame)))


def every_card(features: int) -> Cards:
    """The ids of the full deck with so many features, ascending."""
    return tuple(map("".join, product("012", repeat=features)))
