"""A class outlives its server, and the `store` command treats it as one thing."""

import asyncio
import json
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from msgspec import to_builtins

from tercet.classes.prune import prunable
from tercet.classes.registry import Classes
from tercet.classes.results import results
from tercet.rooms.registry import Rooms
from tercet.server.app import live_runtime
from tercet.store import transfer
from tercet.store.database import StoredRoom
from tercet.store.location import connect
from tests.frozen import FIXTURES, without_additions
from tests.harness.bots import dismiss, sets_on
from tests.harness.cluster import metric, site
from tests.harness.school import Teacher
from tests.harness.servers import Server

VERSIONS = [json.loads(file.read_bytes()) for file in sorted(FIXTURES.glob("class-*.json"))]
FROZEN = VERSIONS[0]
for round in (round for frozen in VERSIONS for round in frozen["results"]["rounds"]):
    if not round["scored"]:  # These results were frozen while they still gave one pupil's figures.
        round["groups"] = [group for group in round["groups"] if len(group["players"]) > 1]
CODE, *ROOMS = FROZEN["logs"]


async def lesson_through_a_kill(url, kill, ssl=True):
    tasks = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=ssl, limit=0)) as http:
        teacher = Teacher(http, url)
        await teacher.open("set81", 30)
        groups = await teacher.seat_pupils(tasks)

        async def everyone(wanted):
            await asyncio.gather(*(bot.until(wanted) for bots in groups for bot in bots))

        async def each_group_takes_a_set():
            await everyone(lambda view: any(view["table"]))
            for bot, *_ in groups:
                assert (await bot.send("claim", cards=sets_on(bot.view)[0]))["type"] == "done"

        try:
            await teacher.say("start")
            await each_group_takes_a_set()
            await teacher.say("pause")
            await everyone(lambda view: view["paused"])
            await asyncio.to_thread(kill)
            seen = (await teacher.ask())["groups"]
            assert [(len(g["players"]), g["found"], g["paused"]) for g in seen] == [
                (5, 1, True)
            ] * 6
            await teacher.say("pause", on=False)
            await each_group_takes_a_set()
            await teacher.say("end")
            await everyone(lambda view: view["phase"] == "over")
            [round] = (await teacher.ask("/results"))["rounds"]
            assert [group["found"] for group in round["groups"]] == [2] * 6
        finally:
            await dismiss(tasks)


async def test_a_class_survives_a_killed_server_on_an_upgraded_file(tmp_path):
    (path := tmp_path / "old.db").write_bytes((FIXTURES / "store-1.sqlite").read_bytes())
    with Server("--data", path) as server:
        await lesson_through_a_kill(server.url, lambda: (server.kill(), server.start()))


@pytest.mark.cluster
async def test_a_class_is_on_one_server_behind_nginx_and_moves_whole_to_the_other(url):
    with site(url) as running:

        def kill():
            held = {metric(server, "rooms"): server for server in running.servers}
            assert held.keys() == {0, 6}
            held[6].kill()

        await lesson_through_a_kill(running.url, kill, running.trust)
        assert "traceback" not in running.logs()


def fill(data=None, database=None, used=lambda code: 0, frozen=FROZEN):
    with closing(connect(data, database, serving=True)) as store:
        logs = frozen["logs"].items()
        store.put([StoredRoom(c, 0, used(c), [s.encode() for s in steps]) for c, steps in logs])


async def stored_results(store, frozen=FROZEN):
    live = await Classes(Rooms(live_runtime(store))).find(frozen["results"]["code"])
    shown = to_builtins(results(live.code, live.plan, await live.logs()))
    return without_additions(shown, frozen["results"])


@pytest.mark.parametrize("frozen", VERSIONS[1:], ids=lambda frozen: frozen["results"]["code"])
async def test_a_class_of_a_later_version_keeps_its_results(path, opened, frozen):
    fill(path, frozen=frozen)
    assert await stored_results(await opened(path), frozen) == frozen["results"]


async def test_a_frozen_class_keeps_its_results_until_it_is_deleted(place, opened):
    fill(**place)
    store = await opened(**place)
    assert await stored_results(store) == FROZEN["results"]
    await (await Classes(Rooms(live_runtime(store))).find(CODE)).delete()
    assert [await store.read(code) for code in FROZEN["logs"]] == [None] * len(FROZEN["logs"])


@pytest.mark.cluster
async def test_a_class_is_copied_and_backed_up(tercet, path, url, opened, tmp_path):
    fill(path)
    assert tercet("store", "copy", "--data", path, "--database", url).status == 0
    assert tercet("store", "backup", "copy.db", "--database", url).status == 0
    assert await stored_results(await opened(tmp_path / "copy.db")) == FROZEN["results"]


def test_a_class_that_is_used_during_a_prune_stays_whole(place):
    fill(**place)
    with closing(connect(**place)) as store:
        wholes = prunable(store, store.unused(1000))
        store.take(ROOMS[0])
        assert transfer.remove(store, wholes, 1000) == 0
        assert store.epochs([CODE, *ROOMS]).keys() == {CODE, *ROOMS}


def test_a_class_that_has_lost_a_group_is_still_pruned(place):
    fill(**place)
    with closing(connect(**place)) as store:
        store.remove(ROOMS[:1], 1000)
        transfer.remove(store, prunable(store, store.unused(1000)), 1000)
        assert list(store.rooms()) == []


def test_a_class_is_listed_and_is_pruned_whole_or_not_at_all(tercet, path):
    fill(path, used=lambda code: 2**32 if code == ROOMS[0] else 0)
    [line] = [
        line for line in tercet("store", "list", "--data", path).out.splitlines() if "class" in line
    ]
    assert line.startswith(CODE)
    assert line.endswith(f"4 pupils in rooms {', '.join(ROOMS)}")
    assert tercet("store", "export", "--data", path).status == 0
    assert tercet("store", "backup", "copy.db", "--data", path).status == 0
    prune = ("store", "prune", "--older-than", 30, "--yes", "--data", path)
    assert tercet(*prune).out.startswith("0 rooms")
    with closing(sqlite3.connect(path)) as file:
        file.executescript("UPDATE rooms SET taken = 0; UPDATE steps SET stored = 0")
    assert f"Removed {len(FROZEN['logs'])} rooms" in tercet(*prune).out
