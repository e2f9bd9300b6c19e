"""Cards of dots. Each dot has its own place and bears its number, so colour only helps."""

from tercet.art.geometry import Box, pair
from tercet.cards.deck import Card, Deck, Feature
from tercet.cards.looks import COLOURS

_RADIUS = 36
_PITCH = 86
# The figures 1 to 6 as strokes about the origin, which need no font.
_FIGURES = (
    "M-8-9L3-17V17",
    "M-10-9C-9-20 10-20 10-8C10 0-3 7-10 17H11",
    "M-9-12C-4-21 10-18 9-9C9-3 3-1-1-1C15-1 14 17 0 17C-5 17-8 15-10 12",
    "M5 17V-17L-13 8H12",
    "M9-17H-6L-8-1C14-10 17 17 0 17C-5 17-8 15-10 12",
    "M7-16C-6-20-11-8-11 4C-11 22 11 21 11 6C11-7-8-7-11 5",
)


def dots(deck: Deck, card: Card, box: Box, ink: str) -> str:
    """They go in reading order either way up. A speck marks the place of one that is absent."""
    count = len(deck.features)
    across = -(-count // 2) if box.width > box.height else 2
    middle = complex(across - 1, -(-count // across) - 1) / 2
    drawn = []
    for i, (feature, digit) in enumerate(zip(deck.features, card, strict=True)):
        spot = box.centre + (complex(i % across, i // across) - middle) * _PITCH
        if digit == "1":
            mark = _dot(i, feature.looks[1], ink)
        else:
            mark = f'<circle r="2.5" fill="{"#b9bfcc" if ink == "colour" else "#000"}"/>'
        drawn.append(f'<g transform="translate({pair(spot)})">{mark}</g>')
    return "".join(drawn)


def dot_svg(deck: Deck, feature: Feature, ink: str = "colour") -> str:
    """A dot alone, for a legend."""
    dot, reach = _dot(deck.features.index(feature), feature.looks[1], ink), _RADIUS + 2
    box = f"-{reach} -{reach} {2 * reach} {2 * reach}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{dot}</svg>'


def _dot(index: int, look: str, ink: str) -> str:
    colour = COLOURS.get(look, look)
    if ink == "outline":
        disc, pen = 'fill="none" stroke="#000" stroke-width="2"', "#000"
    elif ink == "black":
        disc, pen = 'fill="#000"', "#fff"
    else:
        red, green, blue = bytes.fromhex(colour[1:])
        pale = 0.3 * red + 0.59 * green + 0.11 * blue > 140
        disc, pen = f'fill="{colour}"', "#000" if pale else "#fff"
    return (
        f'<circle r="{_RADIUS}" {disc}/><path fill="none" stroke="{pen}" stroke-width="6" '
        f'stroke-linecap="round" stroke-linejoin="round" d="{_FIGURES[index]}"/>'
    )
