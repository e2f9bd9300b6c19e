"""Reading each WebSocket until it closes, and pinging them all."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from tercet.games.commands import RefusalError
from tercet.language import _, current
from tercet.rooms import dispatch
from tercet.rooms.messages import id_of
from tercet.rooms.registry import Rooms
from tercet.rooms.room import Room
from tercet.server import limits
from tercet.server.connection import Connection

_PING_SECONDS = 2.0
_SLICES = 40  # Rooms are pinged in turn, so that pings never come as one great burst.
_LARGEST_FRAME = 64 * 1024
_POLICY_VIOLATION = 1008
_TEXT, _PONG = WSMsgType.TEXT, WSMsgType.PONG
_DATA = (_TEXT, WSMsgType.BINARY)
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


def handshake(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket six times the memory, and `Connection` times the pings.
    socket = web.WebSocketResponse(
        autoping=False, autoclose=False, compress=False, max_msg_size=_LARGEST_FRAME, timeout=1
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
        # In a task of its own, or each frame would resume every layer of the request's handling.
        await asyncio.create_task(_read(socket, room, connection))
    finally:
        room.exit(connection)
    return socket


async def ping_all(rooms: Rooms) -> None:
    """Until cancelled, time the sockets' round trips: often, while devices are racing."""
    clock = rooms.runtime.clock
    while True:
        held = list(rooms.held.values())
        for turn in range(_SLICES):
            await clock.sleep(_PING_SECONDS / _SLICES)
            for room in held[turn::_SLICES]:
                racing = room.state.running and room.state.game.way.traits.scored
                racing = racing and sum(bool(client.seats) for client in room.clients) > 1
                for client in room.clients:
                    if isinstance(client, Connection):
                        client.ping_or_drop(clock.now(), racing)


async def _read(socket: web.WebSocketResponse, room: Room, connection: Connection) -> None:
    clock = room.runtime.clock
    allowance = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, clock.now())
    warnings = limits.Bucket(limits.MESSAGE_BURST, 1, clock.now())
    while True:
        received = await socket.receive()
        kind, payload, now = received.type, received.data, clock.now()
        if kind is _PONG and connection.take_pong(payload, now):
            continue
        if kind in _ENDS:
            connection.finish()
            return
        if connection.closing:
            continue
        data = payload.encode() if kind is _TEXT else bytes(payload)
        if not allowance.take(now):
            if not warnings.take(now):
                connection.close(_POLICY_VIOLATION)
            elif kind in _DATA:
                message = _("That is too many messages at once. Slow down.")
                dispatch.refuse(room, connection, RefusalError("too-fast", message), id_of(data))
        elif kind in _DATA:
            dispatch.receive(room, connection, data, now)
        elif kind is WSMsgType.PING:
            connection.pong(data)
