"""The pages, and the files that they load."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web
from msgspec import json

from tercet.api.problems import problem
from tercet.errors import TercetError
from tercet.games.log.records import ClassCodeError
from tercet.language import N_, _, cached, speaking, wording
from tercet.language.choosing import nearest, own_names
from tercet.server.assets import Asset, filled, web_font
from tercet.server.requests import ServerRequest

_DESCRIPTION = N_("Play Set and Trios with friends, or print them.")

# A page asks for both weights at once, and fontTools fills its own tables without a lock.
_packer = ThreadPoolExecutor(max_workers=1)


def _page(
    request: ServerRequest, description: str, status: int = 200, game_language: str = ""
) -> web.Response:
    """The shell, in the browser's language. Its script then applies the reader's own choice."""
    asked = request.query.get("lang") or request.http.headers.get("Accept-Language", "")
    with speaking(wording(nearest(asked.split(",")))):
        shell = _shell(description, nearest([game_language]) or "")
    response = shell.response(request.http, status)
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


async def screen(request: ServerRequest) -> web.Response:
    return _page(request, _DESCRIPTION)


async def print_page(request: ServerRequest) -> web.Response:
    return _page(request, N_("Print kits and worksheets for Set and Trios."))


async def room_page(request: ServerRequest, code: str) -> web.Response:
    """The page itself explains a wrong code, or waits for a store that is down."""
    if "race" in request.query:  # An old link to race a deal, which must not open its room.
        return _page(request, _DESCRIPTION, 410)
    try:
        game = (await request.room_state(code)).game
    except ClassCodeError:  # So the Join box needs to know of only one kind of code.
        there = request.http.rel_url.with_path(f"/c/{code}").with_query(request.query)
        return web.Response(status=302, headers={"Location": str(there)})
    except TercetError as error:
        return _page(request, _DESCRIPTION, problem(error).status)
    return _page(request, _DESCRIPTION, 200, game.language)


async def class_page(request: ServerRequest, code: str) -> web.Response:
    try:
        game = (await request.live_class(code)).plan.game
    except TercetError as error:
        return _page(request, _DESCRIPTION, problem(error).status)
    return _page(request, _DESCRIPTION, 200, game.language)


async def static(request: ServerRequest, path: str) -> Asset:
    if asset := request.server.assets.get(path):
        return asset
    raise web.HTTPNotFound


async def font(request: ServerRequest, weight: str) -> Asset:
    """Packed when first asked for, so that neither starting up nor a game waits for it."""
    return Asset(await asyncio.wrap_future(_packer.submit(web_font, weight)), ".woff2")
