"""Handing slow jobs, one at a time, to a process of their own, so that none stalls a game."""

import asyncio
import struct
import sys
from asyncio.subprocess import PIPE, Process, create_subprocess_exec
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack, suppress
from weakref import ref

from cachetools import LRUCache
from msgspec import Struct, msgpack, structs

from tercet.errors import GameError
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.language import N_, _
from tercet.paper.choices import KitChoices, WorksheetChoices
from tercet.server.limits import Places

# Before each message on the pipes: whether it is a refusal, and its length.
HEADER = struct.Struct("!?I")

# Both flags keep the current folder off the import path. The Windows launcher's must be passed on.
_WORKER = sys.executable, "-I" if sys.flags.isolated else "-P", "-m", "tercet.server.jobs.worker"

MOST_JOBS = 12
MOST_JOBS_EACH = 6

Askers = list[Callable[[], bool]]
"""For each who asked for a job, whether they still want it."""


class Timeouts(Struct, frozen=True):
    """Seconds after which the worker is stopped: of one job, of work in all, or of idleness."""

    stuck: float = 90
    long_job: float = 2
    idle: float = 120


class Photo(Struct, tag=True):
    data: bytes
    shaded: bool
    language: str


class Job(Struct, frozen=True, tag=True):
    game: Game
    name: str
    choices: KitChoices | WorksheetChoices
    preview: bool
    language: str = "en"


class Preview(Struct):
    """`pages` counts them all, and `images` are the first few, as PNG.

    `daily` has the cards of a daily puzzle, on which the browser then counts no time.
    """

    summary: str
    pages: int
    images: Sequence[bytes]
    daily: Sequence[str] = ()


class JobQueue:
    """The worker starts with the first job, is replaced if it dies, and is let go when idle."""

    # What the asker is told.
    full: str
    stopped: str
    failed: str

    def __init__(self, timeouts: Timeouts) -> None:
        self.timeouts, self.places = timeouts, Places(MOST_JOBS_EACH, MOST_JOBS, self.full)
        self.worker: Process | None = None
        self._lock = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None
        self._ending: set[asyncio.Task[object]] = set()
        self._closed = False
        self._worked = 0.0

    async def work(self, job: Job | Photo, is_wanted: Callable[[], bool]) -> bytes:
        """A PDF, a preview or a reading. It is skipped if, by its turn, nobody wants it."""
        async with self._lock:
            if self._closed or not is_wanted():
                raise RefusalError("busy", _(self.stopped))
            refused, body = await self._exchange(msgpack.encode(job))
        if refused:
            raise GameError(body.decode())
        return body

    async def close(self) -> None:
        self._closed = True
        self._kill()
        async with self._lock:
            self._stop()
        await asyncio.gather(*self._ending)

    async def _exchange(self, job: bytes) -> tuple[bool, bytes]:
        if self._idle:
            self._idle.cancel()
        clock = asyncio.get_running_loop()
        start = clock.time()
        try:
            async with asyncio.timeout(self.timeouts.stuck):
                if self.worker is None or self.worker.returncode is not None:
                    self.worker = await create_subprocess_exec(*_WORKER, stdin=PIPE, stdout=PIPE)
                    self._worked = 0
                jobs, replies = self.worker.stdin, self.worker.stdout
                assert jobs
                assert replies
                jobs.write(HEADER.pack(False, len(job)) + job)
                refused, length = HEADER.unpack(await replies.readexactly(HEADER.size))
                body = await replies.readexactly(length)
        except (OSError, EOFError):  # A timeout is the former, and a dead worker the latter.
            self._stop()
            raise RefusalError("busy", _(self.failed)) from None
        except asyncio.CancelledError:  # Or its reply would be taken for the next job's.
            self._stop()
            raise
        # Typst keeps what it laid out, and after a long job or several that is much memory.
        self._worked += clock.time() - start
        if self._worked > self.timeouts.long_job:
            self._stop()
        else:
            self._idle = clock.call_later(self.timeouts.idle, self._stop)
        return refused, body

    def _stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self.worker:
            self._kill()
            # Its pipes close only once they have been read to the end.
            self._ending.add(ending := asyncio.create_task(self.worker.communicate()))
            ending.add_done_callback(self._ending.discard)
        self.worker = None

    def _kill(self) -> None:
        if self.worker:
            with suppress(ProcessLookupError):
                self.worker.kill()


class PrintQueue(JobQueue):
    """Each printout is made once, however many ask for it: a class all opens the same link."""

    full = N_("Many pages are being made just now: try again in a moment.")
    stopped = N_("Printing has stopped: try again in a moment.")
    failed = N_("Those pages could not be made: try again, or ask for fewer.")

    def __init__(self, timeouts: Timeouts | None = None, kept_bytes: int = 32_000_000) -> None:
        super().__init__(timeouts or Timeouts())
        self._kept: LRUCache[Hashable, bytes] = LRUCache(kept_bytes, getsizeof=len)
        self._making: dict[Job, tuple[asyncio.Task[bytes], Askers]] = {}

    async def run(self, job: Job, address: str, is_wanted: Callable[[], bool]) -> bytes:
        key = ref(job.game), structs.replace(job, game=None)  # A result must not keep its game.
        if kept := self._kept.get(key):
            return kept
        if job not in self._making:
            place = ExitStack()
            place.enter_context(self.places.one_for(address))
            result = asyncio.create_task(self._make(job, key, place))
            # If everyone has left, nobody else will read its refusal.
            result.add_done_callback(lambda task: task.cancelled() or task.exception())
            self._making[job] = result, []
        result, askers = self._making[job]
        askers.append(is_wanted)
        return await asyncio.shield(result)

    async def _make(self, job: Job, key: Hashable, place: ExitStack) -> bytes:
        try:
            body = await self.work(job, lambda: any(wants() for wants in self._making[job][1]))
        finally:
            del self._making[job]
            place.close()
        if len(body) <= self._kept.maxsize:
            self._kept[key] = body
        return body


class PhotoQueue(JobQueue):
    """It keeps nothing, and has its own worker, so that nobody at a table waits for a long PDF."""

    full = stopped = failed = N_("The photograph could not be read just now. Try again.")

    def __init__(self) -> None:
        super().__init__(Timeouts(stuck=45, long_job=600, idle=600))
