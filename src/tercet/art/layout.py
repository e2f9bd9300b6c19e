"""Where a deck's shapes go on a card, and how large they are."""

from functools import lru_cache
from typing import NamedTuple

from tercet.art.geometry import Box, Outline, polygon
from tercet.art.shapes import LONG, shape

_GAP = 0.18  # Between shapes, as a share of their size.
_LARGEST = 130


class Layout(NamedTuple):
    """Rows of `lanes` shapes down a box, or across it when it is `sideways`."""

    centre: complex
    sideways: bool
    lanes: int
    size: float
    length: float
    pitch: float

    @property
    def pen(self) -> float:
        return min(5, max(3, self.size / 11))

    def outline(self, name: str) -> Outline:
        turn = 1j if self.sideways else 1
        return shape(name, self.length - self.pen, self.size - self.pen, turn)

    def scaled(self, scale: float) -> "Layout":
        """For drawing a smaller shape. Its spots are still the whole size's."""
        return self._replace(size=self.size * scale, length=self.length * scale)

    def spots(self, count: int) -> list[complex]:
        """The middle of each shape. An odd one out has the middle row, as on a playing card."""
        rows = [self.lanes] * (count // self.lanes)
        if count % self.lanes:
            rows.insert(len(rows) // 2, 1)
        spots = []
        for i, in_row in enumerate(rows):
            down = (i - (len(rows) - 1) / 2) * self.pitch
            for j in range(in_row):
                over = (j - (in_row - 1) / 2) * self.length * (1 + _GAP / 2)
                spots.append(complex(down, over) if self.sideways else complex(over, down))
        return [self.centre + spot for spot in spots]


@lru_cache(maxsize=256)
def lay_out(
    shapes: tuple[str, ...], counts: tuple[int, ...], box: Box, corner: complex | None
) -> Layout:
    """The largest layout that leaves clear everything above and to the left of `corner`.

    One layout serves all of a deck's shapes and counts, or size would look like one more feature.
    """
    lanes = 1 if max(counts) <= 3 else 2
    rows = -(-max(counts) // lanes)
    sideways = box.width > box.height
    along, across = (box.width, box.height) if sideways else (box.height, box.width)
    long = [name in LONG for name in shapes]
    # Beside upright shapes, a long one is stubbier, or it would outweigh them.
    shortest, longest = (1.9, 2.25) if all(long) else (1.7, 1.8) if any(long) else (1.15, 1.15)
    # An upright shape may be wider than it is tall.
    depth = 1.1 if sideways and not all(long) else 1
    room = across / (lanes + (lanes - 1) * _GAP / 2)
    size = min(along / (rows * depth + (rows - 1) * _GAP), room / shortest, _LARGEST)
    while True:
        length = min(room, size * longest)
        layout = Layout(box.centre, sideways, lanes, size, length, size * (depth + _GAP))
        if corner is None or not _intrudes(layout, shapes, counts, corner):
            return layout
        size *= 0.97


@lru_cache(maxsize=64)
def lay_out_tiles(counts: tuple[int, ...], box: Box, corner: complex | None) -> Layout:
    """The same for pictures, which have squares and need all the room that they can get."""
    sideways = box.width > box.height
    along, across = max(box.width, box.height), min(box.width, box.height)

    def largest(lanes: int) -> Layout:
        rows = -(-max(counts) // lanes)
        step = 1 + _GAP / 2
        size = min(along / (1 + (rows - 1) * step), across / (1 + (lanes - 1) * step))
        while True:
            layout = Layout(box.centre, sideways, lanes, size, size, size * step)
            if corner is None or not _intrudes(layout, ("tile",), counts, corner):
                return layout
            size *= 0.97

    # A row is easier to count than a cluster, so two lanes must be well worth it.
    row, cluster = largest(1), largest(2)
    return cluster if cluster.size > 1.15 * row.size else row


def _intrudes(
    layout: Layout, shapes: tuple[str, ...], counts: tuple[int, ...], corner: complex
) -> bool:
    points = [point for name in shapes for point in polygon(layout.outline(name))]
    limits = {corner - spot for count in counts for spot in layout.spots(count)}
    return any(p.real < limit.real and p.imag < limit.imag for limit in limits for p in points)
