"""A server in this process, on a real SQLite file that can be made to fail."""

import pytest

from tercet.cards.dice import Dice
from tercet.games.files import builtin_ids, load_game
from tercet.server.app import make_app
from tercet.server.settings import Settings
from tercet.store.opening import open_store
from tests.server.clients import Site, Unreliable

GAMES = {id: load_game(id) for id in builtin_ids()}


@pytest.fixture
async def store(tmp_path):
    store = Unreliable(await open_store(tmp_path / "games.db"))
    yield store
    await store.close()


@pytest.fixture
async def make_site(store, aiohttp_client, caplog, monkeypatch):
    """Each site is a server of its own on the one store. None may log a fault."""
    monkeypatch.setattr("tercet.rooms.dispatch.Dice", lambda: Dice(1))
    sites = []

    async def make(**settings):
        app = make_app(Settings(**{"games": GAMES, **settings}), store)
        sites.append(Site(await aiohttp_client(app)))
        return sites[-1]

    yield make
    for site in sites:
        await site.close()
    assert [r.exc_info for r in caplog.get_records("call") if r.exc_info] == []


@pytest.fixture
async def site(make_site):
    return await make_site()
