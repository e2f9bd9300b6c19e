"""What can be drawn: the words that a feature's `looks` may use."""

NUMBERS = ("1", "2", "3", "4", "5", "6")
SHAPES = ("circle", "triangle", "square", "diamond", "oval", "squiggle", "star", "heart", "cross")
SHADINGS = ("solid", "striped", "open")
FRAMES = ("plain", "dotted", "double")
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
