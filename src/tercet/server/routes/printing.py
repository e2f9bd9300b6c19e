"""The routes that give kits, keys and worksheets, as PDFs and as previews."""

import datetime
from urllib.parse import urlencode

from aiohttp import web
from msgspec import Struct

from tercet.errors import GameError, TercetError
from tercet.games.commands import RefusalError
from tercet.language import _
from tercet.language.choosing import nearest
from tercet.paper.choices import KitChoices, WorksheetChoices, paper_for, read_choices
from tercet.paper.codes import OtherCardsError, reprint
from tercet.paper.editions import offered
from tercet.paper.ready_made import ListedKit, ReadyMade, listed_kits
from tercet.server.assets import attachment, filled
from tercet.server.jobs.queue import Job
from tercet.server.limits import FullError
from tercet.server.requests import ServerRequest

_RETRY_SECONDS = "3"


class PrintOffers(Struct):
    """The visitor's likeliest paper, and the choices that only some games' kits take."""

    paper: str
    kit: list[str]
    worksheets: bool


async def game_of_code(request: ServerRequest) -> object:
    """Several games may share a code's cards, and then the one that `game` names comes first."""
    code = read_choices(WorksheetChoices, {"code": request.query.get("code")}).code
    named = request.query.get("game")
    games = sorted(request.games(named).values(), key=lambda game: game.id != named)
    try:
        return {"game": reprint(code, games).game.id}
    except OtherCardsError:
        message = _(
            "That code is for a deck that is not listed here. Open the deck in “Design a deck”, "
            "and then type the code here again."
        )
        raise RefusalError("not-found", message) from None
    except TercetError as error:
        raise GameError(str(error)) from None


async def ready_made(request: ServerRequest) -> list[ListedKit]:
    def path(kit: ReadyMade, file: str, paper: str) -> str:
        return f"/api/print/{kit.game}/{file}.pdf?{urlencode(kit.choices | {'paper': paper})}"

    return listed_kits(path)


async def offers(request: ServerRequest, id: str) -> PrintOffers:
    game = request.game(id)
    return PrintOffers(_paper(request), offered(game), game.deck.base == 3)


async def printout(request: ServerRequest, id: str, name: str, format: str) -> web.Response:
    game = request.game(id)
    given = {**request.query, "paper": request.query.get("paper") or _paper(request)}
    given.pop("lang", None)
    worksheet = name.startswith("worksheet")
    if game.daily and not worksheet:  # Or yesterday's would be kept for today.
        given["date"] = given.get("date", "").strip() or datetime.date.today().isoformat()
    kind: type[KitChoices | WorksheetChoices] = WorksheetChoices if worksheet else KitChoices
    preview = format == "json"
    language = nearest([request.query.get("lang") or game.language]) or "en"
    job = Job(game, name, read_choices(kind, given), preview, language)
    try:
        body = await request.server.print_queue.run(job, request.address, request.is_waiting)
    except FullError:
        if "text/html" not in request.http.headers.get("Accept", ""):
            raise
        return _waiting_page(request)
    if preview:
        return web.Response(body=body, content_type="application/json")
    headers = attachment(f"{game.id}-{name}.pdf")
    return web.Response(body=body, content_type="application/pdf", headers=headers)


def _waiting_page(request: ServerRequest) -> web.Response:
    """For someone who followed a link to a PDF. The browser asks again by itself."""
    files = request.server.page
    words = {
        "static": files.folder,
        "heading": _("Making the PDF…"),
        "advice": _("Keep this page open: the download starts by itself."),
    }
    page = filled(files.text("print/waiting.html"), words)
    headers = {"Refresh": _RETRY_SECONDS, "Retry-After": _RETRY_SECONDS}
    return web.Response(status=503, text=page, content_type="text/html", headers=headers)


def _paper(request: ServerRequest) -> str:
    return paper_for(request.http.headers.get("Accept-Language", ""))
