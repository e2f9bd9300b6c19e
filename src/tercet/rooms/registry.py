"""The rooms that this server holds: opening, loading and letting go of them."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.events import Event
from tercet.games.log.records import write_step
from tercet.games.log.state import ABANDON_SECONDS, RoomState
from tercet.games.options import Options
from tercet.games.rules import opening
from tercet.language import _
from tercet.rooms import tokens
from tercet.rooms.clock import Uptime
from tercet.rooms.past import Past, Pasts
from tercet.rooms.room import RETURN_SECONDS, Room
from tercet.rooms.runtime import Runtime
from tercet.store import StoreError

CHECK_SECONDS = 1
IDLE_SECONDS = 60
DRAIN_SECONDS = 5

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.store, self._clock = runtime, runtime.store, runtime.clock
        self.held: dict[str, Room] = {}
        self.draining = False
        self._pasts = Pasts(runtime)
        self._uptime = Uptime(runtime.clock, self._resume)
        self._loading: dict[str, asyncio.Task[Room | None]] = {}

    async def open(self, game: Game, options: Options, *more: Event) -> tuple[str, str]:
        """Store a new room, and give its code and host token. Its first socket loads it."""
        token = tokens.new_token()
        at = round(self._clock.wall(), 3)
        step = write_step(opening(game, options, tokens.digest(token), at, more))
        while not await self.store.create(code := tokens.new_code(), step):
            pass
        log.info("room opened", extra={"room": code, "game": game.id})
        return code, token

    async def past(self, code: str) -> Past | None:
        """A room as it is stored, with its games."""
        with self._pasts.of(code) as past:
            return past if await past.catch_up() else None

    async def state(self, code: str) -> RoomState | None:
        """A look at a room that does not take it from another server."""
        if room := self.held.get(code):
            return room.state
        past = await self.past(code)
        return past.state if past else None

    async def take(self, code: str) -> Room | None:
        """The room, owned by this server."""
        if room := self.held.get(code):
            await self.close_lost([room])
            if not room.closed:
                room.last_used = self._clock.now()
                return room
        if code not in self._loading:
            if (room := self.held.get(code)) and not room.closed:  # Another request has loaded it.
                return room
            self.held.pop(code, None)
            if len(self.held) >= self.runtime.limits.rooms:
                raise RefusalError("busy", _("This server is full. Try again in a few minutes."))
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def maintain(self) -> None:
        """Run until cancelled. The beat is apart, so that a slow store is not taken for sleep."""
        await asyncio.gather(self._uptime.beat(), self._tidy())

    def _resume(self) -> None:
        for room in self.held.values():
            room.resume()

    async def _tidy(self) -> None:
        """Let go of idle and lost rooms, and notice a store that works again."""
        while True:
            await self._clock.sleep(CHECK_SECONDS)
            self._pasts.tidy()
            now = self._clock.now()
            for room in list(self.held.values()):
                _end_if_abandoned(room)
                if _is_unused(room, now):
                    room.close()
                if room.closed:
                    del self.held[room.code]
            await self.close_lost(room for room in self.held.values() if room.clients)
            failing = [room for room in self.held.values() if room.store_failing]
            if failing and await self.store.healthy():
                for room in failing:
                    room.store_recovered()

    async def drain(self) -> None:
        """Finish and tell what is being stored, store each clock, and ask everyone to rejoin."""
        self.draining = True
        rooms = list(self.held.values())
        for room in rooms:
            room.queue.close()

        async def finish() -> None:
            await asyncio.gather(*(room.halt() for room in rooms))

        storing = asyncio.create_task(finish())
        timer = self._clock.call_later(DRAIN_SECONDS, storing.cancel)
        await asyncio.wait([storing])
        timer.cancel()
        for room in rooms:
            room.close()

    async def _load(self, code: str) -> Room | None:
        try:
            with self._pasts.of(code) as past:
                writer = await past.take()
            if writer is None:
                return None
            room = Room(self.runtime, past, writer, self._uptime)
        finally:
            del self._loading[code]
        self.held[code] = room
        _end_if_abandoned(room)
        if room.state.is_idle(room.quiet()):
            self._clock.call_later(RETURN_SECONDS, _end_unless_resumed, room, room.state.round)
        if self.draining:
            room.close()
        return room

    async def close_lost(self, rooms: Iterable[Room]) -> None:
        """Close any of these that another server has taken."""
        asked = {room.code: room for room in rooms if not room.store_failing}
        epochs = {code: room.writer.epoch for code, room in asked.items()}
        with suppress(StoreError):  # If a room was lost, its next append says so.
            for code in await self.store.lost(epochs) if epochs else ():
                room = asked[code]
                if room.writer.epoch == epochs[code] and not (room.closed or room.store_failing):
                    room.close_as_lost()


def _end_if_abandoned(room: Room) -> None:
    if room.state.is_idle(room.quiet()) and not room.state.players.present:
        room.submit(None, c.Abandon())


def _end_unless_resumed(room: Room, round: int) -> None:
    """A server that stopped long ago never stored that this game's players had gone."""
    if room.state.round == round and not any(client.seats for client in room.clients):
        room.submit(None, c.Abandon())


def _is_unused(room: Room, now: float) -> bool:
    """A game under way is kept long enough to be ended as abandoned."""
    if room.clients or now - room.last_used <= IDLE_SECONDS:
        return False
    return room.state.phase != "playing" or room.quiet() >= ABANDON_SECONDS + IDLE_SECONDS
