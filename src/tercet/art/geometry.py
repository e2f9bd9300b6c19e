"""Outlines as points and curves, and the stripes that fill them."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

# A point is x + yj, with y downwards. A step is one point (a line) or three (a cubic curve).
# An outline's first step is where it starts, and it closes by itself.
Outline: TypeAlias = tuple[tuple[complex, ...], ...]


class Box(NamedTuple):
    centre: complex
    width: float
    height: float

    def inset(self, x: float, y: float) -> "Box":
        return Box(self.centre, self.width - 2 * x, self.height - 2 * y)

    def split(self, lower: float) -> tuple["Box", "Box"]:
        """The upper part of the box, and a lower part of this height."""
        upper = self.height - lower
        return (
            Box(self.centre - lower / 2 * 1j, self.width, upper),
            Box(self.centre + upper / 2 * 1j, self.width, lower),
        )


def figure(value: float) -> str:
    """A number as short as a drawing allows."""
    return f"{round(value, 1) + 0:g}"


def pair(point: complex) -> str:
    return f"{figure(point.real)} {figure(point.imag)}"


def svg(width: int, height: int, drawn: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{drawn}</svg>'


def polygon(outline: Outline) -> list[complex]:
    """The outline in straight pieces too short to tell from its curves."""
    points = [outline[0][0]]
    for step in outline[1:]:
        start = points[-1]
        for t in (i / 16 for i in range(1, 17)):
            between = [start, *step]
            while len(between) > 1:
                between = [a + (b - a) * t for a, b in pairwise(between)]
            points += between
    return points


@lru_cache(maxsize=64)
def bounds(outline: Outline) -> Box:
    points = polygon(outline)
    xs, ys = [p.real for p in points], [p.imag for p in points]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return Box((low + high) / 2, (high - low).real, (high - low).imag)


def fitted(outline: Outline, width: float, height: float, turn: complex = 1) -> Outline:
    """The outline stretched to this size about the origin, then turned (1j is a quarter)."""
    box = bounds(outline)

    def moved(point: complex) -> complex:
        point -= box.centre
        return complex(point.real * width / box.width, point.imag * height / box.height) * turn

    return tuple(tuple(map(moved, step)) for step in outline)


def path(outline: Outline) -> str:
    steps = (("L" if len(s) == 1 else "C") + " ".join(map(pair, s)) for s in outline[1:])
    return f"M{pair(outline[0][0])}{''.join(steps)}Z".replace(" -", "-")


def stripes(outline: Outline, pitch: float, offset: float, *, upright: bool) -> str:
    """Parallel lines cut to the outline, because PDF tools disagree about clips and patterns."""
    # Swapping the axes lets one scan serve both directions.
    points = [p if upright else complex(p.imag, p.real) for p in polygon(outline)]
    edges = list(pairwise([*points, points[0]]))
    reach = int(max(abs(p.real) for p in points) / pitch) + 1
    lines = []
    for x in (i * pitch + offset for i in range(-reach, reach + 1)):
        cuts = sorted(
            a.imag + (x - a.real) * (b - a).imag / (b - a).real
            for a, b in edges
            if (a.real <= x) != (b.real <= x)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            if end - start > 1:
                at, way = (complex(x, start), "V") if upright else (complex(start, x), "H")
                lines.append(f"M{pair(at)}{way}{figure(end)}")
    return "".join(lines).replace(" -", "-")
