"""The log in one SQLite file, for one server."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import json

from tercet.store import ALL, DamagedError, FencedError, Log, StoreError, UnsureError, sqlite_file
from tercet.store.checksums import checksum, verified
from tercet.store.database import TAKEN, Append, StoredRoom, paged_rooms
from tercet.store.sqlite_file import MIGRATIONS, Migrations

ROWS = 50
"""The most steps in one statement. Each size is prepared once and kept."""

_USED = """max(taken, coalesce(
    (SELECT stored FROM steps WHERE room = rooms.id ORDER BY seq DESC LIMIT 1), 0
))"""
_NAMED = "code IN (SELECT value FROM json_each(?))"

# A step that is fenced or out of turn finds no room or a seq in use, and fails its statement.
_STEP = """((SELECT id FROM rooms WHERE code = ? AND epoch = ?
    AND EXISTS (SELECT 1 FROM steps WHERE room = id AND seq = ?)), ?, ?, ?, ?)"""
_INSERT = "INSERT INTO steps (room, seq, stored, body, checksum) VALUES"
_INSERTS = {rows: f"{_INSERT} {', '.join([_STEP] * rows)}" for rows in range(1, ROWS + 1)}


class SQLite:
    """A `Database` in a file. The server's holds a lock; others may work beside it."""

    shared = False

    def __init__(
        self,
        path: Path,
        serving: bool = False,
        migrations: Migrations = MIGRATIONS,
        reading: bool = False,
    ) -> None:
        self._lock: sqlite3.Connection | None = None
        self.version = len(migrations)
        if reading:
            self._db, self.version = sqlite_file.open_to_read(path, len(migrations))
        elif serving:
            self._db, self._lock = sqlite_file.open_to_serve(path, migrations)
        else:
            self._db = sqlite_file.open_beside(path, migrations)

    def create(self, code: str, step: bytes) -> bool:
        with self._transaction():
            return self._open(StoredRoom(code, 0, int(time.time()), [step]))

    def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        with self._transaction():
            current = self.epochs([code]).get(code)
            if current is None:
                return None
            if epoch not in (None, current):
                raise FencedError(TAKEN)
            self._db.execute(
                "UPDATE rooms SET epoch = epoch + 1, taken = ? WHERE code = ?",
                (int(time.time()), code),
            )
            return Log(current + 1, self.read(code, first) or [])

    def append(self, batch: Sequence[Append]) -> Sequence[int]:
        # Each statement hands the interpreter to the loop and waits to get it back, so the usual
        # batch is a single statement that commits itself.
        try:
            if len(batch) <= ROWS and self._add(batch):
                return ()
        except sqlite3.Error as error:
            raise _failure(error) from error
        refused: list[int] = []
        with self._transaction():
            for first in range(0, len(batch), ROWS):
                part = batch[first : first + ROWS]
                if not self._add(part):
                    refused += [at for at, row in enumerate(part, first) if not self._add([row])]
        return refused

    def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        query = f"""SELECT seq, CAST(body AS BLOB), {"checksum" if self.version > 1 else "NULL"}
            FROM rooms LEFT JOIN steps ON room = id AND seq >= ?
            WHERE code = ? ORDER BY seq LIMIT ?"""
        return verified(code, first, self._rows(query, first, code, most))

    def epochs(self, codes: Sequence[str]) -> Mapping[str, int]:
        # One row, since fetching each of thousands would wait for the interpreter each time.
        query = f"SELECT json_group_object(code, epoch) FROM rooms WHERE {_NAMED}"
        return json.decode(self._rows(query, _json(codes))[0][0], type=dict[str, int])

    def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        return ()  # A file has one server.

    def probe(self) -> None:
        self._rows("UPDATE probes SET count = count + 1")

    def rooms(self) -> Iterator[StoredRoom]:
        query = f"SELECT id, code, epoch, {_USED} FROM rooms WHERE id > ? ORDER BY id LIMIT 100"
        return paged_rooms(self, lambda last: self._rows(query, last))

    def put(self, rooms: Sequence[StoredRoom]) -> None:
        with self._transaction():
            for room in rooms:
                self._open(room)

    def unused(self, since: int) -> Sequence[str]:
        rows = self._rows(f"SELECT code FROM rooms WHERE {_USED} < ? ORDER BY id", since)
        return [code for (code,) in rows]

    def remove(self, codes: Sequence[str], since: int) -> int:
        self._rows("PRAGMA secure_delete = ON")  # People's names should not linger in free pages.
        with self._transaction():
            query = f"SELECT id FROM rooms WHERE {_NAMED} AND {_USED} < ?"
            ids = self._rows(query, _json(codes), since)
            self._db.executemany("DELETE FROM steps WHERE room = ?", ids)
            self._db.executemany("DELETE FROM rooms WHERE id = ?", ids)
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")  # Nor in the log. A reader can put this off.
        return len(ids)

    def interrupt(self) -> None:
        """Only the disk can hold a call up for long, and nothing interrupts that."""

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.close()

    def _open(self, room: StoredRoom) -> bool:
        made = self._db.execute(
            "INSERT OR IGNORE INTO rooms (code, epoch, taken) VALUES (?, ?, ?)",
            (room.code, room.epoch, room.used),
        )
        if made.rowcount:
            self._db.executemany(
                f"{_INSERT} (?, ?, ?, ?, ?)",
                [
                    (made.lastrowid, seq, room.used, step, checksum(room.code, seq, step))
                    for seq, step in enumerate(room.steps)
                ],
            )
        return bool(made.rowcount)

    def _add(self, rows: Sequence[Append]) -> bool:
        now = int(time.time())
        values: list[object] = []
        for code, epoch, seq, step in rows:
            values += code, epoch, seq - 1, seq, now, step, checksum(code, seq, step)
        try:
            self._db.execute(_INSERTS[len(rows)], values)
        except sqlite3.IntegrityError:
            return False
        return True

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise _failure(error) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise _failure(error) from error


def _json(codes: Sequence[str]) -> str:
    return json.encode(codes).decode()


def _failure(error: sqlite3.Error) -> StoreError:
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
        return DamagedError("The store is damaged. Restore it from a backup.")
    # A commit that was written but not flushed may yet be found after a crash.
    unsure = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_IOERR_FSYNC
    return (UnsureError if unsure else StoreError)(f"The store failed: {error}.")
