"""Cards to be read by touch: black lines for swell paper. The unit is a tenth of a millimetre.

docs/printing.md names the guidelines that the sizes and gaps follow.
"""

from cmath import phase
from functools import cache
from itertools import pairwise
from math import pi

from tercet.art.geometry import Outline, bounds, fitted, pair, path, polygon, svg
from tercet.art.shapes import shape
from tercet.cards.deck import Card, Deck, Feature

WIDTH, HEIGHT = 870, 1218

_LINE = 15
_PITCH = 50  # Of a texture, a dotted frame and a double one, to leave an eighth of an inch clear.
_DOT = 17
_MIDDLE = WIDTH / 2 + 685j
_FRAME = 385 + 475j  # From the middle to a corner.
_THIS_WAY_UP = '<path d="M740 40H825V125Z"/>'

_BRAILLE_START = 60 + 65j
_BRAILLE_DOT, _BRAILLE_PITCH, _BRAILLE_CELL = 14.4, 23.4, 62
_DIGITS = ("245", "1", "12", "14", "145", "15", "124", "1245", "125", "24")
_FRENCH_DIGITS = ("3456", *(dots + "6" for dots in _DIGITS[1:]))


def can_be_felt(deck: Deck) -> bool:
    """Whether it has up to three shapes, and a frame or a colour: more would crowd the fingers."""
    looks = {feature.draw: set(feature.looks) for feature in deck.features}
    return (
        len(deck.features) == 3
        and looks.get("number") == {"1", "2", "3"}
        and "shape" in looks
        and ("colour" in looks or looks.get("frame") == {"plain", "dotted", "double"})
    )


def braille(number: int, language: str) -> list[str]:
    """The raised dots of each cell. French has a number sign and digits of its own."""
    sign, digits = ("6", _FRENCH_DIGITS) if language.startswith("fr") else ("3456", _DIGITS)
    return [sign, *(digits[int(digit)] for digit in str(number))]


def tactile_svg(deck: Deck, card: Card, cells: list[str]) -> str:
    """A whole card, with these cells of braille at its top."""
    digits = {f.draw: int(digit) for f, digit in zip(deck.features, card, strict=True)}
    looks = {f.draw: f.looks[digits[f.draw]] for f in deck.features}
    length, height, step = (500, 174, 256) if "frame" in looks else (740, 262, 344)
    outline = shape(looks["shape"], length, height, 1)
    box = bounds(outline)  # A spiky shape is drawn taller, and would come too near the next.
    drawn = _textured(fitted(outline, box.width, min(box.height, height)), digits.get("colour"))
    count = int(looks["number"])
    places = (_MIDDLE + (n - (count - 1) / 2) * step * 1j for n in range(count))
    parts = [_at(place, drawn) for place in places]
    if "frame" in looks:
        parts.append(_at(_MIDDLE, _frame(looks["frame"])))
    return svg(WIDTH, HEIGHT, _THIS_WAY_UP + _cells(cells) + "".join(parts))


def texture_svg(shapes: Feature, digit: int) -> str:
    """The texture that stands for a colour, on one of the deck's shapes."""
    outline = shape(shapes.looks[1], 370, 255, 1)
    return svg(392, 280, _at(196 + 140j, _textured(outline, digit)))


def _cells(cells: list[str]) -> str:
    places = (
        _BRAILLE_START + n * _BRAILLE_CELL + complex(*divmod(int(dot) - 1, 3)) * _BRAILLE_PITCH
        for n, cell in enumerate(cells)
        for dot in cell
    )
    return _dots(list(places), _BRAILLE_DOT)


def _frame(look: str) -> str:
    if look == "dotted":
        places = []
        for start, end in pairwise(_corners(_FRAME)):
            count = int(abs(end - start) / (1.3 * _PITCH))
            places += [start + (end - start) * n / count for n in range(count)]
        return _dots(places, 1.6 * _DOT)
    corners = [_FRAME, _FRAME - _PITCH * (1 + 1j)] if look == "double" else [_FRAME]
    return _lines("".join("M" + "L".join(map(pair, _corners(c))) + "Z" for c in corners))


def _corners(corner: complex) -> list[complex]:
    return [corner, -corner.conjugate(), -corner, corner.conjugate(), corner]


@cache
def _textured(outline: Outline, colour: int | None) -> str:
    """The first colour is ridged and the second is dotted. The third, or none, is smooth."""
    inside = ""
    if colour == 0:
        inside = _lines("".join(f"M{pair(a)}L{pair(b)}" for a, b in _spans(outline)))
    elif colour == 1:
        places = []
        for top, bottom in _spans(outline):
            gaps = int(abs(bottom - top) / _PITCH)
            places += [(top + bottom) / 2 + (n - gaps / 2) * _PITCH * 1j for n in range(gaps + 1)]
        inside = _dots(places, _DOT)
    return _lines(path(outline)) + inside


def _spans(outline: Outline) -> list[tuple[complex, complex]]:
    """Upright lines inside an outline that keep clear of it, so that a finger can trace it."""
    edge = polygon((*outline, outline[0]))

    def is_clear(point: complex) -> bool:
        if min(abs(point - other) for other in edge) <= _PITCH:
            return False
        return abs(sum(phase((b - point) / (a - point)) for a, b in pairwise(edge))) > pi

    columns = (
        [point for y in range(-100, 101, 4) if is_clear(point := complex(x * _PITCH, y))]
        for x in range(-7, 8)
    )
    return [(column[0], column[-1]) for column in columns if column]


def _lines(steps: str) -> str:
    pen = f'stroke="#000" stroke-width="{_LINE}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{steps}" fill="none" {pen}/>'


def _dots(places: list[complex], width: float) -> str:
    return "".join(f'<circle cx="{p.real:g}" cy="{p.imag:g}" r="{width / 2:g}"/>' for p in places)


def _at(place: complex, drawn: str) -> str:
    return f'<g transform="translate({pair(place)})">{drawn}</g>'
