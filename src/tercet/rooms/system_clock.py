"""The real time, for whatever runs rooms to pass in."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from tercet.rooms.runtime import Timer


class SystemClock:
    now = staticmethod(time.monotonic)
    wall = staticmethod(time.time)

    def call_later(self, seconds: float, callback: Callable[..., object], *args: Any) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback, *args)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
