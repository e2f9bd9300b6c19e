"""The routes that give kits, keys and worksheets, as PDFs and as previews."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from aiohttp import web

from tercet.errors import quoted
from tercet.games.game import Game
from tercet.paper.choices import KitChoices, WorksheetChoices, kit_offers, paper_for, read_choices
from tercet.server.printing_queue import Job, PrintQueue, UnavailableError

QUEUE = web.AppKey("print_queue", PrintQueue)


def add_routes(app: web.Application, games: Mapping[str, Game]) -> None:
    """Serve /api/print. A mistaken choice raises `TercetError`, for the application to answer."""
    queue = app[QUEUE] = PrintQueue()

    async def offers(request: web.Request) -> web.Response:
        game = games.get(request.match_info["game"])
        if game is None:
            return _no_game(request)
        return web.json_response({"paper": _paper(request), "kit": kit_offers(game)})

    async def printout(request: web.Request) -> web.Response:
        game = games.get(request.match_info["game"])
        if game is None:
            return _no_game(request)
        name, preview = request.match_info["name"], request.match_info["format"] == "json"
        given = {**request.query, "paper": request.query.get("paper") or _paper(request)}
        choices = (
            read_choices(WorksheetChoices, given)
            if name.startswith("worksheet")
            else read_choices(KitChoices, given)
        )
        try:
            body = await queue.run(Job(game, name, choices, preview), lambda: _is_waiting(request))
        except UnavailableError as error:
            refusal = {"reason": "busy", "message": str(error)}
            return web.json_response(refusal, status=503, headers={"Retry-After": "5"})
        if preview:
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


def _no_game(request: web.Request) -> web.Response:
    message = f"This server has no game {quoted(request.match_info['game'])}."
    return web.json_response({"reason": "no-game", "message": message}, status=404)


def _attachment(name: str) -> str:
    plain = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)
    return f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
