"""One WebSocket: writing to it without ever waiting, and timing its round trip."""

import asyncio
import os
from contextlib import suppress
from struct import pack

from aiohttp import WSCloseCode, WSMsgType, web

from tercet.games.commands import RefusalError
from tercet.language import Wording, _
from tercet.rooms.client import Client

SAMPLES = 9
LARGEST = 64 * 1024
MAX_UNSENT = 256 * 1024
STEADY_PING_SECONDS = 10
IDLE_PING_SECONDS = 20
PONG_TIMEOUT_SECONDS = 20
STEADY_WITHIN = 0.010  # Seconds between a round trip and the median.


def handshake(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost each socket six times the memory, and `Connection` times the pings.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, autoclose=False, max_msg_size=LARGEST, timeout=1
    )
    with suppress(ValueError):  # A key that is not ASCII.
        if socket.can_prepare(request):
            return socket
    raise RefusalError("bad-message", _("Open this address as a WebSocket."))


def frame(payload: bytes, opcode: WSMsgType = WSMsgType.TEXT) -> bytes:
    """A server's frames are unmasked (RFC 6455, section 5), so one serves a whole room."""
    first, size = 0x80 | opcode, len(payload)
    if size < 126:
        return pack("!BB", first, size) + payload
    if size < 65536:
        return pack("!BBH", first, 126, size) + payload
    return pack("!BBQ", first, 127, size) + payload


class Connection(Client):
    """The transport's own buffer is the socket's queue. A reader that lets it fill is dropped."""

    def __init__(self, transport: asyncio.Transport, wording: Wording) -> None:
        super().__init__(wording)
        self._transport = transport
        self.closing = False
        self._trips: list[float] = []
        self._steady = False
        self._ping = b""
        self._pinged_at = 0.0

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if frames and not (self.closing or transport.is_closing()):
            transport.write(frames)
            if transport.get_write_buffer_size() > MAX_UNSENT:
                transport.abort()

    def ask_to_rejoin(self) -> None:
        self.close(WSCloseCode.SERVICE_RESTART)

    def close(self, code: int) -> None:
        """Begin the closing handshake. Hanging up with messages unread would lose the code."""
        if not self.closing:
            self.write(frame(code.to_bytes(2), WSMsgType.CLOSE))
            self.closing = True
            asyncio.get_running_loop().call_later(1, self.abort)  # In case it never answers.

    def finish(self) -> None:
        """The client has closed, in answer or of its own accord."""
        self.close(WSCloseCode.OK)
        self._transport.close()

    def abort(self) -> None:
        with suppress(AttributeError):  # asyncio's own transport raises this once it has closed.
            self._transport.abort()

    def ping(self, now: float) -> None:
        """The payload is random, so a client cannot answer before it is asked."""
        self._ping, self._pinged_at = os.urandom(8), now
        self.write(frame(self._ping, WSMsgType.PING))

    def take_pong(self, payload: bytes, now: float) -> bool:
        """Note a pong, if it is the one awaited. The first few are asked for back to back."""
        if not self._ping or payload != self._ping:
            return False
        self._ping = b""
        self._trips = trips = [*self._trips[1 - SAMPLES :], now - self._pinged_at]
        self.delay = sorted(trips)[(len(trips) - 1) // 2]
        self._steady = abs(trips[-1] - self.delay) <= STEADY_WITHIN
        if len(self._trips) < SAMPLES:
            self.ping(now)
        return True

    def ping_or_drop(self, now: float, racing: bool) -> None:
        """Called every two seconds: ping if it is time, and drop a socket that has gone quiet."""
        if self._ping:
            if now - self._pinged_at > PONG_TIMEOUT_SECONDS:
                self.abort()
        elif racing and self.seats:
            if not self._steady or now - self._pinged_at >= STEADY_PING_SECONDS:
                self.ping(now)
        elif now - self._pinged_at >= IDLE_PING_SECONDS:
            self.ping(now)
