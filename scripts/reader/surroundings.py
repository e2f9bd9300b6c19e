"""All that is not a card: the table, things lying on it, the light and the camera.

A picture here is three planes of floats from 0 to 1, until the camera has taken it.
"""

import cv2
import numpy as np
from numpy.random import Generator


def _noise(rng: Generator, size: tuple[int, int], cells: tuple[float, float]) -> np.ndarray:
    coarse = rng.standard_normal([max(2, int(n)) for n in cells], np.float32)
    return cv2.resize(coarse, size[::-1], interpolation=cv2.INTER_CUBIC)


def _colour(rng: Generator) -> np.ndarray:
    """Mostly dull, as things are."""
    grey = rng.uniform(0.03, 0.95)
    return np.float32(grey + (rng.random(3) - grey) * rng.random() ** 0.8)


def as_bytes(picture: np.ndarray) -> np.ndarray:
    return cv2.merge([cv2.convertScaleAbs(plane, alpha=255) for plane in picture])


def table(rng: Generator, size: tuple[int, int], card: float, kind: str = "") -> np.ndarray:
    """A surface of this height and width, on which a card is so many pixels long."""
    kind = kind or rng.choice(["dark", "wooden", "white", "white", "plain", "cloth"])
    height, width = size
    base = {
        "dark": rng.uniform(0.02, 0.3) * rng.uniform(0.8, 1.2, 3),
        "wooden": rng.uniform(0.3, 0.9) * np.array([1, 0.8, 0.55]) ** rng.uniform(0.3, 2),
        "white": rng.uniform(0.72, 1) * rng.uniform(0.96, 1, 3),
    }.get(kind, _colour(rng))
    grain = card * np.exp(rng.uniform(-4.5, -1.5))
    stretch = rng.uniform(6, 30) if kind == "wooden" or rng.random() < 0.15 else 1
    down, over = np.maximum(rng.permutation([grain, grain * stretch]), 1.2)
    rough = rng.uniform(0, 0.025 if kind == "white" else 0.2)
    texture = 1 + rough * _noise(rng, size, (height / down, width / over))
    picture = np.float32(base)[:, None, None] * texture
    if kind == "cloth":
        period = card * rng.uniform(0.08, 1.2)
        if rng.random() < 0.5:
            pattern = _noise(rng, size, (height / period, width / period))
        else:
            x, y = (np.sin(np.arange(n, dtype=np.float32) * (6 / period)) for n in (width, height))
            pattern = cv2.warpAffine(
                x + y[:, None] * float(rng.integers(2)),
                cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 180), 1.4),
                (width, height),
                borderMode=cv2.BORDER_REFLECT,
            )
        share = (pattern * float(rng.uniform(1, 8)) + float(rng.uniform(-3, 1))).clip(0, 1)
        picture += (_colour(rng)[:, None, None] - picture) * share
    return picture


def clutter(rng: Generator, picture: np.ndarray, card: float, count: int) -> np.ndarray:
    """Pens, papers, keys, boxes and the table's edge."""
    _, height, width = picture.shape
    canvas = as_bytes(picture)
    if rng.random() < 0.5:  # The floor, or a mat.
        beyond = np.zeros((height, width), np.uint8)
        corner, size = rng.random(2) * (width, height), rng.uniform(0.3, 1.5, 2) * width
        _box(beyond, corner, size, rng.choice([rng.normal(0, 4), rng.uniform(0, 90)]), [1])
        cv2.copyTo(as_bytes(table(rng, (height, width), card)), beyond, canvas)
    for _ in range(count):
        at, turn = rng.random(2) * (width, height), rng.uniform(0, 180)
        size = card * np.exp(rng.uniform(-2.2, 0.9, 2))
        colour = (_colour(rng) * 255).tolist()
        kind = rng.integers(9)
        if kind == 0:
            cv2.ellipse(canvas, (at, size * 0.7, turn), colour, -1, cv2.LINE_AA)
        elif kind == 1:
            wire = np.int32(at + np.cumsum(np.cumsum(rng.normal(0, card / 14, (9, 2)), 0), 0))
            cv2.polylines(canvas, [wire], False, colour, int(1 + card * rng.random() / 14), 16)
        elif kind == 2:
            corners = np.int32(at + rng.normal(0, 0.4, (rng.integers(3, 8), 2)) * size)
            cv2.fillPoly(canvas, [corners], colour, cv2.LINE_AA)
        elif kind == 3:
            _box(canvas, at, (card * rng.uniform(1, 9), size[1] * 0.3), turn, colour)
        elif kind == 4:
            key = card * rng.uniform(0.08, 0.3)
            axes = cv2.getRotationMatrix2D((0, 0), turn, key * 1.25)[:, :2]
            for place in np.ndindex(*rng.integers(2, 8, 2)):
                _box(canvas, at + place @ axes, (key, key), turn, colour)
        elif kind == 5:  # Gravel, crumbs or a busy print.
            tones, radius = [_colour(rng) * 255 for _ in range(3)], card * rng.uniform(0.02, 0.12)
            for n, bit in enumerate(rng.normal(0, 1, (60, 5))):
                speck = at + bit[:2] * radius * 4, np.exp(bit[2:4] / 2) * radius * 2, bit[4] * 90
                cv2.ellipse(canvas, speck, tones[n % 3].tolist(), -1)
        else:  # A box or a sheet of paper, with writing on it.
            if kind > 6:
                size = card * rng.uniform(1.2, 3.2, 2)
                colour = (rng.uniform(215, 250, 3) - [0, 0, rng.choice([0, 0, 70])]).tolist()
            _box(canvas, at, size, turn, colour)
            if kind == 8:
                down = np.array([-np.sin(np.radians(turn)), np.cos(np.radians(turn))])
                rule = (np.array(colour) * rng.uniform(0.6, 0.95, 3)).tolist()
                for step in np.arange(-0.4, 0.5, rng.uniform(0.03, 0.08)):
                    _box(canvas, at + down * step * size[1], (size[0], 0), turn, rule)
            pen, scale = (_colour(rng) * 255).tolist(), size.min() / rng.uniform(90, 300)
            for line in range(rng.integers(5)):
                words = "".join(rng.choice(list("SETOD08aeognrsl "), rng.integers(2, 9)))
                start = np.int32(at + np.array([-size.min() / 3, (line - 1) * scale * 28])).tolist()
                cv2.putText(canvas, words, start, 0, scale, pen, int(1 + scale * 2), cv2.LINE_AA)
    return np.stack(cv2.split(canvas)) * np.float32(1 / 255)


def _box(canvas: np.ndarray, at: np.ndarray, size: tuple, turn: float, colour: list) -> None:
    corners = cv2.boxPoints((tuple(at), tuple(size), turn))
    cv2.fillConvexPoly(canvas, np.int32(corners), colour, cv2.LINE_AA)


def light(rng: Generator, picture: np.ndarray, card: float) -> None:
    """Uneven and coloured light, with shadows and glare."""
    _, height, width = picture.shape
    small = (height // 4, width // 4)
    cells = np.array([height, width]) / card
    level = np.exp(_noise(rng, small, cells * rng.uniform(0.3, 1)) * rng.uniform(0, 0.14))
    cast = np.exp(rng.normal(0, rng.choice([0.02, 0.04, 0.07, 0.14]), 3))
    exposure = rng.uniform(0.8, 1.15) if rng.random() < 0.8 else rng.uniform(0.35, 0.8)
    gain = (cast / cast.max() * exposure)[:, None, None] * level / np.percentile(level, 85)
    if rng.random() < 0.45:
        shade = _noise(rng, small, cells * rng.uniform(0.5, 1.6)) - rng.uniform(0, 0.8)
        depth = rng.uniform(0.1, 0.55) * np.exp(rng.normal(0, 0.12, (3, 1, 1)))
        gain *= 1 - depth * (shade * np.exp(rng.uniform(0.3, 3))).clip(0, 1)
    glare = np.full(small, rng.uniform(0, 0.1), np.float32)
    if rng.random() < 0.35:
        spots = _noise(rng, small, cells * rng.uniform(0.6, 2)) - rng.uniform(-0.3, 1)
        glare += spots.clip(0, 1) * float(rng.uniform(0.1, 0.5))
    for plane, each in zip(picture, np.float32(gain), strict=True):
        plane *= cv2.resize(each * (1 - glare), (width, height))
        plane += cv2.resize(glare * each * float(rng.uniform(0.85, 1.15)), (width, height))


def camera(rng: Generator, picture: np.ndarray, card: float) -> np.ndarray:
    """Blur, sharpening, noise, a tone curve and JPEG. The result is height × width × RGB bytes."""
    photo = as_bytes(picture)
    height, width, _ = photo.shape
    if rng.random() < 0.7:
        blur = rng.uniform(0.3, 0.6 + card / 170)
        photo = cv2.GaussianBlur(photo, (0, 0), blur, sigmaY=blur * rng.uniform(0.6, 1.3))
    if rng.random() < 0.5:  # Phones smear colour, and so thin lines come out greyish.
        luma, *chroma = cv2.split(cv2.cvtColor(photo, cv2.COLOR_RGB2YCrCb))
        smear, vivid = rng.uniform(0.5, 0.8 + card / 110), rng.uniform(0.65, 1.3)
        chroma = [cv2.GaussianBlur(each, (0, 0), smear) for each in chroma]
        chroma = [cv2.addWeighted(each, vivid, each, 0, 128 * (1 - vivid)) for each in chroma]
        photo = cv2.cvtColor(cv2.merge([luma, *chroma]), cv2.COLOR_YCrCb2RGB)
    if rng.random() < 0.6:
        speckle = rng.integers(0, rng.integers(2, 16), (height, width), np.uint8)
        photo = cv2.addWeighted(photo, 1, cv2.merge([speckle] * 3), 1, -float(speckle.mean()))
    if rng.random() < 0.45:
        soft, amount = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.8, 2.5)), rng.uniform(0.2, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, soft, -amount, 0)
    curves = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(rng.normal(0, 0.17), 0.04, 3))
    photo = cv2.LUT(photo, np.uint8(curves * 255)[None])
    _, jpeg = cv2.imencode(
        ".jpg", photo[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, rng.integers(45, 98)]
    )
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)
