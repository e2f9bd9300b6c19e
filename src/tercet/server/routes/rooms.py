"""Finding a room, inviting people to it, and connecting to it."""

from aiohttp import web

from tercet.rooms.listing import OpenRoom
from tercet.server.assets import Asset, qr_svg
from tercet.server.requests import ServerRequest
from tercet.server.sockets import rooms as sockets


async def open_rooms(request: ServerRequest) -> list[OpenRoom]:
    return await request.server.listing.open_rooms() if request.settings.lists_rooms else []


async def qr_code(request: ServerRequest, code: str) -> Asset:
    await request.room_state(code)
    return qr_svg(request.invitation(f"/r/{code}"))


async def socket(request: ServerRequest, code: str) -> web.StreamResponse:
    with request.limits.socket(request.address):
        response = sockets.handshake(request.http)
        room = await request.find(request.rooms.take, code)
        return await sockets.serve(request.http, response, room)
