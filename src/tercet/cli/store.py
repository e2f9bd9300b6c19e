"""`tercet store`: list, export, back up, prune and copy the games that a server has kept."""

import json
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, TextIO

import typer

from tercet.classes.plan import read_plan
from tercet.classes.prune import prunable
from tercet.errors import TercetError, counted, quoted
from tercet.games.log.checking import checked_replay, damage_refused
from tercet.games.log.records import games, is_class, record_of
from tercet.store import sqlite_file, transfer
from tercet.store.database import Database
from tercet.store.location import connect, file_at

command = typer.Typer()

Data = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The SQLite file. Or set TERCET_DATA.", show_default=False),
]
Url = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A PostgreSQL database. Or set TERCET_DATABASE."),
]
Code = Annotated[str | None, typer.Argument(metavar="[CODE]", help="Only this room.")]
Writer = Callable[[str, Sequence[bytes]], Iterator[str]]
"""Gives a room's lines, from its code and its steps."""

_ROW = "{:8}  {:>4}  {:16}  {:8}  {:10}  {}".format
HEADING = _ROW("Room", "Game", "Started", "State", "Of", "Players")


@command.command("list")
def list_games(code: Code = None, data: Data = None, database: Url = None) -> None:
    """Show every game and class, oldest room first. Works while a server runs."""
    shown = 0
    with Place(data, database).lines(code, listed) as lines:
        for shown, line in enumerate(lines, 1):
            if shown == 1:
                print(HEADING)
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
    place = Place(data, database)
    with place.lines(code, exported) as lines, _writing(output) as out:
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
    try:
        if path is None:
            yield sys.stdout
            sys.stdout.flush()
        else:
            with (
                _tidy_if_stopped(),
                transfer.drafted(path) as draft,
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


class Place:
    """Either option outranks both variables, so a server's shell can still look at a backup."""

    def __init__(self, data: Path | None = None, database: str | None = None) -> None:
        if not (data or database):
            data = Path(name) if (name := os.environ.get("TERCET_DATA")) else None
            database = os.environ.get("TERCET_DATABASE")
        self.data, self.database, self.file = data, database, file_at(data)

    def opened(self, reading: bool = True) -> "closing[Database]":
        return closing(connect(self.data, self.database, reading=reading))

    def is_whole(self, thoroughly: bool = True) -> bool:
        return bool(self.database) or sqlite_file.is_whole(self.file, thoroughly)

    @contextmanager
    def lines(self, code: str | None, write: Writer) -> Iterator[Iterator[str]]:
        """Those of one room, or of all. Damage is reported after the block."""
        left_out: list[str] = []
        with self.opened() as store:
            yield _lines(store, code, write, left_out)
        report(left_out, self.is_whole(thoroughly=not code))


def report(left_out: Sequence[str], whole: bool) -> None:
    """Once everything else is done."""
    faults = []
    if left_out:
        rooms = f"{counted(len(left_out), 'room')} ({', '.join(left_out)})"
        faults.append(f"Left out {rooms}, damaged or stored by a newer release.")
    if not whole:
        faults.append("The store’s file is damaged, so it may have held more than could be read.")
    if faults:
        raise TercetError(f"{' '.join(faults)} Keep your older backups.")


def _lines(store: Database, code: str | None, write: Writer, left_out: list[str]) -> Iterator[str]:
    """A room gives all of its lines, or is added to `left_out`."""
    rooms: Iterable[tuple[str, Sequence[bytes]]] = ((r.code, r.steps) for r in store.rooms())
    if code is not None:
        digits = "".join(c for c in code if c.isalnum())  # Codes are read aloud in groups.
        if (found := store.salvage(digits)) is None:
            raise TercetError(f"There is no room {quoted(code)}. “tercet store list” shows them.")
        rooms = [(digits, found)]
    for room, raw in rooms:
        if (written := _whole(room, raw, write)) is None:
            left_out.append(room)
        yield from written or ()


def is_readable(raw: Sequence[bytes]) -> bool:
    return _whole("", raw, exported) is not None


def listed(code: str, raw: Sequence[bytes]) -> Iterator[str]:
    if is_class(raw):
        plan = read_plan(raw)
        pupils = counted(len(plan.pupils), "pupil")
        about = f"{pupils} in rooms {', '.join(plan.rooms)}" if plan.rooms else pupils
        yield _row(code, "", when(plan.opened), "class", plan.game.id, about)
        return
    for states in games(checked_replay(raw)):
        last = states[-1]
        state = "idle" if last.is_idle(time.time() - last.at) else last.phase
        players = ", ".join(player.name for player in last.played_by.values())
        yield _row(code, last.round, when(states[0].at), state, last.game.id, players)


def exported(code: str, raw: Sequence[bytes]) -> Iterator[str]:
    if is_class(raw):
        read_plan(raw)  # Only to notice damage: its games are in its groups' rooms.
        return
    for states in games(checked_replay(raw)):
        about = {"room": code, "number": states[0].round, "started": states[0].at}
        yield json.dumps(about | record_of(states))


def when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _whole(code: str, raw: Sequence[bytes], write: Writer) -> list[str] | None:
    with suppress(TercetError), damage_refused():
        return list(write(code, raw)) if raw else None
    return None


def _row(*cells: object) -> str:
    """People's names must not steer the terminal."""
    return "".join(c for c in _ROW(*cells) if c.isprintable())
