"""What a busy server does together: deciding moves, and collecting garbage."""

import asyncio
import gc
import weakref
from time import monotonic

from tercet.rooms.fair import SOON
from tercet.server.process import beat, collector


async def test_work_that_comes_between_beats_is_done_together_and_in_due_order(monkeypatch):
    monkeypatch.setattr(beat, "SECONDS", 3600)
    pace, done, now = beat.Beat(), [], monotonic()
    pace(now, lambda: done.append("at once"))
    await asyncio.sleep(0.01)
    pace(now, lambda: done.append("second"))
    pace(now - 1, lambda: done.append("first"))
    pace(now + 7200, lambda: done.append("held"))
    await asyncio.sleep(0.01)
    assert done == ["at once"]
    pace._strike()
    assert done == ["at once", "first", "second"]


async def test_held_work_waits_until_it_is_due_and_holds_up_nothing_sooner():
    pace, done, now = beat.Beat(), asyncio.Queue(), monotonic()
    for wait in (3600, 0.05, 0):
        pace(now + wait, lambda wait=wait: done.put_nowait((wait, monotonic())))
    for expected in (0, 0.05):
        wait, at = await asyncio.wait_for(done.get(), 30)
        assert wait == expected
        assert at + SOON >= now + wait
    assert done.empty()


async def test_old_cycles_are_collected_once_memory_outgrows_the_sockets(monkeypatch):
    class Cycle:
        pass

    monkeypatch.setattr(collector, "STEP_SECONDS", 0)
    monkeypatch.setattr(collector, "STEPS_BETWEEN_COUNTS", 1)
    cycle, blocks = Cycle(), [1000]
    cycle.itself, alive = cycle, weakref.ref(cycle)
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: blocks[0])
    collecting = asyncio.create_task(collector.collect_in_steps(lambda: 10))
    await asyncio.sleep(0)
    del cycle
    for now, kept in ((7000, True), (9000, False)):
        blocks[0] = now
        for _ in range(3):
            await asyncio.sleep(0)
        assert (alive() is not None) == kept
    collecting.cancel()
    await asyncio.wait([collecting])
    assert gc.isenabled()
