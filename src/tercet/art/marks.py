"""What goes round the picture: frames, and the corner marks that stand for colours."""

from math import pi

from tercet.art.geometry import Box, figure, pair, svg

CUE_SIZE = 36
# A bolt, a sprout, a moon and a flag: no shape resembles them, they have nothing to count, and
# people can name them aloud.
_CUES = (
    "M15 0H30L22 13H32L9 36L15 20H4Z",
    "M15 36V23C5 23 0 17 0 6C9 6 15 9 17 15C19 5 25 1 36 1C36 14 31 20 21 21V36Z",
    "M20 1A17 17 0 1 0 34 26A15 15 0 0 1 20 1Z",
    "M3 0H9V2C18 -2 24 7 35 2V21C24 26 18 17 9 21V36H3Z",
)

# Slashes, waves, crosses and bars, each about the origin and lying along an edge.
_BORDERS = ("m-4 4l8-8", "m-8 0q4-8 8 0t8 0", "m-4 0h8m-4-4v8", "m-5-2.5h10m-10 5h10")
_BORDER_PEN = 'fill="none" stroke="#000" stroke-width="2.6" stroke-linecap="round"'
BORDER_DEPTH = 10

FRAME_DEPTH = 14
_MIDDLE = FRAME_DEPTH / 2
_RADIUS = 20


def cue_svg(digit: int) -> str:
    """The corner mark of one of a colour feature's values, alone, for a legend."""
    return svg(CUE_SIZE, CUE_SIZE, f'<path class="cue" fill="currentColor" d="{_CUES[digit]}"/>')


def frame_svg(look: str, width: int = 126, height: int = 90) -> str:
    """A frame alone, for a legend. It goes round less than a card, so its lines stay bold."""
    drawn = frame(look, Box(complex(width, height) / 2, width, height), "currentColor")
    return svg(width, height, drawn)


def cue(digit: int, corner: complex, scale: float) -> str:
    placed = f"translate({pair(corner)}) scale({scale})"
    return f'<path class="cue" fill="#000" transform="{placed}" d="{_CUES[digit]}"/>'


def border(digit: int, box: Box) -> str:
    """A pattern along the top and bottom of a card, which stands for its background's colour."""
    count = int((box.width - 8) / 16)
    reach = (box.height - BORDER_DEPTH) / 2
    spots = [complex(16 * i - 8 * (count - 1), y) for y in (-reach, reach) for i in range(count)]
    lines = "".join(f"M{pair(box.centre + spot)}{_BORDERS[digit]}" for spot in spots)
    return f'<path class="cue" {_BORDER_PEN} d="{lines}"/>'


def border_svg(digit: int) -> str:
    """A little of a background's pattern, for a legend."""
    lines = "".join(f"M{x} 12{_BORDERS[digit]}" for x in (10, 26))
    return svg(36, 24, f'<path {_BORDER_PEN} d="{lines}"/>')


def frame(look: str, box: Box, colour: str) -> str:
    """A frame that lies within `FRAME_DEPTH` of the edge of the box."""
    if look == "double":
        lines, pen = _frame_outline(box, 2) + _frame_outline(box, 12), 'stroke-width="4"'
    elif look == "dotted":
        radius = _RADIUS - _MIDDLE
        length = 2 * (box.width + box.height) - 8 * _MIDDLE - (8 - 2 * pi) * radius
        # An even number of dots, starting at the middle of a side, is symmetrical both ways.
        gap = length / (2 * round(length / 38)) - 0.01
        lines = _frame_outline(box, _MIDDLE)
        pen = f'stroke-width="9" stroke-linecap="round" stroke-dasharray="0.01 {gap:.3f}"'
    else:
        lines, pen = _frame_outline(box, _MIDDLE), 'stroke-width="4"'
    return f'<path class="frame" fill="none" stroke="{colour}" {pen} d="{lines}"/>'


def _frame_outline(box: Box, depth: float) -> str:
    """A rounded rectangle, concentric with those at other depths."""
    radius = _RADIUS - depth
    reach = complex(box.width, box.height) / 2 - depth * (1 + 1j)
    low, high = box.centre - reach, box.centre + reach
    r = figure(radius)
    arc = f"a{r} {r} 0 0 1 "
    return (
        f"M{figure(box.centre.real)} {figure(low.imag)}"
        f"H{figure(high.real - radius)}{arc}{r} {r}V{figure(high.imag - radius)}{arc}-{r} {r}"
        f"H{figure(low.real + radius)}{arc}-{r}-{r}V{figure(low.imag + radius)}{arc}{r}-{r}Z"
    )
