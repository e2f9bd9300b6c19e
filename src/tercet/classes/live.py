"""A class in memory. Each change is stored in its own log first, and then reaches its rooms.

Any server may read a class. One that changes it takes it first, as it would a room.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from hmac import compare_digest
from typing import NoReturn

from msgspec.structs import replace

from tercet.classes import seating
from tercet.classes.group_log import GroupLog
from tercet.classes.messages import ClassSeat, NewPupil
from tercet.classes.overview import Overview, overview
from tercet.classes.plan import Plan, with_entry, write_entry
from tercet.classes.standings import points_elsewhere
from tercet.games import classroom, rules
from tercet.games.commands import RefusalError
from tercet.games.log.events import Steered
from tercet.games.log.records import write_step
from tercet.games.log.state import RoomState
from tercet.language import _
from tercet.rooms import tokens
from tercet.rooms.registry import Rooms
from tercet.rooms.room import Room
from tercet.rooms.stored_log import PATIENCE_SECONDS, TRIES, LogReader, despite_takeovers
from tercet.store import FencedError

MOST_CHANGES = 10_000
SHARED_DIGITS = 3
"""A group's code begins as its class's does. deploy/nginx.conf chooses a server by these."""


class LiveClass(LogReader):
    """`plan` is as it was last read from the store."""

    plan: Plan

    def __init__(self, rooms: Rooms, code: str) -> None:
        super().__init__(rooms.runtime, code)
        self.rooms, self._store = rooms, rooms.store
        self._logs: dict[str, GroupLog] = {}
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
                return seating.admit(plan, token, asked.name)
            names = asked.names or [asked.name] + [""] * ((asked.size or plan.group_size) - 1)
            return seating.admit_tablet(plan, token, names)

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
        held = [t for t in (token, *seating.seat_tokens(token)) if tokens.digest(t) in hashes]
        pupil = pupils[0]  # Only one whom the teacher has placed can have sat at two tables.
        points = points_elsewhere(pupil, await self.logs(), self.plan) if pupil.placed else 0
        return ClassSeat(self.plan.rooms[group], held[0], held, group + 1, points)

    async def change(self, decide: Callable[[Plan], Awaitable[Plan]]) -> Plan:
        """Store the plan that `decide` makes of the newest one."""
        async with self._changing:
            return await despite_takeovers(partial(self._change_once, decide))

    async def refresh(self) -> bool:
        """Catch up with whatever has been stored, and say if there was any."""
        known = self.length
        if not await self.catch_up():
            _gone()
        return self.length > known

    async def logs(self, groups: Iterable[int] | None = None) -> list[GroupLog]:
        """Bring the plan and these groups, or all, up to date. No room is taken for that."""
        await self.refresh()
        await self.rooms.close_lost(filter(None, map(self._held, self.plan.rooms)))
        if groups is not None:
            return [await self._log(group) for group in groups]
        logs: list[GroupLog] = []
        while len(logs) < len(self.plan.rooms):  # It may gain a room while another is being read.
            logs.append(await self._log(len(logs)))
        return logs

    async def overview(self, ranked: bool) -> Overview:
        logs = await self.logs()
        return overview(self.code, self.plan, logs, list(map(self._clock, logs)), ranked)

    async def steer(self, groups: Iterable[int] | None = None) -> None:
        """Return once these groups, or all, have stored what the plan says."""
        chosen = list(range(len(self.plan.rooms)) if groups is None else groups)
        for _try in range(TRIES):
            # A room in memory may be storing an older plan, so only its own queue can tell.
            behind = [
                despite_takeovers(partial(self._steer_once, group))
                for group, log in zip(chosen, await self.logs(chosen), strict=True)
                if self._held(log.code) or self._is_behind(group, log.state)
            ]
            for outcome in await asyncio.gather(*behind, return_exceptions=True):
                if outcome:
                    raise outcome
            if not (behind and await self.refresh()):  # Another server may have been told since.
                return

    async def room(self, group: int) -> Room:
        """A group's room, owned by this server."""
        return await self.rooms.take(self.plan.rooms[group]) or _gone()

    async def delete(self) -> None:
        """Remove the class and its rooms from the store, in one commit."""
        async with self._changing:
            if not await self.take():
                _gone()
            await self._store.delete([self.code, *self.plan.rooms])
            for code in self.plan.rooms:
                if room := self.rooms.held.pop(code, None):
                    room.close()

    def _replay(self, step: bytes) -> None:
        self.plan = with_entry(self.plan if self.length else None, step)

    async def _change_once(self, decide: Callable[[Plan], Awaitable[Plan]]) -> Plan:
        writer = await self.take() or _gone()
        before, seq = self.plan, self.length
        plan = await self._with_rooms(await decide(before))
        if plan != before:
            if seq >= MOST_CHANGES:
                message = _("This room has reached its limit. Open a new one.")
                raise RefusalError("too-large", message)
            now = self.runtime.clock.now
            patience = now() + PATIENCE_SECONDS
            await writer.append(seq, write_entry(before, plan), lambda: now() < patience)
            await self.refresh()
        return plan

    def _is_behind(self, group: int, state: RoomState) -> bool:
        return bool(classroom.steer(state, self.plan.wanted(self.code, group), state.clock))

    async def _steer_once(self, group: int) -> None:
        room = await self.room(group)
        try:
            await room.in_turn(partial(self._bring_into_line, group, room))
        except RefusalError as refusal:
            if room.closed and not self.rooms.draining:
                raise FencedError from refusal
            raise

    async def _bring_into_line(self, group: int, room: Room) -> None:
        """The plan is read when the room's turn comes, so an old one never follows a newer."""
        if not self._is_behind(group, room.state):
            return
        await self.refresh()
        command, runtime = self.plan.wanted(self.code, group), self.runtime
        if classroom.deals(room.state, command) and not command.order:
            game = command.game
            order = await runtime.run_slow(game.way.deal, game, command.options, runtime.dice())
            command = replace(command, order=order)
        await room.apply(None, command)

    def _held(self, code: str) -> Room | None:
        room = self.rooms.held.get(code)
        return room if room and not room.closed else None

    async def _log(self, group: int) -> GroupLog:
        code = self.plan.rooms[group]
        log = self._logs[code] = self._logs.get(code) or GroupLog(self.runtime, code)
        if room := self._held(code):
            room.last_used = self.runtime.clock.now()
            if log.length > room.state.seq:
                return log
        if not await log.catch_up():
            await self.refresh()  # The class is still there, so a backup left this group out.
            await self._open_room(self.plan, group, code)
            if not await log.catch_up():
                _gone()
        return log

    def _clock(self, log: GroupLog) -> float:
        """Seconds of play. Another server's room is taken to have run since its last step came."""
        if room := self._held(log.code):
            return room.clock()
        return log.state.clock + (self.runtime.clock.now() - log.read_at) * log.state.running

    async def _with_rooms(self, plan: Plan) -> Plan:
        """Open a room for each new group. One that a failure leaves behind holds no name."""
        rooms = list(plan.rooms)
        while len(rooms) <= max((pupil.group for pupil in plan.pupils), default=-1):
            code = self.code[:SHARED_DIGITS] + tokens.new_code()[SHARED_DIGITS:]
            if await self._open_room(plan, len(rooms), code):
                rooms.append(code)
        return replace(plan, rooms=tuple(rooms))

    async def _open_room(self, plan: Plan, group: int, code: str) -> bool:
        mark, at = Steered(self.code, group + 1), round(self.runtime.clock.wall(), 3)
        step = rules.opening(plan.game, plan.options, at=at, more=(mark,))  # No token hosts it.
        return await self._store.create(code, write_step(step))


def _gone() -> NoReturn:
    raise RefusalError("no-room", _("This class has been deleted."))
