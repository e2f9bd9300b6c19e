"""The list of open rooms. It is read off the rooms' states now and then, so no move pays for it."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf
from secrets import token_hex

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from tercet.games.seats import free_seats
from tercet.language import known
from tercet.rooms.registry import Rooms
from tercet.store import StoreError

MOST = 12
FRESH_SECONDS = 1
POST_SECONDS = 2
NOTICE_SECONDS = 10
"""How long the rooms of a server that has died stay on the list."""


class OpenRoom(Struct, frozen=True):
    code: str
    game: str
    title: str
    free: int


class Listing:
    """Servers that share a store each post a notice of their own open rooms, and read the rest."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._clock = rooms, rooms.runtime.clock
        self._server = token_hex(8)
        self._turn = asyncio.Lock()
        self._made = -inf
        self._posted = False
        self._open: list[OpenRoom] = []

    async def open_rooms(self) -> list[OpenRoom]:
        await self._refresh()
        return [replace(room, title=known(room.title)) for room in self._open]

    async def maintain(self) -> None:
        """Until cancelled, keep this server's notice true. With nothing to say, it is silent."""
        while self._rooms.store.shared:
            await self._clock.sleep(POST_SECONDS)
            if self._posted or self._own():
                await self._refresh()

    async def _refresh(self) -> None:
        async with self._turn:
            if self._clock.now() - self._made < FRESH_SECONDS:
                return
            own = self._own()
            everywhere = {room.code: room for room in [*await self._others(own), *own]}
            self._open, self._made = _first(everywhere.values()), self._clock.now()

    def _own(self) -> list[OpenRoom]:
        return _first(
            OpenRoom(room.code, state.game.id, state.game.title, free)
            for room in self._rooms.held.values()
            if (state := room.state).listed
            and not room.closed
            and any(client.seats or client.hosts for client in room.clients)
            and (free := free_seats(state))
        )

    async def _others(self, own: list[OpenRoom]) -> list[OpenRoom]:
        store = self._rooms.store
        notices: Sequence[bytes] = ()
        if store.shared:
            with suppress(StoreError):  # This server's own rooms can still be shown.
                notices = await store.swap_notices(self._server, json.encode(own), NOTICE_SECONDS)
                self._posted = bool(own)
        others = []
        for notice in notices:
            with suppress(DecodeError):  # A newer release's, during an upgrade.
                others += json.decode(notice, type=list[OpenRoom])
        return others


def _first(rooms: Iterable[OpenRoom]) -> list[OpenRoom]:
    """The fullest, which are nearest to starting."""
    return sorted(rooms, key=lambda room: (room.free, room.code))[:MOST]
