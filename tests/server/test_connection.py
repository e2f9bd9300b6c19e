"""One WebSocket: timing its round trip, and dropping it when it stalls."""

from unittest.mock import Mock

import pytest

from tercet.language import PLAIN
from tercet.server.sockets.connection import MAX_UNSENT, Connection


def unconnected():
    transport = Mock(**{"is_closing.return_value": False, "get_write_buffer_size.return_value": 0})
    return Connection(transport, PLAIN), transport


def payload(transport):
    return transport.write.call_args[0][0][2:]


@pytest.mark.parametrize(
    ("trips", "delay"),
    [([0.02] * 4 + [0.1] + [3] * 4, 0.1), ([0.2] * 9 + [0.02] * 5, 0.02)],
)
def test_delay_is_the_median_of_the_last_nine_round_trips(trips, delay):
    connection, transport = unconnected()
    assert connection.delay is None
    for trip in trips:
        connection.ping(0)
        assert connection.take_pong(payload(transport), trip)
    assert connection.delay == delay


def test_joining_brings_nine_pings_that_cannot_be_answered_in_advance():
    connection, transport = unconnected()
    connection.ping(0)
    payloads = set()
    while payload(transport) not in payloads:
        assert not connection.take_pong(b"12345678", 0)
        payloads.add(payload(transport))
        connection.take_pong(payload(transport), 0)
    assert len(payloads) == 9


def test_pings_come_each_time_in_a_race_else_every_twenty_seconds_and_silence_drops_a_socket():
    connection, transport = unconnected()
    connection.seats = [0]
    connection.ping_or_drop(2, racing=False)
    transport.write.assert_not_called()
    connection.ping_or_drop(2, racing=True)
    connection.ping_or_drop(22, racing=True)
    assert (transport.write.call_count, transport.abort.call_count) == (1, 0)
    connection.ping_or_drop(24, racing=True)
    transport.abort.assert_called_once()
    idle, transport = unconnected()
    idle.ping_or_drop(20, racing=False)
    transport.write.assert_called_once()


def test_a_reader_that_lets_its_queue_fill_is_dropped():
    connection, transport = unconnected()
    connection.write(b"view")
    transport.abort.assert_not_called()
    transport.get_write_buffer_size.return_value = MAX_UNSENT + 1
    connection.write(b"view")
    transport.abort.assert_called_once()


def test_a_steady_link_is_pinged_less_until_a_round_trip_strays():
    connection, transport = unconnected()
    connection.seats, pinged = [0], []
    connection.ping(0)
    for _ in range(9):
        connection.take_pong(payload(transport), 0)
    for now in range(2, 36, 2):
        connection.ping_or_drop(now, racing=True)
        if connection.take_pong(payload(transport), now + (0.1 if now >= 20 else 0)):
            pinged.append(now)
    assert (pinged, connection.delay) == ([10, 20, 22, 24, 26, 28], pytest.approx(0.1))
