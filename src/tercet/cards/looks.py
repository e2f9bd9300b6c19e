"""What can be drawn: the words that a feature's `looks` may use."""

NUMBERS = ("1", "2", "3", "4", "5", "6")
SHAPES = ("circle", "triangle", "square", "diamond", "oval", "squiggle", "star", "heart", "cross")
SHADINGS = ("solid", "striped", "open")
FRAMES = ("plain", "dotted", "double")
SIZES = ("small", "medium", "large")
NO_DOT = "none"
MOST_DOTS = 6

# The first three stay apart under colour blindness. All are dark enough for an outline on white.
# A look may also be "#rrggbb".
COLOURS = {
    "red": "#e60f0a",
    "green": "#148750",
    "purple": "#5f007d",
    "blue": "#0a5fd2",
    "orange": "#e66e00",
    "yellow": "#d9a800",
    "pink": "#e6469b",
    "brown": "#7d4619",
    "grey": "#787878",
    "black": "#000000",
}


def wash(look: str) -> str:
    """A colour as a background: as it is if it is pale, or else thinned until ink shows on it."""
    channels = bytes.fromhex(COLOURS.get(look, look)[1:])
    red, green, blue = channels
    darkness = 255 - (0.3 * red + 0.59 * green + 0.11 * blue)
    strength = min(1, 45 / max(1, darkness))
    return "#" + bytes(round(255 - (255 - part) * strength) for part in channels).hex()
