"""A `Store` over any `Database`: one thread, commits grouped across rooms, bounded waits."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar

from tercet.store import ALL, FencedError, Log, StoreError, UnsureError
from tercet.store.database import TAKEN, Append, Database

T = TypeVar("T")

GAP = 0.008
"""Seconds between commits of steps, which cost far more than a step. Other calls run meanwhile."""
TIMEOUT = 4.0
"""Seconds after which a call fails, whatever the database is doing."""
BATCH = 1000
"""The most steps in one commit."""
ERASE_AGAIN = 1.0
"""Seconds between tries at erasing, while a reader puts it off."""

_FIRST, _IN_TURN = range(2)
_Call = tuple[int, int, Callable[[], Any], Future[Any]]
"""Its rank, its order within that, the work and its outcome."""


class Worker:
    """Runs a database on a thread of its own, which is left behind if it sticks on a dead disk."""

    def __init__(self, database: Database, gap: float = GAP, timeout: float = TIMEOUT) -> None:
        self._database, self._gap, self._timeout = database, gap, timeout
        self.shared = database.shared
        self._calls: PriorityQueue[_Call] = PriorityQueue()
        self._order = count()
        self._began = 0.0
        self._appends: deque[tuple[Append, asyncio.Future[Any], float]] = deque()
        self._committing: asyncio.Task[None] | None = None
        self._probe: asyncio.Future[Any] | None = None
        self._erasing: asyncio.Task[None] | None = None
        self._closing = False
        threading.Thread(target=self._work, name="store", daemon=True).start()

    async def create(self, code: str, step: bytes) -> bool:
        return await self._call(lambda: self._database.create(code, step))

    async def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        return await self._call(lambda: self._database.take(code, epoch, first))

    async def append(self, code: str, epoch: int, seq: int, step: bytes) -> None:
        self._refuse_if_closed()
        answer = asyncio.get_running_loop().create_future()
        self._appends.append(((code, epoch, seq, step), answer, time.monotonic()))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_appends())
        if fault := await answer:
            raise fault

    async def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        return await self._call(lambda: self._database.read(code, first, most))

    async def beginning_with(self, mark: bytes) -> Sequence[str]:
        return await self._call(lambda: self._database.beginning_with(mark))

    async def lost(self, epochs: Mapping[str, int]) -> set[str]:
        now = await self._call(partial(self._database.epochs, list(epochs))) if epochs else {}
        return {code for code, epoch in epochs.items() if now.get(code) != epoch}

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
            self._probe = asyncio.gather(self._call(self._database.probe), return_exceptions=True)
        return not any(await asyncio.shield(self._probe))

    async def close(self) -> None:
        if self._closing:
            return
        self._closing = True
        if self._erasing:
            self._erasing.cancel()
        if self._committing:
            await asyncio.wait([self._committing])
        with suppress(StoreError):
            await self._run(self._database.close, _IN_TURN, self._timeout)

    def _refuse_if_closed(self) -> None:
        if self._closing:
            raise StoreError("The store is closed.")

    async def _call(self, work: Callable[[], T]) -> T:
        self._refuse_if_closed()
        return await self._run(work, _IN_TURN, self._timeout)

    async def _run(self, work: Callable[[], T], rank: int, seconds: float) -> T:
        call: Future[T] = Future()
        self._calls.put((rank, next(self._order), work, call))
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(call)
        except TimeoutError:
            if call.cancel():
                raise StoreError("The store is not answering.") from None
            # A call that only waited long for its turn is no reason to cut the connection.
            left = self._began + self._timeout - time.monotonic()
            asyncio.get_running_loop().call_later(left, self._interrupt, call)
            raise UnsureError("The store did not answer in time.") from None

    def _interrupt(self, call: Future[Any]) -> None:
        if call.running():
            self._database.interrupt()

    async def _commit_appends(self) -> None:
        while self._appends:
            waiting = [self._appends.popleft() for _ in range(min(BATCH, len(self._appends)))]
            batch, answers, asked = zip(*waiting, strict=True)
            left = asked[0] + self._timeout - time.monotonic()
            faults: Sequence[Exception | None]
            try:
                faults = await self._run(partial(self._commit, batch), _FIRST, left)
            except Exception as error:  # One each, or every waiter would add to one traceback.
                faults = [copy(error) for _ in batch]
            for answer, fault in zip(answers, faults, strict=True):
                if not answer.cancelled():
                    answer.set_result(fault)
            await asyncio.sleep(self._gap)

    # The rest runs on the store's thread.

    def _work(self) -> None:
        work = None
        while work != self._database.close:
            _rank, _order, work, call = self._calls.get()
            if call.set_running_or_notify_cancel():
                self._began = time.monotonic()
                try:
                    call.set_result(work())
                except Exception as error:  # It reaches the caller, and the thread lives.
                    call.set_exception(error)

    def _commit(self, batch: Sequence[Append]) -> list[FencedError | None]:
        # Of two appends that race for one room, only the first of the newest epoch can be right.
        chosen: dict[str, Append] = {}
        for append in batch:
            if append[1] > chosen.setdefault(append[0], append)[1]:
                chosen[append[0]] = append
        tried = list(chosen.values())
        for index in self._database.append(tried):
            del chosen[tried[index][0]]
        return [None if chosen.get(append[0]) is append else FencedError(TAKEN) for append in batch]
