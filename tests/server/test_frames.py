"""Reading a client's frames, which aiohttp's client-side writer makes for comparison."""

from unittest.mock import Mock

import pytest
from aiohttp.http import WebSocketWriter
from hypothesis import given
from hypothesis import strategies as st

from tercet.server import frames as f


def masked(first, payload):
    """With a mask of zeros."""
    head = f.frame(payload, 0).removesuffix(payload)
    return bytes((first, head[1] | 0x80)) + head[2:] + bytes(4) + payload


@pytest.mark.parametrize("size", [0, 1, 3, 125, 126, 65535, 65536])
async def test_it_reads_what_another_library_writes(size):
    transport = Mock(**{"is_closing.return_value": False})
    writer = WebSocketWriter(Mock(_paused=False), transport, use_mask=True, limit=2**20)
    payload = (b"\0" + bytes(range(256)) * 256)[:size]
    await writer.send_frame(payload, f.TEXT)
    sent = b"".join(bytes(call.args[0]) for call in transport.write.call_args_list)
    assert f.FrameReader().feed(sent) == [(f.TEXT, payload)]


@given(st.lists(st.integers(0, 330), max_size=12))
def test_parts_are_joined_round_a_ping_however_the_stream_is_cut(cuts):
    stream = masked(f.TEXT, b"a" * 300) + masked(0x80 | f.PING, b"?") + masked(0x80, b"z")
    reader, edges = f.FrameReader(), [0, *sorted(cuts), len(stream)]
    heard = [
        frame for n, at in enumerate(edges[1:]) for frame in reader.feed(stream[edges[n] : at])
    ]
    assert heard == [(f.CONTINUATION, b""), (f.PING, b"?"), (f.TEXT, b"a" * 300 + b"z")]


@pytest.mark.parametrize(
    ("stream", "code"),
    [
        (f.frame(b"not masked"), 1002),
        (masked(0xC1, b"compressed"), 1002),
        (masked(0x83, b"no such opcode"), 1002),
        (masked(0x80, b"continues nothing"), 1002),
        (masked(f.PING, b"in parts"), 1002),
        (masked(0x80 | f.PING, bytes(126)), 1002),
        (masked(f.TEXT, b"begun") + masked(0x81, b"begun again"), 1002),
        (b"\x81\xff" + (2**40).to_bytes(8), 1009),
        (masked(f.TEXT, bytes(40_000)) + masked(0, bytes(40_000)), 1009),
    ],
    ids=range(9),
)
def test_a_broken_stream_is_closed_with_its_code(stream, code):
    with pytest.raises(f.FrameError, match=str(code)):
        f.FrameReader().feed(stream)
