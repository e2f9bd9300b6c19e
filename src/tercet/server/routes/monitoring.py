"""What load balancers and Prometheus ask."""

from aiohttp import web

from tercet.games.commands import RefusalError
from tercet.language import _
from tercet.server import metrics
from tercet.server.requests import LIMITS, ROOMS, SETTINGS, json_response

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    rooms = request.app[ROOMS]
    if rooms.draining or not await rooms.store.healthy():
        raise RefusalError("store-failed", _("Moves cannot be stored just now."))
    return json_response({"status": "ready"})


@routes.get("/metrics")
async def prometheus(request: web.Request) -> web.Response:
    if not request.app[SETTINGS].metrics:
        raise web.HTTPNotFound
    body = metrics.exposition(request.app[ROOMS], request.app[LIMITS].sockets)
    return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4"})
