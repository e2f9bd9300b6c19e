"""The route that reads a photograph, in a process of its own."""

import asyncio
import io

import psutil

from tercet.server.jobs.queue import MOST_JOBS_EACH
from tercet.server.limits import AddressLimits
from tercet.server.requests import LARGEST_PHOTO, SERVER
from tests.harness.photos import CARDS, ROWS, photo_of

TABLE = photo_of(ROWS)


async def sent(site, data=TABLE, game="set81"):
    response = await site.http.post(f"/api/photo/{game}", data=io.BytesIO(data))
    return response.status, await response.json()


async def test_games_go_on_while_photographs_wait_and_only_a_few_may_wait(site):
    sure = {"cards": CARDS, "rows": [3, 4], "doubtful": [], "missed": False}
    assert await sent(site) == (200, sure)
    worker = psutil.Process(site.http.app[SERVER].photo_queue.worker.pid)
    worker.suspend()
    asking = [asyncio.create_task(sent(site, game="set27")) for _ in range(MOST_JOBS_EACH + 1)]
    (refused,), waiting = await asyncio.wait(asking, return_when=asyncio.FIRST_COMPLETED)
    assert refused.result()[0] == 503
    assert (await site.http.post("/api/rooms", json={"game": "set27"})).status == 201
    worker.resume()
    for _status, reading in await asyncio.gather(*waiting):
        assert reading["cards"] == [card[:3] for card in CARDS]


async def test_what_cannot_be_read_is_refused_with_the_cause(make_site):
    site = await make_site(address_limits=AddressLimits(photos_a_minute=3))
    assert "Only set81 and set27" in (await sent(site, game="trios"))[1]["message"]
    assert (await sent(site, bytes(LARGEST_PHOTO + 1)))[0] == 413
    assert site.http.app[SERVER].photo_queue.worker is None
    assert (await sent(site, b"cards"))[1]["message"].startswith("The photograph is not a PNG")
    assert "cut short" in (await sent(site, TABLE[:9000]))[1]["message"]
    assert (await sent(site))[0] == 429
