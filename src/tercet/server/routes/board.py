"""The projector board: laying its cards, and uncovering what some of them come to."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet import board
from tercet.games.log.state import RoomState
from tercet.rooms.messages import decode
from tercet.server.requests import ROOMS, SETTINGS, find_by_code, json_response

routes = web.RouteTableDef()

_WANTED = json.Decoder(board.Wanted)
_CHOSEN = json.Decoder(board.Chosen)


@routes.post("/api/board")
async def lay(request: web.Request) -> web.Response:
    wanted, games = decode(await request.read(), _WANTED), request.app[SETTINGS].games
    room = await _room(request, wanted.room)
    return json_response(await asyncio.to_thread(board.lay, wanted, games, room))


@routes.post("/api/board/uncover")
async def uncover(request: web.Request) -> web.Response:
    chosen, games = decode(await request.read(), _CHOSEN), request.app[SETTINGS].games
    room = await _room(request, chosen.room)
    return json_response(await asyncio.to_thread(board.uncover, chosen, games, room))


async def _room(request: web.Request, code: str) -> RoomState | None:
    return await find_by_code(request, request.app[ROOMS].state, code) if code else None
