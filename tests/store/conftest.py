"""Empty places to keep games, of both kinds, and stores that are closed after the test."""

import psycopg
import pytest

from tercet.store.location import open_store
from tests.harness.postgres import scratch_postgres


@pytest.fixture(scope="session")
def postgres():
    with scratch_postgres() as running:
        yield running


@pytest.fixture
def url(postgres):
    """An empty database. Emptying one is much quicker than making one."""
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("DROP SCHEMA IF EXISTS tercet CASCADE")
    return postgres.url()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games" / "tercet.db"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.cluster)])
def place(request):
    """The arguments that name an empty store of each kind."""
    if request.param == "sqlite":
        return {"data": request.getfixturevalue("path"), "database": None}
    return {"data": None, "database": request.getfixturevalue("url")}


@pytest.fixture
async def opened():
    stores = []

    async def open_one(data=None, database=None):
        stores.append(await open_store(data, database))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture
async def store(place, opened):
    return await opened(**place)
