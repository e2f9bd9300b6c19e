"""A room's clock counts all the time that was played and no other, or else says that it cannot."""

import pytest

from tercet.games.log.state import ABANDON_SECONDS, DAILY_ABANDON_SECONDS
from tercet.games.options import CALL_SECONDS, LOCKOUT_SECONDS
from tercet.rooms.clock import BEAT_SECONDS, SUSPENDED_SECONDS
from tercet.rooms.room import AWAY_SECONDS
from tercet.store import StoreError
from tests.rooms.offline import sets_on


async def alone(offline, game="set27", **options):
    """Ann, who has searched for six seconds and taken a set."""
    await offline.open(game, **options)
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    await offline.start_game(ann)
    await offline.clock.advance(6)
    await ann.claim()
    return ann


async def finish(ann):
    """The game's seconds, and whether they can be a best time."""
    while ann.view["phase"] == "playing":
        assert (await ann.claim())["type"] == "done"
    assert ann.view["interrupted"] != ann.view["timing"]["counts"]
    return ann.view["seconds"], ann.view["timing"]["counts"]


async def call_wrongly(ann):
    first, second, third = sets_on(ann.view)[0]
    other = next(card for card in ann.view["table"] if card not in (first, second, third))
    await ann.send("claim", cards=[first, second, other])


async def test_a_clean_stop_keeps_the_time_played_and_adds_none(offline):
    ann = await alone(offline)
    await offline.clock.advance(51)
    await offline.restart()
    await offline.clock.advance(600)
    ann = await offline.join(token=ann.token)
    await offline.clock.advance(4)
    assert await finish(ann) == (61, True)


@pytest.mark.parametrize("stopped_before", [False, True])
async def test_after_a_crash_only_that_game_is_no_best_time(offline, stopped_before):
    ann = await alone(offline)
    if stopped_before:
        await offline.restart()
        await offline.join(token=ann.token)
    await offline.clock.advance(51)
    await offline.crash()
    await offline.join(token=ann.token)
    await offline.restart()
    ann = await offline.join(token=ann.token, host_token=offline.host_token)
    assert await finish(ann) == (6, False)
    await offline.start_game(ann)
    assert await finish(ann) == (0, True)


async def test_a_crash_in_a_pause_loses_nothing(offline):
    ann = await alone(offline)
    await ann.send("pause")
    await offline.crash(down=60)
    ann = await offline.join(token=ann.token)
    await ann.send("pause", on=False)
    assert await finish(ann) == (6, True)


@pytest.mark.parametrize("end", ["restart", "crash"])
@pytest.mark.parametrize("served", [2, LOCKOUT_SECONDS + 1])
async def test_only_the_rest_of_a_wait_is_left_to_serve(offline, end, served):
    ann = await alone(offline, penalty="lockout")
    await call_wrongly(ann)
    await offline.clock.advance(served)
    await getattr(offline, end)()
    ann = await offline.join(token=ann.token)
    if served < LOCKOUT_SECONDS:
        assert (await ann.claim())["reason"] == "locked-out"
        await offline.clock.advance(LOCKOUT_SECONDS - served + 0.01)
    assert (await ann.claim())["type"] == "done"


async def test_a_failing_store_stops_the_clock_where_it_stood(offline):
    ann = await alone(offline)
    await offline.clock.advance(20)

    async def full(*step):
        raise StoreError("The disk is full.")

    async def unhealthy():
        return False

    offline.store.append, offline.store.healthy = full, unhealthy
    assert (await ann.claim())["reason"] == "store-failed"
    await offline.clock.advance(100)
    del offline.store.append, offline.store.healthy
    assert await finish(ann) == (26, True)


@pytest.mark.parametrize(
    ("frozen", "result"), [(SUSPENDED_SECONDS - 2, (9, True)), (60, (6 + BEAT_SECONDS, False))]
)
async def test_a_suspension_is_not_play_but_a_hiccup_is(offline, frozen, result):
    ann = await alone(offline)
    offline.clock.freeze(frozen)
    assert await finish(ann) == result


async def test_a_call_outlasts_a_suspension_and_still_runs_out(offline):
    ann, bo = await offline.race(call="first", penalty="minus-one")
    await bo.send("call")
    offline.clock.freeze(60)
    await offline.clock.advance(1)
    assert ann.scores == [0, 0]
    await offline.clock.advance(CALL_SECONDS)
    assert ann.scores == [0, -1]


@pytest.mark.parametrize("jump", [86_400, -86_400])
async def test_a_jump_in_the_time_of_day_changes_no_game(offline, jump):
    ann = await alone(offline)
    watcher = await offline.watch()
    ann.disconnect()
    await offline.clock.advance(AWAY_SECONDS)
    offline.clock.started += jump
    await offline.clock.advance(ABANDON_SECONDS - 10)
    assert watcher.view["phase"] == "playing"
    await offline.clock.advance(20)
    assert watcher.view["why"] == "abandoned"


@pytest.mark.parametrize(
    ("away", "phase"), [(8 * 3600, "playing"), (DAILY_ABANDON_SECONDS + 60, "over")]
)
async def test_a_daily_puzzle_waits_all_day_without_staying_in_memory(offline, away, phase):
    ann = await alone(offline, "daily", date="2031-03-14")
    ann.disconnect()
    await offline.clock.advance(2 * ABANDON_SECONDS)
    assert offline.rooms.held == {}
    offline.clock.started += away
    assert (await offline.join(token=ann.token)).view["phase"] == phase
