"""Replaying rooms from the store: once however many ask, and in slices that hold up nobody."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from tercet.games.commands import RefusalError
from tercet.games.log.checking import checked_replay
from tercet.games.log.records import ClassCodeError, no_such_game, unreadable
from tercet.games.log.state import RoomState
from tercet.rooms.runtime import Runtime
from tercet.store import DamagedError

PAGE = 500
"""Steps read at once. Other rooms' moves wait for the store meanwhile."""
SLICE = 50
"""Steps replayed before other rooms get a turn."""
WORTH_KEEPING = 100
"""A room of fewer steps is quicker to replay than to remember."""
MOST_KEPT = 200_000
"""Steps in all the rooms that are remembered."""
KEEP_SECONDS = 300

log = logging.getLogger(__name__)


class _Receipt(msgspec.Struct):
    receipt: str = ""


_read_receipt = msgspec.json.Decoder(_Receipt).decode


class Past:
    """What has been replayed of one room. Logs only grow, so a later look reads only the rest."""

    def __init__(self, runtime: Runtime, code: str) -> None:
        self._runtime, self._code = runtime, code
        self._turn = asyncio.Lock()
        self.asked = runtime.clock.now()
        self._unbilled = 0
        self._forget()

    @property
    def length(self) -> int:
        return self.state.seq + 1 if self.state else 0

    def bill(self) -> int:
        """How many steps have been replayed since this was last asked."""
        steps, self._unbilled = self._unbilled, 0
        return steps

    async def catch_up(self) -> RoomState | None:
        """The room as it is stored now, or None if there is none."""
        async with self._turn:
            with self._damage_explained():
                while await self._read_page():
                    pass
            return self.state

    async def take(self) -> tuple[int, RoomState, list[str]] | None:
        """Become the room's owner. Gives its epoch, its state and its latest receipts."""
        if not await self.catch_up():  # So a damaged room is never taken from its owner.
            return None
        async with self._turn:
            with self._damage_explained():
                taken = await self._runtime.store.take(self._code, first=max(self.length - 1, 0))
                if taken is None:
                    return None
                if not await self._extend(taken.steps):
                    while await self._read_page():
                        pass
            return (taken.epoch, self.state, list(self._receipts)) if self.state else None

    async def game(self, number: int) -> list[RoomState]:
        """The state after each step of one game, from its start to its end or to now."""
        if number not in self._games:
            raise no_such_game(number)
        start, last = self._games[number]
        with self._damage_explained():
            raw = await self._runtime.store.read(self._code, start.seq, last - start.seq + 1) or ()
        self._unbilled += len(raw)
        return await self._runtime.run_slow(lambda: [start, *checked_replay(raw[1:], start)])

    @contextmanager
    def _damage_explained(self) -> Iterator[None]:
        try:
            yield
        except ClassCodeError:
            raise
        except (DamagedError, RefusalError) as error:
            log.error("room unreadable: %s", error, extra={"room": self._code})
            raise unreadable() from error

    def _forget(self) -> None:
        self.state: RoomState | None = None
        self._last_step = b""
        self._receipts: deque[str] = deque(maxlen=self._runtime.limits.receipts)
        self._games: dict[int, tuple[RoomState, int]] = {}  # The first state, and the last seq.

    async def _read_page(self) -> bool:
        """Whether there may be more."""
        raw = await self._runtime.store.read(self._code, max(self.length - 1, 0), PAGE) or ()
        return not await self._extend(raw) or len(raw) == PAGE

    async def _extend(self, raw: Sequence[bytes]) -> bool:
        """Given the steps from the last one known. False if the log is no longer the same one."""
        if self.state:
            if not raw or raw[0] != self._last_step:  # It has been pruned, or restored.
                self._forget()
                return False
            raw = raw[1:]
        for count, (step, state) in enumerate(
            zip(raw, checked_replay(raw, self.state), strict=True), 1
        ):
            self._note(step, state)
            if count % SLICE == 0:
                await asyncio.sleep(0)
        return True

    def _note(self, step: bytes, state: RoomState) -> None:
        before, number = self.state, state.round
        if number and number not in self._games:
            self._games[number] = (state, state.seq)
        elif number and before and not before.ended and self._games[number][1] == before.seq:
            self._games[number] = (self._games[number][0], state.seq)
        if receipt := _read_receipt(step).receipt:
            self._receipts.append(receipt)
        self.state, self._last_step = state, step
        self._unbilled += 1


class Pasts:
    """The long rooms that were asked about lately."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._kept: OrderedDict[str, Past] = OrderedDict()

    @contextmanager
    def of(self, code: str) -> Iterator[Past]:
        past = self._kept.get(code) or Past(self._runtime, code)
        past.asked = self._runtime.clock.now()
        self._kept[code] = past
        self._kept.move_to_end(code)
        try:
            yield past
        finally:
            if past.length < WORTH_KEEPING and self._kept.get(code) is past:
                del self._kept[code]

    def tidy(self) -> None:
        """Forget those asked about longest ago, while they are stale or too many."""
        stale = self._runtime.clock.now() - KEEP_SECONDS
        steps = sum(past.length for past in self._kept.values())
        for code, past in list(self._kept.items()):
            if steps <= MOST_KEPT and past.asked > stale:
                break
            steps -= past.length
            del self._kept[code]
