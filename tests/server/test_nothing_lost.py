"""A failing store, and a second server."""

import asyncio

import pytest

from tercet.games.log.events import VERSION
from tercet.store import StoreError, UnsureError
from tests.harness.bots import sets_on


async def test_nobody_hears_of_a_move_until_it_is_stored(site, store):
    ann, bo = await site.race()
    storing, stored = asyncio.Event(), asyncio.Event()

    async def slowly(append):
        storing.set()
        await stored.wait()
        await append()

    store.meddle = slowly
    claim = asyncio.create_task(bo.claim())
    await storing.wait()
    await ann.send("pulse")
    assert ann.scores == (await site.watch()).scores == [0, 0]
    stored.set()
    await claim
    assert bo.scores == [0, 1]


async def test_a_failing_store_refuses_the_move_and_tells_the_room(site, store):
    ann, bo = await site.race()

    async def full(append):
        raise StoreError("The disk is full.")

    store.meddle, store.well = full, False
    assert (await bo.claim())["reason"] == "store-failed"
    await ann.until(lambda: ann.all("trouble"))
    assert (await site.http.get("/healthz")).status == 503
    assert ann.scores == bo.scores == [0, 0]
    stopped = site.room.clock()
    await ann.send("pulse")
    assert site.room.clock() == stopped >= ann.view["clock"]
    store.meddle, store.well = None, True
    await ann.until(lambda: ann.all("trouble")[-1]["message"] is None)
    await bo.claim()
    assert (bo.scores, (await site.http.get("/healthz")).status) == ([0, 1], 200)


@pytest.mark.parametrize("landed", [True, False])
async def test_a_commit_in_doubt_is_settled_by_what_the_store_holds(site, store, landed):
    _, bo = await site.race()

    async def doubtful(append):
        store.meddle = None
        if landed:
            await append()
        raise UnsureError("The connection was lost.")

    store.meddle = doubtful
    assert (await bo.claim())["type"] == ("done" if landed else "refused")
    await bo.claim()
    assert bo.scores == [0, 1 + landed]
    assert len(await store.read(site.code)) == bo.view["seq"] + 1


@pytest.mark.parametrize("moves", [True, False])
async def test_a_server_that_has_lost_a_room_closes_its_sockets(site, make_site, moves):
    ann, bo = await site.race()
    other = await make_site()
    other.code = site.code
    moved = await other.join(token=bo.token)
    if moves:
        await ann.socket.send_json({"type": "claim", "cards": sets_on(ann.view)[0]})
    await moved.claim()
    assert (await ann.closed(), ann.scores) == (1012, [0, 0])
    assert (await site.join(token=ann.token)).scores == [0, 1]


async def test_a_stale_server_shows_a_newcomer_the_true_table(site, make_site):
    _, bo = await site.race()
    other = await make_site()
    other.code = site.code
    await (await other.join(token=bo.token)).claim()
    assert (await site.watch()).scores == [0, 1]


async def test_looking_at_a_room_does_not_take_it(site, make_site):
    _, bo = await site.race()
    assert (await (await make_site()).http.get(f"/api/rooms/{site.code}")).status == 200
    assert (await bo.claim())["type"] == "done"


async def test_a_room_from_a_newer_release_is_refused_clearly(site, store):
    code = await site.open()
    (step,) = await store.read(code)
    await store.create("22222222", step.replace(b'"version":%d' % VERSION, b'"version":99'))
    response = await site.http.get("/api/rooms/22222222")
    assert response.status == 503
    assert "newer Tercet" in (await response.json())["message"]
