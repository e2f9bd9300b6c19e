"""A room's or a class's log in the store: reading it as it grows, and writing it as its owner."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from tercet.games.commands import RefusalError
from tercet.games.log.records import ClassCodeError, unreadable
from tercet.language import _
from tercet.rooms.runtime import Runtime
from tercet.store import DamagedError, FencedError, StoreError, UnsureError

PAGE = 500
"""Steps read at once. Other rooms' moves wait for the store meanwhile."""
SLICE = 50
"""Steps replayed before other rooms get a turn."""
RETRY_SECONDS = 0.3
PATIENCE_SECONDS = 4
"""How long a request waits for its change to be stored."""
TRIES = 5  # Another server may take a class, or a room, at any moment.

T = TypeVar("T")

log = logging.getLogger(__name__)


async def despite_takeovers(attempt: Callable[[], Awaitable[T]]) -> T:
    """Each attempt takes a log and writes to it. One that is fenced meanwhile is made again."""
    for _try in range(TRIES):
        with suppress(FencedError):
            return await attempt()
    raise RefusalError("busy", _("The room is busy. Try again."))


class LogWriter:
    """The right to add to a log, which lasts until another server takes it."""

    def __init__(self, runtime: Runtime, code: str, epoch: int) -> None:
        self._runtime, self._code, self.epoch = runtime, code, epoch

    async def append(self, seq: int, step: bytes, waits: Callable[[], bool]) -> None:
        """If a commit is in doubt, find out how it went, for as long as the caller `waits`."""
        try:
            await self._runtime.store.append(self._code, self.epoch, seq, step)
        except UnsureError as error:
            log.error("commit in doubt: %s", error, extra={"room": self._code})
            if not await self._was_stored(seq, waits):
                raise

    async def _was_stored(self, seq: int, waits: Callable[[], bool]) -> bool:
        """Taking the log again stops the doubtful write for good, and shows if it had landed."""
        while waits():
            try:
                taken = await self._runtime.store.take(self._code, self.epoch)
            except FencedError:
                raise
            except DamagedError:
                break
            except StoreError:
                await self._runtime.clock.sleep(RETRY_SECONDS)
                continue
            if taken is None:
                break
            self.epoch = taken.epoch
            return len(taken.steps) > seq
        raise FencedError("The room is no longer this server's.")


class LogReader(ABC):
    """What has been replayed of one log. Logs only grow, so a later look reads only the rest."""

    def __init__(self, runtime: Runtime, code: str) -> None:
        self.runtime, self.code = runtime, code
        self._turn = asyncio.Lock()
        self._forget()

    async def catch_up(self) -> bool:
        """Replay whatever has been stored since. False if there is no such log."""
        async with self._turn:
            with self._damage_explained():
                await self._read_pages()
            return self.length > 0

    async def take(self) -> LogWriter | None:
        """Become the log's owner, and replay all that earlier owners stored."""
        if not await self.catch_up():  # So a damaged log is never taken from its owner.
            return None
        async with self._turn:
            with self._damage_explained():
                taken = await self.runtime.store.take(self.code, first=max(self.length - 1, 0))
                if taken and not await self._extend(taken.steps):
                    await self._read_pages()
            if not (taken and self.length):
                return None
            return LogWriter(self.runtime, self.code, taken.epoch)

    @abstractmethod
    def _replay(self, step: bytes) -> None:
        """Take in the step that follows the `length` that are known."""

    def _forget(self) -> None:
        self.length, self._last_step = 0, b""

    @contextmanager
    def _damage_explained(self) -> Iterator[None]:
        try:
            yield
        except ClassCodeError:
            raise
        except (DamagedError, RefusalError) as error:
            log.error("room unreadable: %s", error, extra={"room": self.code})
            raise unreadable() from error

    async def _read_pages(self) -> None:
        while True:
            raw = await self.runtime.store.read(self.code, max(self.length - 1, 0), PAGE) or ()
            if await self._extend(raw) and len(raw) < PAGE:
                return

    async def _extend(self, raw: Sequence[bytes]) -> bool:
        """Given the steps from the last one known. False if the log is no longer the same one."""
        if self.length:
            if not raw or raw[0] != self._last_step:  # It has been pruned, or restored.
                self._forget()
                return False
            raw = raw[1:]
        for count, step in enumerate(raw, 1):
            self._replay(step)
            self.length, self._last_step = self.length + 1, step
            if count % SLICE == 0:
                await asyncio.sleep(0)
        return True
