"""The log in one SQLite file, for one server."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import json

from tercet.store import ALL, DamagedError, FencedError, Log, StoreError, UnsureError, sqlite_file
from tercet.store.database import TAKEN, Append, Database, StoredRoom, as_json, checksum, verified
from tercet.store.sqlite_file import BUSY_SECONDS

SKIPPED = 100_000
"""The most ids in a row that are tried, to get past a broken page of rooms."""
QUIET = 600
"""Seconds without a step after which a command may hold up a server."""

_USED = """max(taken, coalesce(
    (SELECT stored FROM steps WHERE room = rooms.id ORDER BY seq DESC LIMIT 1), 0
))"""
_END = "json_array(id, epoch, (SELECT max(seq) FROM steps WHERE room = id))"
_NAMED = "code IN (SELECT value FROM json_each(?))"

_INSERT = "INSERT INTO steps (room, seq, stored, body, checksum) VALUES"
_ROW = "(?, ?, ?, ?, ?)"

# Deleting rows makes SQLite move their neighbours between pages, which leaves copies that even
# `secure_delete` misses. A row that only shrinks stays in its page, so a step is emptied and given
# to room 0, which never exists. `compact` deletes those rows, and then rewrites every page.
_EMPTY = """UPDATE steps SET room = 0, seq = rowid, stored = 0, body = x'', checksum = NULL
    WHERE room = ?"""


class SQLite(Database):
    """A `Database` in a file. The server's holds a lock; others may work beside it, in turns."""

    shared = False

    def __init__(self, path: Path, serving: bool = False, reading: bool = False) -> None:
        self._lock: sqlite3.Connection | None = None
        self._turns: sqlite3.Connection | None = None
        self._path, self.version = path, len(sqlite_file.MIGRATIONS)
        if reading:  # Its version stays, and a damaged file still has rooms to save.
            with sqlite_file.explained(path):
                self.version = sqlite_file.check(path, salvaging=True)
                self._db = sqlite_file.look(path, salvaging=True)
        elif serving:
            self._db, self._lock = sqlite_file.open_to_serve(path)
            with suppress(StoreError):  # This can be slow, so nobody is let in yet.
                self.compact()
                self.erase()
        else:
            self._db = sqlite_file.open_beside(path)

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
        # After each statement this thread may wait 5 ms for the interpreter, so there are few.
        now, refused, rows = int(time.time()), [], []
        with self._transaction():
            ends = self._by_code(_END, [code for code, *_ in batch])
            for index, (code, epoch, seq, step) in enumerate(batch):
                if code in ends and ends[code][1:] == [epoch, seq - 1]:
                    rows.append((ends[code][0], seq, now, step, checksum(code, seq, step)))
                else:
                    refused.append(index)
            if rows:
                self._db.execute(f"{_INSERT} {', '.join([_ROW] * len(rows))}", [*chain(*rows)])
        return refused

    def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        query = f"""SELECT seq, CAST(body AS BLOB), {"checksum" if self.version > 1 else "NULL"}
            FROM rooms LEFT JOIN steps ON room = id AND seq >= ?
            WHERE code = ? ORDER BY seq LIMIT ?"""
        return verified(code, first, self._rows(query, first, code, most))

    def beginning_with(self, mark: bytes) -> Sequence[str]:
        query = """SELECT code FROM rooms JOIN steps ON room = id AND seq = 0
            WHERE substr(body, 1, ?) = ? ORDER BY id"""
        return [code for (code,) in self._rows(query, len(mark), mark)]

    def epochs(self, codes: Sequence[str]) -> Mapping[str, int]:
        return self._by_code("epoch", codes)

    def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        return ()  # A file has one server.

    def probe(self) -> None:
        with self._turn():
            self._db.execute("UPDATE probes SET count = count + 1")

    def put(self, rooms: Sequence[StoredRoom]) -> None:
        with self._transaction():
            for room in rooms:
                self._open(room)

    def unused(self, since: int) -> Sequence[str]:
        rows = self._rows(f"SELECT code FROM rooms WHERE {_USED} < ? ORDER BY id", since)
        return [code for (code,) in rows]

    def remove(self, codes: Sequence[str], since: int, together: bool = False) -> int:
        with self._transaction():
            query = f"SELECT id FROM rooms WHERE {_NAMED} AND {_USED} < ?"
            ids = self._rows(query, as_json(codes), since)
            if together and len(ids) < len(self.epochs(codes)):
                return 0
            self._db.executemany(_EMPTY, ids)
            self._db.executemany("DELETE FROM rooms WHERE id = ?", ids)
        return len(ids)

    def compact(self) -> None:
        # Rewriting the file holds up moves, so wait for a quiet time and a quarter to win back.
        newest = "SELECT stored FROM steps WHERE room <> 0 ORDER BY rowid DESC LIMIT 1"
        if not self._lock and self._rows(f"SELECT ({newest}) > ?", time.time() - QUIET)[0][0]:
            return
        if self._rows("SELECT 4 * sum(room = 0) >= count(*) FROM steps")[0][0]:
            with self._transaction():
                self._db.execute("DELETE FROM steps WHERE room = 0")
                self._db.execute("INSERT INTO vacuum_due VALUES (1)")

    def erase(self) -> bool:
        with self._turn():
            try:
                if self._rows("SELECT due FROM vacuum_due"):
                    self._db.execute("VACUUM")
                    self._db.execute("DELETE FROM vacuum_due")
            finally:  # A disk with no room for that may still have enough for this.
                self._db.execute("PRAGMA busy_timeout = 50")  # Moves must not wait for a backup.
                try:
                    [(busy, _, _)] = self._rows("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    self._db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        return not busy

    def interrupt(self) -> None:
        """Only the disk can hold a call up for long, and nothing interrupts that."""

    def close(self) -> None:
        # The last connection checkpoints as it closes, but only with the whole file locked.
        for connection in (self._db, self._turns, self._lock):
            if connection:
                connection.close()

    def _rooms_after(self, last: int) -> list[tuple[int, str, int, int]]:
        """The next room. A broken page hides only the rooms that are on it."""
        query = "SELECT id, code, epoch, taken FROM rooms WHERE id > ? ORDER BY id LIMIT 1"
        for after in range(last, last + SKIPPED):
            with suppress(DamagedError):
                rows = self._rows(query, after)
                with suppress(DamagedError):
                    rows = self._rows(query.replace("taken", _USED), after)
                return rows
        return []

    def _open(self, room: StoredRoom) -> bool:
        made = self._db.execute(
            "INSERT OR IGNORE INTO rooms (code, epoch, taken) VALUES (?, ?, ?)",
            (room.code, room.epoch, room.used),
        )
        if made.rowcount:
            self._db.executemany(
                f"{_INSERT} {_ROW}",
                [
                    (made.lastrowid, seq, room.used, step, checksum(room.code, seq, step))
                    for seq, step in enumerate(room.steps)
                ],
            )
        return bool(made.rowcount)

    def _by_code(self, value: str, codes: Sequence[str]) -> dict[str, Any]:
        # One row, since fetching each of thousands would wait for the interpreter each time.
        query = f"SELECT json_group_object(code, {value}) FROM rooms WHERE {_NAMED}"
        return json.decode(self._rows(query, as_json(codes))[0][0], type=dict[str, Any])

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise _failure(error) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._turn(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Keep other processes from writing or checkpointing. Any commit may checkpoint."""
        seconds = BUSY_SECONDS if self._lock else 60  # Nobody's move waits for a command.
        self._turns = self._turns or sqlite_file.open_turns(self._path, seconds)
        try:
            self._turns.execute("BEGIN EXCLUSIVE")
            try:
                yield
            finally:
                self._turns.rollback()
        except sqlite3.Error as error:
            raise _failure(error) from error


def _failure(error: sqlite3.Error) -> StoreError:
    if getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
        return DamagedError("The store is damaged. Restore it from a backup.")
    # A commit that was written but not flushed may yet be found after a crash.
    unsure = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_IOERR_FSYNC
    return (UnsureError if unsure else StoreError)(f"The store failed: {error}.")
