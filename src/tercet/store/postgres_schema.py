"""The tables in PostgreSQL, and how they are made and upgraded while others try the same."""

from collections.abc import Sequence
from contextlib import closing

from tercet.store import StoreError
from tercet.store.postgres_connection import Connection

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE tercet.rooms (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        code text NOT NULL UNIQUE,
        epoch bigint NOT NULL DEFAULT 0,
        taken timestamptz NOT NULL DEFAULT now()
    );
    CREATE TABLE tercet.steps (
        room bigint NOT NULL,
        seq integer NOT NULL,
        stored timestamptz NOT NULL DEFAULT now(),
        body bytea NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE TABLE tercet.probes (count bigint NOT NULL);
    INSERT INTO tercet.probes VALUES (0);
    """,
    # Servers of the release before go on adding steps, with no checksum, until they are restarted.
    # Notices are posted again every few seconds, so they are unlogged and wait for no disk.
    """
    ALTER TABLE tercet.steps ADD COLUMN checksum bigint;
    CREATE UNLOGGED TABLE tercet.notices (
        server text PRIMARY KEY,
        body bytea NOT NULL,
        until timestamptz NOT NULL
    );
    """,
)
"""Entry N takes a database from version N to N + 1. Add to the end; never edit a released one."""

_FIRST = """
    CREATE SCHEMA IF NOT EXISTS tercet;
    CREATE TABLE tercet.versions (version integer PRIMARY KEY);
"""


def prepare(
    url: str, make: bool, migrations: Sequence[str] = MIGRATIONS, upgrade: bool = True
) -> int:
    """Bring a database up to date, and give its version. An empty one is refused unless `make`."""
    with closing(Connection(url, "SET lock_timeout = '60s'")) as connection:
        while (version := _version(connection)) < len(migrations):
            if not version and not make:
                raise StoreError("That database holds no stored games. Check the URL.")
            if not upgrade:
                break
            # Each migration claims its number in its own transaction. Of servers that start
            # together, the rest wait on that key, fail, and find the work done.
            claim = f"INSERT INTO tercet.versions VALUES ({version + 1})"
            try:
                connection.write(f"{'' if version else _FIRST} {claim}; {migrations[version]}")
            except StoreError:
                if _version(connection) == version:
                    raise
    if version > len(migrations):
        raise StoreError("That database was written by a newer release of Tercet. Upgrade Tercet.")
    return version


def _version(connection: Connection) -> int:
    if not connection.read(
        "SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('tercet', 'versions')"
    ):
        return 0
    return int(connection.read("SELECT max(version) FROM tercet.versions")[0][0])
