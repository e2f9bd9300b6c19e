"""What each of the teacher's commands does to the plan. Sending one again is harmless."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace

from tercet.classes import messages as m
from tercet.classes import seating
from tercet.classes.live import LiveClass
from tercet.classes.plan import Plan
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.options.changing import first_options, with_changes
from tercet.language import _
from tercet.rooms.preparing import offered


async def obey(live: LiveClass, command: m.TeacherCommand) -> None:
    """Return once the command is stored for every group."""
    async with live.obeying:  # So the next finds this one carried out, and not merely planned.
        await live.change(partial(_decide, live, command))
        await live.steer()


async def _decide(live: LiveClass, command: m.TeacherCommand, plan: Plan) -> Plan:
    match command:
        case m.Start(round=seen) | m.End(round=seen) if seen not in (None, plan.round):
            return plan
        case m.Start(new_cards):
            return await _start(live, plan, new_cards)
        case m.Pause(on):
            return replace(plan, paused=on)
        case m.End():
            return replace(plan, playing=False, paused=False)
        case m.Lock(on):
            return replace(plan, locked=on)
        case m.ChangeGame(id, changes, same_deal):
            _refuse_during_play(await _phases(live))
            slowly, game = live.runtime.run_slow, plan.game
            if id is None:
                options = await slowly(with_changes, game, plan.options, changes or {})
            else:
                game = offered(live.runtime.games, id, "no-game")
                options = await slowly(first_options, game, game.options, changes or {})
            same_deal = plan.same_deal if same_deal is None else same_deal
            plan = plan.with_game(game)
            return replace(plan, options=options, same_deal=same_deal, playing=False)
        case m.Rename(pupil, name):
            return seating.rename(plan, pupil, name)
        case m.Remove(pupil):
            return seating.remove(plan, pupil)
        case m.Move(pupil, room):
            playing = "playing" in await _phases(live)  # Or a new group would start by itself.
            return seating.move(replace(plan, playing=playing), pupil, room)
        case m.Reshuffle(size):
            _refuse_during_play(await _phases(live))
            plan = replace(plan, playing=False)
            return seating.reshuffle(plan, size or plan.group_size, live.runtime.dice())
        case m.Skip(code, seen):
            if code not in plan.rooms:
                raise RefusalError("not-found", _("This class has no such group."))
            held = await live.room(plan.rooms.index(code))
            await held.in_turn(partial(held.apply, None, c.Skip(seen=seen)))
            return plan
    assert_never(command)


async def _start(live: LiveClass, plan: Plan, new_cards: bool) -> Plan:
    if not plan.pupils:
        raise RefusalError("not-now", _("Someone must take a seat before the game can start."))
    phases = await _phases(live)
    if phases == {"playing"}:
        return plan
    _refuse_during_play(phases)
    game, runtime = plan.game, live.runtime
    if new_cards and game.way.has_new_cards(game, plan.options):
        game = game.way.with_new_cards(game, runtime.dice())
    deal = partial(runtime.run_slow, game.way.deal, game, plan.options, runtime.dice())
    order = await deal() if plan.same_deal else ()
    plan = seating.even_out(replace(plan.with_game(game), regrouped=False))
    return replace(plan, round=plan.round + 1, order=order, playing=True, paused=False)


async def _phases(live: LiveClass) -> set[str]:
    await live.steer()  # Finish first what a server that died had begun.
    return {log.state.phase for log in await live.logs(live.plan.groups())}


def _refuse_during_play(phases: set[str]) -> None:
    if "playing" in phases:
        raise RefusalError("in-play", _("Some groups are still playing. End the round first."))
