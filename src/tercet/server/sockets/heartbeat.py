"""What the server sends unasked: pulses that show a link is alive, and pings that time it."""

from itertools import cycle

from tercet.games.moves import moves_of
from tercet.rooms.registry import Rooms
from tercet.rooms.room import Room
from tercet.server.sockets.connection import Connection

ROUND_SECONDS = 1.0
QUIET_SECONDS = 2.5  # So a room is silent for at most this and a round.
STALE_SECONDS = 15.0  # A busy room's delays and watchers are this old at most.
_SLICES = 20  # Rooms take turns, so that nothing comes as one great burst.


async def keep_beating(rooms: Rooms) -> None:
    """Until cancelled."""
    clock = rooms.runtime.clock
    for pinging in cycle((False, True)):
        held, began = list(rooms.held.values()), clock.now()
        for turn in range(_SLICES):
            await clock.sleep(max(0, began + (turn + 1) * ROUND_SECONDS / _SLICES - clock.now()))
            now = clock.now()
            for room in held[turn::_SLICES]:
                if now - room.told_at > QUIET_SECONDS or now - room.pulsed_at > STALE_SECONDS:
                    _pulse(room, now)
                if pinging:
                    _ping(room, now)


def _pulse(room: Room, now: float) -> None:
    room.told_at = room.pulsed_at = now
    pulse = b""
    for client in room.clients:
        if client.wants_pulses:
            client.write(pulse := pulse or room.pulse())


def _ping(room: Room, now: float) -> None:
    commands = moves_of(room.state.game.way).commands
    racing = room.state.running and any(kind.raced for kind in commands)
    racing = racing and len([client for client in room.clients if client.seats]) > 1
    for client in room.clients:
        if isinstance(client, Connection):
            client.ping_or_drop(now, racing)
