"""`tercet store`: list, export, back up, prune and copy the games that a server has kept."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, TextIO

import typer

from tercet.errors import TercetError, counted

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
    with stored.Place(data, database).lines(code, stored.listed) as lines:
        for shown, line in enumerate(lines, 1):
            if shown == 1:
                print(stored.HEADING)
            print(line)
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

    place = stored.Place(data, database)
    with place.lines(code, stored.exported) as lines, _writing(output) as out:
        for line in lines:
            print(line, file=out)


@command.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    data: Data = None,
    database: Url = None,
    always: Annotated[bool, typer.Option("--skip-damaged", hidden=True)] = True,
) -> None:
    """Write every sound room to a checked SQLite file. Works while a server runs."""
    from tercet.cli.stored import Place, is_readable, report
    from tercet.store import transfer

    place = Place(data, database)
    whole = place.is_whole()
    with _tidy_if_stopped():
        if whole and not place.database:
            left_out = transfer.back_up_file(place.file, file, is_readable)
        else:
            with place.opened() as store:
                left_out = transfer.back_up(store, file, is_readable)
    print(f"Backed up to {file}. It holds names and undealt cards, so keep it private.")
    report(left_out, whole)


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
    from tercet.cli.stored import Place, when
    from tercet.store import transfer

    since = int(time.time()) - older_than * 86_400
    with Place(data, database).opened(reading=not yes) as store:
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
    from tercet.cli.stored import Place, is_readable, report
    from tercet.store import transfer

    database = database or os.environ.get("TERCET_DATABASE")
    if not database:
        raise TercetError("Name the PostgreSQL database to copy into, with --database URL.")
    source = Place(data or Place().file)
    copied = transfer.copy(source.file, database, is_readable)
    print(
        f"Copied {counted(copied.rooms, 'room')} ({counted(copied.steps, 'step')}) "
        f"from {source.file}, and read them all back unchanged."
    )
    report(copied.left_out, source.is_whole())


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
