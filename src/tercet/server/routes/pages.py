"""The pages, and the files that they load."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from aiohttp import web
from msgspec import json

from tercet.api import games
from tercet.api.problems import problem
from tercet.errors import TercetError
from tercet.games.log.records import ClassCodeError
from tercet.language import N_, _, speaking, wording
from tercet.language.choosing import nearest, own_names
from tercet.server.ahead import answers, room_needs
from tercet.server.assets import Asset, filled, web_font
from tercet.server.requests import ServerRequest, packed_response
from tercet.server.routes.classes import door
from tercet.server.routes.rooms import open_rooms

_DESCRIPTION = N_("Play Set and Trios with friends, or print them.")
_HOME_STYLES = "home/home.css"
_FONTS = {f"fonts/{weight}.woff2": weight for weight in ("regular", "bold")}

# A page asks for both weights at once, and fontTools fills its own tables without a lock.
_packer = ThreadPoolExecutor(max_workers=1)


async def _page(
    request: ServerRequest,
    description: str = _DESCRIPTION,
    status: int = 200,
    game_language: str = "",
    styles: str = "",
) -> web.Response:
    """The shell, in the browser's language, with what its first screen would otherwise ask for.

    Its script applies the reader's own choice of language, and then asks for what does not fit.
    """
    page, named = request.server.page, request.query.get("lang", "")
    accepted = (named or request.http.headers.get("Accept-Language", "")).split(",")
    game_language = nearest([game_language]) or ""
    with speaking(wording(nearest(accepted))):
        shell = shell_text(page.text("index.html"), page.folder, description, game_language)
    if styles == _HOME_STYLES:  # It asks for a room's code once it has been drawn.
        shell = re.sub("<link [^>]* data-rooms [^>]*>", "", shell)
    code = nearest([named, game_language, *accepted]) or "en"
    if query := "" if code == "en" else f"?lang={code}":
        request.needs.insert(0, ("/api/words", partial(games.words, request)))
    with speaking(wording(code)):
        pairs = json.encode(await answers(request.needs, query)).decode()
    pairs = pairs.replace("<", r"\u003c")  # So nothing in them can end their element.
    early = styles and f'<link rel="preload" as="style" href="{page.folder}/{styles}">'
    late = f'<script type="application/json" id="answers">{pairs}</script>'
    shell = shell.replace("</head>", f"{early}</head>").replace("</body>", f"{late}</body>")
    return packed_response(shell.encode(), "text/html", status)


def shell_text(
    shell: str, static: str, description: str = _DESCRIPTION, game_language: str = ""
) -> str:
    """The one HTML file, which every screen is drawn in, with the words that need no script."""
    words = {
        "static": static,
        "languages": json.encode(own_names()).decode(),
        "game_language": game_language,
        "description": _(description),
        "no_script": _("Tercet needs JavaScript. Please turn it on for this page."),
        "too_old": _("This browser is too old for Tercet. It needs iOS 15, Chrome 95 or newer."),
    }
    return filled(shell, words)


async def screen(request: ServerRequest) -> web.Response:
    if request.http.path != "/" or "lesson" in request.query:
        return await _page(request)
    request.needs.append(("/api/games", partial(games.entries, request)))
    if not request.rooms.store.shared:  # The home page must not wait for a database that is down.
        request.needs.append(("/api/open-rooms", partial(open_rooms, request)))
    return await _page(request, styles=_HOME_STYLES)


async def print_page(request: ServerRequest) -> web.Response:
    return await _page(request, N_("Print kits and worksheets for Set and Trios."))


async def room_page(request: ServerRequest, code: str) -> web.Response:
    """The page itself explains a wrong code, or waits for a store that is down."""
    if "race" in request.query:  # An old link to race a deal, which must not open its room.
        return await _page(request, status=410)
    try:
        game = (await request.room_state(code)).game
    except ClassCodeError:  # So the Join box needs to know of only one kind of code.
        there = request.http.rel_url.with_path(f"/c/{code}").with_query(request.query)
        return web.Response(status=302, headers={"Location": str(there)})
    except TercetError as error:
        return await _page(request, status=problem(error).status)
    request.needs += room_needs(request, code)
    return await _page(request, game_language=game.language, styles="room/room.css")


async def class_page(request: ServerRequest, code: str) -> web.Response:
    try:
        game = (await request.live_class(code)).plan.game
    except TercetError as error:
        return await _page(request, status=problem(error).status)
    request.needs.append((f"/api/classes/{code}/door", partial(door, request, code)))
    return await _page(request, game_language=game.language, styles="class/class.css")


async def static(request: ServerRequest, path: str) -> web.Response:
    page = request.server.page
    name = request.http.path.removeprefix(f"{page.folder}/").removeprefix("/static/")
    if weight := _FONTS.get(name):  # Packed now, so that neither starting up nor a game waits.
        asset = Asset(await asyncio.wrap_future(_packer.submit(web_font, weight)), ".woff2")
    elif name in page.assets and not name.endswith(".html"):
        asset = page.assets[name]
    else:
        raise web.HTTPNotFound
    response = asset.response(request.http)
    if name != path:
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
