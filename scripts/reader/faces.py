"""The ink on a card: our own art, imitations of other decks, and drawings with felt pens."""

from colorsys import hsv_to_rgb
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from tercet.art.geometry import polygon
from tercet.art.shapes import shape

SHAPES = ("diamond", "oval", "squiggle")
_FOREIGN_SHAPES = ("circle", "triangle", "square", "star", "heart", "cross")
# The ranges of hue (in degrees), saturation and value of red, green and purple.
_INKS = (
    ((-18, 16), (0.7, 1), (0.6, 1)),
    ((105, 168), (0.6, 1), (0.35, 0.8)),
    ((250, 315), (0.45, 1), (0.18, 0.66)),
)
_FOREIGN_INKS = (((195, 213), (0.85, 1), (0.7, 0.9)), ((38, 55), (0.85, 1), (0.8, 1)))


class Face(NamedTuple):
    """A card lying on its side. `spots` are its shapes' middles, from -1 to 1 along it."""

    ink: np.ndarray
    colour: np.ndarray
    spots: np.ndarray


def face(rng: Generator, card: str | None, length: int, width: int, felt: bool = False) -> Face:
    """A card of `set81` or, for None, one of some other deck that must not be taken for it."""
    number, form, hue, shading = map(int, card) if card else rng.integers(3, size=4)
    oddity = None if card else rng.choice(["number", "shape", "shape", "colour", "black"])
    count = rng.integers(4, 6) if oddity == "number" else number + 1
    name = rng.choice(_FOREIGN_SHAPES) if oddity == "shape" else SHAPES[form]
    ranges = _FOREIGN_INKS[rng.integers(2)] if oddity == "colour" else _INKS[hue]
    degrees, saturation, value = (rng.uniform(*each) for each in ranges)
    colour = np.float32(hsv_to_rgb(degrees / 360 % 1, saturation, value))
    if rng.random() < 0.15:  # A glossy card that mirrors a window.
        colour += (1 - colour) * rng.uniform(0.15, 0.5)

    length, width = 2 * length, 2 * width  # Drawn large and then shrunk, for fine lines.
    pitch = rng.uniform(0.235, 0.3) * min(1, 3.2 / count)
    thick = pitch * rng.uniform(0.62, 0.86) * length
    long = np.clip(rng.uniform(0.55, 0.8) * width, 1.65 * thick, 2.6 * thick)
    outline = _outline(rng, name, felt) * (thick if oddity == "shape" else long, thick) / 2
    spots = (np.arange(count) - (count - 1) / 2) * pitch * 2 + rng.normal(0, 0.04 if felt else 0.01)
    pen = length * np.exp(rng.uniform(np.log(0.0055), np.log(0.021)))
    inside, rim = np.zeros((2, width, length), np.uint8)
    drop = rng.normal(0, 0.012) * width
    for spot in spots:
        points = (_by_hand(rng, outline) if felt else outline)[:, ::-1]
        corners = np.int32((points + np.array([(1 + spot) * length, width + drop]) / 2) * 16)
        cv2.fillPoly(inside, [corners], 255, cv2.LINE_8, 4)
        cv2.polylines(rim, [corners], True, 255, max(1, round(pen)), cv2.LINE_8, 4)
    rim = cv2.convertScaleAbs(rim, alpha=min(1, pen))
    filling = _filling(rng, shading, inside.shape, felt)
    ink = cv2.max(rim, cv2.multiply(inside, filling, scale=1 / 255))
    if oddity == "black":  # A kit in black ink, whose colours are marks in the corner.
        colour = np.full(3, rng.uniform(0.03, 0.2), np.float32)
        mark = _outline(rng, rng.choice(_FOREIGN_SHAPES), False) * 0.055 * length + 0.1 * length
        cv2.fillPoly(ink, [np.int32(mark)], 255)
    elif rng.random() < 0.06:  # Large print names the card beneath its shapes.
        label = np.zeros((length, width), np.uint8)
        words = "".join(rng.choice(list("abdegimnopqrsu 123"), 16))
        at = (width // 14, length * 24 // 25)
        cv2.putText(label, words, at, 0, width / 420, 255, max(1, width // 200))
        ink = cv2.max(ink, np.ascontiguousarray(label.T))
    return Face(cv2.resize(ink, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), colour, spots)


@cache
def _own(name: str) -> np.ndarray:
    return np.array([(p.real, p.imag) for p in polygon(shape(name, 2.1, 1, 1))])


def _outline(rng: Generator, name: str, felt: bool) -> np.ndarray:
    """Points round a shape that lies along x, from -1 to 1 both ways."""
    points = _own(name)
    turn = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    x, y = np.cos(turn), np.sin(turn)
    if name == "squiggle" and rng.random() < 0.7:  # A fat wave with blunt or drawn-out ends.
        y = np.sign(y) * np.abs(y) ** rng.uniform(0.45, 0.9)
        y *= 1 + rng.uniform(-0.1, 0.45) * x**2
        y += rng.uniform(0.3, 0.85) * np.sin(x * rng.uniform(3.2, 4.9)) + rng.uniform(-0.3, 0.5) * x
        points = np.c_[x + rng.uniform(-0.15, 0.15) * y, y]
    elif name == "oval" and rng.random() < (0.7 if felt else 0.15):
        power = rng.uniform(0.65, 1)
        points = np.c_[np.sign(x) * np.abs(x) ** power, np.sign(y) * np.abs(y) ** power]
    low, high = points.min(0), points.max(0)
    return (2 * points - low - high) / (high - low) * (1, rng.choice([-1, 1]))


def _by_hand(rng: Generator, outline: np.ndarray) -> np.ndarray:
    size = np.abs(outline).max()
    turn = np.linspace(0, 2 * np.pi, len(outline), endpoint=False)[:, None]
    wobble = sum(
        rng.normal(0, 0.035 / n, 2) * np.sin(n * turn + rng.uniform(0, 7, 2)) for n in (1, 2, 3, 5)
    )
    slant = np.eye(2) + rng.normal(0, 0.06, (2, 2))
    return outline @ slant + (wobble + rng.normal(0, 0.04, 2)) * size


def _filling(rng: Generator, shading: int, size: tuple[int, ...], felt: bool) -> np.ndarray:
    width, length = size
    if shading == 2 or (shading == 0 and not felt):
        return np.full(size, 0 if shading else 255, np.uint8)
    if shading == 0:  # The streaks and gaps that colouring in leaves.
        strokes = rng.normal(rng.uniform(190, 250), rng.uniform(15, 60), rng.permutation([8, 50]))
        return cv2.resize(np.uint8(strokes.clip(0, 255)), (length, width))
    pitch = length * (rng.uniform(0.03, 0.07) if felt else np.exp(rng.uniform(-4.6, -3.1)))
    share = rng.uniform(0.13 if pitch < length / 45 else 0.2, 0.5)
    sideways = rng.random() < 0.12
    # The running total of ink, so that stripes finer than a pixel become an even tint.
    edges = np.arange((length if sideways else width) + 1) / pitch + rng.random()
    lines = np.diff(edges // 1 * share + np.minimum(edges % 1, share)) * pitch * 255
    return np.ascontiguousarray(
        np.broadcast_to(np.uint8(lines.clip(0, 255))[None if sideways else (..., None)], size)
    )
