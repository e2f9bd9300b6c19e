"""A server in this process, on a real SQLite file that can be made to fail."""

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games.files import builtin_ids, load_game
from tercet.server.app import live_runtime, make_app
from tercet.server.settings import Settings
from tercet.store.location import open_store
from tests.server.clients import SECRET, Site, Unreliable

GAMES = {id: load_game(id) for id in builtin_ids()}


@pytest.fixture
async def store(tmp_path):
    store = Unreliable(await open_store(tmp_path / "games.db"))
    yield store
    await store.close()


@pytest.fixture
async def make_site(store, aiohttp_client, caplog):
    """Each site is a server of its own on the one store. None may log a fault."""
    sites = []

    async def make(clock=None, limits=None, **settings):
        live = live_runtime(store)
        runtime = replace(
            live, dice=lambda: Dice(1), clock=clock or live.clock, limits=limits or live.limits
        )
        app = make_app(Settings(**{"games": GAMES, "secret": SECRET, **settings}), runtime)
        sites.append(Site(await aiohttp_client(app)))
        return sites[-1]

    yield make
    for site in sites:
        await site.close()
    assert [r.exc_info for r in caplog.get_records("call") if r.exc_info] == []


@pytest.fixture
async def site(make_site):
    return await make_site()
