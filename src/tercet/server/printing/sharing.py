"""Making each printout once, however many ask for it: a class all opens the same link."""

import asyncio
from collections.abc import Callable, Hashable
from weakref import ref

from cachetools import LRUCache
from msgspec import structs

from tercet.server.printing.queue import Job, PrintQueue, Timeouts

KEPT_BYTES = 32_000_000

Askers = list[Callable[[], bool]]
"""For each who asked for a job, whether they still want it."""


def _key(job: Job) -> Hashable:
    """A kept result must not keep its game, which may be far larger."""
    return ref(job.game), structs.replace(job, game=None)


class SharingQueue(PrintQueue):
    """Identical jobs take one place in the queue, and the latest results are kept."""

    def __init__(self, timeouts: Timeouts | None = None, kept_bytes: int = KEPT_BYTES) -> None:
        super().__init__(timeouts)
        self._kept: LRUCache[Hashable, bytes] = LRUCache(kept_bytes, getsizeof=len)
        self._making: dict[Job, tuple[asyncio.Task[bytes], Askers]] = {}

    async def run(self, job: Job, address: str, is_wanted: Callable[[], bool]) -> bytes:
        if kept := self._kept.get(_key(job)):
            return kept
        if job not in self._making:
            askers: Askers = []
            result = asyncio.create_task(self._make(job, address, askers))
            # If everyone has left, nobody else will read its refusal.
            result.add_done_callback(lambda task: task.cancelled() or task.exception())
            self._making[job] = result, askers
        result, askers = self._making[job]
        askers.append(is_wanted)
        try:
            return await asyncio.shield(result)
        finally:
            askers.remove(is_wanted)

    async def _make(self, job: Job, address: str, askers: Askers) -> bytes:
        try:
            body = await super().run(job, address, lambda: any(wants() for wants in askers))
        finally:
            del self._making[job]
        if len(body) <= self._kept.maxsize:
            self._kept[_key(job)] = body
        return body
