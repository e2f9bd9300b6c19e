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
    _report(left_out)
    _check_file(data, database)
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
    _report(left_out)
    _check_file(data, database)


@command.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    data: Data = None,
    database: Url = None,
    skip_damaged: Annotated[
        bool, typer.Option("--skip-damaged", help="Leave damaged rooms out, and save the rest.")
    ] = False,
) -> None:
    """Write the whole store to a checked SQLite file. Works while a server runs."""
    from tercet.cli.stored import is_readable
    from tercet.store import transfer
    from tercet.store.opening import file_at

    data, database = _place(data, database)
    with _tidy_if_stopped():
        if database:
            with _opened(data, database) as store:
                left_out = transfer.back_up(store, file, is_readable, skip_damaged)
        else:
            left_out = transfer.back_up_file(file_at(data), file, is_readable, skip_damaged)
    print(f"Backed up to {file}. It holds names and undealt cards, so keep it private.")
    _report(left_out)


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
    from tercet.classes.keeping import prunable
    from tercet.cli.stored import when
    from tercet.store import transfer

    since = int(time.time()) - older_than * 86_400
    with _opened(data, database, reading=not yes) as store:
        codes = prunable(store, store.unused(since))
        print(f"{counted(len(codes), 'room')} unused since {when(since)}{':' if codes else '.'}")
        for first in range(0, len(codes), 8):
            print(" ", *codes[first : first + 8], flush=True)
        if codes and yes:
            print(f"Removed {counted(transfer.remove(store, codes, since), 'room')}.")
        elif codes:
            print("Nothing was removed. Add --yes to remove them and their games for good.")


@command.command()
def copy(data: Data = None, database: Url = None) -> None:
    """Copy a SQLite store into PostgreSQL, and check every step. Stop its server first."""
    from tercet.cli.stored import is_readable
    from tercet.store import transfer
    from tercet.store.opening import file_at

    database = database or os.environ.get("TERCET_DATABASE")
    if not database:
        raise TercetError("Name the PostgreSQL database to copy into, with --database URL.")
    path = file_at(data or _variable_path())
    copied = transfer.copy(path, database, is_readable)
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


def _opened(data: Path | None, database: str | None, reading: bool = True) -> "closing[Database]":
    from tercet.store.opening import connect

    return closing(connect(*_place(data, database), reading=reading))


def _report(left_out: Sequence[str]) -> None:
    """Once everything else is done."""
    from tercet.store.transfer import naming

    if left_out:
        raise TercetError(
            f"Left out {naming(left_out)}, damaged or stored by a newer release. "
            "Upgrade Tercet, or restore a backup."
        )


def _check_file(data: Path | None, database: str | None) -> None:
    """What could be read from a file that is cut short may not be all that it held."""
    from tercet.store import sqlite_file
    from tercet.store.opening import file_at

    data, database = _place(data, database)
    if not database:
        with sqlite_file.explained(path := file_at(data)):
            sqlite_file.check(path)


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
