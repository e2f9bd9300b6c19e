"""One SVG a card, for screen and paper alike."""

from tercet.art.card import Style, card_svg
from tercet.art.marks import CUES, cue_svg
from tercet.cards.looks import COLOURS, FRAMES, NUMBERS, SHADINGS, SHAPES

__all__ = [
    "COLOURS",
    "CUES",
    "FRAMES",
    "NUMBERS",
    "SHADINGS",
    "SHAPES",
    "Style",
    "card_svg",
    "cue_svg",
]
