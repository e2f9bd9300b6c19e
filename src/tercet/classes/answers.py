"""Keeping a deal's answers from pupils until no group plays it, and then giving them out."""

import logging

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.classes.live import LiveClass
from tercet.classes.plan import Plan
from tercet.classes.registry import Classes
from tercet.games.classroom import dealt_round
from tercet.games.commands import RefusalError
from tercet.games.log.state import RoomState
from tercet.rooms.registry import CHECK_SECONDS, Rooms
from tercet.store import StoreError

log = logging.getLogger(__name__)


async def end_if_finished(live: LiveClass) -> None:
    """End a round that every group has finished, so that no latecomer is dealt it."""

    async def decide(plan: Plan) -> Plan:
        return replace(plan, playing=False) if await _all_finished(live) else plan

    await live.refresh()
    if await _all_finished(live):  # Asked first because a change takes the class.
        await live.change(decide)
        await live.steer()


async def release_answers(rooms: Rooms, classes: Classes) -> None:
    """Until cancelled, give waiting groups their answers once their round is over."""
    while True:
        await rooms.runtime.clock.sleep(CHECK_SECONDS)
        waiting = {
            mark.code
            for room in rooms.held.values()
            if (mark := room.state.classroom) and room.clients and room.state.withholds_answers
        }
        for code in waiting:
            try:
                if live := await classes.find(code):
                    await end_if_finished(live)
                    if not live.plan.playing:  # A server may have died before it told the groups.
                        await live.steer()
            except (RefusalError, StoreError) as error:
                log.info("answers not yet given out: %s", error, extra={"room": code})


async def in_play(live: LiveClass, order: Cards) -> bool:
    """Whether any group plays this deal, or may yet be dealt it in this round."""
    await end_if_finished(live)
    if not live.plan.playing:
        return False
    playing = (group.state for group in await live.logs() if group.state.phase == "playing")
    return order in (live.plan.order, *(state.order for state in playing))


async def dealt(live: LiveClass) -> RoomState | None:
    """The first group that has this round's cards."""
    states = [group.state for group in await live.logs()]
    return next((s for s in states if s.order and dealt_round(s) == live.plan.round), None)


async def _all_finished(live: LiveClass) -> bool:
    if not live.plan.playing:
        return False
    states = [group.state for group in await live.logs(live.plan.groups())]
    return all(dealt_round(s) == live.plan.round and s.phase != "playing" for s in states)
