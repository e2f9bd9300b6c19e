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
        found, now = self._held[code], self._clock.now()
        found.last_used = now
        self._held.move_to_end(code)
        while now - next(iter(self._held.values())).last_used > IDLE_SECONDS:
            self._held.popitem(last=False)
        return found

    async def delete(self, live: LiveClass) -> None:
        await live.delete()
        self._held.pop(live.code, None)
