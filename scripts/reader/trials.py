"""Whole tables to try the trained model on: drawn afresh, or cut from a printed kit."""

import subprocess
from itertools import pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from numpy.random import Generator

from scripts.reader import surroundings
from scripts.reader.scenes import CORNERS, Scene, through
from tercet.photos.reading import LONGEST_SIDE

SET81 = ["".join(card) for card in product("012", repeat=4)]
SET27 = [card for card in SET81 if card.endswith("0")]
_GRIDS = [(3, 1), (3, 3), (4, 3), (3, 4), (4, 3), (3, 4), (3, 5), (5, 3), (6, 3), (3, 9), (9, 3)]


def cut_out(pdf: bytes, deck: list[str]) -> dict[str, np.ndarray]:
    """A kit's cards on their sides, cut along its lines. It prints them in the deck's order."""
    cards = []
    with TemporaryDirectory() as folder:
        command = ["pdftoppm", "-q", "-r", "100", "-", f"{folder}/page"]
        subprocess.run(command, input=pdf, check=True)
        for path in sorted(Path(folder).iterdir()):
            page = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
            inked = page.min(2) < 235
            rows, columns = (_between_lines(inked.mean(axis) > 0.85) for axis in (1, 0))
            cards += [np.rot90(page[row, column]).copy() for row in rows for column in columns]
    return dict(zip(deck, (card for card in cards if card.min() < 100), strict=False))


def _between_lines(ruled: np.ndarray) -> list[slice]:
    return [slice(a + 2, b - 1) for a, b in pairwise(np.flatnonzero(ruled)) if b - a > 50]


def table(
    rng: Generator,
    deck: list[str] | dict[str, np.ndarray],
    *,
    felt: bool = False,
    flaw: str = "",
) -> tuple[np.ndarray, list[str]]:
    """A photograph of 3 to 27 of these cards, and which they are.

    The `flaw` is "cut" by the picture's edge, "covered" or "foreign", and befalls one card.
    """
    columns, rows = _GRIDS[rng.integers(len(_GRIDS))]
    scene = Scene(rng, (LONGEST_SIDE * 3 // 4, LONGEST_SIDE), 1400 / max(columns, rows, 4))
    untidy = rng.uniform(0, 7)
    places = scene.places(columns, rows, untidy, rng.uniform(0.05, 0.25) + untidy / 50)
    turn = rng.uniform(0, 360) if rng.random() < 0.3 else 90 * rng.integers(4) + rng.normal(0, 3)
    view = scene.view(rng.uniform(0, 45), turn)
    corners = np.vstack([through(view @ place, CORNERS) for place in places])
    size = np.array(scene.owner.shape[::-1])
    zoom = (size / np.ptp(corners, axis=0)).min() * rng.uniform(0.7, 0.97)
    framing = np.diag([zoom, zoom, 1])
    framing[:2, 2] = (size - zoom * (corners.min(0) + corners.max(0))) / 2
    scene.length *= zoom
    if rng.random() < 0.4:
        scene.picture = surroundings.clutter(rng, scene.picture, scene.length, rng.integers(1, 6))
    cards = rng.choice(list(deck), len(places), replace=False).tolist()
    for card, place in zip(cards, framing @ view @ np.array(places), strict=True):
        if flaw == "foreign" and card == cards[0]:
            scene.draw(None, place)
        elif isinstance(deck, dict):
            scene.lay(card, deck[card], place)
        else:
            scene.draw(card, place, felt)
    laid = scene.truth()
    if flaw == "covered":
        centre, along, _ = laid[rng.integers(len(laid))].frame
        scene.cover(centre + along * rng.uniform(-0.5, 0.5))
    photo = scene.photograph()
    if flaw == "cut":
        photo = photo[:, : int(max(each.frame[0, 0] for each in laid))]
    return photo, cards
