"""What each network is shown, and how its answers are marked."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from scripts.reader.networks import CELL, CROP, MARGIN, Finder, Namer, coded
from scripts.reader.scenes import Laid, jumble

_TILE = 256
_WHOLE, _SPOILT, _NONE = range(3)
_EITHER = -100  # The answer that PyTorch does not mark.
_HALF = torch.cpu._is_avx512_bf16_supported()  # Half precision is quicker only if built in.

Example = tuple[Any, ...]


def _between(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _batch(rng: Generator, pictures: list[np.ndarray], tint: float) -> Tensor:
    """Each under a slightly different light, since an example is shown several times."""
    count = len(pictures)
    gain = np.exp(rng.normal(0, tint, (count, 3, 1, 1)) + rng.normal(0, 0.12, (count, 1, 1, 1)))
    batch = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2)
    return batch * torch.from_numpy(np.float32(gain / 255))


def tiles(rng: Generator) -> Iterator[Example]:
    """Small pictures, each with a map of the answers that the finder should give."""
    cells = (np.mgrid[: _TILE // CELL, : _TILE // CELL][::-1].transpose(1, 2, 0) + 0.5) * CELL
    while True:
        length = _between(rng, 50, 150) if rng.random() < 0.7 else _between(rng, 32, 240)
        photo, cards = jumble(rng, (_TILE, _TILE), length)
        middles, shapes, marked = np.zeros((3, *cells.shape[:2]), np.float32)
        frames = np.zeros((*cells.shape[:2], 3, 2), np.float32) + np.eye(3, 2, -1, np.float32)
        for each in cards:
            reach = np.sqrt(abs(np.linalg.det(each.frame[1:])))
            heat = _hill(cells, each.frame[0] if each.core > 0.85 else each.middle, reach * 0.28)
            if not each.noticeable:
                marked -= (heat > 0.1) & (each.shown > 0.15)  # Either answer will do.
                continue
            frames[heat > middles] = each.frame
            middles = np.maximum(middles, heat)
            for spot in each.spots:
                shapes = np.maximum(shapes, _hill(cells, spot, reach * 0.2))
        yield photo, np.stack([middles, shapes, (marked == 0) | (middles > 0.3)], -1), frames


def _hill(cells: np.ndarray, top: np.ndarray, spread: float) -> np.ndarray:
    far = ((cells - top) ** 2).sum(-1)
    return np.float32(np.exp((far.min() - far) / (2 * max(spread, CELL * 0.6) ** 2)))


def finder_loss(finder: Finder, rng: Generator, examples: list[Example]) -> Tensor:
    photos, maps, frames = zip(*(_turned(rng, *each) for each in examples), strict=True)
    with torch.autocast("cpu", enabled=_HALF):
        said = finder(_batch(rng, photos, 0.04)).float().permute(0, 2, 3, 1)
    heat, marked = torch.from_numpy(np.stack(maps)).float().split(2, -1)
    wrong = functional.binary_cross_entropy_with_logits(said[..., :2], heat, reduction="none")
    found = (wrong * (said[..., :2].sigmoid() - heat) ** 2 * marked).mean() * 150
    near = heat[..., 0] > 0.35
    cells = (near.nonzero()[:, [2, 1]] + 0.5) * CELL
    codes = coded(torch.from_numpy(np.stack(frames))[near], cells)
    placed = functional.smooth_l1_loss(said[near][:, 2:], codes, beta=0.1, reduction="none")
    return found + (placed.mean(1) * heat[..., 0][near]).sum() / (1 + near.sum()) * 4


def _turned(rng: Generator, photo: np.ndarray, maps: np.ndarray, frames: np.ndarray) -> Example:
    """One of a square's eight symmetries."""
    for _ in range(rng.integers(4)):
        photo, maps = cv2.rotate(photo, cv2.ROTATE_90_COUNTERCLOCKWISE), np.rot90(maps)
        frames = np.rot90(frames)[..., ::-1] * np.float32([1, -1])
        frames[..., 0, 1] += _TILE
    if rng.random() < 0.5:
        return cv2.transpose(photo), maps.swapaxes(0, 1), frames.swapaxes(0, 1)[..., ::-1]
    return photo, maps, frames


def crops(rng: Generator) -> Iterator[Example]:
    """Cards framed about as well as the finder frames them, and frames that hold no card."""
    while True:
        length = _between(rng, 75, 300) if rng.random() < 0.85 else _between(rng, 50, 90)
        side = int(length * rng.uniform(3.2, 4.6))
        photo, cards = jumble(rng, (side, side), length)
        for each in cards:
            whole = each.card and each.core > 0.94
            if not each.noticeable or (each.core < 0.8 and rng.random() < 0.35):
                continue
            state = _WHOLE if whole else _EITHER if each.card and each.core > 0.8 else _SPOILT
            digits = [int(d) for d in each.card] if each.card and each.core > 0.5 else [_EITHER] * 4
            for error in (0.03, 0.1) if whole else (0.1,):
                slip = rng.normal(0, error, (3, 2)) * [[0.7, 1], [0.7, 1.2], [1.2, 0.9]]
                frame = each.frame + slip @ each.frame[1:]
                shift = (each.frame - frame) @ np.linalg.inv(frame[1:])
                yield _crop(photo, frame), [state, *digits], shift
        for _ in range(7):
            turn = rng.choice([rng.uniform(0, 7), rng.normal(rng.integers(2) * np.pi / 2, 0.1)])
            axes = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
            size = length * _between(rng, 0.2, 0.9) * np.array([[1], [rng.uniform(0.5, 0.8)]])
            frame = np.vstack([rng.uniform(-0.1, 1.1, 2).clip(0, 1) * side, axes * size])
            if not any(_alike(frame, each) for each in cards):
                yield _crop(photo, frame), [_NONE, *[_EITHER] * 4], np.zeros((3, 2))


def _alike(frame: np.ndarray, card: Laid) -> bool:
    off = np.abs((frame[0] - card.frame[0]) @ np.linalg.inv(card.frame[1:])).max()
    return off < 0.8 and 0.35 < abs(np.linalg.det(frame[1:]) / np.linalg.det(card.frame[1:])) < 3


def _crop(photo: np.ndarray, frame: np.ndarray) -> np.ndarray:
    height, width = CROP
    centre, along, across = frame
    steps = along * MARGIN / width, across * MARGIN / height
    warp = np.c_[steps[0], steps[1], centre - (along + across) * MARGIN]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(photo, warp, (2 * width, 2 * height), flags=flags)
    return cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA)


def namer_loss(namer: Namer, rng: Generator, examples: list[Example]) -> Tensor:
    pictures, answers, shifts = zip(*(_flipped(rng, *each) for each in examples), strict=True)
    with torch.autocast("cpu", enabled=_HALF):
        choices, shift = (each.float() for each in namer(_batch(rng, pictures, 0.02)))
    right = torch.tensor(answers)
    named = functional.cross_entropy(choices.transpose(1, 2), right, label_smoothing=0.004)
    wanted = torch.from_numpy(np.stack(shifts)).float()
    placed = functional.smooth_l1_loss(shift, wanted, beta=0.02, reduction="none").mean((1, 2))
    return 4 * named + 8 * (placed * torch.where(right[:, 0] == _WHOLE, 1, 0.3)).mean()


def _flipped(rng: Generator, crop: np.ndarray, answers: list[int], shift: np.ndarray) -> Example:
    x, y = rng.choice([-1, 1], 2)
    if x < 0 or y < 0:
        crop = cv2.flip(crop, -1 if x == y else int(x < 0))
    return crop, answers, shift * [x, y] * [[1], [x], [y]]
