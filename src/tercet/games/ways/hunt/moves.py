"""The moves of a hunt: claiming without taking, until all are found."""

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Moves
from tercet.games.ways.scored import moves as scored
from tercet.games.ways.scored.events import Repeated, Taken
from tercet.games.ways.scored.state import ScoredState
from tercet.language import _


def decide(state: ScoredState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if not isinstance(command, c.Claim):
        return scored.decide(state, seat, command, now)
    if not scored.holds(state, seat, command.cards, now):
        return [scored.penalty(state, seat, command.cards, now)]
    if not any(set(taken.cards) == set(command.cards) for taken in state.tally.taken):
        taken = Taken(seat, command.cards, 1)
        if state.options.shuffle:
            return [taken, scored.shuffled(state, e.Laid(len(state.places)))]
        return [taken]
    if state.tally.call:
        return [Repeated(seat)]
    raise RefusalError("already-found", _("That one has been found already. It costs you nothing."))


def settle(state: ScoredState, now: float) -> list[e.Event]:
    if state.tally.call:
        return scored.lapsed_call(state, now)
    if not state.claims():
        return [finish(state, "all-found")]
    return [finish(state, "gave-up")] if state.all_voted(state.giving_up) else []


def finish(state: ScoredState, why: e.Ending) -> e.Ended:
    return e.Ended(why, scored.winners(state), tuple(state.claims()))


MOVES = Moves(scored.COMMANDS, decide, settle, finish, scored.deadline)
