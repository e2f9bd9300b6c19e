"""The nine shapes. Long ones lie across the row that they are in; the rest stay upright."""

from cmath import rect
from math import pi

from tercet.art.geometry import Outline, bounds, fitted

LONG = frozenset({"diamond", "oval", "squiggle"})

_ROUND = 0.5523  # How far a curve's handles reach to make a quarter circle.


def _corners(*points: complex) -> Outline:
    return tuple((point,) for point in points)


def _twice(start: complex, *half: tuple[complex, ...]) -> Outline:
    """An outline that is the same upside down, from one half of it."""
    return ((start,), *half, *(tuple(-point for point in step) for step in half))


def _stadium(straight: float) -> Outline:
    """Two half circles of radius 1, whose centres are `straight` from the middle."""
    s, k = straight, _ROUND
    side = [(s - 1j,)] if s else []
    return _twice(
        -s - 1j, *side, (s + k - 1j, s + 1 - k * 1j, s + 1), (s + 1 + k * 1j, s + k + 1j, s + 1j)
    )


_SQUIGGLE = _twice(
    -95 + 46j,
    (-113 + 46j, -114 + 12j, -102 - 11j),
    (-90 - 34j, -69 - 47j, -44 - 45j),
    (-16 - 43j, 0 - 23j, 27 - 23j),
    (58 - 23j, 74 - 46j, 95 - 46j),
)
_HEART = (
    (46j,),
    (-18 + 29j, -50 + 10j, -50 - 18j),
    (-50 - 35j, -38 - 46j, -25 - 46j),
    (-13 - 46j, -4 - 39j, -27j),
    (4 - 39j, 13 - 46j, 25 - 46j),
    (38 - 46j, 50 - 35j, 50 - 18j),
    (50 + 10j, 18 + 29j, 46j),
)
_STAR = _corners(*(rect(0.52 if i % 2 else 1, (i / 5 - 0.5) * pi) for i in range(10)))
_CROSS = _corners(*(p * 1j**i for i in range(4) for p in (-0.38 - 1j, 0.38 - 1j, 0.38 - 0.38j)))
_TILE = _twice(
    -0.62 - 1j,
    (0.62 - 1j,),
    (0.83 - 1j, 1 - 0.83j, 1 - 0.62j),
    (1 + 0.62j,),
    (1 + 0.83j, 0.83 + 1j, 0.62 + 1j),
)

# Each with its height: full shapes are drawn smaller than spiky ones, so that all weigh alike.
_UPRIGHT = {
    "circle": (_stadium(0), 0.96),
    "triangle": (_corners(0, 0.58 + 1j, -0.58 + 1j), 0.98),
    "square": (_corners(0, 1, 1 + 1j, 1j), 0.87),
    "star": (_STAR, 1.05),
    "heart": (_HEART, 0.96),
    "cross": (_CROSS, 1.0),
    "tile": (_TILE, 1.0),  # No deck names it: it is the surround of a picture.
}


def shape(name: str, length: float, height: float, turn: complex) -> Outline:
    """A shape about the origin. Only a long one takes the `length` and the `turn`."""
    if name == "diamond":
        return fitted(_corners(-1, -1j, 1, 1j), length, height * 1.04, turn)
    if name == "oval":
        length, height = length * 0.96, height * 0.9
        return fitted(_stadium(length / height - 1), length, height, turn)
    if name == "squiggle":
        return fitted(_SQUIGGLE, length * 0.98, height * 0.96, turn)
    outline, weight = _UPRIGHT[name]
    box = bounds(outline)
    return fitted(outline, height * weight * box.width / box.height, height * weight)
