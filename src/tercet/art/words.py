"""Words on a card, wrapped and sized to fit without a font to measure, and those under it."""

import re
from collections.abc import Sequence
from html import escape
from unicodedata import category, east_asian_width

from tercet.art.geometry import Box, figure
from tercet.cards.deck import Card, Deck, Feature
from tercet.cards.labels import joined

_FONTS = ("'Atkinson Hyperlegible'", "'Source Sans Pro'", "Arial", "sans-serif")
# Atkinson lacks these (Greek, Cyrillic, Vietnamese), and Typst would fall back on a serif.
_BEYOND_ATKINSON = re.compile("[\u0180-\u0217\u0370-\u052f\u1e00-\u1fff]")
_LARGEST = 46
_LEADING = 1.1
_LEGIBLE_LETTERS = 12
_APART = 0.35  # Ems between features, so that a wrapped phrase still reads as one.

# Upper bounds, in ems, for the bold weight of the fonts above.
_WIDTHS = {
    **dict.fromkeys(" .,:;!'’|ijlι", 0.35),
    **dict.fromkeys("frt-()", 0.4),
    **dict.fromkeys("csvxyzIFL", 0.55),
    **dict.fromkeys("abdeghknopuEJ", 0.6),
    **dict.fromkeys("wмжфшщыюφψω&#OQ", 0.85),
    **dict.fromkeys("mæœ@MWЖМФШЩЫЮΜΦΨ—", 0.95),
    **dict.fromkeys("ÆŒ%…", 1.1),
}


def words(features: Sequence[tuple[Sequence[str], int]], box: Box, colour: str) -> str:
    """For each feature's three words and a digit, that word, in a band of its own down the box.

    The three share one size, or size would look like one more feature.
    """
    band = min(box.height / len(features), _LARGEST * _LEADING * (2 if len(features) > 1 else 3))
    texts = []
    for i, (three, digit) in enumerate(features):
        size = min(max(_size(w, box.width, band) for w in _wrappings(word)) for word in three)
        lines = next(w for w in _wrappings(three[digit]) if _size(w, box.width, band) >= size)
        middle = box.centre.imag + (i - (len(features) - 1) / 2) * band
        for j, line in enumerate(lines):
            baseline = middle + ((j - (len(lines) - 1) / 2) * _LEADING + 0.33) * size
            texts.append(
                f'<text x="{figure(box.centre.real)}" y="{figure(baseline)}" '
                f'font-size="{figure(size)}">{escape(line)}</text>'
            )
    beyond = any(_BEYOND_ATKINSON.search(word) for three, _ in features for word in three)
    return (
        f'<g class="words" fill="{colour}" font-family="{",".join(_FONTS[beyond:])}" '
        f'font-weight="700" text-anchor="middle">{"".join(texts)}</g>'
    )


def caption(deck: Deck, card: Card, ink: str, *, large: bool = False) -> str:
    """What is printed under a card: the words for whatever its drawing may not make plain."""
    shown = zip(deck.features, map(int, card), strict=True)
    needed = [feature.said(digit) for feature, digit in shown if _needs_words(feature, ink, large)]
    return joined(needed) if needed else ""


def _needs_words(feature: Feature, ink: str, large: bool) -> bool:
    if feature.draw == "word":  # The art shrinks a word to fit, however small that makes it.
        return large or max(map(len, feature.words)) > _LEGIBLE_LETTERS
    if feature.draw in ("colour", "background", "picture"):
        return large or ink != "colour"
    if feature.draw == "size":  # A card alone has nothing to compare it with.
        return large
    if feature.draw == "shading":  # Until it is coloured in, a solid shape looks open.
        return ink == "outline"
    return feature.draw == "frame"


def _size(lines: Sequence[str], width: float, height: float) -> float:
    return min(
        _LARGEST, width / max(0.1, *map(_ems, lines)), height / (len(lines) * _LEADING + _APART)
    )


def _wrappings(word: str) -> list[list[str]]:
    """The text on one line, then the most even breaks at its spaces into two and three."""
    # XML has no way to write most control characters.
    parts = "".join(
        c for c in word if category(c) not in ("Cc", "Cs") and c not in "\ufffe\uffff"
    ).split(" ")
    count = len(parts)
    two = [[parts[:i], parts[i:]] for i in range(1, count)]
    three = [[parts[:i], parts[i:j], parts[j:]] for j in range(2, count) for i in range(1, j)]
    options = (
        [[" ".join(line) for line in way] for way in ways] for ways in ([[parts]], two, three)
    )
    return [min(ways, key=lambda lines: max(map(_ems, lines))) for ways in options if ways]


def _ems(line: str) -> float:
    return sum(_WIDTHS.get(character) or _guess(character) for character in line)


def _guess(character: str) -> float:
    kind = category(character)
    if kind in ("Mn", "Me", "Cf"):
        return 0
    if kind == "So":
        return 1.3
    if east_asian_width(character) in ("W", "F"):
        return 1.05
    if ord(character) > 0x8FF:  # Indic and later scripts run wide.
        return 0.9
    return 0.76 if character.isupper() else 0.7 if character.isascii() else 0.64
