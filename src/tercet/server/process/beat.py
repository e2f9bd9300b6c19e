"""Letting all the rooms that have work do it together, every few milliseconds."""

import asyncio
import heapq
from collections.abc import Callable
from itertools import count
from math import inf
from time import monotonic

from tercet.rooms.fair import SOON

SECONDS = 0.007


class Beat:
    """Moves that are decided together share one commit, and find the processor's caches warm.

    A move was given its place in its room's queue on arrival, so waiting changes no race. On a
    quiet server nothing waits.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._timer: asyncio.TimerHandle | None = None
        self._earliest, self._planned = 0.0, inf

    def __call__(self, due: float, callback: Callable[[], None]) -> None:
        """Call back at the first beat that is not before `due`."""
        heapq.heappush(self._waiting, (due, next(self._order), callback))
        if due < self._planned > self._earliest:
            self._plan()

    def _plan(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._planned = max(self._earliest, self._waiting[0][0] - SOON / 2)
        wait = self._planned - monotonic()
        self._timer = asyncio.get_running_loop().call_later(wait, self._strike)

    def _strike(self) -> None:
        now, waiting = monotonic(), self._waiting
        while waiting and waiting[0][0] <= now + SOON:
            self._earliest = now + SECONDS
            heapq.heappop(waiting)[2]()
        self._timer, self._planned = None, inf
        if waiting:
            self._plan()
