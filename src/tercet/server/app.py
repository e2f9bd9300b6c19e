"""Putting the application together: its routes, what they share, and its background work."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web
from msgspec.structs import replace

from tercet.api.routes import ROUTES
from tercet.classes.answers import release_answers
from tercet.classes.registry import Classes
from tercet.rooms.listing import Listing
from tercet.rooms.messages import MAX_BYTES
from tercet.rooms.registry import Rooms
from tercet.rooms.runtime import Runtime
from tercet.server.assets import load_assets
from tercet.server.designs import Designs
from tercet.server.limits import Limits
from tercet.server.middleware import choose_language, guard
from tercet.server.printing.sharing import SharingQueue
from tercet.server.process.listening import Listening
from tercet.server.requests import (
    ASSETS,
    CLASSES,
    DESIGNS,
    LIMITS,
    LISTENING,
    LISTING,
    PRINT_QUEUE,
    ROOMS,
    SETTINGS,
    served,
)
from tercet.server.routes import SERVER_ROUTES
from tercet.server.settings import Settings
from tercet.server.sockets.heartbeat import keep_beating


def make_app(settings: Settings, runtime: Runtime) -> web.Application:
    app = web.Application(
        middlewares=[choose_language, guard],
        client_max_size=2 * MAX_BYTES,
        handler_args={"auto_decompress": False},
    )
    app[SETTINGS], app[ASSETS] = settings, load_assets()
    app[LISTENING] = Listening()
    runtime = replace(
        runtime, games=settings.games, lists_rooms=settings.lists_rooms, host_secret=settings.secret
    )
    app[ROOMS] = Rooms(runtime)
    app[LISTING] = Listing(app[ROOMS])
    app[CLASSES] = Classes(app[ROOMS])
    app[LIMITS] = Limits(settings.address_limits, runtime.clock.now)
    app[PRINT_QUEUE] = SharingQueue()
    app[DESIGNS] = Designs(settings.design_limits, runtime.clock.now)
    app.add_routes(map(served, (*ROUTES, *SERVER_ROUTES)))
    app.cleanup_ctx.append(_background_tasks)
    app.on_shutdown.append(lambda app: app[PRINT_QUEUE].close())
    app.on_shutdown.append(lambda app: app[ROOMS].drain())
    return app


async def _background_tasks(app: web.Application) -> AsyncIterator[None]:
    works = app[ROOMS].maintain(), app[LISTING].maintain(), keep_beating(app[ROOMS])
    tasks = [asyncio.create_task(work) for work in works]
    tasks.append(asyncio.create_task(release_answers(app[ROOMS], app[CLASSES])))
    yield
    for task in tasks:
        task.cancel()
