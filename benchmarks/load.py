"""The server's cost under load: python -m benchmarks.load [--rooms 500] [--rate 1000]

Rooms of four play real games of set81 over loopback sockets, against a server process with its
usual settings. Claims carry ids, as the page's do, and come at random moments, `--rate` a second in
all. A game that ends is started again.

CPU is the whole server process's, user and system, divided by the claims it stored: it includes
pulses, pings, restarts of games and the store's thread. The same rooms are first measured with no
claims, which shows what pulses and pings cost. Memory a socket is the growth of memory from the
empty server to the end of the run, rooms included. Delay runs from sending a claim until the last
of the four players has read its view, and includes this program's own time on the other core.
On a virtual machine, time that the host gives to others stretches the delay: that is "stolen".
"""

import argparse
import asyncio
import gc
import random
import resource
import tempfile
from pathlib import Path
from statistics import quantiles
from time import monotonic

import aiohttp
import psutil
import uvloop

from tests.harness.bots import Bot, Json, dismiss, open_room, seat_bots, sets_on
from tests.harness.servers import Server

PLAYERS = 4
ROOMS_AN_ADDRESS = 2000  # Each loopback address stays under the server's limit on sockets.


class Tally:
    def __init__(self) -> None:
        self.delays: list[float] = []
        self.refused = 0


async def play(bots: list[Bot], pause: float, tally: Tally, dice: random.Random) -> None:
    due = monotonic()
    arrivals: list[float] = []
    everyone = asyncio.Event()

    def heard(message: Json) -> None:
        if message["type"] == "view":
            arrivals.append(monotonic())
            if len(arrivals) == PLAYERS:
                everyone.set()

    async def move(bot: Bot, type: str, **fields: object) -> float:
        arrivals.clear()
        everyone.clear()
        sent = monotonic()
        if (await bot.send(type, **fields))["type"] != "done":
            tally.refused += 1
            return 0
        await everyone.wait()
        return arrivals[-1] - sent

    for bot in bots:
        bot.heard = heard
    while True:
        due += dice.uniform(0, 2 * pause)
        await asyncio.sleep(due - monotonic())
        if bots[0].view["phase"] == "over":
            await move(bots[0], "start")
        bot = dice.choice(bots)
        if delay := await move(bot, "claim", cards=dice.choice(sets_on(bot.view))):
            tally.delays.append(delay)


async def measure(server: Server, arguments: argparse.Namespace) -> None:
    tasks: list[asyncio.Task[None]] = []
    empty, sockets, tally = server.memory(), arguments.rooms * PLAYERS, Tally()
    sessions = [
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, local_addr=(f"127.0.0.{1 + n}", 0))
        )
        for n in range(1 + arguments.rooms // ROOMS_AN_ADDRESS)
    ]
    few_at_once = asyncio.Semaphore(12)

    async def fill(number: int) -> list[Bot]:
        async with few_at_once:
            http = sessions[number // ROOMS_AN_ADDRESS]
            room = await open_room(http, server.url, "set81")
            bots = await seat_bots(http, [server.url] * PLAYERS, room, tasks)
            await bots[0].send("start")
            return bots

    try:
        rooms = await asyncio.gather(*map(fill, range(arguments.rooms)))
        gc.disable()  # Its pauses in this program would count as the server's delay.
        await asyncio.sleep(4)
        cpu = server.cpu_seconds()
        await asyncio.sleep(6)
        idle = (server.cpu_seconds() - cpu) / 6
        print(f"{arguments.rooms} rooms, {sockets} sockets. With no claims: {idle:.1%} of a core")
        pause = arguments.rooms / arguments.rate
        for number, bots in enumerate(rooms):
            tasks.append(asyncio.create_task(play(bots, pause, tally, random.Random(number))))
        await asyncio.sleep(max(3, 2 * pause))
        for _ in range(arguments.windows):
            tally.delays.clear()
            psutil.cpu_times_percent()
            cpu, began = server.cpu_seconds(), monotonic()
            await asyncio.sleep(arguments.seconds)
            cpu, seconds, claims = (
                server.cpu_seconds() - cpu,
                monotonic() - began,
                len(tally.delays),
            )
            cuts, memory = quantiles(tally.delays, n=100), server.memory()
            stolen = getattr(psutil.cpu_times_percent(), "steal", 0)
            print(
                f"{claims / seconds:.0f} claims/s, {tally.refused} refused; "
                f"CPU {cpu / claims * 1e6:.0f} µs a claim "
                f"({(cpu - idle * seconds) / claims * 1e6:.0f} without them); "
                f"delay median {cuts[49] * 1e3:.1f} ms, 99% {cuts[98] * 1e3:.1f} ms; "
                f"{memory / 1e6:.1f} MB, {(memory - empty) / sockets / 1e3:.1f} kB a socket; "
                f"{stolen:.0f}% stolen",
                flush=True,
            )
    finally:
        await dismiss(tasks)
        for session in sessions:
            await session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--rate", type=float, default=1000, help="claims a second")
    parser.add_argument("--seconds", type=float, default=20, help="length of a window")
    parser.add_argument("--windows", type=int, default=3, help="give many for a soak")
    parser.add_argument("--database", help="a PostgreSQL URL, in place of a scratch SQLite file")
    arguments = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as folder:
        store = ["--data", Path(folder, "load.db")]
        if arguments.database:
            store = ["--database", arguments.database]
        with Server(*store, "--rooms-per-minute", 1_000_000) as server:
            uvloop.run(measure(server, arguments))


if __name__ == "__main__":
    main()
