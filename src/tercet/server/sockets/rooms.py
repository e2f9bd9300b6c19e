"""Reading each WebSocket until it closes."""

import asyncio
from contextlib import suppress

from aiohttp import web

from tercet.games.commands import RefusalError
from tercet.language import _, current
from tercet.rooms import dispatch
from tercet.rooms.messages import id_of
from tercet.rooms.room import Room
from tercet.server import limits
from tercet.server.sockets import frames
from tercet.server.sockets.connection import Connection


def handshake(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket six times the memory, and `Connection` times the pings.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, max_msg_size=frames.LARGEST, timeout=1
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
    reader = Reader(room, connection, transport.get_protocol())
    transport.set_protocol(reader)
    room.enter(connection)
    try:
        connection.ping(room.runtime.clock.now())
        if not transport.is_closing():
            await reader.lost.wait()
    finally:
        room.exit(connection)
    return socket


class Reader(asyncio.Protocol):
    """Hears a socket in place of aiohttp, which is told only when it has gone."""

    def __init__(self, room: Room, connection: Connection, http: asyncio.BaseProtocol) -> None:
        self.lost = asyncio.Event()
        self._room, self._connection, self._http = room, connection, http
        self._now = room.runtime.clock.now
        self._frames = frames.FrameReader()
        self._allowance = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, self._now())
        self._warnings = limits.Bucket(limits.MESSAGE_BURST, 1, self._now())

    def data_received(self, data: bytes) -> None:
        now, connection = self._now(), self._connection
        try:
            heard = self._frames.feed(data)
        except frames.FrameError as error:
            connection.close(*error.args)
            return
        for opcode, payload in heard:
            if opcode == frames.CLOSE:
                connection.finish()
            elif connection.closing or (
                opcode == frames.PONG and connection.take_pong(payload, now)
            ):
                pass
            elif not self._allowance.take(now):
                self._slow_down(opcode, payload, now)
            elif opcode == frames.TEXT:
                dispatch.receive(self._room, connection, payload, now)
            elif opcode == frames.PING:
                connection.pong(payload)

    def connection_lost(self, exc: Exception | None) -> None:
        self._http.connection_lost(exc)
        self.lost.set()

    def _slow_down(self, opcode: int, payload: bytes, now: float) -> None:
        if not self._warnings.take(now):
            self._connection.close(frames.POLICY_VIOLATION)
        elif opcode == frames.TEXT:
            with self._connection.its_wording():
                refusal = RefusalError(
                    "too-fast", _("That is too many messages at once. Slow down.")
                )
                dispatch.refuse(self._room, self._connection, refusal, id_of(payload))
