"""What `check`, `solve` and `odds` share: their options, and cards drawn in a terminal."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tercet.library import Card

GameOption = Annotated[
    str | None,
    typer.Option(
        "--game", metavar="GAME", help="A built-in game or a game file. Usually the cards tell."
    ),
]
NotationOption = Annotated[
    str | None,
    typer.Option(
        metavar="FEATURE,...",
        help="The order of the features in a code, such as number,colour,shading,shape.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Answer in JSON, for programs.")]

# A shape is its two sides with its shading between them.
_SIDES = {
    "diamond": "<>",
    "oval": "()",
    "circle": "()",
    "squiggle": "{}",
    "square": "[]",
    "triangle": "/\\",
    "star": "**",
    "heart": "♥♥",
    "cross": "++",
}
_FILLS = {"solid": "█", "striped": "≡", "open": " "}
_EDGES = {"plain": "│", "dotted": ":", "double": "║"}


def in_terminal() -> bool:
    return sys.stdout.isatty()


def styled(text: str, *, bold: bool = False, dim: bool = False, colour: str | None = None) -> str:
    if not in_terminal() or os.environ.get("NO_COLOR"):
        return text
    return typer.style(text, fg=colour, bold=bold or None, dim=dim or None)


def face(card: "Card") -> str:
    """A card in one line of a terminal, on white, where its colour can be trusted."""
    from tercet.art import COLOURS

    features = card.game.deck.features
    look = {f.draw: f.looks[int(digit)] for f, digit in zip(features, card.id, strict=True)}
    most = max((int(n) for f in features if f.draw == "number" for n in f.looks), default=1)
    shape = _FILLS.get(look.get("shading", ""), "█").join(_SIDES.get(look.get("shape", ""), "()"))
    edge = _EDGES.get(look.get("frame", ""), " ")
    drawn = edge + " ".join([shape] * int(look.get("number", 1))).center(4 * most + 1) + edge
    if os.environ.get("NO_COLOR"):
        return drawn
    colour = look.get("colour", "black")
    red, green, blue = (round(n / 51) for n in bytes.fromhex(COLOURS.get(colour, colour)[1:]))
    return typer.style(drawn, fg=16 + 36 * red + 6 * green + blue, bg=231, bold=True)


def named(card: "Card") -> str:
    """A card's label, after its picture in a terminal and its number if it has one."""
    label = f"Card {card.number}: {card}" if card.number else str(card)
    return f"{face(card)}  {label}" if in_terminal() else label


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))
