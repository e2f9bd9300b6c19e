"""Running the server as a process, from opening its store to draining it."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from tercet.server.app import live_runtime, make_app
from tercet.server.process.listening import Listening
from tercet.server.requests import SERVER
from tercet.server.settings import Settings
from tercet.store.location import open_store

log = logging.getLogger(__name__)


def run(serving: Coroutine[None, None, None]) -> None:
    """Run `serve` on the fastest loop that this system has."""
    loop_factory = None
    if sys.platform != "win32":
        import uvloop

        loop_factory = uvloop.new_event_loop
        allow_many_files()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(serving)


def allow_many_files() -> None:
    """Each socket is an open file. macOS says "unlimited", but refuses more than it can give."""
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (1_000_000 if most == resource.RLIM_INFINITY else most, 49_152, 10_240):
        with suppress(ValueError, OSError):
            if now != resource.RLIM_INFINITY and now < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return


async def serve(
    settings: Settings,
    listener: socket.socket,
    data: Path | None,
    database: str | None,
    ready: Callable[[], None],
) -> None:
    """Until SIGTERM, Ctrl-C or the host's Stop."""
    listening = Listening()
    if sys.platform != "win32":  # There, Ctrl-C cancels this task, which drains just the same.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, listening.stop.set)
    store = await open_store(data, database)
    app = make_app(settings, live_runtime(store))
    app[SERVER].listening = listening
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    # Players would notice a long collection of garbage, so keep them few and leave the code out.
    gc.freeze()
    gc.set_threshold(10_000)
    try:
        await runner.setup()
        assert runner.server
        listening.start(listener, runner.server)
        ready()
        log.info("started")
        await listening.stop.wait()
    finally:
        await listening.close()
        await runner.cleanup()
        await store.close()
        log.info("stopped")
