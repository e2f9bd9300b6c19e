"""Whole stores: copying one into another, and backing up or pruning one that is in use."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from msgspec import Struct

from tercet.errors import counted
from tercet.store import DamagedError, StoreError, sqlite_file
from tercet.store.database import Database, StoredRoom
from tercet.store.drafts import drafted
from tercet.store.opening import connect
from tercet.store.sqlite import SQLite

PAGE = 50
"""Rooms in one commit: few enough that a server on the same store is not kept waiting."""
NAMED = 10
"""The most damaged rooms that a message names."""

Readable = Callable[[Sequence[bytes]], bool]
"""Whether a room's steps make sense, which is all that can be asked of those with no checksum."""


class Copied(Struct, frozen=True):
    rooms: int
    steps: int


def copy(path: Path, url: str, readable: Readable = bool) -> Copied:
    """Copy every room into PostgreSQL and read it back. Run again, it adds only what is missing."""
    sqlite_file.check_for_copying(path)
    with (
        closing(SQLite(path, reading=True)) as source,
        sqlite_file.unserved(path),  # A move made during the copy would be left behind.
        closing(connect(None, url, serving=True)) as target,
    ):
        damaged = []
        for room in source.rooms():
            if not _is_sound(room, readable):
                damaged.append(room.code)
            elif _holds(target, room) is False:
                raise StoreError(
                    f"The database has a different room {room.code}, so nothing was copied. "
                    "Copy into an empty database."
                )
        _refuse_damage(damaged)
        return _copy_rooms(source.rooms(), target)


def remove(store: Database, codes: Sequence[str], since: int) -> int:
    """Remove those of these rooms that are still unused since then, and count them."""
    removed = 0
    for first in range(0, len(codes), PAGE):
        began = time.monotonic()
        removed += store.remove(codes[first : first + PAGE], since)
        # SQLite keeps no queue of writers: a server gets in only if it finds the file free.
        time.sleep(2 * (time.monotonic() - began))
    return removed


def back_up_file(
    path: Path, backup: Path, readable: Readable = bool, skip_damaged: bool = False
) -> list[str]:
    """Write a SQLite store, as it is at one moment and at its own version, to a new file.

    Gives the damaged rooms that it left out. Unless told to skip them, it writes nothing.
    """
    sqlite_file.check_for_copying(path)
    with sqlite_file.explained(path):
        source = sqlite_file.look(path)
    with closing(source), _drafted(backup) as draft:
        draft.touch(mode=0o600)
        source.execute("VACUUM INTO ?", (str(draft),))
        with closing(SQLite(draft, reading=True)) as copied:
            damaged = [room.code for room in copied.rooms() if not _is_sound(room, readable)]
        _refuse_damage(damaged, skip_damaged)
        with closing(sqlite3.connect(draft)) as connection, connection:
            codes = [(code,) for code in damaged]
            room = "SELECT id FROM rooms WHERE code = ?"
            connection.executemany(f"DELETE FROM steps WHERE room = ({room})", codes)
            connection.executemany("DELETE FROM rooms WHERE code = ?", codes)
    return damaged


def back_up(
    source: Database, backup: Path, readable: Readable = bool, skip_damaged: bool = False
) -> list[str]:
    """Likewise for any store. Each room is as it was at some moment meanwhile."""
    damaged = []

    def sound_rooms() -> Iterator[StoredRoom]:
        for room in source.rooms():
            if _is_sound(room, readable):
                yield room
            else:
                damaged.append(room.code)

    with _drafted(backup) as draft:
        with closing(SQLite(draft, serving=True)) as target:
            _copy_rooms(sound_rooms(), target)
        _refuse_damage(damaged, skip_damaged)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # Readable from a read-only disk.
    return damaged


def naming(codes: Sequence[str]) -> str:
    """As in "2 rooms (11111111, 22222222)"."""
    more = ", …" if len(codes) > NAMED else ""
    return f"{counted(len(codes), 'room')} ({', '.join(codes[:NAMED])}{more})"


def _is_sound(room: StoredRoom, readable: Readable) -> bool:
    return bool(room.steps) and readable(room.steps)


def _refuse_damage(damaged: Sequence[str], skip_damaged: bool = False) -> None:
    if damaged and not skip_damaged:
        raise DamagedError(
            f"The store is damaged in {naming(damaged)}, so nothing was copied. Keep your older "
            "backups. “tercet store backup --skip-damaged” saves the other rooms."
        )


def _copy_rooms(rooms: Iterator[StoredRoom], target: Database) -> Copied:
    count = steps = 0
    while page := list(islice(rooms, PAGE)):
        target.put(page)
        for room in page:
            if not _holds(target, room):
                raise StoreError(
                    f"Room {room.code} did not read back as it was written. "
                    "The original is unchanged: copy it again, into an empty database."
                )
            count, steps = count + 1, steps + len(room.steps)
    return Copied(count, steps)


def _holds(target: Database, room: StoredRoom) -> bool | None:
    """Whether a room is there byte for byte, perhaps played on since. None if it is absent."""
    try:
        there = target.read(room.code)
    except DamagedError:
        return False
    return None if there is None else there[: len(room.steps)] == room.steps


@contextmanager
def _drafted(backup: Path) -> Iterator[Path]:
    """A place to write a backup, which gets its name only once it is whole, sound and on disk."""
    with sqlite_file.explained(backup):
        if os.path.lexists(backup):
            raise StoreError(f"{backup} already exists. Name a new file for the backup.")
        with drafted(backup) as draft:
            yield draft
            sqlite_file.check(draft, thoroughly=True)
