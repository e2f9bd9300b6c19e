"""Opening the store that `--data` or `--database` names."""

import asyncio
import os
from pathlib import Path

from platformdirs import user_data_path

from tercet.store import Store, StoreError
from tercet.store.database import Database
from tercet.store.sqlite import SQLite
from tercet.store.worker import Worker


def file_at(data: Path | None) -> Path:
    """The file that `--data` means. No shell has expanded the ~ in `--data=~/games.db`."""
    data = data or user_data_path("tercet", appauthor=False) / "tercet.db"
    return Path(os.path.expanduser(data))  # noqa: PTH111 - Path's may raise.


async def open_store(data: Path | None = None, database: str | None = None) -> Store:
    """A server's store, made or upgraded if need be: a SQLite file, or a PostgreSQL URL."""
    store = Worker(await asyncio.to_thread(connect, data, database, serving=True))
    await store.erase()  # The last server may have been killed while it deleted a class.
    return store


def connect(
    data: Path | None, database: str | None, serving: bool = False, reading: bool = False
) -> Database:
    """A blocking connection. Unless it is a server's, the store must exist already.

    A store opened only for `reading` is not upgraded, so the release that wrote it can use it.
    """
    if data and database:
        raise StoreError(
            "Give --data or --database, not both. TERCET_DATA and TERCET_DATABASE count too."
        )
    if not database:
        return SQLite(file_at(data), serving, reading=reading)
    try:
        from tercet.store.postgres import Postgres
    except ImportError:
        raise StoreError(
            "PostgreSQL needs the psycopg package. Install Tercet with its “postgres” extra, "
            'or add it with: pip install "psycopg[binary]"'
        ) from None
    return Postgres(database, serving, reading)
