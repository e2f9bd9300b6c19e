"""Reading one WebSocket until it closes."""

import asyncio
from contextlib import suppress
from time import monotonic

from aiohttp import WSMsgType, web

from tercet.games.commands import RefusalError
from tercet.rooms import dispatch
from tercet.rooms.messages import id_of
from tercet.rooms.room import Room
from tercet.server import limits
from tercet.server.link import Link

_LARGEST_FRAME = 64 * 1024
_POLICY_VIOLATION = 1008
_TOO_FAST = RefusalError("too-fast", "That is too many messages at once. Slow down.")
_TEXT, _PONG = WSMsgType.TEXT, WSMsgType.PONG
_DATA = (_TEXT, WSMsgType.BINARY)
_ENDS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


def handshake(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket six times the memory, and pings are the link's to time.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, max_msg_size=_LARGEST_FRAME, timeout=1
    )
    with suppress(ValueError):  # A key that is not ASCII.
        if socket.can_prepare(request):
            return socket
    raise RefusalError("bad-message", "Open this address as a WebSocket.")


async def serve(
    request: web.Request, socket: web.WebSocketResponse, room: Room
) -> web.StreamResponse:
    if len(room.links) >= limits.SOCKETS_A_ROOM:
        raise RefusalError("busy", "This room has as many watchers as it can take.")
    transport = request.transport
    if transport is None or transport.is_closing():  # It gave up while the room was loading.
        return web.Response(status=400)
    await socket.prepare(request)
    link = Link(transport)
    room.enter(link)
    try:
        link.ping(monotonic())
        # In a task of its own, or each frame would resume every layer of the request's handling.
        await asyncio.create_task(_read(socket, room, link))
    finally:
        room.exit(link)
    return socket


async def _read(socket: web.WebSocketResponse, room: Room, link: Link) -> None:
    allowance = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, monotonic())
    patience = limits.Bucket(limits.MESSAGE_BURST, 1, monotonic())
    while True:
        kind, payload, _ = await socket.receive()
        now = monotonic()
        if kind is _PONG and link.answered(payload, now):
            continue
        if kind in _ENDS:
            return
        data = payload.encode() if kind is _TEXT else bytes(payload)
        if not allowance.take(now):
            if not patience.take(now):
                link.close(_POLICY_VIOLATION)
                return
            if kind in _DATA:
                dispatch.refuse(link, _TOO_FAST, id_of(data))
        elif kind in _DATA:
            dispatch.receive(room, link, data, now)
        elif kind is WSMsgType.PING:
            link.pinged(data)
