"""How soon play resumes when one of two servers is killed.

Bots race through nginx (the shipped configuration, with TLS) on two servers and one PostgreSQL,
all on this machine. One server gets `kill -9`. A room of its has resumed when every player is back
in their seat and one of them has had a claim confirmed by the other server. Bots retry every 0.1 s;
the page waits 0.1 to 0.3 s before its first try. Both ends of every new TLS handshake share this
machine's cores with the servers, and with many rooms they are most of the wait. Afterwards every
view and confirmation that any bot received is compared with the stored history.
"""

import argparse
import statistics
import sys
import time
from itertools import groupby

from tests.harness.cluster import site
from tests.harness.crowd import Witness, audit, crowd, wait_until
from tests.harness.postgres import scratch_postgres


def resumed(room: list[Witness], killed: float) -> float | None:
    """Seconds from the kill until a room played on. None if it was the other server's."""
    if not all(player.welcomed[-1] > killed for player in room):
        return None
    claims = [at for player in room for at in player.scored if at > player.welcomed[-1]]
    return max(min(claims), *(player.welcomed[-1] for player in room)) - killed


def trial(database: str, rooms: int, seats: int, pause: float) -> tuple[list[float], list[str]]:
    with site(database) as running, crowd(running, rooms, seats, pause) as players:
        killed = time.monotonic()
        running.servers[0].kill()
        # A second on, no answer from the dead server can still be on its way.
        wait_until(lambda: all(player.scored_since(killed + 1) for player in players))
    by_room = [list(room) for _, room in groupby(players, lambda player: player.code)]
    times = [seconds for room in by_room if (seconds := resumed(room, killed)) is not None]
    return times, audit(database, players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--pause", type=float, default=2, help="seconds between a bot's claims")
    parser.add_argument("--trials", type=int, default=3)
    options = parser.parse_args()
    with scratch_postgres() as postgres:
        for _ in range(options.trials):
            database = postgres.new_database()
            times, faults = trial(database, options.rooms, options.seats, options.pause)
            if faults:
                sys.exit("\n".join(faults))
            print(
                f"{len(times)} of {options.rooms} rooms moved. They resumed in a median of "
                f"{statistics.median(times):.2f} s, the last in {max(times):.2f} s. "
                "Nothing was lost or counted twice."
            )


if __name__ == "__main__":
    main()
