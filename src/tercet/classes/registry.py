"""The classes that this server has in memory: opening, finding and forgetting them."""

import logging
from collections import OrderedDict

from tercet.classes.live import LiveClass
from tercet.classes.messages import OpenedClass
from tercet.classes.plan import Plan, write_entry
from tercet.games.game import Game
from tercet.games.log.records import is_class
from tercet.games.options import Options
from tercet.rooms import tokens
from tercet.rooms.registry import Rooms

IDLE_SECONDS = 300

log = logging.getLogger(__name__)


class Classes:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._clock = rooms, rooms.runtime.clock
        self._held: OrderedDict[str, LiveClass] = OrderedDict()

    async def open(
        self, game: Game, options: Options, group_size: int, same_deal: bool
    ) -> OpenedClass:
        token = tokens.new_token()
        plan = Plan(
            teacher_hash=tokens.digest(token),
            opened=round(self._clock.wall(), 3),
            game=game,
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
        if code not in self._held:
            raw = await self._rooms.store.read(code)
            if not (raw and is_class(raw)):
                return None
            if code not in self._held:  # Another request may have loaded it meanwhile.
                self._held[code] = LiveClass(self._rooms, code, raw)
        return self.keep(self._held[code])

    def keep(self, live: LiveClass) -> LiveClass:
        """Note that a class is in use, and forget those that have not been for a while."""
        live.last_used = now = self._clock.now()
        if live.code in self._held:
            self._held.move_to_end(live.code)
        while self._held and now - next(iter(self._held.values())).last_used > IDLE_SECONDS:
            self._held.popitem(last=False)
        return live

    async def delete(self, live: LiveClass) -> None:
        await live.delete()
        self._held.pop(live.code, None)
