"""Putting the application together: its routes, what they share, and its background work."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from msgspec.structs import replace

from tercet.api.routes import ROUTES
from tercet.classes.answers import release_answers
from tercet.rooms.clock import Clock
from tercet.rooms.messages import MAX_BYTES
from tercet.rooms.registry import Rooms
from tercet.rooms.runtime import Runtime
from tercet.server.middleware import guard
from tercet.server.requests import SERVER, Server, served
from tercet.server.routes import SERVER_ROUTES
from tercet.server.settings import Settings
from tercet.server.sockets.connection import frame
from tercet.server.sockets.heartbeat import keep_beating
from tercet.store import Store


def live_runtime(store: Store) -> Runtime:
    return Runtime(store=store, clock=Clock(), run_slow=asyncio.to_thread, frame=frame)


def make_app(settings: Settings, runtime: Runtime) -> web.Application:
    app = web.Application(
        middlewares=[guard], client_max_size=2 * MAX_BYTES, handler_args={"auto_decompress": False}
    )
    runtime = replace(
        runtime, games=settings.games, lists_rooms=settings.lists_rooms, host_secret=settings.secret
    )
    app[SERVER] = server = Server(settings, Rooms(runtime))
    app.add_routes(map(served, (*ROUTES, *SERVER_ROUTES)))
    app.cleanup_ctx.append(_background_tasks)
    app.on_shutdown.append(lambda _app: server.print_queue.close())
    app.on_shutdown.append(lambda _app: server.photo_queue.close())
    app.on_shutdown.append(lambda _app: server.rooms.drain())
    return app


async def _background_tasks(app: web.Application) -> AsyncIterator[None]:
    server, rooms = app[SERVER], app[SERVER].rooms
    works = rooms.maintain(), server.listing.maintain(), keep_beating(rooms)
    tasks = [asyncio.create_task(work) for work in (*works, release_answers(rooms, server.classes))]
    yield
    for task in tasks:
        task.cancel()
