"""A `Store` over any `Database`: one thread, commits grouped across rooms, bounded waits."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from msgspec import Struct

from tercet.store import ALL, FencedError, Log, StoreError, UnsureError
from tercet.store.database import TAKEN, Append, Database

T = TypeVar("T")

GAP = 0.004
"""Seconds from one commit of steps to the next, at least. A commit costs far more than a step."""
TIMEOUT = 4.0
"""Seconds after which a call fails, whatever the database is doing."""
BATCH = 1000
"""The most steps in one commit."""
ERASE_AGAIN = 1.0
"""Seconds between tries at erasing, while a reader puts it off."""


class _Call(Struct, gc=False):
    work: Any  # An `Append`, or for any other call a function of no arguments.
    answer: asyncio.Future[Any]
    asked: float


class Worker:
    """Runs a database on a thread of its own, and answers on the loop that made it.

    The loop wakes the thread and hears from it once a commit. One timer watches every deadline,
    which is cheaper than a timeout a call.
    """

    def __init__(self, database: Database, gap: float = GAP, timeout: float = TIMEOUT) -> None:
        self._database, self._gap, self._timeout = database, gap, timeout
        self._loop = asyncio.get_running_loop()
        self._appends: deque[_Call] = deque()
        self._others: deque[_Call] = deque()
        self._running: tuple[float, Sequence[_Call]] = (0, ())
        self._queue_lock = threading.Lock()  # Held to take calls off a queue.
        self._wake: SimpleQueue[None] = SimpleQueue()
        self._timer: asyncio.TimerHandle | None = None
        self._probe: asyncio.Future[bool] | None = None
        self._erasing: asyncio.Task[None] | None = None
        self._closing = False
        self._closed = asyncio.Event()
        threading.Thread(target=self._work, name="store", daemon=True).start()

    @property
    def shared(self) -> bool:
        return self._database.shared

    async def create(self, code: str, step: bytes) -> bool:
        return await self._call(lambda: self._database.create(code, step))

    async def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        return await self._call(lambda: self._database.take(code, epoch, first))

    async def append(self, code: str, epoch: int, seq: int, step: bytes) -> None:
        await self._enqueue(self._appends, (code, epoch, seq, step))

    async def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        return await self._call(lambda: self._database.read(code, first, most))

    async def beginning_with(self, mark: bytes) -> Sequence[str]:
        return await self._call(lambda: self._database.beginning_with(mark))

    async def lost(self, epochs: Mapping[str, int]) -> set[str]:
        held = dict(epochs)
        now = await self._call(lambda: self._database.epochs(list(held))) if held else {}
        return {code for code, epoch in held.items() if now.get(code) != epoch}

    async def delete(self, codes: Sequence[str]) -> None:
        await self._call(lambda: self._database.remove(codes, since=2**62))
        await self.erase()

    async def erase(self, delay: float = 0) -> None:
        """Clear what was deleted out of the store's files: now, or else as soon as can be."""
        await asyncio.sleep(delay)
        try:
            if await self._call(self._database.erase):
                return
            delay = ERASE_AGAIN
        except StoreError:  # Such as a full disk, which is slow both to find and to pass.
            delay = 60 * ERASE_AGAIN
        if self._erasing and self._erasing is not asyncio.current_task():
            self._erasing.cancel()
        self._erasing = None if self._closing else asyncio.create_task(self.erase(delay))

    async def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        return await self._call(lambda: self._database.swap_notices(server, notice, seconds))

    async def healthy(self) -> bool:
        if self._probe is None or self._probe.done():  # Many who ask at once share one write.
            self._probe = asyncio.ensure_future(self._writable())
        return await asyncio.shield(self._probe)

    async def close(self) -> None:
        self._closing = True
        if self._erasing:
            self._erasing.cancel()
        self._wake.put(None)
        with suppress(TimeoutError):  # A thread that is stuck on a dead disk is left behind.
            await asyncio.wait_for(self._closed.wait(), self._timeout * 1.25)

    async def _writable(self) -> bool:
        try:
            await self._call(self._database.probe)
        except StoreError:
            return False
        return True

    def _call(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self._enqueue(self._others, work)

    def _enqueue(self, queue: deque[_Call], work: object) -> asyncio.Future[Any]:
        if self._closing:
            raise StoreError("The store is closed.")
        answer = self._loop.create_future()
        queue.append(_Call(work, answer, time.monotonic()))
        if len(queue) <= 1:  # Wake it once the others that are running now have added theirs.
            self._loop.call_soon(self._wake.put, None)
        if self._timer is None:
            self._timer = self._loop.call_later(self._timeout / 16, self._fail_overdue)
        return answer

    def _fail_overdue(self) -> None:
        """Fail the calls that have waited too long, and look again while any is left."""
        overdue = time.monotonic() - self._timeout
        with self._queue_lock:
            for queue in (self._appends, self._others):
                while queue and queue[0].asked < overdue:
                    _answer([queue.popleft()], [StoreError("The store is not answering.")])
            began, calls = self._running
            for call in calls:
                if call.asked < overdue:
                    _answer([call], [UnsureError("The store did not answer in time.")])
            if calls and began < overdue:
                self._database.interrupt()
            busy = calls or self._appends or self._others
        self._timer = (
            self._loop.call_later(self._timeout / 16, self._fail_overdue) if busy else None
        )

    # The rest runs on the store's thread.

    def _work(self) -> None:
        due = 0.0
        while not self._closing or self._appends or self._others:
            now = time.monotonic()
            if self._appends and now >= due:
                due = now + self._gap
                self._run(self._appends, BATCH, self._commit)
            elif not self._others:
                self._wait(due - now if self._appends else 0)
            # Other calls get a turn however slow commits are, and cannot hold up the next for long.
            until = time.monotonic() + self._gap
            while self._others and time.monotonic() <= until:
                self._run(self._others, 1, lambda works: [works[0]()])
        self._database.close()
        self._call_on_loop(self._closed.set)

    def _wait(self, seconds: float) -> None:
        while not self._wake.empty():
            self._wake.get()
        if seconds > 0:
            time.sleep(seconds)
            return
        if not (self._appends or self._others or self._closing):
            self._wake.get()

    def _run(self, queue: deque[_Call], most: int, do: Callable[[list[Any]], list[Any]]) -> None:
        with self._queue_lock:
            calls = [queue.popleft() for _ in range(min(most, len(queue)))]
            self._running = (time.monotonic(), calls)
        if not calls:
            return
        try:
            results = do([call.work for call in calls])
        except StoreError as error:  # One each, or every waiter would add to one traceback.
            results = [type(error)(*error.args) for _ in calls]
        except Exception as error:  # A fault of ours reaches the caller, and the thread lives.
            results = [error] * len(calls)
        self._running = (0, ())
        self._call_on_loop(_answer, calls, results)

    def _commit(self, batch: list[Append]) -> list[FencedError | None]:
        # Of two appends that race for one room, only the first of the newest epoch can be right.
        chosen: dict[str, Append] = {}
        for append in batch:
            if append[1] > chosen.setdefault(append[0], append)[1]:
                chosen[append[0]] = append
        tried = list(chosen.values())
        for index in self._database.append(tried):
            del chosen[tried[index][0]]
        return [None if chosen.get(append[0]) is append else FencedError(TAKEN) for append in batch]

    def _call_on_loop(self, callback: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
            self._loop.call_soon_threadsafe(callback, *arguments)


def _answer(calls: Sequence[_Call], results: Sequence[object]) -> None:
    for call, result in zip(calls, results, strict=True):
        if call.answer.done():
            continue
        if isinstance(result, Exception):
            call.answer.set_exception(result)
        else:
            call.answer.set_result(result)
