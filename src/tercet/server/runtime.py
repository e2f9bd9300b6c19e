"""What a server gives its rooms: the system's clock, threads for slow work, WebSocket frames."""

import asyncio

from tercet.rooms.runtime import Runtime
from tercet.rooms.system_clock import SystemClock
from tercet.server.sockets.connection import frame
from tercet.store import Store


def live_runtime(store: Store) -> Runtime:
    return Runtime(store=store, clock=SystemClock(), run_slow=asyncio.to_thread, frame=frame)
