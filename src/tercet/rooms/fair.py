"""The fair queue: a room does one thing at a time, in the order that players reacted."""

import asyncio
import heapq
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import TypeAlias

from tercet.cards.deck import Cards
from tercet.rooms.clock import Clock

Job: TypeAlias = Callable[[], Awaitable[object]]

MAX_CREDIT = 0.25
SOON = 0.001  # Timers are no finer, and on a local network most holds are shorter.
_CLOSE_SECONDS = 2

log = logging.getLogger(__name__)


def hold(own: float | None, delays: Iterable[float | None]) -> float:
    """How long a claim waits: the slowest seated client's credit, less its own.

    A client's credit is its delay, up to a limit, and nothing until that has been measured.
    """
    slowest = max(filter(None, (own, *delays)), default=0)
    return min(slowest, MAX_CREDIT) - min(own or 0, MAX_CREDIT)


class FairQueue:
    """Runs jobs one after another, each no sooner than it is due, in one task until closed."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: list[tuple[float, int, Job]] = []
        self._order = count()
        self._closed = False
        self._stirred = asyncio.Event()
        self._worker = asyncio.create_task(self._work())

    def __len__(self) -> int:
        return len(self._waiting)

    def put(self, due: float, job: Job) -> None:
        if not self._closed:
            heapq.heappush(self._waiting, (due, next(self._order), job))
            self._stirred.set()

    def close(self) -> None:
        """Take no more jobs, and drop those that have not begun."""
        self._closed = True
        self._waiting.clear()
        self._stirred.set()

    async def finished(self) -> None:
        """After `close`, wait for the job under way."""
        await asyncio.wait([self._worker])

    async def _work(self) -> None:
        while not self._closed:
            self._stirred.clear()
            if not self._waiting:
                await self._stirred.wait()
            elif (wait := self._waiting[0][0] - self._clock.now()) > SOON:
                self._clock.call_later(wait, self._stirred.set)
                await self._stirred.wait()
            else:
                try:
                    await heapq.heappop(self._waiting)[2]()
                except Exception:  # A fault in one job must not stop the room.
                    log.exception("job failed")


class Margins:
    """Remembers the newest wins, to tell a loser how close it was. A call has no cards."""

    def __init__(self) -> None:
        self._wins: deque[tuple[float, Cards, int | None]] = deque(maxlen=6)

    def won(self, due: float, cards: Cards, seat: int | None = None) -> None:
        self._wins.appendleft((due, cards, seat))

    def behind(self, due: float, cards: Cards, reason: str, seat: int | None = None) -> int | None:
        """Milliseconds behind the rival who got this claim or call refused, if it was close."""
        for won, taken, winner in self._wins:
            if due - won < _CLOSE_SECONDS and _caused_refusal(taken, cards, reason):
                own = seat is not None and seat == winner
                return None if own else max(0, round(1000 * (due - won)))
        return None


def _caused_refusal(taken: Cards, cards: Cards, reason: str) -> bool:
    if reason == "too-late":
        return not set(taken).isdisjoint(cards)
    if reason == "already-found":  # In a hunt, different sets share cards.
        return set(taken) == set(cards)
    return reason == "called" and not taken
