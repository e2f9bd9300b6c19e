"""Reading each WebSocket until it closes."""

from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from tercet.games.commands import RefusalError
from tercet.language import _, current
from tercet.rooms import dispatch
from tercet.rooms.messages import id_of
from tercet.rooms.room import Room
from tercet.server.limits import MESSAGE_BURST, MESSAGES_A_SECOND, Bucket
from tercet.server.sockets.connection import Connection

LARGEST = 64 * 1024
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)


def handshake(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket six times the memory, and `Connection` times the pings.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, autoclose=False, max_msg_size=LARGEST, timeout=1
    )
    with suppress(ValueError):  # A key that is not ASCII.
        if socket.can_prepare(request):
            return socket
    raise RefusalError("bad-message", _("Open this address as a WebSocket."))


async def serve(
    request: web.Request, socket: web.WebSocketResponse, room: Room
) -> web.StreamResponse:
    if len(room.clients) >= room.runtime.limits.clients:
        raise RefusalError("busy", _("This room has as many watchers as it can take."))
    transport = request.transport
    if transport is None or transport.is_closing():  # It gave up while the room was loading.
        return web.Response(status=400)
    await socket.prepare(request)
    connection = Connection(transport, current())
    room.enter(connection)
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
                connection.pong(data)
        elif not warnings.take(now):
            connection.close(WSCloseCode.POLICY_VIOLATION)
        elif kind in _MESSAGES:
            refusal = RefusalError("too-fast", _("That is too many messages at once. Slow down."))
            dispatch.refuse(room, connection, refusal, id_of(data))
