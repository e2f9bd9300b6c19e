"""The moves of a hunt: claiming without taking, until all are found."""

from functools import partial

from tercet.cards.deck import Cards
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Moves
from tercet.games.ways.scored import moves as scored
from tercet.games.ways.scored.state import Repeated, ScoredState, Taken
from tercet.language import _


def _take(state: ScoredState, seat: int, cards: Cards, now: float) -> list[e.Event]:
    if not any(set(taken.cards) == set(cards) for taken in state.taken):
        taken = Taken(seat, cards, 1)
        if state.options.shuffle:
            return [taken, scored.shuffled(state, e.Laid(len(state.places)))]
        return [taken]
    if state.call:
        return [Repeated(seat)]
    raise RefusalError("already-found", _("That one has been found already. It costs you nothing."))


def settle(state: ScoredState, now: float) -> list[e.Event]:
    if state.call:
        return scored.lapsed_call(state, now)
    if not state.claims():
        return [finish(state, "all-found")]
    return [finish(state, "gave-up")] if state.all_voted(state.giving_up) else []


def finish(state: ScoredState, why: e.Ending) -> e.Ended:
    return e.Ended(why, scored.winners(state), tuple(state.claims()))


MOVES = Moves(
    scored.COMMANDS,
    partial(scored.decide, _take),
    settle,
    finish,
    scored.deadline,
    decide_note=scored.decide_note,
)
