"""The routes that give kits, keys and worksheets, as PDFs and as previews."""

import re
from urllib.parse import quote

from aiohttp import web
from msgspec import Struct, to_builtins

from tercet.language import current
from tercet.paper.choices import KitChoices, WorksheetChoices, kit_offers, paper_for, read_choices
from tercet.server.printing.queue import Job
from tercet.server.requests import PRINT_QUEUE, client_address, offered_game

routes = web.RouteTableDef()


class PrintOffers(Struct):
    """The visitor's likeliest paper, and the choices that only some games' kits take."""

    paper: str
    kit: list[str]


@routes.get("/api/print/{game}")
async def offers(request: web.Request) -> web.Response:
    game = offered_game(request, request.match_info["game"])
    return web.json_response(to_builtins(PrintOffers(_paper(request), kit_offers(game))))


@routes.get("/api/print/{game}/{name:kit|key|worksheet|worksheet-key}.{format:pdf|json}")
async def printout(request: web.Request) -> web.Response:
    game, name = offered_game(request, request.match_info["game"]), request.match_info["name"]
    given = {**request.query, "paper": request.query.get("paper") or _paper(request)}
    given.pop("lang", None)
    choices = (
        read_choices(WorksheetChoices, given)
        if name.startswith("worksheet")
        else read_choices(KitChoices, given)
    )
    preview = request.match_info["format"] == "json"
    job = Job(game, name, choices, preview, current().language.code)
    body = await request.app[PRINT_QUEUE].run(
        job, client_address(request), lambda: _is_waiting(request)
    )
    if preview:
        return web.Response(body=body, content_type="application/json")
    headers = {"Content-Disposition": _attachment(f"{game.id}-{name}.pdf")}
    return web.Response(body=body, content_type="application/pdf", headers=headers)


def _paper(request: web.Request) -> str:
    return paper_for(request.headers.get("Accept-Language", ""))


def _is_waiting(request: web.Request) -> bool:
    return request.transport is not None and not request.transport.is_closing()


def _attachment(name: str) -> str:
    plain = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)
    return f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
