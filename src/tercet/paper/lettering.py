"""Taking the words out of a card's drawing, so that Typst sets them as real text.

Typst cannot tag combining marks inside an SVG, and most scripts need them.
It also stores each letter of one as an outline, on every card.
"""

import re
from html import unescape

from msgspec import Struct

_TEXT = re.compile(r'<text x="([^"]+)" y="([^"]+)" font-size="([^"]+)"[^>]*>([^<]*)</text>')
_WORDS = re.compile(r'<g class="words" fill="([^"]+)" font-family="\'([^\']+)\'.*?</g>', re.DOTALL)


class Line(Struct, frozen=True, array_like=True):
    """Bold words, placed by the middle of their baseline in the drawing's own units."""

    words: str
    x: float
    y: float
    size: float
    colour: str
    font: str


def without_words(svg: str) -> str:
    return _WORDS.sub("", svg)


def lines_of(svg: str) -> list[Line]:
    return [
        Line(unescape(words), float(x), float(y), float(size), group[1], group[2])
        for group in _WORDS.finditer(svg)
        for x, y, size, words in _TEXT.findall(group[0])
    ]
