"""`tercet store`: list, export, back up, prune and copy the games that a server has kept."""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from tercet.errors import TercetError, counted, quoted
from tercet.language import listing

if TYPE_CHECKING:
    from tercet.games.log.events import Step
    from tercet.games.log.records import Summary
    from tercet.store.database import Database

command = typer.Typer(help="List, export, back up and prune stored games.", no_args_is_help=True)

Data = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The SQLite file. Or set TERCET_DATA.", show_default=False),
]
Url = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A PostgreSQL database. Or set TERCET_DATABASE."),
]
Code = Annotated[str | None, typer.Argument(metavar="[CODE]", help="Only this room.")]


@command.command("list")
def list_games(code: Code = None, data: Data = None, database: Url = None) -> None:
    """Show every game, oldest room first. Works while a server runs."""
    row = "{:8}  {:>4}  {:16}  {:8}  {:10}  {}".format
    shown = 0
    with _opened(data, database) as store:
        for shown, (room, _, game) in enumerate(_games(store, code), 1):
            if shown == 1:
                print(row("Room", "Game", "Started", "State", "Of", "Players"))
            players = ", ".join(game.players)
            print(
                _plain(row(room, game.number, _when(game.started), game.phase, game.game, players))
            )
    if not shown:
        print("No game has been played yet.")


@command.command()
def export(
    code: Code = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A new file to write.")
    ] = None,
    data: Data = None,
    database: Url = None,
) -> None:
    """Write each game's record as a line of JSON. One still in play gives nothing away."""
    from tercet.games.log.records import record

    with _opened(data, database) as store, _writing(output) as out:
        for room, steps, game in _games(store, code):
            about = {"room": room, "number": game.number, "started": game.started}
            print(json.dumps(about | record(steps, game.number)), file=out)


@command.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    data: Data = None,
    database: Url = None,
) -> None:
    """Write the whole store to a checked SQLite file. Works while a server runs."""
    from tercet.store import transfer
    from tercet.store.opening import file_at

    data, database = _place(data, database)
    if database:
        with _opened(data, database) as store:
            transfer.back_up(store, file)
    else:
        transfer.back_up_file(file_at(data), file)
    print(f"Backed up to {file}. It holds names and undealt cards, so keep it private.")


@command.command()
def prune(
    older_than: Annotated[
        int,
        typer.Option(metavar="DAYS", min=1, max=36_500, help="How long a room has lain unused."),
    ],
    yes: Annotated[bool, typer.Option("--yes", help="Remove them. Otherwise only list.")] = False,
    data: Data = None,
    database: Url = None,
) -> None:
    """Remove the rooms that nobody has used for some days, with their games."""
    from tercet.store import transfer

    since = int(time.time()) - older_than * 86_400
    with _opened(data, database) as store:
        codes = store.unused(since)
        print(f"{counted(len(codes), 'room')} unused since {_when(since)}{':' if codes else '.'}")
        for first in range(0, len(codes), 8):
            print(" ", *codes[first : first + 8], flush=True)
        if codes and yes:
            print(f"Removed {counted(transfer.remove(store, codes, since), 'room')}.")
        elif codes:
            print("Nothing was removed. Add --yes to remove them and their games for good.")


@command.command()
def copy(data: Data = None, database: Url = None) -> None:
    """Copy a SQLite store into PostgreSQL, and check every step. Stop its server first."""
    from tercet.store import transfer
    from tercet.store.opening import file_at

    database = database or os.environ.get("TERCET_DATABASE")
    if not database:
        raise TercetError("Name the PostgreSQL database to copy into, with --database URL.")
    path = file_at(data or _variable_path())
    copied = transfer.copy(path, database)
    print(
        f"Copied {counted(copied.rooms, 'room')} ({counted(copied.steps, 'step')}) from {path}, "
        "and read them all back unchanged."
    )


def _variable_path() -> Path | None:
    return Path(name) if (name := os.environ.get("TERCET_DATA")) else None


def _place(data: Path | None, database: str | None) -> tuple[Path | None, str | None]:
    """Either option outranks both variables, so a server's shell can still look at a backup."""
    if data or database:
        return data, database
    return _variable_path(), os.environ.get("TERCET_DATABASE")


def _opened(data: Path | None, database: str | None) -> "closing[Database]":
    from tercet.store.opening import connect

    return closing(connect(*_place(data, database)))


def _games(store: "Database", code: str | None) -> Iterator[tuple[str, list["Step"], "Summary"]]:
    """Each game with its room's code and steps. Unreadable rooms are reported after the rest."""
    from tercet.games.log.records import read_steps, summaries

    rooms = ((room.code, room.steps) for room in store.rooms())
    if code is not None:
        digits = "".join(c for c in code if c.isalnum())  # Codes are read aloud in groups.
        if not (found := store.read(digits)):
            raise TercetError(f"There is no room {quoted(code)}. “tercet store list” shows them.")
        rooms = (room for room in [(digits, found)])
    unreadable = []
    for room, raw in rooms:
        try:
            steps = read_steps(raw)
        except TercetError:
            unreadable.append(room)
        else:
            yield from ((room, steps, game) for game in summaries(steps))
    if unreadable:
        raise _LeftOutError(
            f"Left out {counted(len(unreadable), 'room')}, damaged or stored by a newer release "
            f"(such as {listing(unreadable[:3])}). Upgrade Tercet, or restore a backup."
        )


class _LeftOutError(TercetError):
    """Everything else was done."""


@contextmanager
def _writing(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a new file that is removed again if the writing fails."""
    made = False
    try:
        if path is None:
            yield sys.stdout
            sys.stdout.flush()
            return
        with path.open("x", encoding="utf-8") as file:
            made = True
            yield file
    except BaseException as error:
        if path and made and not isinstance(error, _LeftOutError):
            path.unlink()
        if not isinstance(error, OSError) or isinstance(error, BrokenPipeError):
            raise
        if path is None:
            with suppress(OSError):  # Or Python would try the rest again as it exits.
                sys.stdout.close()
        what, reason = path or "the export", (error.strerror or "failed").lower()
        raise TercetError(f"Cannot write {what} ({reason}). Name a new file with -o.") from None


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _plain(text: str) -> str:
    """People's names must not steer the terminal."""
    return "".join(c for c in text if c.isprintable())
