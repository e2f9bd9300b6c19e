"""Opening a SQLite store: whose file it is, whether it is sound, its version, and its one server.

Nothing is written until every check has passed, so a file that is refused stays as it was.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

from tercet.store import DamagedError, StoreError

MARK = b"Trct"
"""The `application_id` in the file's header."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE rooms (
            id INTEGER PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            epoch INTEGER NOT NULL,
            taken INTEGER NOT NULL
        )""",
        # Ids rise, so the rooms in play are neighbours in the index however large the file is.
        """CREATE TABLE steps (
            room INTEGER NOT NULL,
            seq INTEGER NOT NULL,
            stored INTEGER NOT NULL,
            body BLOB NOT NULL,
            UNIQUE (room, seq)
        )""",
        "CREATE TABLE probes (count INTEGER NOT NULL)",
        "INSERT INTO probes VALUES (0)",
    ),
    ("ALTER TABLE steps ADD COLUMN checksum INTEGER",),
    # A row here means that pages may hold stray copies of steps, as earlier versions left them.
    ("CREATE TABLE vacuum_due (due INTEGER NOT NULL)", "INSERT INTO vacuum_due VALUES (1)"),
)
"""Entry N takes a file from version N to N + 1. Add to the end; never edit a released one."""

BUSY_SECONDS = 2.0
_LOG_HEADER, _FRAME_HEADER = 32, 24  # See https://www.sqlite.org/fileformat.html.

_OR_ANOTHER = "or name another file with --data."
_RESTORE = f"Restore it from a backup, {_OR_ANOTHER}"


def open_to_serve(path: Path) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """Open a store, made or upgraded if need be. Also gives the lock that keeps others out."""
    with explained(path), ExitStack() as undo:
        if not _is_new(path):
            path.open("r+b").close()  # SQLite would quietly open a protected file read-only.
            check(path, thoroughly=True)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = undo.enter_context(closing(_lock(path)))
        if _is_new(path):
            _make(path)
        # A restored copy may be readable by anyone. New files beside it take its mode.
        for ending in ("", "-wal", "-shm"):
            with suppress(OSError):  # It is absent, is somebody else's, or the disk has no modes.
                _beside(path, ending).chmod(0o600)
        connection = undo.enter_context(closing(_connect(path)))
        _migrate(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        # Otherwise a log that grew during a long backup would never shrink again.
        connection.execute(f"PRAGMA journal_size_limit = {16 * 2**20}")
        # Each step writes its room's last page, so keep those in memory and copy them back seldom.
        connection.execute("PRAGMA cache_size = -6000")
        connection.execute("PRAGMA wal_autocheckpoint = 3500")
        undo.pop_all()
        return connection, lock


def open_beside(path: Path) -> sqlite3.Connection:
    """Open a store that exists, whether or not a server is running on it."""
    with explained(path):
        if check(path) < len(MIGRATIONS):
            connection, lock = open_to_serve(path)
            lock.close()
            return connection
        return _connect(path)


def check(path: Path, thoroughly: bool = False, salvaging: bool = False) -> int:
    """A store's version. Refuses a file that is missing, not ours, damaged or too new."""
    if _is_new(path):
        raise StoreError(f"There are no stored games at {path}. Name the file with --data.")
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0") or len(header) < 100:
        raise StoreError(f"{path} is damaged or is not a Tercet store. {_RESTORE}")
    if header[68:72] != MARK:
        raise StoreError(f"{path} is another program’s database. Name another file with --data.")
    log = _beside(path, "-wal")
    # A backup that has never been served keeps no log. SQLite would write this one into it.
    if header[18] == 1 and log.exists() and log.stat().st_size:
        advice = "Move it to another folder, and try again."
        raise StoreError(f"{log} is left from the store that this file replaced. {advice}")
    if not salvaging and _is_cut_short(path, header, log):
        raise DamagedError(f"{path} is damaged. {_RESTORE}")
    with closing(look(path, salvaging)) as connection:
        version = _version(connection, path)
        if thoroughly and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedError(f"{path} is damaged. {_RESTORE}")
        return version


def is_whole(path: Path, thoroughly: bool = True) -> bool:
    """Thoroughly, it holds each index to its table, as a bad one can hide a room's last steps."""
    with suppress(DamagedError), explained(path):
        check(path)
        if not thoroughly:
            return True
        with closing(look(path)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    return False


def open_turns(path: Path, seconds: float) -> sqlite3.Connection:
    """What a process locks while it writes or checkpoints.

    SQLite's own locks let one process checkpoint while another writes, and before 3.51.3 that can
    damage the file: https://sqlite.org/wal.html#walresetbug.
    """
    file = _beside(path, "-turn")
    with explained(path):
        file.touch(mode=0o600)
        if sys.platform != "win32" and os.geteuid() == 0:  # Root must not lock the server out.
            os.chown(file, path.stat().st_uid, -1, follow_symlinks=False)
        return _open_lock(file, seconds)


@contextmanager
def unserved(path: Path) -> Iterator[None]:
    """Refuse a store that a server is using, and keep servers out meanwhile."""
    with ExitStack() as held:
        if _beside(path, "-lock").exists():  # A backup has none, and may be on a read-only disk.
            with explained(path):
                held.enter_context(closing(_lock(path)))
        yield


def look(path: Path, salvaging: bool = False) -> sqlite3.Connection:
    """A connection that will leave the file, and its folder, as they are."""
    # On closing, a writer would fold a crashed server's log into the file, while a mere reader
    # would leave behind an empty log of its own.
    return _connect(path, "ro" if _beside(path, "-wal").exists() else "rw", salvaging)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the failures of the disk and of SQLite into sentences."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise DamagedError(f"{path} is damaged. {_RESTORE}") from error
        reason = (error.strerror or str(error)).lower() if isinstance(error, OSError) else error
        advice = "Name a file in a folder that you can write to and that has room."
        raise StoreError(f"Cannot use {path} ({reason}). {advice}") from error


def _beside(path: Path, ending: str) -> Path:
    real = path.resolve()  # SQLite follows links too, so every name for a file finds one lock.
    return real.with_name(real.name + ending)


def _is_new(path: Path) -> bool:
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return True
    # An empty file with a log beside it has lost its contents.
    return size == 0 and path.is_file() and not _beside(path, "-wal").exists()


def _is_cut_short(path: Path, header: bytes, log: Path) -> bool:
    """Whether a file ends inside a page. SQLite itself reads the missing bytes as zeros.

    A crash can tear the last page too, but then the log beside the file holds it whole.
    """
    page_size = int.from_bytes(header[16:18])
    if page_size <= 1:
        page_size = 65_536
    whole, rest = divmod(path.stat().st_size, page_size)
    if rest and log.exists():
        with log.open("rb") as file:
            salt = file.read(_LOG_HEADER)[16:24]
            size = _FRAME_HEADER + page_size
            # Frames with another salt are left from before the log was last emptied.
            while len(frame := file.read(size)) == size and frame[8:16] == salt:
                if int.from_bytes(frame[:4]) == whole + 1:
                    return False
    return rest > 0


def uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share goes in the path."""
    address = path.as_uri().removeprefix("file://")
    return f"file://{address}" if address.startswith("/") else f"file:////{address}"


def _connect(path: Path, mode: str = "rw", salvaging: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{uri(path.resolve())}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    if salvaging:
        _set_up(connection, "PRAGMA writable_schema = ON")  # Opens a file that has lost pages.
        connection.text_factory = lambda text: text.decode(errors="replace")
    return _set_up(
        connection,
        "PRAGMA secure_delete = ON",  # Space that is freed is zeroed.
        "PRAGMA synchronous = FULL",
        "PRAGMA fullfsync = ON",  # On macOS a plain flush stops at the cache.
    )


def _open_lock(file: Path, seconds: float, *statements: str) -> sqlite3.Connection:
    """An empty database to lock: that works on every system, and the lock dies with us."""
    lock = sqlite3.connect(file, timeout=seconds, isolation_level=None, check_same_thread=False)
    return _set_up(lock, "PRAGMA journal_mode = OFF", *statements)


def _set_up(connection: sqlite3.Connection, *statements: str) -> sqlite3.Connection:
    try:
        for statement in statements:
            connection.execute(statement)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _lock(path: Path) -> sqlite3.Connection:
    try:
        return _open_lock(_beside(path, "-lock"), 0.25, "BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(f"Another Tercet server is using {path}. Stop it, {_OR_ANOTHER}") from None


def _make(path: Path) -> None:
    """Build an empty store aside and move it in, so that a crash leaves no half of one."""
    draft = _beside(path, "-new")
    for ending in ("-new", "-new-journal", "-wal", "-shm"):  # Left by a store that was deleted.
        _beside(path, ending).unlink(missing_ok=True)
    draft.touch(mode=0o600)  # It will hold names, and cards that nobody has seen.
    with closing(_connect(draft)) as connection:
        connection.execute(f"PRAGMA application_id = {int.from_bytes(MARK)}")
        _migrate(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
    draft.replace(path.resolve())


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        advice = f"Upgrade Tercet, {_OR_ANOTHER}"
        raise StoreError(f"{path} was written by a newer release of Tercet. {advice}")
    return version


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    """Bring a store to this release's version, wholly or not at all."""
    pending = MIGRATIONS[_version(connection, path) :]
    if pending:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in pending:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
