"""Running the server as a process, from opening its store to draining it."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from tercet.server.app import make_app
from tercet.server.network import BACKLOG
from tercet.server.runtime import live_runtime
from tercet.server.settings import Settings
from tercet.store.opening import open_store

log = logging.getLogger(__name__)


def run(
    settings: Settings,
    listener: socket.socket,
    data: Path | None,
    database: str | None,
    ready: Callable[[], None],
) -> None:
    """Serve until SIGTERM or Ctrl-C."""
    loop_factory = None
    if sys.platform != "win32":
        import resource

        import uvloop

        loop_factory = uvloop.new_event_loop
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # Each socket is an open file.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(_serve(settings, listener, data, database, ready))


async def _serve(
    settings: Settings,
    listener: socket.socket,
    data: Path | None,
    database: str | None,
    ready: Callable[[], None],
) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":  # There, Ctrl-C cancels this task, which drains just the same.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    store = await open_store(data, database)
    app = make_app(settings, live_runtime(store))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    try:
        await runner.setup()
        await web.SockSite(runner, listener, backlog=BACKLOG).start()
        # Moves make few cycles, and every full collection walks all sockets while play waits.
        gc.freeze()
        gc.set_threshold(20_000, 20, 20)
        ready()
        log.info("started")
        await stop.wait()
    finally:
        await runner.cleanup()
        await store.close()
        log.info("stopped")
