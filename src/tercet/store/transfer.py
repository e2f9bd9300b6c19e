"""Whole stores: copying one into another, and backing up or pruning one that is in use."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from tercet.store import DamagedError, StoreError, sqlite_file
from tercet.store.database import Database, StoredRoom
from tercet.store.opening import connect
from tercet.store.sqlite import SQLite

PAGE = 50
"""Rooms in one commit: few enough that a server on the same store is not kept waiting."""


class Copied(Struct, frozen=True):
    rooms: int
    steps: int


def copy(path: Path, url: str) -> Copied:
    """Copy every room into PostgreSQL and read it back. Run again, it adds only what is missing."""
    with sqlite_file.explained(path):
        sqlite_file.check(path, thoroughly=True)
    with (
        closing(SQLite(path)) as source,
        sqlite_file.unserved(path),  # A move made during the copy would be left behind.
        closing(connect(None, url, serving=True)) as target,
    ):
        for room in source.rooms():
            if _holds(target, room) is False:
                raise StoreError(
                    f"The database has a different room {room.code}, so nothing was copied. "
                    "Copy into an empty database."
                )
        return _copy_rooms(source, target)


def remove(store: Database, codes: Sequence[str], since: int) -> int:
    """Remove those of these rooms that are still unused since then, and count them."""
    removed = 0
    for first in range(0, len(codes), PAGE):
        began = time.monotonic()
        removed += store.remove(codes[first : first + PAGE], since)
        # SQLite keeps no queue of writers: a server gets in only if it finds the file free.
        time.sleep(2 * (time.monotonic() - began))
    return removed


def back_up_file(path: Path, backup: Path) -> None:
    """Write a SQLite store, as it is at one moment and at its own version, to a new file."""
    with sqlite_file.explained(path):
        sqlite_file.check(path, thoroughly=True)
        source = sqlite_file.look(path)
    with closing(source), _drafted(backup) as draft:
        draft.touch(mode=0o600)
        source.execute("VACUUM INTO ?", (str(draft),))


def back_up(source: Database, backup: Path) -> None:
    """Write any store to a new SQLite file. Each room is as it was at some moment meanwhile."""
    with _drafted(backup) as draft:
        with closing(SQLite(draft, serving=True)) as target:
            _copy_rooms(source, target)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # Readable from a read-only disk.


def _copy_rooms(source: Database, target: Database) -> Copied:
    count = steps = 0
    rooms = source.rooms()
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
        with TemporaryDirectory(prefix=".tercet-", dir=backup.absolute().parent) as folder:
            draft = Path(folder) / "backup.db"
            yield draft
            sqlite_file.check(draft, thoroughly=True)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.rename(backup)
