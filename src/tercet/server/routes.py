"""The HTTP routes, and the application that holds them."""

import asyncio
import datetime
import io
from collections.abc import AsyncIterator, Awaitable, Callable
from time import monotonic
from typing import Any, TypeVar

import msgspec
import segno
from aiohttp import web

from tercet.errors import TercetError
from tercet.games.commands import RefusalError
from tercet.games.log.events import Step
from tercet.games.log.records import record, states_of
from tercet.games.log.review import review
from tercet.games.options.changing import with_changes
from tercet.rooms import tokens
from tercet.rooms.messages import MAX_BYTES, decode, encode
from tercet.rooms.registry import Rooms
from tercet.server import catalogue, metrics, printing, sockets
from tercet.server.assets import Asset, load_assets
from tercet.server.guard import SETTINGS, STATUS, client_address, guard, offered_game
from tercet.server.limits import Limits
from tercet.server.settings import Settings
from tercet.store import Store

ROOMS = web.AppKey("rooms", Rooms)
LIMITS = web.AppKey("limits", Limits)
ASSETS = web.AppKey("assets", dict[str, Asset])

T = TypeVar("T")

routes = web.RouteTableDef()


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None


_NEW_ROOM = msgspec.json.Decoder(NewRoom)


def make_app(settings: Settings, store: Store) -> web.Application:
    app = web.Application(
        middlewares=[guard], client_max_size=2 * MAX_BYTES, handler_args={"auto_decompress": False}
    )
    app[SETTINGS], app[ROOMS], app[ASSETS] = settings, Rooms(store), load_assets()
    app[LIMITS] = Limits(settings.rooms_per_minute)
    app.add_routes(routes)
    printing.add_routes(app)
    app.cleanup_ctx.append(_tending)
    app.on_shutdown.append(lambda app: app[ROOMS].drain())
    return app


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
        await _find(request, request.app[ROOMS].table)
    except TercetError as error:
        status = STATUS[getattr(error, "reason", "store-failed")]
    return request.app[ASSETS]["index.html"].response(request, status)


@routes.get("/static/{path:.+}")
async def static(request: web.Request) -> web.Response:
    if asset := request.app[ASSETS].get(request.match_info["path"]):
        return asset.response(request)
    raise web.HTTPNotFound


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    rooms = request.app[ROOMS]
    if rooms.draining or not await rooms.store.healthy():
        raise RefusalError("store-failed", "Moves cannot be stored just now.")
    return _json({"status": "ready"})


@routes.get("/metrics")
async def prometheus(request: web.Request) -> web.Response:
    if not request.app[SETTINGS].metrics:
        raise web.HTTPNotFound
    body = metrics.exposition(len(request.app[ROOMS].held), request.app[LIMITS].sockets)
    return web.Response(body=body, headers={"Content-Type": "text/plain; version=0.0.4"})


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    return _json([catalogue.entry(game) for game in request.app[SETTINGS].games.values()])


@routes.get("/api/games/{game}/{part:guide|art}")
@routes.get("/api/rooms/{code}/{part:guide|art}")
async def guide_or_art(request: web.Request) -> web.Response:
    if "code" in request.match_info:
        table = await _find(request, request.app[ROOMS].table)
        game, options = table.game, table.options
    else:
        game = offered_game(request, request.match_info["game"])
        options = game.options
    if request.match_info["part"] == "art":
        return (await asyncio.to_thread(catalogue.art, game.deck)).response(request)
    return (await asyncio.to_thread(catalogue.guide, game, options)).response(request)


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    address, limits = client_address(request), request.app[LIMITS]
    wanted = decode(await request.read(), _NEW_ROOM)
    game = offered_game(request, wanted.game, "no-game")
    limits.open_room(address, monotonic())
    changes = {"date": datetime.date.today().isoformat()} if game.daily else {}
    options = await asyncio.to_thread(
        with_changes, game, game.options, changes | (wanted.options or {})
    )
    code, token = await request.app[ROOMS].open(game, options)
    limits.visited(address, code)
    return _json({"code": code, "host_token": token}, 201)


@routes.get("/api/rooms/{code}")
async def room(request: web.Request) -> web.Response:
    table = await _find(request, request.app[ROOMS].table)
    return _json(
        {
            "code": request.match_info["code"],
            "game": table.game.id,
            "title": table.game.title,
            "phase": table.phase,
            "invite": _invite(request),
            "reachable": request.app[SETTINGS].address is not None,
        }
    )


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    await _find(request, request.app[ROOMS].table)
    svg = io.BytesIO()
    segno.make_qr(_invite(request)).save(svg, kind="svg", light="#fff", border=3, omitsize=True)
    return Asset(svg.getvalue(), ".svg").response(request)


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    with request.app[LIMITS].socket(client_address(request)):
        response = sockets.handshake(request)
        return await sockets.serve(request, response, await _find(request, request.app[ROOMS].take))


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}")
async def game_record(request: web.Request) -> web.Response:
    steps = await _history(request)
    return _json(await asyncio.to_thread(record, steps, int(request.match_info["number"])))


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/review")
async def game_review(request: web.Request) -> web.Response:
    steps, number = await _history(request), request.match_info["number"]

    def build() -> Asset:
        return Asset(encode(review(states_of(steps, int(number)))), ".json")

    return (await asyncio.to_thread(build)).response(request)


async def _history(request: web.Request) -> list[Step]:
    allowance = request.app[LIMITS].replay(client_address(request), monotonic())
    steps = await _find(request, request.app[ROOMS].steps)
    allowance.owe(len(steps))
    return steps


async def _find(request: web.Request, look_up: Callable[[str], Awaitable[T | None]]) -> T:
    """Every way of asking for a room goes through here, so every wrong code is counted."""
    code, address, limits = request.match_info["code"], client_address(request), request.app[LIMITS]
    limits.ask_for(address, code, monotonic())
    found = await look_up(code) if tokens.is_code(code) else None
    # Asked again, since a crowd of guesses may all have been let in while the store was reading.
    limits.ask_for(address, code, monotonic())
    if found is None:
        limits.guessed_wrong(address, monotonic())
        raise RefusalError("no-room", "No room has that code. Check it with whoever invited you.")
    limits.visited(address, code)
    return found


def _invite(request: web.Request) -> str:
    address = request.app[SETTINGS].address or f"{request.scheme}://{request.host[:255]}"
    return f"{address}/r/{request.match_info['code']}"


def _json(body: object, status: int = 200) -> web.Response:
    return web.Response(status=status, body=encode(body), content_type="application/json")


async def _tending(app: web.Application) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(work) for work in (app[ROOMS].tend(), app[ROOMS].watch_store())]
    yield
    for task in tasks:
        task.cancel()
