"""The routes that give kits, keys and worksheets, as PDFs and as previews."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from aiohttp import web

from tercet.errors import quoted, remedy
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.paper.choices import KitChoices, WorksheetChoices, kit_offers, paper_for, read_choices
from tercet.server.guard import client_address
from tercet.server.printing_queue import Job, PrintQueue

QUEUE = web.AppKey("print_queue", PrintQueue)


def add_routes(app: web.Application, games: Mapping[str, Game]) -> None:
    """Serve /api/print. Whatever is refused raises `TercetError`, for the guard to answer."""
    queue = app[QUEUE] = PrintQueue()

    def game_of(request: web.Request) -> Game:
        id = request.match_info["game"]
        if id not in games:
            message = f"This server has no game {quoted(id)}. {remedy(id, games)}"
            raise RefusalError("not-found", message)
        return games[id]

    async def offers(request: web.Request) -> web.Response:
        return web.json_response({"paper": _paper(request), "kit": kit_offers(game_of(request))})

    async def printout(request: web.Request) -> web.Response:
        game, name = game_of(request), request.match_info["name"]
        given = {**request.query, "paper": request.query.get("paper") or _paper(request)}
        choices = (
            read_choices(WorksheetChoices, given)
            if name.startswith("worksheet")
            else read_choices(KitChoices, given)
        )
        job = Job(game, name, choices, preview=request.match_info["format"] == "json")
        body = await queue.run(job, client_address(request), lambda: _is_waiting(request))
        if job.preview:
            return web.Response(body=body, content_type="application/json")
        headers = {"Content-Disposition": _attachment(f"{game.id}-{name}.pdf")}
        return web.Response(body=body, content_type="application/pdf", headers=headers)

    app.router.add_get("/api/print/{game}", offers)
    app.router.add_get(
        "/api/print/{game}/{name:kit|key|worksheet|worksheet-key}.{format:pdf|json}", printout
    )
    app.on_shutdown.append(lambda _: queue.close())


def _paper(request: web.Request) -> str:
    return paper_for(request.headers.get("Accept-Language", ""))


def _is_waiting(request: web.Request) -> bool:
    return request.transport is not None and not request.transport.is_closing()


def _attachment(name: str) -> str:
    plain = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)
    return f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
