"""The classes that this server has in memory: opening, finding and forgetting them."""

import logging
from math import inf

from cachetools import TTLCache

from tercet.classes.live import LiveClass
from tercet.classes.messages import OpenedClass
from tercet.classes.plan import Plan, write_entry
from tercet.games.game import Game
from tercet.games.log.records import is_class
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.rooms import tokens
from tercet.rooms.registry import Rooms

IDLE_SECONDS = 300

log = logging.getLogger(__name__)


class Classes:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._clock = rooms, rooms.runtime.clock
        self._held: TTLCache[str, LiveClass] = TTLCache(inf, IDLE_SECONDS, self._clock.now)

    async def open(
        self, game: Game, options: Options, group_size: int, same_deal: bool
    ) -> OpenedClass:
        token = tokens.new_token()
        plan = Plan(
            teacher_hash=tokens.digest(token),
            opened=round(self._clock.wall(), 3),
            game=game,
            games=(game,),
            options=options,
            group_size=group_size,
            same_deal=same_deal,
        )
        entry = write_entry(None, plan)
        while not await self._rooms.store.create(code := tokens.new_code(), entry):
            pass
        log.info("class opened", extra={"room": code, "game": game.id})
        return OpenedClass(code, token)

    async def find(self, code: str) -> LiveClass | None:
        """A class, perhaps as it was a while ago: each of its own calls catches up first."""
        if not (live := self._held.get(code)):
            if not is_class(await self._rooms.store.read(code, 0, 1) or ()):
                return None
            await (live := LiveClass(self._rooms, code)).refresh()
            live = self._held.setdefault(code, live)  # Another request may have loaded it too.
        return self.keep(live)

    async def of(self, group: RoomState) -> LiveClass | None:
        """The class that a room belongs to, if any."""
        return await self.find(group.classroom.code) if group.classroom else None

    def keep(self, live: LiveClass) -> LiveClass:
        """Note that a class is in use. One that has not been for a while is forgotten."""
        if self._held.get(live.code) is live:
            self._held[live.code] = live
        return live

    async def delete(self, live: LiveClass) -> None:
        await live.delete()
        self._held.pop(live.code, None)
