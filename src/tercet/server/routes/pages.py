"""The pages, and the files that they load."""

from aiohttp import web
from msgspec import json

from tercet.errors import TercetError
from tercet.games.log.records import ClassCodeError
from tercet.language import N_, _, cached, current, speaking, wording
from tercet.language.choosing import nearest, own_names
from tercet.server.assets import Asset, filled
from tercet.server.guard import STATUS
from tercet.server.requests import ASSETS, CLASSES, find_by_code, room_state

routes = web.RouteTableDef()

_DESCRIPTION = N_("Play Set and Trios with friends, or print them.")


def _page(
    request: web.Request, description: str, status: int = 200, game_language: str = ""
) -> web.Response:
    """The shell, in the browser's language. Its script then applies the reader's own choice."""
    asked = request.query.get("lang") or request.headers.get("Accept-Language", "")
    with speaking(wording(nearest(asked.split(",")))):
        response = _shell(description, nearest([game_language]) or "").response(request, status)
    response.headers["Vary"] += ", Accept-Language"
    return response


@cached(128)
def _shell(description: str, game_language: str) -> Asset:
    return Asset(shell_text(description, game_language).encode(), ".html")


def shell_text(description: str = _DESCRIPTION, game_language: str = "") -> str:
    """The one HTML file, which every screen is drawn in, with the words that need no script."""
    words = {
        "languages": json.encode(own_names()).decode(),
        "game_language": game_language,
        "description": _(description),
        "no_script": _("Tercet needs JavaScript. Please turn it on for this page."),
        "too_old": _("This browser is too old for Tercet. It needs iOS 15, Chrome 95 or newer."),
    }
    return filled("index.html", words)


@routes.get("/")
@routes.get("/progress")
@routes.get("/practice")
@routes.get("/design")
@routes.get("/class")
@routes.get("/board")
@routes.get("/race")
@routes.get("/review")
async def home(request: web.Request) -> web.Response:
    return _page(request, _DESCRIPTION)


@routes.get("/print")
async def print_page(request: web.Request) -> web.Response:
    return _page(request, N_("Print kits and worksheets for Set and Trios."))


@routes.get("/r/{code}")
async def room_page(request: web.Request) -> web.Response:
    """The page itself explains a wrong code, or waits for a store that is down."""
    if "race" in request.query:  # An old link to race a deal, which must not open its room.
        return _page(request, _DESCRIPTION, 410)
    status, language = 200, ""
    try:
        language = (await room_state(request)).game.language
    except ClassCodeError:  # So the Join box needs to know of only one kind of code.
        there = request.rel_url.with_path(f"/c/{request.match_info['code']}").with_query(
            request.query
        )
        return web.Response(status=302, headers={"Location": str(there)})
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return _page(request, _DESCRIPTION, status, language)


@routes.get("/c/{code}")
async def class_page(request: web.Request) -> web.Response:
    status, language = 200, ""
    try:
        language = (await find_by_code(request, request.app[CLASSES].find)).plan.game.language
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return _page(request, _DESCRIPTION, status, language)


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
