"""The promises of `Store`. SQLite and PostgreSQL pass this one suite."""

import asyncio
import random
import time
from contextlib import closing

import pytest

from tercet.store import FencedError, Log, StoreError
from tercet.store.database import StoredRoom
from tercet.store.location import connect, open_store


async def owned(store, code):
    assert await store.create(code, b"first")
    return (await store.take(code)).epoch


async def test_a_room_gives_back_its_steps_in_order(store):
    epoch = await owned(store, "1")
    await store.append("1", epoch, 1, b"second")
    await store.append("1", epoch, 2, b"third")
    assert await store.read("1") == [b"first", b"second", b"third"]
    assert await store.take("1") == Log(epoch + 1, [b"first", b"second", b"third"])


async def test_steps_and_codes_are_never_interpreted(store):
    code = "'); DROP TABLE steps; -- %s \\ \" é"
    steps = [bytes(range(256)), b"", b"'%s\\", random.Random(1).randbytes(300_000)]
    assert await store.create(code, steps[0])
    epoch = (await store.take(code)).epoch
    for seq, step in enumerate(steps[1:], 1):
        await store.append(code, epoch, seq, step)
    assert await store.read(code) == steps
    assert await store.lost({code: epoch}) == set()


async def test_a_code_opens_one_room(store):
    made = await asyncio.gather(store.create("1", b"mine"), store.create("1", b"yours"))
    assert made == [True, False]
    assert await store.read("1") == [b"mine"]


async def test_an_unknown_room_is_none_and_takes_no_steps(store):
    assert await store.take("1") is None
    assert await store.take("1", 1) is None
    with pytest.raises(FencedError):
        await store.append("1", 1, 0, b"stray")
    assert await store.read("1") is None


async def test_taking_a_room_fences_its_old_owner(store):
    old = await owned(store, "1")
    new = (await store.take("1")).epoch
    with pytest.raises(FencedError):
        await store.append("1", old, 1, b"stale")
    await store.append("1", new, 1, b"fresh")
    assert await store.read("1") == [b"first", b"fresh"]


async def test_a_room_is_taken_back_only_by_its_last_owner(store):
    old = await owned(store, "1")
    new = (await store.take("1", old)).epoch
    with pytest.raises(FencedError):
        await store.take("1", old)
    assert await store.lost({"1": new}) == set()


@pytest.mark.parametrize("seq", [0, 1, 3])
async def test_a_step_is_never_replaced_and_never_follows_a_gap(store, seq):
    epoch = await owned(store, "1")
    await store.append("1", epoch, 1, b"second")
    with pytest.raises(FencedError):
        await store.append("1", epoch, seq, b"wrong")
    assert await store.read("1") == [b"first", b"second"]


@pytest.mark.parametrize("rooms", [3, 120])
async def test_one_fenced_room_does_not_fail_the_rest_of_its_commit(place, store, rooms):
    with closing(connect(**place)) as database:
        database.put([StoredRoom(str(n), 1, 0, [b"first"]) for n in range(rooms)])
    outcomes = await asyncio.gather(
        *(store.append(str(n), 0 if n % 60 == 1 else 1, 1, b"%d" % n) for n in range(rooms)),
        return_exceptions=True,
    )
    for n, outcome in enumerate(outcomes):
        assert isinstance(outcome, FencedError if n % 60 == 1 else type(None))
        assert (await store.read(str(n)))[1:] == ([] if outcome else [b"%d" % n])


async def test_of_appends_that_race_for_one_place_the_owner_s_first_wins(store):
    old = await owned(store, "1")
    new = (await store.take("1")).epoch
    outcomes = await asyncio.gather(
        store.append("1", old, 1, b"stale"),
        store.append("1", new, 1, b"fresh"),
        store.append("1", new, 1, b"again"),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [FencedError, type(None), FencedError]
    assert await store.read("1") == [b"first", b"fresh"]


async def test_lost_names_the_rooms_that_were_taken_or_removed(store):
    epochs = {code: await owned(store, code) for code in "123"}
    await store.take("2")
    assert await store.lost(epochs | {"gone": 1}) == {"2", "gone"}
    assert await store.lost({}) == set()


async def test_closing_finishes_the_appends_under_way(place, store, opened):
    epochs = {code: await owned(store, code) for code in "123"}
    appends = [asyncio.create_task(store.append(*room, 1, b"last")) for room in epochs.items()]
    await asyncio.sleep(0)
    await store.close()
    await asyncio.gather(*appends)
    with pytest.raises(StoreError, match="closed"):
        await store.read("1")
    assert not await store.healthy()

    again = await opened(**place)
    assert await again.healthy()
    for code, epoch in epochs.items():
        assert await again.take(code) == Log(epoch + 1, [b"first", b"last"])


async def test_whole_rooms_go_in_and_come_out_unchanged(place, store):
    rooms = [StoredRoom(f"{-n:08}", n, 1_700_000_000 + n, [b"a", b"\0%d" % n]) for n in range(205)]
    with closing(connect(**place)) as database:
        database.put(rooms)
        database.put([StoredRoom(rooms[0].code, 9, 9, [b"another", b"room", b"entirely"])])
        assert list(database.rooms()) == rooms


async def test_a_room_that_is_used_while_being_pruned_stays(place, store):
    since = int(time.time()) - 1000
    with closing(connect(**place)) as database:
        database.put(
            [StoredRoom(code, 1, since - 1, [b"old"]) for code in ("idle", "taken", "played")]
        )
        database.put([StoredRoom("recent", 1, since, [b"new"])])
        doomed = database.unused(since)
        assert doomed == ["idle", "taken", "played"]
        await store.take("taken")
        await store.append("played", 1, 1, b"move")
        assert database.remove(doomed, since) == 1
        assert [room.code for room in database.rooms()] == ["taken", "played", "recent"]


async def test_a_pruned_room_fences_its_owner_and_frees_its_code(place, store):
    epoch = await owned(store, "1")
    await store.append("1", epoch, 1, b"second")
    with closing(connect(**place)) as database:
        assert database.remove(["1"], int(time.time()) + 1000) == 1
    with pytest.raises(FencedError):
        await store.append("1", epoch, 2, b"late")
    assert await store.create("1", b"anew")
    assert await store.read("1") == [b"anew"]


async def test_only_one_place_may_be_named(path):
    with pytest.raises(StoreError, match="not both"):
        await open_store(path, "postgresql://127.0.0.1/unused")
    assert not path.parent.exists()


async def test_a_part_of_a_log_can_be_read_or_taken(store):
    await store.create("1", b"0")
    for seq in range(1, 5):
        await store.append("1", 0, seq, b"%d" % seq)
    assert await store.read("1", 1, 2) == [b"1", b"2"]
    assert await store.read("1", 5) == []
    assert await store.read("2", 5) is None
    assert await store.take("1", first=4) == Log(1, [b"4"])
    assert await store.take("1", 1, first=5) == Log(2, [])


async def test_rooms_are_found_by_how_their_first_step_begins(place, opened):
    store = await opened(**place)
    for code, step in [
        ("33333333", b"class 1"),
        ("44444444", b"a class"),
        ("22222222", b"class 2"),
    ]:
        await store.create(code, step)
    await store.append("44444444", (await store.take("44444444")).epoch, 1, b"class 3")
    assert await store.beginning_with(b"class") == ["33333333", "22222222"]
