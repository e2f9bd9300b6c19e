"""One connection to PostgreSQL that mends itself, and says whether a failed write is in doubt.

Every transaction is a single message of the simple query protocol, which the database runs and
commits without hearing from us again. So a server that freezes, at any moment, holds no lock.
The extended protocol would not do: it commits only when a later message, Sync, arrives.
"""

import re
import socket
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tercet.store import StoreError, UnsureError

# The URL may override these. Two seconds is the least that libpq will wait.
DEFAULTS = {"connect_timeout": 2, "application_name": "tercet", "keepalives_idle": 30}

# The fence relies on each statement seeing the latest commits, and a move on reaching the disk.
SETTINGS = """
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
"""

# A backend that waits for a missing synchronous standby obeys no timeout, and never notices that
# its client has gone. Its start tells it from a later one with the same pid.
_WHO = """SELECT pid, extract(epoch FROM backend_start)::text FROM pg_stat_activity
    WHERE pid = pg_backend_pid()"""
_END = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE pid = %s AND extract(epoch FROM backend_start)::text = %s"""


class Connection:
    """Connects when first used and whenever the connection is lost, then runs `setup`.

    Each new connection first ends the backend of the one before, so there are never more than two.
    """

    def __init__(self, url: str, setup: str = "") -> None:
        self._options: dict[str, Any] = DEFAULTS | _parse(url) | {"client_encoding": "utf8"}
        self._setup = SETTINGS + setup
        self._cursor: psycopg.Cursor[Any] | None = None
        self._socket: socket.socket | None = None
        self._backend: tuple[int, str] | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        """The rows of a message's last statement."""
        return self._send(query, values, StoreError)

    def write(self, query: str, *values: object) -> list[Any]:
        """As `read`, but a connection that is lost on the way leaves the outcome unknown."""
        return self._send(query, values, UnsureError)

    def interrupt(self) -> None:
        """From another thread: cut the connection. A stalled database would ignore a cancel."""
        if held := self._socket:
            with suppress(OSError):
                held.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        if self._cursor:
            self._cursor.connection.close()
        if self._socket:
            self._socket.close()
        self._cursor = self._socket = None

    def _send(self, query: str, values: tuple[object, ...], lost: type[StoreError]) -> list[Any]:
        cursor = self._connected()
        try:
            cursor.execute(query, values or None)
            while cursor.nextset():
                pass
            return cursor.fetchall() if cursor.rownumber is not None else []
        except psycopg.Error as error:
            rolled_back = error.sqlstate is not None and not cursor.connection.closed
            # Starting afresh also finds the new primary when this one has become read-only.
            self.close()
            kind = StoreError if rolled_back else lost
            raise kind(f"The database failed: {_reason(error)}.") from None

    def _connected(self) -> "psycopg.Cursor[Any]":
        if self._cursor:
            try:
                # Notice now, with nothing in doubt, if the database has hung up since the last
                # call: one read finds its farewell and the next the end of the stream.
                self._cursor.connection.pgconn.consume_input()
                self._cursor.connection.pgconn.consume_input()
            except psycopg.Error:
                self.close()
            else:
                return self._cursor
        try:
            connection = psycopg.connect(autocommit=True, prepare_threshold=None, **self._options)
            self._cursor = psycopg.ClientCursor(connection)
            self._socket = socket.socket(fileno=socket.dup(connection.fileno()))
            if self._backend:
                self._cursor.execute(_END, self._backend)
            self._backend = self._cursor.execute(_WHO).fetchone()
            return self._cursor.execute(self._setup)
        except (psycopg.Error, OSError, UnicodeError) as error:
            self.close()
            advice = "Check that it is running and that the URL is right."
            raise StoreError(f"Cannot use the database ({_reason(error)}). {advice}") from None


def _parse(url: str) -> dict[str, Any]:
    """Refuse, without repeating it, a URL that could pass part of a password off as a host."""
    with suppress(psycopg.Error, UnicodeError):
        if re.fullmatch(r"postgres(ql)?://([^@/]*@)?[^@]*", url.strip()):
            options = conninfo_to_dict(url.strip())
            if re.fullmatch(r"[\d,]*", str(options.get("port", ""))):
                return options
    raise StoreError(
        "Write the database as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with %40 for @, %2F for / and %25 for % inside any of them."
    )


def _reason(error: Exception) -> str:
    """The first line only: later ones may quote a statement, and so a room's hidden cards."""
    first = str(error).strip().partition("\n")[0].removeprefix("connection failed: ")
    return " ".join(first.split()).rstrip(".")
