"""A room that is not in memory is replayed once, and a little at a time."""

import asyncio
from itertools import pairwise

import pytest

from tercet.games.commands import RefusalError
from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps
from tercet.rooms import past, stored_log
from tests.games.records import states_of
from tests.rooms.offline import Offline
from tests.store.test_command import played

CODE = "11111111"
STEPS = played(*[99] * 70, 2)


@pytest.fixture
async def offline():
    offline = Offline()
    await fill(offline, STEPS)
    yield offline
    await offline.stop()


async def fill(offline, steps):
    offline.store.__init__()
    await offline.store.create(CODE, steps[0])
    for seq, step in enumerate(steps[1:], 1):
        await offline.store.append(CODE, 0, seq, step)


@pytest.fixture
def replayed(monkeypatch):
    """The seq of each step that has been replayed."""
    seqs, real = [], past.checked_replay

    def counting(raw, after):
        for state in real(raw, after):
            seqs.append(state.seq)
            yield state

    monkeypatch.setattr(past, "checked_replay", counting)
    return seqs


async def test_devices_that_open_a_long_room_share_one_replay(offline, replayed):
    async def device():
        for _ in range(3):
            await offline.rooms.state(CODE)
        return await offline.rooms.take(CODE)

    rooms = await asyncio.gather(*(device() for _ in range(6)))
    assert len(STEPS) > stored_log.PAGE
    assert replayed == list(range(len(STEPS)))
    assert rooms[0].state == list(replay(read_steps(await offline.store.read(CODE))))[-1]


async def test_other_rooms_get_turns_meanwhile(offline, replayed):
    looking, seen = asyncio.create_task(offline.rooms.state(CODE)), [0]
    while not looking.done():
        await asyncio.sleep(0)
        seen.append(len(replayed))
    assert max(b - a for a, b in pairwise(seen)) <= 2 * stored_log.SLICE


async def test_a_game_costs_only_its_own_steps(offline, replayed):
    room, steps = await offline.rooms.past(CODE), read_steps(STEPS)
    for number in (1, 55, 70, 71):
        replayed.clear()
        states = await room.game(number)
        assert states == states_of(steps, number)
        assert len(replayed) < len(states)
    with pytest.raises(RefusalError, match="no game number 72"):
        await room.game(72)


async def test_a_later_look_reads_only_what_another_server_has_added(offline, replayed):
    await fill(offline, STEPS[:-2])
    await offline.rooms.state(CODE)
    await fill(offline, STEPS)
    assert (await offline.rooms.state(CODE)).seq == len(STEPS) - 1
    assert replayed == list(range(len(STEPS)))


async def test_a_room_that_was_restored_or_pruned_is_not_remembered(offline):
    await offline.rooms.state(CODE)
    await fill(offline, STEPS[:200])
    assert (await offline.rooms.state(CODE)).seq == 199
    offline.store.__init__()
    assert await offline.rooms.state(CODE) is None


@pytest.mark.parametrize(("most", "seconds"), [(past.MOST_KEPT, past.KEEP_SECONDS + 2), (100, 2)])
async def test_rooms_are_forgotten_when_stale_or_too_many(
    offline, replayed, monkeypatch, most, seconds
):
    monkeypatch.setattr(past, "MOST_KEPT", most)
    await offline.rooms.state(CODE)
    await offline.clock.advance(seconds)
    await offline.rooms.state(CODE)
    assert len(replayed) == 2 * len(STEPS)
