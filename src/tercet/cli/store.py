"""`tercet store`: list, export, back up, prune and copy the games that a server has kept."""

import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from tercet.errors import TercetError, counted

if TYPE_CHECKING:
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
    """Show every game and class, oldest room first. Works while a server runs."""
    from tercet.cli import stored

    shown = 0
    left_out: list[str] = []
    with _opened(data, database) as store:
        for shown, line in enumerate(stored.lines(store, code, stored.listed, left_out), 1):
            if shown == 1:
                print(stored.HEADING)
            print(line)
    _report(left_out, _is_whole(data, database, thoroughly=not code))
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
    from tercet.cli import stored

    left_out: list[str] = []
    with _opened(data, database) as store, _writing(output) as out:
        for line in stored.lines(store, code, stored.exported, left_out):
            print(line, file=out)
    _report(left_out, _is_whole(data, database, thoroughly=not code))


@command.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    data: Data = None,
    database: Url = None,
    always: Annotated[bool, typer.Option("--skip-damaged", hidden=True)] = True,
) -> None:
    """Write every sound room to a checked SQLite file. Works while a server runs."""
    from tercet.cli.stored import is_readable
    from tercet.store import transfer
    from tercet.store.location import file_at

    data, database = _place(data, database)
    whole = _is_whole(data, database)
    with _tidy_if_stopped():
        if whole and not database:
            left_out = transfer.back_up_file(file_at(data), file, is_readable)
        else:
            with _opened(data, database) as store:
                left_out = transfer.back_up(store, file, is_readable)
    print(f"Backed up to {file}. It holds names and undealt cards, so keep it private.")
    _report(left_out, whole)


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
    """Remove the rooms and classes that nobody has used for some days, with their games."""
    from tercet.classes.prune import prunable
    from tercet.cli.stored import when
    from tercet.store import transfer

    since = int(time.time()) - older_than * 86_400
    with _opened(data, database, reading=not yes) as store:
        wholes = prunable(store, store.unused(since))
        codes = [code for whole in wholes for code in whole]
        print(f"{counted(len(codes), 'room')} unused since {when(since)}{':' if codes else '.'}")
        for first in range(0, len(codes), 8):
            print(" ", *codes[first : first + 8], flush=True)
        if yes:  # Even with nothing to remove, it finishes a prune that was killed.
            print(f"Removed {counted(transfer.remove(store, wholes, since), 'room')}.")
        elif codes:
            print("Nothing was removed. Add --yes to remove them and their games for good.")


@command.command()
def copy(data: Data = None, database: Url = None) -> None:
    """Copy a SQLite store into PostgreSQL, and check every step. Stop its server first."""
    from tercet.cli.stored import is_readable
    from tercet.store import transfer
    from tercet.store.location import file_at

    database = database or os.environ.get("TERCET_DATABASE")
    if not database:
        raise TercetError("Name the PostgreSQL database to copy into, with --database URL.")
    path = file_at(data or _variable_path())
    copied = transfer.copy(path, database, is_readable)
    print(
        f"Copied {counted(copied.rooms, 'room')} ({counted(copied.steps, 'step')}) from {path}, "
        "and read them all back unchanged."
    )
    _report(copied.left_out, _is_whole(path, None))


def _variable_path() -> Path | None:
    return Path(name) if (name := os.environ.get("TERCET_DATA")) else None


def _place(data: Path | None, database: str | None) -> tuple[Path | None, str | None]:
    """Either option outranks both variables, so a server's shell can still look at a backup."""
    if data or database:
        return data, database
    return _variable_path(), os.environ.get("TERCET_DATABASE")


def _opened(data: Path | None, database: str | None, reading: bool = True) -> "closing[Database]":
    from tercet.store.location import connect

    return closing(connect(*_place(data, database), reading=reading))


def _report(left_out: Sequence[str], whole: bool) -> None:
    """Once everything else is done."""
    faults = []
    if left_out:
        rooms = f"{counted(len(left_out), 'room')} ({', '.join(left_out)})"
        faults.append(f"Left out {rooms}, damaged or stored by a newer release.")
    if not whole:
        faults.append("The store’s file is damaged, so it may have held more than could be read.")
    if faults:
        raise TercetError(f"{' '.join(faults)} Keep your older backups.")


def _is_whole(data: Path | None, database: str | None, thoroughly: bool = True) -> bool:
    from tercet.store import sqlite_file
    from tercet.store.location import file_at

    data, database = _place(data, database)
    return bool(database) or sqlite_file.is_whole(file_at(data), thoroughly)


@contextmanager
def _tidy_if_stopped() -> Iterator[None]:
    """Let SIGTERM unwind as Ctrl-C does, so that no draft is left behind."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _writing(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a new file that appears only once it is whole."""
    from tercet.store.drafts import drafted

    try:
        if path is None:
            yield sys.stdout
            sys.stdout.flush()
        else:
            with (
                _tidy_if_stopped(),
                drafted(path) as draft,
                draft.open("w", encoding="utf-8") as file,
            ):
                yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        if path is None:
            with suppress(OSError):  # Or Python would try the rest again as it exits.
                sys.stdout.close()
        what, reason = path or "the export", (error.strerror or "failed").lower()
        raise TercetError(f"Cannot write {what} ({reason}). Name a new file with -o.") from None
