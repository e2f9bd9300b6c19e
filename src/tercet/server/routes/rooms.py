"""Opening a room, inviting people to it, and connecting to it."""

import asyncio
from typing import Any

from aiohttp import web
from msgspec import Struct, json

from tercet.games.options.changing import first_options
from tercet.language import known
from tercet.rooms.messages import decode
from tercet.server.invitations import invitation, qr_response
from tercet.server.opening import new_room
from tercet.server.requests import (
    LIMITS,
    LISTING,
    ROOMS,
    SETTINGS,
    client_address,
    find_by_code,
    json_response,
    offered_game,
    room_state,
)
from tercet.server.sockets import rooms as sockets

routes = web.RouteTableDef()


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None


class RoomAddress(Struct):
    code: str
    game: str
    title: str
    phase: str
    idle: bool
    invite: str
    reachable: bool
    can_list: bool


_NEW_ROOM = json.Decoder(NewRoom)


@routes.post("/api/rooms")
async def open_room(request: web.Request) -> web.Response:
    wanted = decode(await request.read(), _NEW_ROOM)
    game = offered_game(request, wanted.game, "no-game")
    request.app[LIMITS].count_new_room(client_address(request))
    options = await asyncio.to_thread(first_options, game, game.options, wanted.options or {})
    return await new_room(request, game, options)


@routes.get("/api/open-rooms")
async def open_rooms(request: web.Request) -> web.Response:
    listing = request.app[SETTINGS].lists_rooms
    return json_response(await request.app[LISTING].open_rooms() if listing else [])


@routes.get("/api/rooms/{code}")
async def room(request: web.Request) -> web.Response:
    state = await room_state(request)
    return json_response(
        RoomAddress(
            code=request.match_info["code"],
            game=state.game.id,
            title=known(state.game.title),
            phase=state.phase,
            idle=state.is_idle(request.app[ROOMS].runtime.clock.wall() - state.at),
            invite=invitation(request, "r"),
            reachable=request.app[SETTINGS].address is not None,
            can_list=request.app[SETTINGS].lists_rooms,
        )
    )


@routes.get("/api/rooms/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    await room_state(request)
    return qr_response(request, invitation(request, "r"))


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.StreamResponse:
    with request.app[LIMITS].socket(client_address(request)):
        response = sockets.handshake(request)
        room = await find_by_code(request, request.app[ROOMS].take)
        return await sockets.serve(request, response, room)
