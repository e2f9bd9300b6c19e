"""A card's face: where its picture, words, frame and corner mark go, and how they are inked.

The page inlines these drawings under a strict content policy and Typst embeds them, so they use
presentation attributes only: no styles, ids, clips or patterns.
"""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tercet.art import marks
from tercet.art.geometry import Box, Outline, figure, pair, path, stripes
from tercet.art.shapes import LONG, shape
from tercet.art.words import words
from tercet.cards.deck import Card, Deck
from tercet.cards.looks import COLOURS


class Style(Struct, frozen=True, kw_only=True):
    """How to draw a card.

    `black` ink is pure black and white, and `outline` is for colouring in. With either, or with
    `cue`, a mark in the corner stands for the colour. Words are upright either way round.
    """

    ink: Literal["colour", "black", "outline"] = "colour"
    landscape: bool = False
    cue: bool = False


_NEUTRAL = "#1c2540"  # For whatever no colour feature colours.
_PICTURED = {"number", "shape", "colour", "shading"}
_GAP = 0.2  # Between shapes, as a share of their height.


def card_svg(deck: Deck, card: Card, style: Style = Style()) -> str:  # noqa: B008 (it is frozen)
    """A card's face alone, with no edge, background, number or label."""
    features = list(zip(deck.features, card, strict=True))
    digit = {f.draw: d for f, d in features}
    look = {f.draw: f.looks[int(d)] for f, d in features}
    worded = [(f.looks, f.looks[int(d)]) for f, d in features if f.draw == "word"]
    neutral = _NEUTRAL if style.ink == "colour" else "#000"
    width, height = (280, 200) if style.landscape else (200, 280)
    box = Box(complex(width, height) / 2, width, height).inset(8, 8)
    parts = []
    if "frame" in look:
        parts.append(marks.frame(look["frame"], box, neutral))
        box = box.inset(marks.FRAME_DEPTH + 3, marks.FRAME_DEPTH + 3)
    cued = "colour" in look and (style.cue or style.ink != "colour")
    if cued:
        parts.append(marks.cue(digit["colour"], box.centre - complex(box.width, box.height) / 2))
    box = box.inset(7, 8) if "frame" in look else box.inset(12, 12)
    if worded:
        band = box
        if look.keys() & _PICTURED:
            box, band = box.split(box.height * min(0.62, 0.12 + 0.17 * len(worded)))
            box = box.inset(0, 2)
        parts.append(words([w[0] for w in worded], [w[1] for w in worded], band, neutral))
    if look.keys() & _PICTURED:
        colour, name = neutral, "ink"
        if "colour" in look:
            name = f"ink ink-{digit['colour']}"
            if style.ink == "colour":
                colour = COLOURS.get(look["colour"], look["colour"])
        picture = _picture(deck, dict(look.items()), box, style, cued)
        parts.append(f'<g class="{name}" color="{colour}" {picture}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"{''.join(parts)}</svg>"
    )


def _picture(deck: Deck, look: dict[str, str], box: Box, style: Style, cued: bool) -> str:
    """The shapes. Their size depends on the deck alone, so that it never looks like a feature."""
    looks = {f.draw: f.looks for f in deck.features}
    most = max(map(int, looks.get("number", "1")))
    long = [name in LONG for name in looks.get("shape", ("oval",))]
    lanes = 1 if most <= 3 else 2
    rows = -(-most // lanes)
    sideways = box.width > box.height
    along, across = (box.width, box.height) if sideways else (box.height, box.width)
    # Beside upright shapes, a long one is stubbier, or it would outweigh them.
    least, longest = (1.9, 2.25) if all(long) else (1.45, 1.45) if any(long) else (1.2, 1.2)
    room = across / (lanes + (lanes - 1) * _GAP / 2)

    def fit(along: float) -> float:
        return min(along / (rows + (rows - 1) * _GAP), room / least, 130)

    size = fit(along)
    if cued and (lanes > 1 or across - size * longest < 2 * marks.CUE_SIZE):
        size = fit(along - marks.CUE_SIZE * (1.25 if lanes == 1 else 1.7))
    length = min(room, size * longest)
    count = int(look.get("number", "1"))
    per_row = [lanes] * (count // lanes)
    per_row[len(per_row) // 2 : len(per_row) // 2] = [1] * (count % lanes)
    pen = min(4.5, max(2.5, size / 13))
    outline = shape(look.get("shape", "oval"), length - pen, size - pen, 1j if sideways else 1)
    drawing = _shaded(outline, look.get("shading", "solid"), style.ink, pen, not sideways)
    copies = []
    for i, in_row in enumerate(per_row):
        for j in range(in_row):
            down = (i - (len(per_row) - 1) / 2) * size * (1 + _GAP)
            over = (j - (in_row - 1) / 2) * length * (1 + _GAP / 2)
            at = box.centre + (complex(down, over) if sideways else complex(over, down))
            copies.append(f'<g transform="translate({pair(at)})">{drawing}</g>')
    width = 1.5 if style.ink == "outline" else pen
    return (
        f'fill="none" stroke="currentColor" stroke-width="{figure(width)}" '
        f'stroke-linejoin="round">{"".join(copies)}'
    )


@lru_cache(maxsize=512)
def _shaded(outline: Outline, shading: str, ink: str, pen: float, upright: bool) -> str:
    edge = f'd="{path(outline)}"'
    if ink == "outline":
        # As in a colouring book: a whole shape, every other band or just the rim to fill in.
        if shading == "open":
            return (
                f'<path stroke-width="{figure(pen * 2)}" {edge}/>'
                f'<path stroke="#fff" stroke-width="{figure(pen * 2 - 3)}" {edge}/>'
            )
        bands = stripes(outline, pen * 2.4, pen * 1.2, upright=upright)
        inside = f'<path class="stripes" stroke-width="1" d="{bands}"/>'
        return f"{inside if shading == 'striped' else ''}<path {edge}/>"
    if shading == "solid":
        return f'<path fill="currentColor" {edge}/>'
    if shading == "open":
        return f"<path {edge}/>"
    pitch, thin = round(pen * 3), f'stroke-width="{figure(pen / 2.2)}"'
    coarse, fine = (stripes(outline, pitch, at, upright=upright) for at in (0, pitch / 2))
    return (
        f'<path class="stripes" {thin} d="{coarse}"/>'
        f'<path class="stripes stripes-fine" {thin} d="{fine}"/><path {edge}/>'
    )
