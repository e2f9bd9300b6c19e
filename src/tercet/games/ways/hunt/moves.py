"""The hunt: the cards stay in place, and each of their sets scores once."""

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.ways.scored import moves as scoring


def decide(state: RoomState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if not isinstance(command, c.Claim):
        return scoring.decide(state, seat, command, now)
    if not scoring.holds(state, seat, command.cards, now):
        return [scoring.penalty(state, seat, command.cards, now)]
    if not any(set(taken.cards) == set(command.cards) for taken in state.tally.taken):
        return [e.Taken(seat, command.cards, 1)]
    if state.tally.call:
        return [e.Repeated(seat)]
    raise RefusalError("already-found", "That one has been found already. It costs you nothing.")


def settle(state: RoomState, now: float) -> list[e.Event]:
    if state.tally.call:
        return scoring.lapsed_call(state, now)
    if not state.claims():
        return [finish(state, "all-found")]
    return [finish(state, "gave-up")] if state.all_voted(state.giving_up) else []


def finish(state: RoomState, why: e.Ending) -> e.Ended:
    return e.Ended(why, scoring.winners(state), tuple(state.claims()))
