"""The pages, and the files that they load."""

from html import escape
from importlib.resources import files
from string import Template

from aiohttp import web
from msgspec import json

from tercet.errors import TercetError
from tercet.games.log.records import ClassCodeError
from tercet.language import N_, _, cached, current
from tercet.server.assets import Asset
from tercet.server.guard import STATUS
from tercet.server.requests import ASSETS, CLASSES, find_by_code, room_state

routes = web.RouteTableDef()

_DESCRIPTION = N_("Play Set and Trios with friends, or print them.")


@cached(64)
def _shell(description: str) -> Asset:
    return Asset(shell_text(description).encode(), ".html")


def shell_text(description: str = _DESCRIPTION) -> str:
    """The one HTML file, which every screen is drawn in, with the words that need no script."""
    words = {
        "language": current().language.tag,
        "direction": current().language.direction,
        "description": _(description),
        "no_script": _("Tercet needs JavaScript. Please turn it on for this page."),
        "too_old": _("This browser is too old for Tercet. It needs iOS 15, Chrome 95 or newer."),
    }
    template = Template((files("tercet") / "web" / "index.html").read_text("utf-8"))
    return template.substitute({place: escape(text) for place, text in words.items()})


@routes.get("/")
@routes.get("/progress")
@routes.get("/practice")
@routes.get("/design")
@routes.get("/class")
@routes.get("/board")
async def home(request: web.Request) -> web.Response:
    return _shell(_DESCRIPTION).response(request)


@routes.get("/print")
async def print_page(request: web.Request) -> web.Response:
    return _shell(N_("Print kits and worksheets for Set and Trios.")).response(request)


@routes.get("/r/{code}")
async def room_page(request: web.Request) -> web.Response:
    """The page itself explains a wrong code, or waits for a store that is down."""
    status = 200
    try:
        await room_state(request)
    except ClassCodeError:  # So the Join box needs to know of only one kind of code.
        there = request.rel_url.with_path(f"/c/{request.match_info['code']}").with_query(
            request.query
        )
        return web.Response(status=302, headers={"Location": str(there)})
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return _shell(_DESCRIPTION).response(request, status)


@routes.get("/c/{code}")
async def class_page(request: web.Request) -> web.Response:
    status = 200
    try:
        await find_by_code(request, request.app[CLASSES].find)
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return _shell(_DESCRIPTION).response(request, status)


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
