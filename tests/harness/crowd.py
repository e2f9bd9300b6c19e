"""Rooms of bots that race on a thread of their own, and an audit of all that they were told."""

import asyncio
import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec

from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps
from tercet.games.views.room import view
from tercet.games.ways.scored.state import Taken
from tercet.store.location import connect
from tests.harness.bots import PATIENCE_SECONDS, Bot, Json, dismiss, open_room, sets_on
from tests.harness.cluster import Site
from tests.harness.servers import Server

SILENCE_SECONDS = 2.0


class Witness:
    """What one player was told. Times are those of `time.monotonic`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.seat: int | None = None
        self.views: list[bytes] = []
        self.welcomed: list[float] = []
        self.scored: list[float] = []
        """When each claim was confirmed."""
        self.troubles: list[str | None] = []
        self.last_heard: float | None = None

    def hear(self, message: Json) -> None:
        self.last_heard = time.monotonic()
        if message["type"] == "view":  # As bytes, or the collector would stall a large crowd.
            self.views.append(msgspec.json.encode(message))
        elif message["type"] == "welcome":
            self.seat = message["seat"]
            self.welcomed.append(self.last_heard)
        elif message["type"] == "trouble":
            self.troubles.append(message["message"])

    def scored_since(self, moment: float) -> bool:
        return bool(self.scored) and self.scored[-1] > moment


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("That never happened.")
        time.sleep(0.02)


async def _open_patiently(http: aiohttp.ClientSession, url: str) -> Json:
    """On a busy machine, nginx may take both servers for dead, and shun them for five seconds."""
    for _ in range(30):
        try:
            return await open_room(http, url, "set81", late_join=True)
        except aiohttp.ClientResponseError as error:
            if error.status != 502:
                raise
        await asyncio.sleep(1)
    raise TimeoutError("nginx found no server for half a minute.")


@contextmanager
def crowd(site: Site | Server, rooms: int, seats: int, pause: float) -> Iterator[list[Witness]]:
    """Bots that each claim about every `pause` seconds, and at once on rejoining.

    Those in even seats leave a server that has fallen silent, as the page does. The others stay
    with it. On leaving the block, every claim has had its answer.
    """
    witnesses: list[Witness] = []
    stop = threading.Event()

    async def play() -> None:
        connector = aiohttp.TCPConnector(ssl=getattr(site, "trust", True), limit=0)
        async with aiohttp.ClientSession(connector=connector) as http, asyncio.TaskGroup() as group:
            for _ in range(rooms):
                room = await _open_patiently(http, site.url)
                for seat in range(seats):
                    host = {} if seat else {"host_token": room["host_token"]}
                    bot = Bot(http, site.url, room["code"], name=f"Bot {seat}", **host)
                    witnesses.append(Witness(room["code"]))
                    dice = random.Random(len(witnesses))
                    group.create_task(_race(bot, witnesses[-1], dice, pause, stop))
                    await bot.until(bool)

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(asyncio.run, play())
        try:
            wait_until(lambda: playing.done() or len(witnesses) == rooms * seats)
            wait_until(lambda: playing.done() or all(each.scored for each in witnesses))
            if not playing.done():
                yield witnesses
        finally:
            stop.set()
            playing.result()


def audit(database: str | Path, witnesses: Iterable[Witness]) -> list[str]:
    """Every way in which what players were told differs from the stored history."""
    faults = []
    place = (database, None) if isinstance(database, Path) else (None, database)
    with closing(connect(*place)) as store:
        for witness in witnesses:
            steps = read_steps(store.read(witness.code) or [])
            tables = list(replay(steps))
            who = f"Seat {witness.seat} of room {witness.code}"
            seen = [msgspec.json.decode(each) for each in witness.views]
            for shown in seen:
                kept = [view(table) for table in tables[shown["seq"] :][:1]]
                if [shown] != msgspec.json.decode(msgspec.json.encode(kept)):
                    faults.append(f"{who} saw a step {shown['seq']} that is not the stored one.")
            events = (event for step in steps for event in step.events)
            taken = Counter(event.seat for event in events if isinstance(event, Taken))
            if witness.seat is None or taken[witness.seat] != len(witness.scored):
                faults.append(f"{who} was told of {len(witness.scored)} sets; stored: {taken}.")
    return faults


async def _race(
    bot: Bot, witness: Witness, dice: random.Random, pause: float, stop: threading.Event
) -> None:
    rejoined = asyncio.Event()

    def hear(message: Json) -> None:
        witness.hear(message)
        if message["type"] == "welcome":
            rejoined.set()

    async def leave_when_silent() -> None:
        while True:
            await asyncio.sleep(SILENCE_SECONDS / 4)
            silence = time.monotonic() - (witness.last_heard or time.monotonic())
            if (bot.seat or 0) % 2 == 0 and silence > SILENCE_SECONDS + 2 * pause:
                witness.last_heard = None
                tasks[-1].cancel()
                tasks.append(asyncio.create_task(bot.run()))

    bot.heard = hear
    tasks = [asyncio.create_task(leave_when_silent()), asyncio.create_task(bot.run())]
    try:
        await bot.until(bool)
        while not stop.is_set():
            rejoined.clear()
            if bot.view["phase"] != "playing":
                await bot.send("start")
            if bot.view["phase"] == "playing" and (sets := sets_on(bot.view)):
                reply = await bot.send("claim", cards=dice.choice(sets))
                if reply["type"] == "done":
                    witness.scored.append(time.monotonic())
            with suppress(TimeoutError):
                await asyncio.wait_for(rejoined.wait(), dice.uniform(0, 2 * pause))
    finally:
        await dismiss(tasks)
