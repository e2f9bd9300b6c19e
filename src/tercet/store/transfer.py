"""Whole stores: copying one into another, and backing up or pruning one that is in use."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from tercet.store import StoreError, sqlite_file
from tercet.store.database import Database, StoredRoom, as_json
from tercet.store.location import connect
from tercet.store.sqlite import SQLite

PAGE = 50
"""Rooms in one commit: few enough that a server on the same store is not kept waiting."""
PATIENCE = 600
"""Times that a prune waits a second for a reader, such as a backup, to finish."""

Readable = Callable[[Sequence[bytes]], bool]
"""Whether a room's steps make sense, which is all that can be asked of those with no checksum."""


class Copied(Struct, frozen=True):
    rooms: int
    steps: int
    left_out: Sequence[str]
    """The codes of the damaged rooms."""


def copy(path: Path, url: str, readable: Readable = bool) -> Copied:
    """Copy each sound room into PostgreSQL and read it back. A second run adds what is missing."""
    with (
        closing(SQLite(path, reading=True)) as source,
        sqlite_file.unserved(path),  # A move made during the copy would be left behind.
        closing(connect(None, url, serving=True)) as target,
    ):
        for room in source.rooms():
            if _holds(target, room) is False and _is_sound(room, readable):
                raise StoreError(
                    f"The database has a different room {room.code}, so nothing was copied. "
                    "Copy into an empty database."
                )
        return _copy_rooms(source, target, readable)


def remove(store: Database, wholes: Sequence[Sequence[str]], since: int) -> int:
    """Remove each of these rooms and classes that is still wholly unused, and count the rooms."""
    alone = [whole[0] for whole in wholes if len(whole) == 1]
    commits = [(whole, True) for whole in wholes if len(whole) > 1]
    commits += [(alone[first : first + PAGE], False) for first in range(0, len(alone), PAGE)]
    removed = 0
    for codes, together in commits:
        began = time.monotonic()
        removed += store.remove(codes, since, together)
        # SQLite keeps no queue of writers: a server gets in only if it finds the file free.
        time.sleep(2 * (time.monotonic() - began))
    store.compact()
    for _try in range(PATIENCE):
        if store.erase():
            return removed
        time.sleep(1)
    raise StoreError(
        "The rooms are removed, but their names stay in the file while another program reads it. "
        "Close that program, and prune again."
    )


def back_up_file(path: Path, backup: Path, readable: Readable = bool) -> Sequence[str]:
    """Write a SQLite store, as it is at one moment and at its own version, to a new file.

    Gives the damaged rooms that it left out. The file's structure must be whole.
    """
    with sqlite_file.explained(path):
        source = sqlite_file.look(path)
    with closing(source), _drafted(backup) as draft:
        source.execute("VACUUM INTO ?", (str(draft),))
        with closing(SQLite(draft, reading=True)) as copied:
            damaged = [room.code for room in copied.rooms() if not _is_sound(room, readable)]
        with closing(sqlite_file.look(draft)) as connection:
            connection.execute(
                "DELETE FROM rooms WHERE code IN (SELECT value FROM json_each(?))",
                (as_json(damaged),),
            )
            connection.execute("DELETE FROM steps WHERE room NOT IN (SELECT id FROM rooms)")
            if connection.total_changes:
                connection.execute("VACUUM")  # Deleting leaves stray copies of other steps.
    return damaged


def back_up(source: Database, backup: Path, readable: Readable = bool) -> Sequence[str]:
    """Likewise for any store, even a broken file. Each room is as it was at some moment."""
    with _drafted(backup) as draft:
        with closing(SQLite(draft, serving=True)) as target:
            copied = _copy_rooms(source, target, readable)
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # Readable from a read-only disk.
    return copied.left_out


def _is_sound(room: StoredRoom, readable: Readable) -> bool:
    return bool(room.steps) and readable(room.steps)


def _copy_rooms(source: Database, target: Database, readable: Readable) -> Copied:
    count = steps = 0
    left_out = []
    rooms = source.rooms()
    while page := list(islice(rooms, PAGE)):
        sound = {room.code: room for room in page if _is_sound(room, readable)}
        left_out += [room.code for room in page if room.code not in sound]
        target.put(list(sound.values()))
        for room in sound.values():
            if not _holds(target, room):
                raise StoreError(
                    f"Room {room.code} did not read back as it was written. "
                    "The original is unchanged: copy it again, into an empty database."
                )
            count, steps = count + 1, steps + len(room.steps)
    return Copied(count, steps, left_out)


def _holds(target: Database, room: StoredRoom) -> bool | None:
    """Whether a room is there byte for byte, perhaps played on since. None if it is absent."""
    there = target.salvage(room.code)
    return None if there is None else there[: len(room.steps)] == room.steps


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A place to write a new, private file, which gets its name only once it is whole on disk."""
    _refuse_existing(path)
    with TemporaryDirectory(prefix=".tercet-", dir=path.absolute().parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)  # It will hold names.
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _refuse_existing(path)
        draft.rename(path)


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "File exists", str(path))


@contextmanager
def _drafted(backup: Path) -> Iterator[Path]:
    """A place to write a backup, which gets its name only once it is whole, sound and on disk."""
    with sqlite_file.explained(backup):
        if os.path.lexists(backup):
            raise StoreError(f"{backup} already exists. Name a new file for the backup.")
        with drafted(backup) as draft:
            yield draft
            sqlite_file.check(draft, thoroughly=True)
