"""WebSocket frames (RFC 6455, section 5), once aiohttp has made the handshake.

A server's frames are unmasked, so one serves a whole room. Reading them here spares each message
the task switch that aiohttp's own reader needs.
"""

from struct import pack

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0x0, 0x1, 0x2, 0x8, 0x9, 0xA
NORMAL, PROTOCOL_ERROR, POLICY_VIOLATION, TOO_BIG, SERVICE_RESTART = 1000, 1002, 1008, 1009, 1012
LARGEST = 64 * 1024

_FINAL = _MASKED = 0x80
_LONG_SIZES = {126: 2, 127: 8}


class FrameError(Exception):
    """The stream cannot be read on. Its argument is the code to close with."""


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    size = len(payload)
    if size < 126:
        return pack("!BB", _FINAL | opcode, size) + payload
    if size < 65536:
        return pack("!BBH", _FINAL | opcode, 126, size) + payload
    return pack("!BBQ", _FINAL | opcode, 127, size) + payload


class FrameReader:
    """Turns what a client sends, however it is cut up, into messages."""

    __slots__ = ("_begun", "_unread")

    def __init__(self) -> None:
        self._unread = b""
        self._begun: bytes | None = None

    def feed(self, data: bytes) -> list[tuple[int, bytes]]:
        """Each frame's opcode and payload. A message in parts is TEXT at its last frame."""
        data, at, frames = self._unread + data, 0, []
        while len(data) - at >= 2:
            first, size, mask_at = data[at], data[at + 1] - _MASKED, at + 2
            if size < 0:
                raise FrameError(PROTOCOL_ERROR)
            if size > 125:
                mask_at += _LONG_SIZES[size]
                size = int.from_bytes(data[at + 2 : mask_at])
                if size > LARGEST:
                    raise FrameError(TOO_BIG)
            end = mask_at + 4 + size
            if end > len(data):
                break
            mask = int.from_bytes((data[mask_at : mask_at + 4] * (size // 4 + 1))[:size])
            payload = (int.from_bytes(data[end - size : end]) ^ mask).to_bytes(size)
            frames.append(self._whole(first, payload))
            at = end
        self._unread = data[at:]
        return frames

    def _whole(self, first: int, payload: bytes) -> tuple[int, bytes]:
        if first - _FINAL in (PONG, PING, CLOSE) and len(payload) < 126:
            return first - _FINAL, payload
        if first & ~_FINAL not in ((TEXT, BINARY) if self._begun is None else (CONTINUATION,)):
            raise FrameError(PROTOCOL_ERROR)
        if self._begun:
            payload = self._begun + payload
            if len(payload) > LARGEST:
                raise FrameError(TOO_BIG)
        self._begun = None if first & _FINAL else payload
        return (TEXT, payload) if first & _FINAL else (CONTINUATION, b"")
