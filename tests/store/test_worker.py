"""Grouping and deadlines, against a database that the test can hold up."""

import asyncio
import threading
import time

import pytest

from tercet.store import StoreError, UnsureError
from tercet.store.worker import Worker


class Held:
    shared = False

    def __init__(self):
        self.commits, self.times, self.probes = [], [], 0
        self.entered, self.free = threading.Event(), threading.Event()
        self.interrupted = asyncio.Event()

    def append(self, batch):
        self.times.append(time.monotonic())
        self.entered.set()
        assert self.free.wait(30)
        self.commits.append([code for code, *_ in batch])
        return ()

    def read(self, code, first, most):
        raise KeyError(code)

    def probe(self):
        self.probes += 1

    def interrupt(self):
        self.interrupted.set()

    def close(self):
        pass


def append(worker, code):
    return asyncio.create_task(worker.append(code, 1, 1, b""))


async def under_way(worker, database, code):
    task = append(worker, code)
    assert await asyncio.to_thread(database.entered.wait, 30)
    return task


async def test_appends_that_arrive_during_a_commit_share_the_next_after_a_gap():
    database = Held()
    worker = Worker(database, gap=0.05)
    began = time.monotonic()
    tasks = [await under_way(worker, database, "a"), *(append(worker, code) for code in "bcd")]
    await asyncio.sleep(0)
    database.free.set()
    await asyncio.gather(*tasks)
    assert database.commits == [["a"], ["b", "c", "d"]]
    assert database.times[1] >= began + 0.05
    await worker.close()


async def test_an_idle_store_commits_without_waiting_for_the_gap():
    database = Held()
    database.free.set()
    worker = Worker(database, gap=1.0, timeout=0.9)
    await append(worker, "a")
    assert database.commits == [["a"]]


async def test_a_stalled_write_is_in_doubt_and_those_behind_it_are_never_made():
    database = Held()
    worker = Worker(database, timeout=0.3)
    first, second = await under_way(worker, database, "a"), append(worker, "b")
    outcomes = await asyncio.gather(first, second, worker.healthy(), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes[:2]] == [UnsureError, StoreError]
    assert outcomes[2] is False
    await asyncio.wait_for(database.interrupted.wait(), 30)
    database.free.set()
    await append(worker, "c")
    assert database.commits == [["a"], ["c"]]
    await worker.close()


async def test_closing_does_not_wait_for_ever_on_a_dead_disk():
    database = Held()
    worker = Worker(database, timeout=0.2)
    stuck = await under_way(worker, database, "a")
    await worker.close()
    assert database.commits == []
    with pytest.raises(UnsureError):
        await stuck
    database.free.set()


async def test_a_caller_who_leaves_and_a_fault_of_ours_harm_nobody_else():
    database = Held()
    worker = Worker(database)
    (await under_way(worker, database, "a")).cancel()
    database.free.set()
    with pytest.raises(KeyError):
        await worker.read("x")
    await append(worker, "b")
    assert database.commits == [["a"], ["b"]]
    await worker.close()


async def test_a_crowd_of_health_checks_costs_one_write():
    database = Held()
    worker = Worker(database)
    assert all(await asyncio.gather(*(worker.healthy() for _ in range(100))))
    assert database.probes == 1
    await worker.close()
