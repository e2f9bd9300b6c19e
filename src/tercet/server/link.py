"""One socket: the seats it holds, writing to it without ever waiting, and timing its round trip."""

import asyncio
import os
from contextlib import suppress
from statistics import median

from tercet.rooms.messages import frame, text_frame

CREDIT_CAP = 0.25
SAMPLES = 9
MAX_UNSENT = 256 * 1024
IDLE_PING_SECONDS = 20
PATIENCE_SECONDS = 20

_CLOSE, _PING, _PONG = 0x8, 0x9, 0xA


class Link:
    """The transport's own buffer is the socket's queue. A reader that lets it fill is dropped."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.seats: list[int] = []
        self.hosts = False
        self.welcomes: dict[str | int, bytes] = {}
        self.last_due = 0.0
        self.delay: float | None = None
        self.credit = 0.0
        self._trips: list[float] = []
        self._ping = b""
        self._pinged = 0.0

    def send(self, message: object) -> None:
        self.write(text_frame(message))

    def write(self, data: bytes) -> None:
        transport = self._transport
        if data and not transport.is_closing():
            transport.write(data)
            if transport.get_write_buffer_size() > MAX_UNSENT:
                transport.abort()

    def close(self, code: int) -> None:
        self.write(frame(_CLOSE, code.to_bytes(2)))
        self._transport.close()
        asyncio.get_running_loop().call_later(1, self.abort)  # In case it never reads the rest.

    def abort(self) -> None:
        with suppress(AttributeError):  # asyncio's own transport raises this once it has closed.
            self._transport.abort()

    def ping(self, now: float) -> None:
        """The payload is random, so a client cannot answer before it is asked."""
        self._ping, self._pinged = os.urandom(8), now
        self.write(frame(_PING, self._ping))

    def pinged(self, payload: bytes) -> None:
        self.write(frame(_PONG, payload))

    def answered(self, payload: bytes, now: float) -> bool:
        """Note a pong, if it is the one awaited. The first few are asked for back to back."""
        if not self._ping or payload != self._ping:
            return False
        self._ping = b""
        self._trips = [*self._trips[1 - SAMPLES :], now - self._pinged]
        self.delay = median(self._trips)
        self.credit = min(self.delay, CREDIT_CAP)
        if len(self._trips) < SAMPLES:
            self.ping(now)
        return True

    def beat(self, now: float, racing: bool) -> None:
        """Called every two seconds: ping if it is time, and drop a socket that has gone quiet."""
        if self._ping:
            if now - self._pinged > PATIENCE_SECONDS:
                self.abort()
        elif (racing and self.seats) or now - self._pinged >= IDLE_PING_SECONDS:
            self.ping(now)
