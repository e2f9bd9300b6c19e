"""Handing print jobs, one at a time, to a process of their own, so that none stalls a game."""

import asyncio
import struct
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct, msgpack

from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.paper.choices import KitChoices, WorksheetChoices

# Before each message on the pipes: whether it is a refusal, and its length.
HEADER = struct.Struct("!?I")

MOST_JOBS = 8
_JOB_SECONDS = 90
_IDLE_SECONDS = 120


class Job(Struct, frozen=True):
    game: Game
    name: str
    choices: KitChoices | WorksheetChoices
    preview: bool


class UnavailableError(Exception):
    """Nothing was wrong with the job, but it cannot be done now."""


class PrintQueue:
    """The worker starts with the first job, is replaced if it dies, and is let go when idle."""

    def __init__(self) -> None:
        self.worker: Process | None = None
        self._turn = asyncio.Lock()
        self._jobs = 0
        self._idle: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, job: Job, is_wanted: Callable[[], bool]) -> bytes:
        """The job's PDF or preview. It is skipped if, by its turn, nobody wants it."""
        if self._jobs >= MOST_JOBS:
            raise UnavailableError("Many pages are being made just now: try again in a moment.")
        self._jobs += 1
        try:
            async with self._turn:
                if self._closed or not is_wanted():
                    raise UnavailableError("Printing has stopped: try again in a moment.")
                refused, body = await self._exchange(msgpack.encode(job))
        finally:
            self._jobs -= 1
        if refused:
            raise TercetError(body.decode())
        return body

    async def close(self) -> None:
        self._closed = True
        if worker := self.worker:
            self._stop()
            await worker.wait()

    async def _exchange(self, job: bytes) -> tuple[bool, bytes]:
        if self._idle:
            self._idle.cancel()
        try:
            async with asyncio.timeout(_JOB_SECONDS):
                if self.worker is None or self.worker.returncode is not None:
                    self.worker = await _start()
                jobs, replies = self.worker.stdin, self.worker.stdout
                assert jobs is not None
                assert replies is not None
                jobs.write(HEADER.pack(False, len(job)) + job)
                refused, length = HEADER.unpack(await replies.readexactly(HEADER.size))
                body = await replies.readexactly(length)
        except (OSError, EOFError):  # A timeout is the former, and a dead worker the latter.
            self._stop()
            raise UnavailableError(
                "Those pages could not be made: try again, or ask for fewer."
            ) from None
        except asyncio.CancelledError:  # Or its reply would be taken for the next job's.
            self._stop()
            raise
        self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._stop)
        return refused, body

    def _stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self.worker:
            with suppress(ProcessLookupError):
                self.worker.kill()
        self.worker = None


async def _start() -> Process:
    # -P keeps the current folder off the import path.
    return await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "tercet.server.printing_worker", stdin=PIPE, stdout=PIPE
    )
