"""Taking the words and a designer's pictures out of a card's drawing, for Typst to place itself.

Typst cannot tag combining marks inside an SVG, which most scripts need, and it stores each letter
of one as an outline, on every card. It decodes a PNG afresh for every copy inside an SVG, but only
once if it is its own image. A tinted picture stays in: its mask is a JPEG, which is never decoded.
"""

import re
from html import unescape

from msgspec import Struct
from msgspec.structs import replace

from tercet.art import Style, card_svg
from tercet.art.pictures import SIDE, deck_pixels
from tercet.cards.deck import Card, Deck

_COPY = re.compile(r'<use href="#(\w+)" transform="translate\((\S+) (\S+)\) scale\((\S+)\)"/>')
_TEXT = re.compile(r'<text x="([^"]+)" y="([^"]+)" font-size="([^"]+)"[^>]*>([^<]*)</text>')
_WORDS = re.compile(r'<g class="words" fill="([^"]+)" font-family="\'([^\']+)\'.*?</g>', re.DOTALL)


class Stamp(Struct, frozen=True, array_like=True):
    """A copy of a picture, placed by the middle of its square in the drawing's own units."""

    name: str
    x: float
    y: float
    side: float


class Line(Struct, frozen=True, array_like=True):
    """Bold words, placed by the middle of their baseline in the drawing's own units."""

    words: str
    x: float
    y: float
    size: float
    colour: str
    font: str


def is_tinted(deck: Deck, ink: str) -> bool:
    return any(pixels.tinted for pixels in deck_pixels(deck, ink))


def drawn_apart(deck: Deck, card: Card, style: Style) -> tuple[str, list[Stamp], list[Line]]:
    """A card's drawing, and the stamps and the lines of words to put on it."""
    svg = card_svg(deck, card, replace(style, shared=not is_tinted(deck, style.ink)))
    copies = _COPY.findall(svg)
    stamps = [Stamp(name, float(x), float(y), float(scale) * SIDE) for name, x, y, scale in copies]
    lines = [
        Line(unescape(words), float(x), float(y), float(size), group[1], group[2])
        for group in _WORDS.finditer(svg)
        for x, y, size, words in _TEXT.findall(group[0])
    ]
    return _WORDS.sub("", _COPY.sub("", svg)), stamps, lines


def stamp_files(deck: Deck, ink: str) -> dict[str, list[int]]:
    """Each stamp's file, as numbers, which is how JSON can hand bytes to Typst."""
    return {p.name: list(p.data) for p in deck_pixels(deck, ink) if not p.tinted}
