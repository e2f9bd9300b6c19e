"""The projector board: laying its cards, and uncovering what some of them come to."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet import board
from tercet.games.log.state import RoomState
from tercet.rooms.messages import decode
from tercet.server.requests import ROOMS, find_by_code, json_response, offered_games

routes = web.RouteTableDef()

_WANTED = json.Decoder(board.Wanted)
_CHOSEN = json.Decoder(board.Chosen)


@routes.post("/api/board")
async def lay(request: web.Request) -> web.Response:
    wanted = decode(await request.read(), _WANTED)
    games = offered_games(request, wanted.game)
    room = await _room(request, wanted.room)
    return json_response(await asyncio.to_thread(board.lay, wanted, games, room))


@routes.post("/api/board/uncover")
async def uncover(request: web.Request) -> web.Response:
    chosen = decode(await request.read(), _CHOSEN)
    games = offered_games(request, chosen.game)
    room = await _room(request, chosen.room)
    return json_response(await asyncio.to_thread(board.uncover, chosen, games, room))


async def _room(request: web.Request, code: str) -> RoomState | None:
    return await find_by_code(request, request.app[ROOMS].state, code) if code else None
