"""Finding a room, inviting people to it, and reading each of its WebSockets until that closes."""

from aiohttp import WSCloseCode, WSMsgType, web

from tercet.games.commands import RefusalError
from tercet.language import _, current
from tercet.rooms import dispatch
from tercet.rooms.listing import OpenRoom
from tercet.rooms.messages import id_of
from tercet.rooms.room import Room
from tercet.server.assets import Asset, qr_svg
from tercet.server.limits import MESSAGE_BURST, MESSAGES_A_SECOND, TOO_FAST, Bucket
from tercet.server.requests import ServerRequest
from tercet.server.sockets.connection import Connection, frame, handshake

_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)


async def open_rooms(request: ServerRequest) -> list[OpenRoom]:
    return await request.server.listing.open_rooms() if request.settings.lists_rooms else []


async def qr_code(request: ServerRequest, code: str) -> Asset:
    await request.room_state(code)
    return qr_svg(request.invitation(f"/r/{code}"))


async def connect(request: ServerRequest, code: str) -> web.StreamResponse:
    with request.limits.sockets.one_for(request.address):
        socket = handshake(request.http)
        room = await request.find(request.rooms.take, code)
        if len(room.clients) >= room.runtime.limits.clients:
            raise RefusalError("busy", _("This room has as many watchers as it can take."))
        if not (request.is_waiting() and (transport := request.http.transport)):  # It gave up.
            return web.Response(status=400)
        await socket.prepare(request.http)
        room.enter(connection := Connection(transport, current()))
        try:
            connection.ping(room.runtime.clock.now())
            await _read(socket, room, connection)
        finally:
            connection.finish()
            room.exit(connection)
        return socket


async def _read(socket: web.WebSocketResponse, room: Room, connection: Connection) -> None:
    clock = room.runtime.clock
    allowance = Bucket(MESSAGE_BURST, MESSAGES_A_SECOND, clock.now())
    warnings = Bucket(MESSAGE_BURST, 1, clock.now())
    async for heard in socket:
        now, kind = clock.now(), heard.type
        data = heard.data.encode() if kind is WSMsgType.TEXT else heard.data
        if connection.closing or (kind is WSMsgType.PONG and connection.take_pong(data, now)):
            continue
        if allowance.take(now):
            if kind in _MESSAGES:
                dispatch.receive(room, connection, data, now)
            elif kind is WSMsgType.PING:
                connection.write(frame(data, WSMsgType.PONG))
        elif not warnings.take(now):
            connection.close(WSCloseCode.POLICY_VIOLATION)
        elif kind in _MESSAGES:
            dispatch.refuse(room, connection, RefusalError("too-fast", _(TOO_FAST)), id_of(data))
