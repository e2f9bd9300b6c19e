"""What a designer's words mean to the art, and which looks are too alike or too pale to use."""

import re
from collections.abc import Sequence
from math import dist

from tercet.cards.deck import Drawing
from tercet.cards.looks import COLOURS, FRAMES, NO_DOT, NUMBERS, SHADINGS, SHAPES, SIZES, wash
from tercet.games.files.source import plain_word

LOOKS: dict[Drawing, tuple[str, ...]] = {
    "number": NUMBERS,
    "shape": SHAPES,
    "colour": tuple(COLOURS),
    "shading": SHADINGS,
    "frame": FRAMES,
    "size": SIZES,
    "background": tuple(COLOURS),
}
_SYNONYMS = {
    **dict(zip(("one", "two", "three", "four", "five", "six"), NUMBERS, strict=True)),
    **dict.fromkeys(("outlined", "outline", "empty", "hollow", "blank"), "open"),
    **dict.fromkeys(("filled", "filled in", "full"), "solid"),
    **dict.fromkeys(("stripes", "stripy", "hatched", "shaded"), "striped"),
    **dict.fromkeys(("wave", "wiggle"), "squiggle"),
    **{"gray": "grey", "violet": "purple", "single": "plain", "dots": "dotted", "plus": "cross"},
    **{"rhombus": "diamond", "ellipse": "oval", "pill": "oval", "crosses": "cross"},
    **{"little": "small", "middle": "medium", "big": "large"},
    **{f"{shape}s": shape for shape in SHAPES},
}
_NAMES: dict[str, Drawing] = {
    **{drawing: drawing for drawing in ("number", "shape", "colour", "shading", "frame")},
    **{"word": "word", "dot": "dot"},
    **{"count": "number", "symbol": "shape", "color": "colour", "fill": "shading"},
    "border": "frame",
}
_BACKGROUND = re.compile(
    r"back.?ground|backdrop|hintergrund|arrière.plan|背景|خلفية|\b(bg|fond|fondo|fundo|тло|фон)\b"
)


def look_of(draw: Drawing, word: str) -> str | None:
    """What a word means to the art, if it can be drawn this way."""
    if draw == "word":
        return word
    word = plain_word(word)
    if draw == "dot":
        return word if word == NO_DOT else look_of("colour", word)
    if draw in ("colour", "background") and re.fullmatch(r"#([0-9a-f]{3}){1,2}", word):
        return word if len(word) == 7 else "#" + "".join(2 * digit for digit in word[1:])
    word = _SYNONYMS.get(word, word)
    return word if word in LOOKS[draw] else None


def obvious_drawing(name: str, looks: Sequence[str]) -> Drawing | None:
    """How a feature is drawn when its name, or else all its looks, leave no doubt."""
    fitting = (draw for draw in LOOKS if all(look_of(draw, look) for look in looks))
    drawing = _NAMES.get(name.casefold().removesuffix("s")) or next(fitting, None)
    return "background" if drawing == "colour" and _BACKGROUND.search(name.casefold()) else drawing


def alike(draw: Drawing, look: str, other: str) -> bool:
    if draw == "background":
        return dist(_lab(wash(look)), _lab(wash(other))) < 10
    return look == other or (draw == "colour" and dist(_lab(look), _lab(other)) < 20)


def too_pale(colour: str) -> bool:
    """For a white card."""
    return _lab(colour)[0] > 88


def _lab(look: str) -> tuple[float, float, float]:
    """A colour in CIELAB, where distance is roughly how different two colours look."""
    channels = (byte / 255 for byte in bytes.fromhex(COLOURS.get(look, look)[1:]))
    r, g, b = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    x, y, z = (
        t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116
        for t in (
            0.4339 * r + 0.3762 * g + 0.1899 * b,
            0.2126 * r + 0.7152 * g + 0.0722 * b,
            0.0177 * r + 0.1095 * g + 0.8728 * b,
        )
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)
