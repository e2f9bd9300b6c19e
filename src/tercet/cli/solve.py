"""`tercet solve`: every set among some cards."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from tercet.cards.notation import LONGEST_TEXT
from tercet.cli import options
from tercet.cli.terminal import in_terminal, named, styled
from tercet.errors import CardError
from tercet.language import _, plural, speaking, spelled
from tercet.library import (
    Card,
    Table,
    UnsurePhotoError,
    match_at,
    matching_positions,
    printed_table,
    read_cards,
)
from tercet.text import decode_text


def command(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE | PHOTO | - | CARD...",
            help="A file of cards, a photograph, - for standard input, or the cards themselves.",
        ),
    ] = None,
    game: options.GameOption = None,
    code: options.CodeOption = None,
    notation: options.NotationOption = None,
    last: str | None = typer.Option(None, metavar="CARDS", help="In Chain, the set to link to."),
    as_json: options.JsonOption = False,
    lang: options.LanguageOption = None,
) -> None:
    with speaking(options.reader(lang)):
        try:
            if code is not None and not source:
                table = printed_table(code, game)
            else:
                table = read_cards(_written(source or [], game), game, notation=notation, code=code)
        except UnsurePhotoError as unsure:
            print(unsure, file=sys.stderr)
            if as_json:
                doubts = {"doubtful": unsure.doubtful, "missed": unsure.missed, "sets": None}
                print(json.dumps(_about(unsure.game.id, unsure.cards) | doubts))
            raise typer.Exit(3) from None
        cards, found = matching_positions(table, notation, last)
        for note in table.notes:
            print(note, file=sys.stderr)
        if table.code and not as_json:
            print(options.whose_numbers(table.code, given=code is not None), file=sys.stderr)
        if as_json:
            _write_json(cards, found, table)
        elif in_terminal():
            _show(cards, found)
        else:
            lines = (" ".join(map(str, positions)) + "\n" for positions in found)
            sys.stdout.write(next(lines, "no sets\n"))  # For programs, so never translated.
            sys.stdout.writelines(lines)


def _written(source: list[str], game: str | None) -> str | Path | list[str]:
    if not source and (sys.stdin is None or sys.stdin.isatty()):
        raise CardError(
            _(
                "Name a file of cards, or give the cards: {command}",
                command="tercet solve 3DTG 3DOP 3DSR",
            )
        )
    if source in ([], ["-"]):
        data = sys.stdin.buffer.read(LONGEST_TEXT + 1) if sys.stdin else b""
        if len(data) > LONGEST_TEXT:
            raise CardError(
                _(
                    "That is over the limit of {most} bytes: give only cards.",
                    most=spelled(LONGEST_TEXT),
                )
            )
        return decode_text(data)
    if source[0].endswith(".toml") or not os.path.exists(source[0]):  # noqa: PTH110 (any length)
        options.refuse_game_as_card(source, game)
    if len(source) > 1:
        if any(Path(word).suffix.lower() in (".txt", ".csv", ".tsv") for word in source):
            raise CardError(_("Give one file at a time, in quotes if its name has a space."))
        return source
    # Nobody solves a single card, so one word is a file's name, even if there is no such file.
    only = source[0]
    is_list = any(c in only for c in " ,;\n") and not Path(only).suffix[1:].isalpha()
    return only if is_list and not os.path.exists(only) else Path(only)  # noqa: PTH110 (any length)


def _about(game: str, cards: Sequence[Card]) -> dict[str, object]:
    return {"game": game, "cards": [card.id for card in cards], "labels": list(map(str, cards))}


def _write_json(cards: Table, found: Iterator[tuple[int, ...]], as_read: Table) -> None:
    about = _about(cards.game.id, cards)
    about |= {"code": as_read.code} if as_read.code else {}
    about |= {"doubtful": [], "missed": False} if as_read.rows else {}
    sys.stdout.write(json.dumps(about | {"sets": []}).removesuffix("]}"))
    sys.stdout.writelines(f"{', ' if n else ''}{list(each)}" for n, each in enumerate(found))
    print("]}")


def _show(cards: Table, found: Iterator[tuple[int, ...]]) -> None:
    noun = cards.game.noun
    listed = {card.id: f"{n:>4}  {named(card)}" for n, card in enumerate(cards, 1)}
    typer.echo("\n".join(listed.values()))
    total = 0
    for positions in found:
        match = match_at(cards, positions)
        verdict = match.verdict
        lines = ["", styled(_("{Noun} {positions}", noun=noun, positions=match), bold=True)]
        lines += [listed[id] for id in verdict.cards]
        lines += [f"      {check.text}" for check in verdict.checks]
        typer.echo("\n".join(lines))
        total += 1
    some = plural("{n} {noun}[s] among {cards} cards.", total, noun=noun, cards=len(cards))
    none = plural("No {nouns} among {n} card[s].", len(cards), noun=noun)
    typer.echo("\n" + styled(some if total else none, bold=True))
