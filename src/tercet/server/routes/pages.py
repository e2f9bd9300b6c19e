"""The pages, and the files that they load."""

from aiohttp import web
from msgspec import json

from tercet.errors import TercetError
from tercet.language import cached, current
from tercet.server.assets import Asset
from tercet.server.guard import STATUS
from tercet.server.requests import ASSETS, room_state

routes = web.RouteTableDef()


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return request.app[ASSETS]["index.html"].response(request)


@routes.get("/print")
async def print_page(request: web.Request) -> web.Response:
    return request.app[ASSETS]["print.html"].response(request)


@routes.get("/r/{code}")
async def room_page(request: web.Request) -> web.Response:
    """The page itself explains a wrong code, or waits for a store that is down."""
    status = 200
    try:
        await room_state(request)
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return request.app[ASSETS]["index.html"].response(request, status)


@routes.get("/static/{path:.+}")
async def static(request: web.Request) -> web.Response:
    if asset := request.app[ASSETS].get(request.match_info["path"]):
        return asset.response(request)
    raise web.HTTPNotFound


@routes.get("/api/words")
async def words(request: web.Request) -> web.Response:
    """The page's own messages, in the language that `?lang=` names."""
    return _page_catalogue().response(request)


@cached(64)
def _page_catalogue() -> Asset:
    return Asset(json.encode(current().language.for_page()), ".json")
