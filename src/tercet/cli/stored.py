"""The store that `tercet store` is pointed at, and its rooms as lines to list and export."""

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tercet.classes.plan import read_plan
from tercet.errors import TercetError, counted, quoted
from tercet.games.log.checking import checked_replay, damage_refused
from tercet.games.log.records import games, is_class, record_of
from tercet.store import DamagedError, sqlite_file
from tercet.store.database import Database
from tercet.store.location import connect, file_at

Writer = Callable[[str, Sequence[bytes]], Iterator[str]]
"""Gives a room's lines, from its code and its steps."""

_ROW = "{:8}  {:>4}  {:16}  {:8}  {:10}  {}".format
HEADING = _ROW("Room", "Game", "Started", "State", "Of", "Players")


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
        try:
            found = store.read(digits)
        except DamagedError:
            found = ()
        if found is None:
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
