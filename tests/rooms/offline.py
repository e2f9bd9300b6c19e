"""Running rooms with no socket, thread or database, on a clock that moves only when told to."""

import asyncio
import heapq
import json
from functools import partial
from itertools import combinations, count

from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games.files import builtin_ids, load_game
from tercet.language import PLAIN
from tercet.rooms import dispatch
from tercet.rooms.client import Client
from tercet.rooms.registry import Rooms
from tercet.rooms.runtime import Runtime
from tests.rooms.memory_store import MemoryStore

IDS = count()


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self._now, self._timers = 0.0, []
        self.started = 1_800_000_000

    def now(self):
        return self._now

    def wall(self):
        return self.started + self._now

    def call_later(self, seconds, callback, *args):
        timer = Timer(partial(callback, *args))
        heapq.heappush(self._timers, (self._now + max(seconds, 0), next(IDS), timer))
        return timer

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    def freeze(self, seconds):
        """Time passes while nothing runs."""
        self._now += seconds

    async def advance(self, seconds=0):
        """Let everything happen that is due in that time, in order."""
        end = self._now + seconds
        await _settle()
        while self._timers and self._timers[0][0] <= end:
            due, _, timer = heapq.heappop(self._timers)
            self._now = max(self._now, due)
            if timer.callback:
                timer.callback()
                await _settle()
        self._now = end


async def _settle():
    for _ in range(3):
        await asyncio.sleep(0)  # Takes no time: it only gives other tasks a turn.


async def run_now(work, *args):
    return work(*args)


def sets_on(view):
    trios = combinations(filter(None, view["table"]), 3)
    return [list(t) for t in trios if all(len(set(v)) != 2 for v in zip(*t, strict=True))]


class Listener(Client):
    """`heard` is everything so far."""

    def __init__(self, room, wording):
        super().__init__(wording)
        self.room, self.heard = room, []
        room.enter(self)

    def write(self, frames):
        self.heard += map(json.loads, frames.splitlines())

    def ask_to_rejoin(self):
        self.heard.append({"type": "rejoin"})

    def all(self, type):
        return [message for message in self.heard if message["type"] == type]

    @property
    def view(self):
        return self.all("view")[-1]

    @property
    def scores(self):
        return [player["score"] for player in self.view["players"]]

    def post(self, type, **fields):
        data = json.dumps({"type": type, "id": f"id{next(IDS)}", **fields}).encode()
        dispatch.receive(self.room, self, data, self.room.runtime.clock.now())

    async def send(self, type, **fields):
        """Gives the last thing that it then heard."""
        self.post(type, **fields)
        await self.room.runtime.clock.advance()
        return self.heard[-1]

    async def claim(self, **fields):
        return await self.send("claim", cards=sets_on(self.view)[0], **fields)

    def disconnect(self):
        self.room.exit(self)


class Offline:
    def __init__(self):
        self.clock, self.store = ManualClock(), MemoryStore()
        self.start()

    def start(self, **changes):
        runtime = Runtime(
            store=self.store,
            clock=self.clock,
            run_slow=run_now,
            frame=lambda message: message + b"\n",
            games={id: load_game(id) for id in builtin_ids()},
            dice=lambda: Dice(1),
        )
        self.rooms = Rooms(replace(runtime, **changes))
        self._maintaining = asyncio.create_task(self.rooms.maintain())

    async def stop(self):
        self._maintaining.cancel()
        await self.rooms.drain()

    async def restart(self, **changes):
        await self.stop()
        self.start(**changes)

    async def crash(self, down=0):
        self._maintaining.cancel()
        for room in self.rooms.held.values():
            room.close()
        await self.clock.advance(down)
        self.start()

    async def open(self, game="set27", **options):
        game = load_game(game)
        self.code, self.host_token = await self.rooms.open(game, replace(game.options, **options))

    async def watch(self, wording=PLAIN):
        return Listener(await self.rooms.take(self.code), wording)

    async def join(self, wording=PLAIN, **fields):
        client = await self.watch(wording)
        await client.send("join", **fields)
        client.token = client.all("welcome")[0]["token"]
        return client

    async def start_game(self, host):
        await host.send("start")
        await self.clock.advance(host.view["began"] - host.view["clock"] + 0.01)

    async def race(self, game="set27", **options):
        """Ann, who hosts, and Bo, with the cards on the table."""
        await self.open(game, **options)
        ann = await self.join(name="Ann", host_token=self.host_token)
        bo = await self.join(name="Bo")
        await self.start_game(ann)
        return ann, bo
