"""The words and letters that people use for one deck's features and values."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias
from unicodedata import category, normalize

from tercet.cards.deck import Deck, Feature

Meaning: TypeAlias = tuple[int, int]  # A feature and one of its values, by position.

# By what is drawn. The initials of those before the bar may stand in a letter code; with all
# of them, hardly a letter would have one meaning.
_SYNONYMS = {
    "1": "| one a an single 1x x1",
    "2": "| two double 2x x2",
    "3": "| three triple treble 3x x3",
    "4": "| four quadruple 4x x4",
    "5": "| five 5x x5",
    "6": "| six 6x x6",
    "solid": "filled | full filled-in shaded",
    "striped": "hatched lined | stripe stripey stripy hashed shaded",
    "open": "empty outlined hollow | outline unfilled blank clear",
    "diamond": "| rhombus lozenge",
    "oval": "| ellipse pill capsule",
    "squiggle": "wave | squiggly wiggle wavy peanut",
    "purple": "violet |",
    "grey": "| gray",
    "dotted": "| dot dashed",
    "double": "| doubled",
}
_FEATURE_NAMES = {
    "number": "number count quantity qty amount",
    "shape": "shape symbol figure",
    "colour": "colour color",
    "shading": "shading shade fill filling pattern texture",
    "frame": "frame framed border",
    "word": "",
    "picture": "picture",
    "size": "size",
    "background": "background",
}
_IDLE = {"and", "card", "cards", "of", "the", "in", "with", "x", "×", "&", "+"}
_IDLE |= {"a card", "in a", "with a"}  # Elsewhere "a" is a number.
_TOKEN = re.compile(r"[0-9](?::[0-9])+(?![0-9])|[^\s,;:|/\\\"'“”‘’`()\[\]{}.=_*#•·–—-]+")
_SPREADSHEET_DECIMAL = re.compile(r"(?<![0-9.])([0-9]+)(?:(?:\.0+)?e\+00|\.00?)(?![0-9.])")


def tokens(text: str) -> list[str]:
    """The words of some text, in one case and without punctuation. `0:1:2` is one word."""
    text = _SPREADSHEET_DECIMAL.sub(r"\1", normalize("NFKC", text).casefold())
    visible = text if text.isascii() else "".join(c for c in text if category(c) != "Cf")
    return [token.replace(":", "") for token in _TOKEN.findall(visible)]


def phrase(text: str) -> str:
    return " ".join(tokens(text))


class Vocabulary:
    """What each phrase, letter and feature name can mean in a deck."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.letters: list[dict[str, set[int]]] = [defaultdict(set) for _ in deck.features]
        own: dict[str, set[Meaning]] = defaultdict(set)
        others: dict[str, set[Meaning]] = defaultdict(set)
        self.names: dict[str, int] = {}
        for i, feature in enumerate(deck.features):
            for value, word in enumerate(feature.values):
                lettered, unlettered = _synonyms(feature, value)
                own[phrase(word)].add((i, value))
                for synonym in map(phrase, (word, *lettered, *unlettered)):
                    for form in forms(synonym):
                        others[form].add((i, value))
                for synonym in (word, *lettered):
                    self.letters[i][phrase(synonym)[:1]].add(value)
                if word == "striped":  # Its own initial is also solid's.
                    self.letters[i]["t"].add(value)
            for name in _FEATURE_NAMES[feature.draw].split():
                self.names |= dict.fromkeys(forms(name), i)
        self.names |= {phrase(feature.name): i for i, feature in enumerate(deck.features)}
        self.meanings = {**others, **own}  # A deck's own word is never taken for a synonym.
        self._longest = max(known.count(" ") + 1 for known in (*self.meanings, *self.names, *_IDLE))

    def phrases(self, words: Sequence[str]) -> Iterator[str]:
        """Words joined into the longest known phrases, less those that say nothing of a card."""
        start = 0
        while start < len(words):
            for end in range(min(start + self._longest, len(words)), start, -1):
                said = " ".join(words[start:end])
                if said in self.meanings or said in self.names or said in _IDLE:
                    break
            if said in self.meanings or not (said in self.names or said in _IDLE):
                yield said
            start = end

    def values(self, feature: int, symbol: str) -> set[int]:
        """The values of one feature that a phrase or a letter can stand for."""
        named = {value for i, value in self.meanings.get(symbol, ()) if i == feature}
        return named or self.letters[feature].get(symbol, set())


def _synonyms(feature: Feature, value: int) -> tuple[list[str], list[str]]:
    """Other words for a value: those that lend their initials to codes, and those that do not."""
    word, look = feature.values[value], feature.looks[value]
    if feature.draw in ("word", "picture"):
        return [], [look]
    lettered, _, unlettered = _SYNONYMS.get(look, "").partition("|")
    if feature.draw == "number":
        return [look], unlettered.split()
    if word != look:  # English is still understood, but its initials would clash with the deck's.
        return [], [look, *lettered.split(), *unlettered.split()]
    return lettered.split(), unlettered.split()


def forms(word: str) -> list[str]:
    if len(word) < 3 or not word[-1].isalpha():
        return [word]
    plural = word + "es" if word.endswith(("s", "x", "ch", "sh", "o")) else word + "s"
    return [word, word + "s", plural, *([word[:-1] + "ies"] if word.endswith("y") else [])]
