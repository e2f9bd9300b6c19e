"""Rooms as they are stored, with their games: replayed once, however many ask."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from tercet.games.log.checking import checked_replay
from tercet.games.log.records import no_such_game
from tercet.games.log.state import RoomState
from tercet.rooms.runtime import Runtime
from tercet.rooms.stored_log import LogReader

WORTH_KEEPING = 100
"""A room of fewer steps is quicker to replay than to remember."""
MOST_KEPT = 200_000
"""Steps in all the rooms that are remembered."""
KEEP_SECONDS = 300


class _Receipt(msgspec.Struct):
    receipt: str = ""


_read_receipt = msgspec.json.Decoder(_Receipt).decode


class Past(LogReader):
    """A room's `state` as far as it has been read, and its latest `receipts`."""

    state: RoomState

    def __init__(self, runtime: Runtime, code: str) -> None:
        super().__init__(runtime, code)
        self.asked = runtime.clock.now()
        self._unbilled = 0

    def bill(self) -> int:
        """How many steps have been replayed since this was last asked."""
        steps, self._unbilled = self._unbilled, 0
        return steps

    async def game(self, number: int) -> list[RoomState]:
        """The state after each step of one game, from its start to its end or to now."""
        if number not in self._games:
            raise no_such_game(number)
        start, last = self._games[number]
        with self._damage_explained():
            raw = await self.runtime.store.read(self.code, start.seq, last - start.seq + 1) or ()
        self._unbilled += len(raw)
        return await self.runtime.run_slow(lambda: [start, *checked_replay(raw[1:], start)])

    def _forget(self) -> None:
        super()._forget()
        self.receipts: deque[str] = deque(maxlen=self.runtime.limits.receipts)
        self._games: dict[int, tuple[RoomState, int]] = {}  # The first state, and the last seq.

    def _replay(self, step: bytes) -> None:
        before = self.state if self.length else None
        (state,) = checked_replay([step], before)
        number = state.round
        if number and number not in self._games:
            self._games[number] = (state, state.seq)
        elif number and before and not before.ended and self._games[number][1] == before.seq:
            self._games[number] = (self._games[number][0], state.seq)
        if receipt := _read_receipt(step).receipt:
            self.receipts.append(receipt)
        self.state = state
        self._unbilled += 1


class Pasts:
    """The long rooms that were asked about lately."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._kept: dict[str, Past] = {}  # The one asked about last comes last.

    @contextmanager
    def of(self, code: str) -> Iterator[Past]:
        past = self._kept.pop(code, None) or Past(self._runtime, code)
        self._kept[code] = past
        past.asked = self._runtime.clock.now()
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
