"""A class in memory. Each change is stored in its own log first, and then reaches its rooms.

Any server may read a class. One that changes it takes it first, as it would a room.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from hmac import compare_digest
from typing import NoReturn

from msgspec.structs import replace

from tercet.classes import groups, steering
from tercet.classes.messages import ClassSeat, NewPupil
from tercet.classes.overview import Overview, overview
from tercet.classes.plan import Plan, read_plan, write_entry
from tercet.classes.watching import Watch
from tercet.games import classroom
from tercet.games.commands import RefusalError, Steer
from tercet.games.log.checking import checked_replay
from tercet.games.log.events import Steered
from tercet.games.log.records import write_step
from tercet.language import _
from tercet.rooms import tokens
from tercet.rooms.registry import Rooms
from tercet.rooms.room import Room
from tercet.store import FencedError, StoreError

MOST_CHANGES = 10_000
SHARED_DIGITS = 3
"""A group's code begins as its class's does. deploy/nginx.conf chooses a server by these."""
_TRIES = 5
_PAGE = 200  # Steps replayed at once. Other rooms wait meanwhile.
_RECENT_STATES = 32  # Enough that a teacher who looks every second seldom needs the store.


class LiveClass:
    def __init__(self, rooms: Rooms, code: str, raw: Sequence[bytes]) -> None:
        self.rooms, self.code, self.runtime = rooms, code, rooms.runtime
        self.plan, self._entries = read_plan(raw), len(raw)
        self._store = rooms.store
        self._epoch: int | None = None
        self._watches: dict[str, Watch] = {}
        self._changing, self.obeying = asyncio.Lock(), asyncio.Lock()

    def is_teacher(self, token: str) -> bool:
        hashes = [self.plan.teacher_hash]
        if secret := self.runtime.host_secret:
            hashes.append(tokens.digest(tokens.derived(secret, self.code)))
        return any(compare_digest(tokens.digest(token), known) for known in hashes)

    def check_teacher(self, token: str) -> None:
        if not self.is_teacher(token):
            raise RefusalError("forbidden", _("Only the teacher can do that."))

    async def admit(self, asked: NewPupil) -> str:
        """Place a pupil or a shared tablet, unless its token has a place already."""
        token = asked.new_token or tokens.new_token()
        device = tokens.digest(token)

        async def place(plan: Plan) -> Plan:
            if any(pupil.device == device for pupil in plan.pupils):
                return plan
            if not (asked.shared or asked.names):
                return groups.admit(plan, token, asked.name)
            names = asked.names or [asked.name] + [""] * ((asked.size or plan.group_size) - 1)
            return groups.admit_tablet(plan, token, names)

        plan = await self.change(place)
        await self.steer({pupil.group for pupil in plan.pupils if pupil.device == device})
        return token

    async def seat(self, token: str) -> ClassSeat:
        await self.refresh()
        device = tokens.digest(token)
        pupils = [pupil for pupil in self.plan.pupils if pupil.device == device]
        if not pupils:
            raise RefusalError("forbidden", _("That seat is no longer yours. Join with a name."))
        group, hashes = pupils[0].group, {pupil.seat_hash for pupil in pupils}
        await self.steer([group])  # In case a server died between the class and the room.
        held = [t for t in (token, *groups.seat_tokens(token)) if tokens.digest(t) in hashes]
        return ClassSeat(self.plan.rooms[group], held[0], held, group + 1)

    async def change(self, decide: Callable[[Plan], Awaitable[Plan]]) -> Plan:
        """Store the plan that `decide` makes of the newest one."""
        async with self._changing:
            for _try in range(_TRIES):
                epoch = await self._own()
                plan = await self._with_rooms(await decide(self.plan))
                if plan == self.plan:
                    return plan
                if self._entries >= MOST_CHANGES:
                    message = _("This room has reached its limit. Open a new one.")
                    raise RefusalError("too-large", message)
                entry, seq = write_entry(self.plan, plan), self._entries
                try:
                    await self._store.append(self.code, epoch, seq, entry)
                except StoreError as error:
                    self._epoch = None  # Taking the class again shows what was stored.
                    if isinstance(error, FencedError):
                        continue
                    raise
                if self._entries == seq:
                    self.plan, self._entries = plan, seq + 1
                return plan
        raise RefusalError("busy", _("The room is busy. Try again."))

    async def refresh(self) -> bool:
        """Catch up with whatever another server has stored, and say if there was any."""
        if self._epoch is not None and not await self._lost({self.code: self._epoch}):
            return False
        known = self._entries
        self._adopt(await self._store.read(self.code))
        return self._entries > known

    async def watch(self, groups: Iterable[int] | None = None) -> list[Watch]:
        """Bring the plan and these groups, or all, up to date. No room is taken for that."""
        held, chosen = self.rooms.held, None if groups is None else list(groups)
        codes = self.plan.rooms if chosen is None else [self.plan.rooms[g] for g in chosen]
        here = {code: held[code] for code in codes if code in held and not held[code].closed}
        epochs = {code: room.epoch for code, room in here.items()}
        owned = {} if self._epoch is None else {self.code: self._epoch}
        lost = await self._lost(epochs | owned)
        if not owned or self.code in lost:
            self._adopt(await self._store.read(self.code))
        watches: list[Watch] = []
        # The plan may gain a room while another is being read.
        while len(watches) < len(self.plan.rooms if chosen is None else codes):
            code = (self.plan.rooms if chosen is None else codes)[len(watches)]
            watches.append(await self._follow(code, None if code in lost else here.get(code)))
        return watches

    async def overview(self, ranked: bool) -> Overview:
        watches = await self.watch()
        return overview(self.code, self.plan, watches, self.runtime.clock.wall(), ranked)

    async def steer(self, groups: Iterable[int] | None = None) -> None:
        """Return once these groups, or all, have stored what the plan says."""
        chosen = list(range(len(self.plan.rooms)) if groups is None else groups)
        for _try in range(_TRIES):
            # A room in memory may be storing an older plan, so only its own queue can tell.
            behind = [
                self._steer(group)
                for group, watch in zip(chosen, await self.watch(chosen), strict=True)
                if self.plan.rooms[group] in self.rooms.held
                or steering.is_behind(watch.state, self._wanted(group))
            ]
            for outcome in await asyncio.gather(*behind, return_exceptions=True):
                if outcome:
                    raise outcome
            if not (behind and await self.refresh()):  # Another server may have been told since.
                return

    async def take(self, group: int) -> Room:
        return await self.rooms.take(self.plan.rooms[group]) or self._gone()

    async def delete(self) -> None:
        """Remove the class and its rooms from the store, in one commit."""
        async with self._changing:
            await self._own()
            await self._store.delete([self.code, *self.plan.rooms])
            self._epoch = None
            for code in self.plan.rooms:
                if room := self.rooms.held.pop(code, None):
                    room.close()

    def _wanted(self, group: int) -> Steer:
        return steering.wanted(self.code, self.plan, group)

    async def _steer(self, group: int) -> None:
        for tries_left in reversed(range(_TRIES)):
            room = await self.take(group)
            try:
                await steering.steer(room, partial(self._wanted, group), self.refresh)
                return
            except RefusalError:
                if not (room.closed and tries_left) or self.rooms.draining:
                    raise

    async def _follow(self, code: str, room: Room | None) -> Watch:
        """Follow a room in memory if it is this server's, and otherwise in the store."""
        watch = self._watches.get(code)
        if room:
            room.last_used = self.runtime.clock.now()
            if room.recent is None:
                room.recent = deque(maxlen=_RECENT_STATES)
            if watch:
                watch.follow(room.recent)
                room.recent.clear()
                if watch.state.seq >= room.state.seq:
                    return watch
        while True:
            known = watch.state if watch else None
            raw = await self._store.read(code, known.seq if known else 0, _PAGE) or self._gone()
            states = list(checked_replay(raw[1:] if known else raw, known))
            watch = self._watches.setdefault(code, watch or Watch(states[0]))
            watch.follow(states)
            if len(raw) < _PAGE:
                return watch

    async def _lost(self, epochs: dict[str, int]) -> set[str]:
        return await self._store.lost(epochs) if self._store.shared else set()

    async def _own(self) -> int:
        epoch = self._epoch
        if epoch is None or await self._lost({self.code: epoch}):
            taken = await self._store.take(self.code) or self._gone()
            self._adopt(taken.steps)
            epoch = self._epoch = taken.epoch
        return epoch

    async def _with_rooms(self, plan: Plan) -> Plan:
        """Open a room for each new group. One that a failure leaves behind holds no name."""
        rooms = list(plan.rooms)
        while len(rooms) <= max((pupil.group for pupil in plan.pupils), default=-1):
            code = self.code[:SHARED_DIGITS] + tokens.new_code()[SHARED_DIGITS:]
            mark, at = Steered(self.code, len(rooms) + 1), round(self.runtime.clock.wall(), 3)
            step = classroom.opening(plan.game, plan.options, mark, at)
            if await self._store.create(code, write_step(step)):
                rooms.append(code)
        return replace(plan, rooms=tuple(rooms))

    def _adopt(self, raw: Sequence[bytes] | None) -> None:
        if len(raw := raw or self._gone()) > self._entries:
            self.plan, self._entries = read_plan(raw), len(raw)

    def _gone(self) -> NoReturn:
        raise RefusalError("no-room", _("This class has been deleted."))
