"""The real time, for whatever runs rooms to pass in, and the waking time that rooms go by."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

BEAT_SECONDS = 1
SUSPENDED_SECONDS = 5  # A shorter gap is only a busy machine, and players go on searching.


class Clock:
    """In seconds. `now` never goes back and has any start, and `wall` counts from 1970."""

    now = staticmethod(time.monotonic)
    wall = staticmethod(time.time)
    sleep = staticmethod(asyncio.sleep)

    def call_later(self, seconds: float, call: Callable[..., object], *args: Any) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(seconds, call, *args)


class Uptime:
    """A frozen process shows as a long gap between two readings. `woke` is called after one."""

    def __init__(self, clock: Clock, woke: Callable[[], None]) -> None:
        self._clock, self._woke = clock, woke
        self._read_at = self._not_counted = clock.now()

    def now(self) -> float:
        now = self._clock.now()
        gap, self._read_at = now - self._read_at, now
        if gap > SUSPENDED_SECONDS:
            self._not_counted += gap - BEAT_SECONDS  # It may have run until the next beat was due.
            self._woke()
        return now - self._not_counted

    async def beat(self) -> None:
        """Until cancelled, leave no long gap while the process runs."""
        while True:
            await self._clock.sleep(BEAT_SECONDS)
            self.now()
