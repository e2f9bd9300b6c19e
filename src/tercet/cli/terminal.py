"""Answers in a terminal: colour, JSON and cards drawn in one line."""

import os
import sys

import typer

from tercet.cards.looks import COLOURS, SHADINGS
from tercet.language import _
from tercet.library import Card

# Solid, striped and open.
_GLYPHS = {
    "circle": "●◍○",
    "triangle": "▲◭△",
    "square": "■▥□",
    "diamond": "◆◈◇",
    "oval": "●◍○",
    "squiggle": "≋≈∼",
    "star": "★✫☆",
    "heart": "♥❥♡",
    "cross": "✚✛✙",
}
_LEVELS = (0, 95, 135, 175, 215, 255)  # Of red, green and blue in a terminal's 256 colours.
_EDGES = {"plain": "│", "dotted": ":", "double": "║"}


def in_terminal() -> bool:
    return sys.stdout.isatty()


def styled(text: str, *, bold: bool = False, dim: bool = False, colour: str | None = None) -> str:
    if not in_terminal() or os.environ.get("NO_COLOR"):
        return text
    return typer.style(text, fg=colour, bold=bold or None, dim=dim or None)


def _face(card: Card) -> str:
    """A card in one line of a terminal, on white, where its colour can be trusted."""
    features = card.game.deck.features
    if card.game.deck.dotted:
        return " ".join("·●"[int(digit)] for digit in card.id)
    look = {f.draw: f.looks[int(digit)] for f, digit in zip(features, card.id, strict=True)}
    most = max((int(n) for f in features if f.draw == "number" for n in f.looks), default=1)
    shape = _GLYPHS[look.get("shape", "oval")][SHADINGS.index(look.get("shading", "solid"))]
    edge = _EDGES.get(look.get("frame", ""), " ")
    drawn = edge + " ".join(shape * int(look.get("number", 1))).center(2 * most + 1) + edge
    if os.environ.get("NO_COLOR"):
        return drawn
    colour = look.get("colour", "black")
    red, green, blue = (
        min(range(6), key=lambda level: abs(_LEVELS[level] - n))
        for n in bytes.fromhex(COLOURS.get(colour, colour)[1:])
    )
    return typer.style(drawn, fg=16 + 36 * red + 6 * green + blue, bg=231)


def named(card: Card) -> str:
    """A card's label, after its picture in a terminal and its number if it has one."""
    label = _("Card {number}: {card}", number=card.number, card=card) if card.number else str(card)
    drawn = {feature.draw for feature in card.game.deck.features}
    # A terminal cannot show these three, and a face without them would mislead.
    pictured = drawn != {"word"} and drawn.isdisjoint(("picture", "size", "background"))
    return f"{_face(card)}  {label}" if pictured and in_terminal() else label
