"""Opening a "Race this deal" link: what it says, and a room to race it in."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet.games.log.link_format import Link, read_link
from tercet.games.log.links import Pasted, accept, describe
from tercet.rooms.messages import decode
from tercet.server.opening import linked_games, new_room
from tercet.server.requests import LIMITS, client_address, json_response

routes = web.RouteTableDef()

_PASTED = json.Decoder(Pasted)


@routes.post("/api/race")
async def describe_link(request: web.Request) -> web.Response:
    link = await _link(request)
    return json_response(describe(link, linked_games(request, link.game)))


@routes.post("/api/race/room")
async def race_link(request: web.Request) -> web.Response:
    link = await _link(request)
    request.app[LIMITS].count_new_room(client_address(request))
    start = await asyncio.to_thread(accept, link, linked_games(request, link.game))
    return await new_room(request, *start)


async def _link(request: web.Request) -> Link:
    return read_link(decode(await request.read(), _PASTED).deal)
