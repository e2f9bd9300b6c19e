"""What load balancers and Prometheus ask."""

from aiohttp import web

from tercet.games.commands import RefusalError
from tercet.language import _
from tercet.server import metrics
from tercet.server.requests import ServerRequest


async def health(request: ServerRequest) -> object:
    if request.rooms.draining or not await request.rooms.store.healthy():
        raise RefusalError("store-failed", _("Moves cannot be stored just now."))
    return {"status": "ready"}


async def prometheus(request: ServerRequest) -> web.Response:
    if not request.settings.metrics:
        raise web.HTTPNotFound
    body = metrics.exposition(request.rooms, request.limits.sockets)
    return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4"})
