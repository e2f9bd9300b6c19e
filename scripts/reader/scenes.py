"""Cards laid on a table and photographed, with the truth about each."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from scripts.reader import surroundings
from scripts.reader.faces import face

# Points spread over a card, which reaches from -1 to 1 both ways.
_PROBES = np.mgrid[-0.95:0.95:11j, -0.95:0.95:9j].reshape(2, -1).T
_CORE = (np.abs(_PROBES) < (0.8, 0.75)).all(1)
_SHAPE = np.array([(0, 0), (-0.12, 0), (0.12, 0), (0, -0.5), (0, 0.5)])
CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


class Laid(NamedTuple):
    """A card in a picture. `card` is None if it is from another deck.

    `frame` has three rows: its centre, and the way from there to its end and to its side.
    `shown` and `core` are the shares in view of the card and of where its shapes may be.
    `middle` is the middle of what is in view, and `spots` are the middles of the shapes in view.
    """

    card: str | None
    frame: np.ndarray
    shown: float
    core: float
    middle: np.ndarray
    spots: list[np.ndarray]

    @property
    def noticeable(self) -> bool:
        """Whether enough shows to tell it from a scrap of paper."""
        return self.shown > (0.15 if self.spots else 0.33)


class Scene:
    """A picture in the making, in which a card is about `length` pixels long."""

    def __init__(
        self, rng: Generator, size: tuple[int, int], length: float, table: str = ""
    ) -> None:
        self.rng, self.length = rng, length
        self.picture = surroundings.table(rng, size, length, table)
        self.owner = np.full(size, -1, np.int16)
        self.cards: list[tuple[str | None, np.ndarray, np.ndarray]] = []
        self.aspect = rng.uniform(1.33, 1.66)
        self.paper = rng.uniform(0.8, 0.98) * rng.uniform(0.96, 1, 3)
        self.shadow = rng.normal(0, 0.007, 2) * length, rng.uniform(0.05, 0.6)
        self.rounding = rng.choice([0, rng.uniform(0.03, 0.07)], p=[0.3, 0.7])

    def view(self, slant: float, turn: float) -> np.ndarray:
        """From the table, measured in cards' lengths, to the picture. Angles are in degrees."""
        height, width = self.owner.shape
        distance = max(self.rng.uniform(2.8, 8), 1.2 * max(height, width) / self.length)
        tilted = np.diag([1, np.cos(np.radians(slant)), 1])
        tilted[2, 1] = -np.sin(np.radians(slant)) / distance
        onto = np.array([[self.length, 0, width / 2], [0, self.length, height / 2], [0, 0, 1]])
        return onto @ _moved(0, 0, self.rng.normal(0, 6)) @ tilted @ _moved(0, 0, turn)

    def places(self, columns: int, rows: int, untidy: float, gap: float) -> list[np.ndarray]:
        """For each card of a grid, the way from the card to the table."""
        steps = np.array([1, 1 / self.aspect]) + gap * self.rng.uniform(0.6, 1.4, 2)
        return [
            _moved(
                *(np.array([x - (columns - 1) / 2, y - (rows - 1) / 2]) * steps)
                + self.rng.normal(0, untidy / 200, 2),
                self.rng.normal(0, untidy),
            )
            @ np.diag([0.5, 0.5 / self.aspect, 1])
            for y in range(rows)
            for x in range(columns)
        ]

    def draw(self, card: str | None, place: np.ndarray, felt: bool = False) -> None:
        """Draw a card and lay it. `place` takes its points, from -1 to 1, to the picture."""
        corners = through(place, CORNERS)
        length = int(max(16, np.linalg.norm(corners[1] - corners[0])))
        if length < 2 * self.length and self._region(corners):
            ink, colour, spots = face(self.rng, card, length, int(length / self.aspect), felt)
            pixels = cv2.merge([cv2.convertScaleAbs(ink, alpha=c - 1, beta=255) for c in colour])
            self.lay(card, pixels, place, spots)

    def lay(
        self, card: str | None, pixels: np.ndarray, place: np.ndarray, spots: Sequence[float] = ()
    ) -> None:
        """Lay a card whose face, on its side, is these RGB bytes."""
        region = self._region(through(place, CORNERS))
        if region is None:
            return
        down, over = region
        width, length, _ = pixels.shape
        paper = np.zeros((width, length), np.uint8)
        radius = int(self.rounding * length)
        inner = (radius, radius), (length - 1 - radius, width - 1 - radius)
        cv2.rectangle(paper, *inner, 255, -1)
        cv2.rectangle(paper, *inner, 255, 2 * radius + 1)
        to_card = np.array(
            [[2 / length, 0, 1 / length - 1], [0, 2 / width, 1 / width - 1], [0, 0, 1]]
        )
        warp = _moved(-over.start, -down.start, 0) @ place @ to_card
        size = (over.stop - over.start, down.stop - down.start)
        mask = cv2.warpPerspective(paper, warp, size) * np.float32(1 / 255)
        pixels = cv2.warpPerspective(pixels, warp, size, borderMode=cv2.BORDER_REPLICATE)
        (x, y), depth = self.shadow
        shadow = cv2.warpAffine(mask, np.array([[1, 0, x], [0, 1, y]]), size)
        shadow = cv2.GaussianBlur(shadow, (0, 0), 0.5 + length * self.rng.uniform(0, 0.01))
        beneath = (1 - shadow * float(depth)) * (1 - mask)
        tones = self.paper * self.rng.uniform(0.95, 1.02) / 255
        for plane, ink, tone in zip(self.picture, cv2.split(pixels), tones.tolist(), strict=True):
            plane[region] = plane[region] * beneath + ink * (mask * tone)
        self.owner[region][mask > 0.5] = len(self.cards)
        self.cards.append((card, place, np.c_[spots, np.zeros(len(spots))][:, None] + _SHAPE))

    def decoy(self, place: np.ndarray) -> None:
        """Lay something of a card's size with no shapes on it, such as a card's back or a box."""
        rng, size = self.rng, (64, 96)
        picture = surroundings.table(rng, size, 96, rng.choice(["plain", "cloth", "dark"]))
        picture = surroundings.clutter(rng, picture, rng.uniform(20, 70), rng.integers(5))
        edged = cv2.copyMakeBorder(
            surroundings.as_bytes(picture), *[rng.choice([0, 4])] * 4, 0, value=(255,) * 3
        )
        self.lay(None, edged, place)

    def cover(self, at: np.ndarray) -> None:
        """Put a finger, a hand or some other thing over this point."""
        rng = self.rng
        mask = np.zeros(self.owner.shape, np.uint8)
        size = self.length * rng.uniform(0.14, 0.7), self.length * rng.uniform(0.4, 1.8)
        thing = (tuple(at), size, rng.uniform(0, 180))
        if rng.random() < 0.6:
            cv2.ellipse(mask, thing, 1, -1)
        else:
            cv2.fillConvexPoly(mask, np.int32(cv2.boxPoints(thing)), 1)
        skin = rng.uniform(0.3, 0.95) * np.array([1, 0.76, 0.64])
        colour = [skin, rng.random(3), np.full(3, rng.uniform(0.1, 0.95))][rng.integers(3)]
        self.picture[:, mask > 0] = colour[:, None]
        self.owner[mask > 0] = -1

    def photograph(self) -> np.ndarray:
        surroundings.light(self.rng, self.picture, self.length)
        return surroundings.camera(self.rng, self.picture, self.length)

    def truth(self) -> list[Laid]:
        owner, found = np.pad(self.owner, 1, constant_values=-1), []
        for index, (card, place, spots) in enumerate(self.cards):
            points = through(place, np.r_[_PROBES, spots.reshape(-1, 2)])
            x, y = (points.round().astype(int) + 1).clip(0, np.array(owner.shape[::-1]) - 1).T
            seen, spotted = np.split(owner[y, x] == index, [len(_PROBES)])
            probes, spots = np.split(points, [len(_PROBES)])
            if seen.any() and (card or len(spots)):
                shapes = zip(spots.reshape(-1, 5, 2), spotted.reshape(-1, 5), strict=True)
                spots = [shape[shown].mean(0) for shape, shown in shapes if shown.any()]
                centre, *ends = through(place, np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]))
                frame = np.array([centre, (ends[0] - ends[1]) / 2, (ends[2] - ends[3]) / 2])
                middle = probes[seen].mean(0)
                found.append(Laid(card, frame, seen.mean(), seen[_CORE].mean(), middle, spots))
        return found

    def _region(self, corners: np.ndarray) -> tuple[slice, slice] | None:
        size, margin = self.owner.shape[::-1], 2 + self.length / 25
        left, top = np.int32(corners.min(0) - margin).clip(0, size)
        right, bottom = np.int32(corners.max(0) + margin).clip(0, size)
        return np.s_[top:bottom, left:right] if min(right - left, bottom - top) > margin else None


def jumble(rng: Generator, size: tuple[int, int], length: float) -> tuple[np.ndarray, list[Laid]]:
    """A part of a table to learn from: cards may be cut off, covered, foreign or absent."""
    scene = Scene(rng, size, length)
    room = size[0] * size[1] / length**2
    present = rng.choice([0, 0.3, 0.7, 1], p=[0.14, 0.14, 0.2, 0.52])
    if rng.random() < (0.55 if present else 0.9):
        things = 1 + int(rng.uniform(0, 2) * min(room, 16))
        scene.picture = surroundings.clutter(rng, scene.picture, length, things)
    turn = rng.uniform(0, 360) if rng.random() < 0.4 else 90 * rng.integers(4) + rng.normal(0, 4)
    view = scene.view(min(58, abs(rng.normal(0, 28))), turn) @ _moved(*rng.normal(0, 0.4, 2), 0)
    across = min(4, int(max(size) / length + rng.uniform(-0.6, 0.8))) or 1
    untidy, gap = rng.choice([1, 4, 8, 14, 45], p=[0.15, 0.35, 0.3, 0.12, 0.08]), rng.random() ** 2
    places = scene.places(across, across + 1, untidy, 0.015 + 0.45 * gap + untidy / 150)
    felt = rng.random() < 0.12
    for place in rng.permutation(places):
        if rng.random() < present:
            card = "".join(map(str, rng.integers(3, size=4))) if rng.random() < 0.96 else None
            scene.draw(card, view @ place, felt)
            if rng.random() < 0.025:  # Another lies partly on top.
                shift = _moved(*rng.uniform(0.15, 1, 2) * rng.choice([-1, 1], 2), 0)
                scene.draw("".join(map(str, rng.integers(3, size=4))), view @ place @ shift, felt)
        elif rng.random() < 0.08:
            scene.decoy(view @ place)
    for _ in range(rng.poisson(min(room, 20) * 0.03)):
        scene.cover(rng.random(2) * size[::-1])
    photo = scene.photograph()
    if rng.random() < 0.3:  # The model sees black beyond a picture's edge.
        edge = np.s_[int(size[0] * rng.uniform(0.6, 1)) :]
        photo[edge], scene.owner[edge] = 0, -1
    return photo, scene.truth()


def _moved(x: float, y: float, degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def through(place: np.ndarray, points: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(np.float64(points)[None], place)[0]
