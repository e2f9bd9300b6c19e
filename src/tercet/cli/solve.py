"""`tercet solve`: every set among some cards."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tercet.cli.options import GameOption, JsonOption, NotationOption, refuse_game_as_card
from tercet.cli.showing import in_terminal, named, print_json, styled
from tercet.errors import CardError
from tercet.language import _, listing, ngettext

if TYPE_CHECKING:
    from tercet.library import Card, Match


def command(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE | - | CARD...",
            help="A file of cards, - for standard input, or the cards themselves.",
        ),
    ] = None,
    game: GameOption = None,
    notation: NotationOption = None,
    last: Annotated[
        str | None, typer.Option(metavar="CARDS", help="In Chain, the set to link to.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Find every set among some cards. Piped, it gives their positions, a set a line."""
    from tercet.library import read_cards, solve

    table = read_cards(_written(source or [], game), game, notation=notation)
    found = solve(table, notation=notation, last=last)
    cards = [*table, *(read_cards(last, table.game, notation=notation) if last else ())]
    if table.skipped:
        skipped = ngettext(
            "Took line {lines} for a title.",
            "Took lines {lines} for a title.",
            len(table.skipped),
            lines=listing(table.skipped[:20]),
        )
        print(skipped, file=sys.stderr)
    if as_json:
        print_json(
            {
                "game": table.game.id,
                "cards": [card.id for card in cards],
                "labels": [str(card) for card in cards],
                "sets": [match.positions for match in found],
            }
        )
    elif in_terminal():
        _show(cards, found)
    else:
        print("\n".join(map(str, found)) or "no sets")  # For programs, so never translated.


def _written(source: list[str], game: str | None) -> str | Path | list[str]:
    from tercet.cards.notation import LONGEST_TEXT
    from tercet.text import decode_text

    if not source and (sys.stdin is None or sys.stdin.isatty()):
        raise CardError("Name a file of cards, or give the cards: tercet solve 3DTG 3DOP 3DSR")
    if source in ([], ["-"]):
        data = sys.stdin.buffer.read(LONGEST_TEXT + 1) if sys.stdin else b""
        if len(data) > LONGEST_TEXT:
            raise CardError(f"That is over the limit of {LONGEST_TEXT:,} bytes: give only cards.")
        return decode_text(data)
    if source[0].endswith(".toml") or not os.path.exists(source[0]):  # noqa: PTH110 (any length)
        refuse_game_as_card(source, game)
    if len(source) > 1:
        if any(Path(word).suffix.lower() in (".txt", ".csv", ".tsv") for word in source):
            raise CardError("Give one file at a time, in quotes if its name has a space.")
        return source
    # Nobody solves a single card, so one word is a file's name, even if there is no such file.
    only = source[0]
    is_list = any(c in only for c in " ,;\n") and not Path(only).suffix[1:].isalpha()
    return only if is_list and not os.path.exists(only) else Path(only)  # noqa: PTH110 (any length)


def _show(cards: "list[Card]", found: "list[Match]") -> None:
    noun = cards[0].game.noun
    lines = [f"{n:>4}  {named(card)}" for n, card in enumerate(cards, 1)]
    for match in found:
        verdict = match.verdict
        position = dict(zip(match.cards.ids, match.positions, strict=True))
        lines += ["", styled(_("{Noun} {positions}", noun=noun, positions=match), bold=True)]
        lines += [f"{position[id]:>4}  {named(cards[position[id] - 1])}" for id in verdict.cards]
        lines += [f"      {check.text}" for check in verdict.checks]
    lines += ["", styled(_total(len(found), len(cards), noun), bold=True)]
    typer.echo("\n".join(lines))


def _total(found: int, cards: int, noun: str) -> str:
    if not found:
        return ngettext(
            "No {nouns} among {n} card.", "No {nouns} among {n} cards.", cards, noun=noun
        )
    return ngettext(
        "{n} {noun} among {cards} cards.",
        "{n} {nouns} among {cards} cards.",
        found,
        noun=noun,
        cards=cards,
    )
