"""Bringing a group's room into line with its class's plan. Doing that twice changes nothing."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from tercet.classes.plan import Plan
from tercet.games import classroom
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import has_fixed_numbers
from tercet.games.log.events import Joined, Steered
from tercet.games.log.state import RoomState
from tercet.language import _
from tercet.rooms.fair import Job
from tercet.rooms.room import Room

PATIENCE_SECONDS = 4


def wanted(code: str, plan: Plan, group: int) -> c.Steer:
    seats = tuple(
        Joined(pupil.name, pupil.seat_hash, shared=pupil.shared)
        for pupil in plan.pupils
        if pupil.group == group
    )
    one_deal = plan.same_deal or plan.game.daily or has_fixed_numbers(plan.game)
    mark = Steered(code, group + 1, plan.round, plan.paused, plan.playing and one_deal)
    names = {pupil.seat_hash: pupil.name for pupil in plan.pupils}
    return c.Steer(
        mark, seats, plan.game, plan.options, plan.playing, plan.order, names, plan.regrouped
    )


def is_behind(state: RoomState, steer: c.Steer) -> bool:
    return bool(classroom.steer(state, steer, state.clock))


async def steer(room: Room, latest: Callable[[], c.Steer], refresh: Job) -> None:
    """The plan is read when the room's turn comes, so an old one never follows a newer."""

    async def job() -> None:
        if not is_behind(room.state, latest()):
            return
        await refresh()
        command, runtime = latest(), room.runtime
        if classroom.deals(room.state, command) and not command.order:
            game = command.game
            order = await runtime.run_slow(game.way.deal, game, command.options, runtime.dice())
            command = replace(command, order=order)
        await room.apply(None, command)

    await in_turn(room, job)


async def in_turn(room: Room, job: Job) -> None:
    """Run a job in the room's queue, and wait for its outcome. A closed queue drops its jobs."""
    clock = room.runtime.clock
    outcome: asyncio.Future[RefusalError | None] = asyncio.get_running_loop().create_future()

    def settle(refusal: RefusalError | None) -> None:
        if not outcome.done():
            outcome.set_result(refusal)

    async def run() -> None:
        try:
            await job()
        except RefusalError as refusal:
            settle(refusal)
        settle(None)

    unsaved = RefusalError("store-failed", _("That could not be saved. Try again."))
    timer = clock.call_later(0 if room.closed else PATIENCE_SECONDS, settle, unsaved)
    room.queue.put(clock.now(), run)
    refusal = await outcome
    timer.cancel()
    if refusal:
        raise refusal
