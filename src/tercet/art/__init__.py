"""One SVG a card, for screen and paper alike."""

from tercet.art.card import Style, card_svg
from tercet.art.marks import cue_svg, frame_svg

__all__ = ["Style", "card_svg", "cue_svg", "frame_svg"]
