"""The rooms that this server holds: opening, loading, tending and letting go of them."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from time import monotonic, time

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.events import Step
from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps, write_step
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.games.rules import opening
from tercet.rooms import tokens
from tercet.rooms.room import Room
from tercet.server import limits
from tercet.server.metrics import TALLIES
from tercet.store import Store, StoreError

BEAT_SECONDS = 2.0
IDLE_SECONDS = 60
ABANDON_SECONDS = 30 * 60
DRAIN_SECONDS = 5
_SLICES = 40  # Rooms take their beat in turn, so that pings never come as one great burst.

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.held: dict[str, Room] = {}
        self.draining = False
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def open(self, game: Game, options: Options) -> tuple[str, str]:
        """Store a new room, and give its code and host token. Its first socket loads it."""
        token = tokens.new_token()
        step = write_step(opening(game, options, tokens.digest(token), round(time(), 3)))
        while not await self.store.create(code := tokens.new_code(), step):
            pass
        log.info("room opened", extra={"room": code, "game": game.id})
        return code, token

    async def steps(self, code: str) -> list[Step] | None:
        raw = await self.store.read(code)
        return await asyncio.to_thread(read_steps, raw) if raw else None

    async def table(self, code: str) -> RoomState | None:
        """A look at a room that does not take it from another server."""
        if room := self.held.get(code):
            return room.state
        raw = await self.store.read(code)
        return (await _restored(raw))[0] if raw else None

    async def take(self, code: str) -> Room | None:
        """The room, owned by this server."""
        if room := self.held.get(code):
            await self._close_lost([room])
            if not room.closed:
                room.used = monotonic()
                return room
        if code not in self._loading:
            if room := self.held.get(code):  # Another request may have loaded it meanwhile.
                if not room.closed:
                    return room
                del self.held[code]
            if len(self.held) >= limits.ROOMS:
                raise RefusalError("busy", "This server is full. Try again in a few minutes.")
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def tend(self) -> None:
        """Give every room its beat, for as long as the server runs."""
        while True:
            rooms = list(self.held.values())
            for turn in range(_SLICES):
                await asyncio.sleep(BEAT_SECONDS / _SLICES)
                for room in rooms[turn::_SLICES]:
                    self.beat(room, monotonic(), time())

    async def watch_store(self) -> None:
        """Notice rooms that another server has taken, and a store that works again."""
        while True:
            await asyncio.sleep(BEAT_SECONDS / 2)
            await self._close_lost(room for room in self.held.values() if room.links)
            troubled = [room for room in self.held.values() if room.troubled]
            if troubled and await self.store.healthy():
                for room in troubled:
                    room.recovered()

    def beat(self, room: Room, now: float, at: float) -> None:
        state = room.state
        racing = state.running and state.game.play != "circle"
        racing = racing and sum(bool(link.seats) for link in room.links) > 1
        for link in room.links:
            link.beat(now, racing)
        _end_if_abandoned(room, at)
        waiting = state.phase == "playing" and at - state.at < ABANDON_SECONDS + IDLE_SECONDS
        if not (room.links or waiting) and now - room.used > IDLE_SECONDS:
            room.close()
        if room.closed and self.held.get(room.code) is room:
            del self.held[room.code]

    async def drain(self) -> None:
        """Finish and tell what is being stored, then send everyone off to rejoin."""
        self.draining = True
        rooms = list(self.held.values())
        for room in rooms:
            room.queue.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                for room in rooms:
                    await room.queue.finished()
        for room in rooms:
            room.close()

    async def _load(self, code: str) -> Room | None:
        try:
            taken = await self.store.take(code)
            if taken is None:
                return None
            room = Room(code, self.store, taken.epoch, *await _restored(taken.steps))
        finally:
            del self._loading[code]
        self.held[code] = room
        _end_if_abandoned(room, time())
        if self.draining:
            room.close()
        return room

    async def _close_lost(self, rooms: Iterable[Room]) -> None:
        epochs = {room.code: room.epoch for room in rooms if not room.troubled}
        with suppress(StoreError):  # If a room was lost, its next append says so.
            for code in await self.store.lost(epochs) if epochs else ():
                room = self.held.get(code)
                if room and room.epoch == epochs[code] and not (room.closed or room.troubled):
                    log.info("room taken by another server", extra={"room": code})
                    TALLIES["fenced"] += 1
                    room.close()


def _end_if_abandoned(room: Room, at: float) -> None:
    state = room.state
    if state.phase == "playing" and not state.present and at - state.at > ABANDON_SECONDS:
        room.later(None, c.Abandon())


async def _restored(raw: Sequence[bytes]) -> tuple[RoomState, list[Step]]:
    def restore() -> tuple[RoomState, list[Step]]:
        steps = read_steps(raw)
        return deque(replay(steps), maxlen=1)[0], steps

    return restore() if len(raw) < 100 else await asyncio.to_thread(restore)
