"""A room with no socket: whole games, time passing, limits and each client's wording."""

import subprocess
import sys
from pathlib import Path

import pytest

from tercet.games.log.state import ABANDON_SECONDS
from tercet.games.options import CALL_SECONDS
from tercet.language import wording
from tercet.rooms.registry import IDLE_SECONDS
from tercet.rooms.room import AWAY_SECONDS, RETURN_SECONDS, VOTE_SECONDS
from tercet.rooms.runtime import RoomLimits
from tercet.store import StoreError

WITHOUT_A_SERVER = """
import asyncio, sys, threading
sys.modules.update(dict.fromkeys(["aiohttp", "sqlite3", "prometheus_client", "tercet.server"]))
threading.Thread.start = None
from tests.rooms.offline import Offline

async def play():
    ann, bo = await Offline().race("set81")
    while ann.view["phase"] == "playing":
        await bo.claim()
    print(ann.view["winners"], ann.view["cards_left"], ann.view == bo.view)

asyncio.new_event_loop().run_until_complete(play())
"""


def test_a_whole_game_needs_no_server_database_or_thread():
    command, root = [sys.executable, "-c", WITHOUT_A_SERVER], Path(__file__).parents[2]
    played = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)
    assert played.stdout == "[1] 0 True\n", played.stderr


@pytest.mark.parametrize("call", ["pick", "first"])
async def test_a_computer_player_plays_by_itself(offline, call):
    await offline.open(call=call)
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    await ann.send("add_bot", level="hard")
    await ann.send("start")
    await offline.clock.advance(300)
    assert (ann.view["winners"], ann.view["players"][1]["bot"]) == ([1], "hard")


async def test_a_call_runs_out_by_itself(offline):
    ann, bo = await offline.race(call="first", penalty="minus-one")
    await bo.send("call")
    await offline.clock.advance(CALL_SECONDS - 0.1)
    assert ann.scores == [0, 0]
    await offline.clock.advance(0.2)
    assert ann.scores == [0, -1]


async def test_when_the_host_goes_the_rest_go_on_and_the_host_can_return(offline):
    ann, bo = await offline.race()
    await bo.send("more")
    ann.disconnect()
    await offline.clock.advance(AWAY_SECONDS)
    assert (bo.view["host"], len(bo.view["table"])) == (1, 12)
    await offline.clock.advance(VOTE_SECONDS - AWAY_SECONDS)
    assert len(bo.view["table"]) == 15
    assert (await bo.send("lock"))["type"] == "done"
    await offline.join(token=ann.token)
    assert bo.view["host"] == 0


async def test_whoever_goes_while_their_seat_is_being_stored_is_not_waited_for(offline):
    await offline.open()
    ann, bo = await offline.join(name="Ann"), await offline.watch()
    await offline.clock.advance(RETURN_SECONDS)
    bo.post("join", name="Bo")
    bo.disconnect()
    await offline.clock.advance(AWAY_SECONDS)
    assert [player["present"] for player in ann.view["players"]] == [True, False]


async def test_time_that_the_server_was_down_is_not_counted(offline):
    _, bo = await offline.race(call="first")
    await bo.send("call")
    await offline.restart()
    assert bo.heard[-1] == {"type": "rejoin"}
    await offline.clock.advance(600)
    back = await offline.join(token=bo.token)
    assert [player["present"] for player in back.view["players"]] == [True, True]
    await back.claim()
    assert back.scores == [0, 1]


async def test_an_abandoned_game_ends_and_its_idle_room_leaves_memory(offline):
    players = await offline.race()
    watcher = await offline.watch()
    await offline.clock.advance(ABANDON_SECONDS + 10)
    for player in players:
        player.disconnect()
    await offline.clock.advance(ABANDON_SECONDS)
    assert (watcher.view["phase"], watcher.view["running"]) == ("playing", False)
    await offline.clock.advance(10)
    assert watcher.view["phase"] == "over"
    watcher.disconnect()
    await offline.clock.advance(IDLE_SECONDS + 2)
    assert offline.rooms.held == {}
    assert "Everyone left" in (await offline.watch()).view["result"]


async def test_a_room_that_another_has_taken_stores_nothing_more(offline):
    ann, _ = await offline.race()
    taken = await offline.store.take(offline.code)
    assert (await ann.claim())["reason"] == "store-failed"
    assert (await offline.store.read(offline.code), ann.scores) == (taken.steps, [0, 0])
    assert (len(ann.all("rejoin")), offline.rooms.runtime.counts.fenced) == (1, 1)


async def test_a_room_remembers_only_its_newest_ids(offline):
    await offline.restart(limits=RoomLimits(receipts=2))
    _, bo = await offline.race("set81")
    paused = []
    for id in (1, 2, 3, 2, 3, 4, 1):
        await bo.send("pause", on=id % 2 == 1, id=id)
        paused.append(bo.view["paused"])
    assert paused == [True, False, True, True, True, False, True]


@pytest.mark.parametrize(("limit", "reason"), [("waiting", "busy"), ("steps", "too-large")])
async def test_a_room_at_its_limit_refuses_more(offline, limit, reason):
    await offline.open()
    await offline.restart(limits=RoomLimits(**{limit: 0}))
    assert (await (await offline.watch()).send("join", name="Ann"))["reason"] == reason


async def test_each_client_is_refused_and_warned_in_its_own_wording(offline):
    ann, bo = await offline.race()
    tab = await offline.join(wording("qps"), token=bo.token)

    async def full(*step):
        raise StoreError("The disk is full.")

    offline.store.append = full
    for client in (tab, bo):
        client.post("start")  # Both wait in the queue, so one task decides them.
        client.post("claim", cards=1)
    await tab.claim()
    told = [[m["message"] for m in c.all("refused") + c.all("trouble")] for c in (ann, bo, tab)]
    assert [len(messages) for messages in told] == [1, 3, 4]
    assert [message.isascii() for message in told[0] + told[1]] == [True] * 4
    assert not any(message.isascii() for message in told[2])


async def test_a_view_is_built_once_for_each_wording_in_use(offline):
    framed = []
    await offline.restart(frame=lambda message: framed.append(message) or message + b"\n")
    ann, bo = await offline.race()

    async def views_built_for_a_claim():
        framed.clear()
        await bo.claim()
        return sum(b'"type":"view"' in message for message in framed)

    assert await views_built_for_a_claim() == 1
    foreign = [await offline.watch(wording("qps")) for _ in range(3)]
    assert await views_built_for_a_claim() == 2
    assert foreign[0].view["table"] == ann.view["table"]
    assert (ann.view["news"].isascii(), foreign[0].view["news"].isascii()) == (True, False)
    for watcher in foreign:
        watcher.disconnect()
    assert await views_built_for_a_claim() == 1
