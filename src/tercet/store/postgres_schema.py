"""The tables in PostgreSQL, and how they are made and upgraded while others try the same."""

from contextlib import closing

from tercet.store import StoreError
from tercet.store.postgres_link import Link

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
)
"""Entry N takes a database from version N to N + 1. Add to the end; never edit a released one."""

_FIRST = """
    CREATE SCHEMA IF NOT EXISTS tercet;
    CREATE TABLE tercet.versions (version integer PRIMARY KEY);
"""


def prepare(url: str, make: bool) -> None:
    """Bring a database to this release's version. An empty one is refused unless `make`."""
    with closing(Link(url, "SET lock_timeout = '60s'")) as link:
        while (version := _version(link)) < len(MIGRATIONS):
            if not version and not make:
                raise StoreError("That database holds no stored games. Check the URL.")
            # Each migration claims its number in its own transaction. Of servers that start
            # together, the rest wait on that key, fail, and find the work done.
            claim = (
                f"{'' if version else _FIRST} INSERT INTO tercet.versions VALUES ({version + 1})"
            )
            try:
                link.write(f"{claim}; {MIGRATIONS[version]}")
            except StoreError:
                if _version(link) == version:
                    raise
    if version > len(MIGRATIONS):
        raise StoreError("That database was written by a newer release of Tercet. Upgrade Tercet.")


def _version(link: Link) -> int:
    if not link.read(
        "SELECT 1 FROM pg_tables WHERE (schemaname, tablename) = ('tercet', 'versions')"
    ):
        return 0
    return int(link.read("SELECT max(version) FROM tercet.versions")[0][0])
