"""What a server gives its rooms: the system's clock, threads for slow work, WebSocket frames."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from tercet.rooms.runtime import Runtime, Timer
from tercet.server.connection import text_frame
from tercet.store import Store


class SystemClock:
    now = staticmethod(time.monotonic)
    wall = staticmethod(time.time)

    def call_later(self, seconds: float, callback: Callable[..., object], *args: Any) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback, *args)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def live_runtime(store: Store) -> Runtime:
    return Runtime(store=store, clock=SystemClock(), run_slow=asyncio.to_thread, frame=text_frame)
