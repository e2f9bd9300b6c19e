"""Letting all the rooms that have work do it together, every few milliseconds."""

import asyncio
from collections.abc import Callable
from time import monotonic

SECONDS = 0.007


class Beat:
    """Moves that are decided together share one commit, and find the processor's caches warm.

    A move was given its place in its room's queue on arrival, so waiting changes no race. On a
    quiet server nothing waits.
    """

    def __init__(self) -> None:
        self._waiting: list[Callable[[], None]] = []
        self._next = 0.0

    def __call__(self, callback: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_later(max(0, self._next - monotonic()), self._strike)
        self._waiting.append(callback)

    def _strike(self) -> None:
        self._next = monotonic() + SECONDS
        waiting, self._waiting = self._waiting, []
        for callback in waiting:
            callback()
