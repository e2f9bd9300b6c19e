"""A card's face: where its picture, words, frame and corner mark go, and how they are inked.

The page inlines these drawings under a strict content policy and Typst embeds them, so they use
presentation attributes only: no styles, clips or patterns. Only a designer's pictures have ids.
"""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tercet.art import marks
from tercet.art.dots import dots
from tercet.art.geometry import Box, figure, pair, path, stripes, svg
from tercet.art.layout import Layout, lay_out, lay_out_tiles
from tercet.art.pictures import can_be_tinted, deck_pixels, pictured
from tercet.art.words import words
from tercet.cards.deck import Card, Deck, Feature
from tercet.cards.looks import COLOURS, wash


class Style(Struct, frozen=True, kw_only=True):
    """How to draw a card.

    `black` ink is pure black and white, and `outline` is for colouring in. With either, or with
    `cue`, a mark in the corner stands for the colour. Words are upright either way round. `coarse`
    stripes are few and bold enough to survive in a thumbnail. A `shared` card leaves out the pixels
    of its picture, for a page that holds them once.
    """

    ink: Literal["colour", "black", "outline"] = "colour"
    landscape: bool = False
    cue: bool = False
    coarse: bool = False
    shared: bool = False


_NEUTRAL = "#1c2540"  # For whatever no colour feature colours.
_HAIRLINE = 2
_PICTURED = {"number", "shape", "colour", "shading", "picture", "size"}
_SCALES = {"small": 0.5, "medium": 0.73, "large": 1}


def card_svg(deck: Deck, card: Card, style: Style = Style()) -> str:  # noqa: B008 (it is frozen)
    """A card's face alone, with no edge, background, number or label.

    A deck with a number, colour, shading or size but no shape or picture shows ovals. One with
    none of these shows only its words, frame and background.
    """
    features = list(zip(deck.features, map(int, card), strict=True))
    look: dict[str, str] = {f.draw: f.looks[digit] for f, digit in features}
    worded = [(f.looks, digit) for f, digit in features if f.draw == "word"]
    hue = next((digit for f, digit in features if f.draw == "colour"), None)
    neutral = _NEUTRAL if style.ink == "colour" else "#000"
    width, height = (280, 200) if style.landscape else (200, 280)
    box = Box(complex(width, height) / 2, width, height).inset(8, 8)
    parts = [dots(deck, card, box, style.ink)] if deck.dotted else []
    marked = style.cue or style.ink != "colour"
    for feature, digit in features:
        if feature.draw == "background" and style.ink == "colour":
            parts.append(
                f'<rect x="4" y="4" width="{width - 8}" height="{height - 8}" rx="11" '
                f'fill="{wash(feature.looks[digit])}"/>'
            )
        if feature.draw == "background" and marked:
            parts.append(marks.border(digit, box))
            box = box.inset(0, marks.BORDER_DEPTH + 4)
    if "frame" in look:
        parts.append(marks.frame(look["frame"], box, neutral))
        box = box.inset(marks.FRAME_DEPTH + 5, marks.FRAME_DEPTH + 5)
    clear = None
    if hue is not None and marked:
        corner = box.centre - complex(box.width, box.height) / 2
        # Beside real colour the mark only helps, so it takes less of the shapes' room.
        scale, gap = (0.85, 3) if style.ink == "colour" else (1, 5)
        parts.append(marks.cue(hue, corner, scale))
        clear = corner + (marks.CUE_SIZE * scale + gap) * (1 + 1j)
    margin = 4 if look.keys() & {"frame", "picture"} else 12
    box = box.inset(margin, margin)
    if worded:
        band = box
        if look.keys() & _PICTURED:
            box, band = box.split(box.height * min(0.6, 0.12 + 0.17 * len(worded)))
            box, _ = box.split(6)
        parts.append(words(worded, band.inset(-margin / 2, 0), neutral))
    if look.keys() & _PICTURED:
        colour = look.get("colour", neutral) if style.ink == "colour" else neutral
        name = "ink" if hue is None else f"ink ink-{hue}"
        parts.append(
            f'<g class="{name}" color="{COLOURS.get(colour, colour)}">'
            f"{_copies(deck, look, style, box, clear)}</g>"
        )
    return svg(width, height, "".join(parts))


def _copies(deck: Deck, look: dict[str, str], style: Style, box: Box, clear: complex | None) -> str:
    looks = {f.draw: f.looks for f in deck.features}
    counts = tuple(map(int, looks.get("number", "1")))
    own = pictured(deck)
    shapes = looks.get("shape", ("oval",))
    whole = lay_out_tiles(counts, box, clear) if own else lay_out(shapes, counts, box, clear)
    layout = whole.scaled(_SCALES[look.get("size", "large")])
    spots = whole.spots(int(look.get("number", "1")))
    pictures = ""
    if own:
        drawing, side = _surround(own, look, layout, style)
        pixels = deck_pixels(deck, style.ink)[own.looks.index(look["picture"])]
        pictures = "" if style.shared else pixels.defined()
        pictures += "".join(pixels.placed(spot, side) for spot in spots)
    else:
        drawing = _shaded(layout, look.get("shape", "oval"), look.get("shading", "solid"), style)
    copies = "".join(f'<g transform="translate({pair(spot)})">{drawing}</g>' for spot in spots)
    pen = figure(_HAIRLINE if style.ink == "outline" else layout.pen)
    return (
        f'<g fill="none" stroke="currentColor" stroke-width="{pen}" stroke-linejoin="round">'
        f"{drawing and copies}{pictures}</g>"
    )


def _surround(
    feature: Feature, look: dict[str, str], layout: Layout, style: Style
) -> tuple[str, float]:
    """What shows the colour or shading that a picture cannot, and the room that is left within."""
    coloured = "colour" in look and style.ink != "black" and not can_be_tinted(feature)
    if not coloured and "shading" not in look:
        return "", layout.size
    shading = look.get("shading", "solid")
    inner = layout.scaled(0.76 if "shading" in look else 0.92)
    window = "" if shading == "open" else f'<path fill="#fff" d="{path(inner.outline("tile"))}"/>'
    return _shaded(layout, "tile", shading, style) + window, (inner.size - 2 * inner.pen) * 0.9


@lru_cache(maxsize=512)
def _shaded(layout: Layout, name: str, shading: str, style: Style) -> str:
    outline, pen, upright = layout.outline(name), layout.pen, not layout.sideways
    edge = f'd="{path(outline)}"'
    if style.ink == "outline":
        # As in a colouring book: fill in the whole shape, every other band, or just the rim.
        if shading == "open":
            return (
                f'<path stroke-width="{figure(pen * 1.9)}" {edge}/>'
                f'<path stroke="#fff" stroke-width="{figure(pen * 1.9 - 2 * _HAIRLINE)}" {edge}/>'
            )
        bands = stripes(outline, pen * 2.4, pen * 1.2, upright=upright)
        inside = f'<path class="stripes" stroke-width="1.4" d="{bands}"/>'
        return f"{inside if shading == 'striped' else ''}<path {edge}/>"
    if shading == "solid":
        return f'<path fill="currentColor" {edge}/>'
    if shading == "open":
        return f"<path {edge}/>"
    if style.coarse:
        lines = stripes(outline, pen * 3.6, 0, upright=upright)
        return f'<path class="stripes" d="{lines}"/><path {edge}/>'
    # A copier drops fine lines or runs them together, so black stripes are bolder and fewer.
    step = pen * (1.9 if style.ink == "black" else 1.4)
    pitch, thin = 2 * round(step), f'stroke-width="{figure(step * 0.32)}"'
    coarse, fine = (stripes(outline, pitch, at, upright=upright) for at in (0, pitch / 2))
    return (
        f'<path class="stripes" {thin} d="{coarse}"/>'
        f'<path class="stripes stripes-fine" {thin} d="{fine}"/><path {edge}/>'
    )
