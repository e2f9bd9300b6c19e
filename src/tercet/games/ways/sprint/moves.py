"""The moves of a sprint: taking a claim, and refilling so that there is always another."""

from functools import reduce

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Note
from tercet.games.ways.race import aids
from tercet.games.ways.race import moves as race
from tercet.games.ways.scored import moves as scored
from tercet.games.ways.scored.state import ScoredState, Taken
from tercet.language import _

_DRAWS = 200


def decide(state: ScoredState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if isinstance(command, scored.More):
        raise RefusalError("no-more", _("The table is full, and there is something to find."))
    return scored.decide(_take, state, seat, command, now)


def decide_note(state: ScoredState, note: Note) -> list[e.Event] | None:
    events = scored.decide_note(state, note) or []
    after = reduce(ScoredState.after, events, state) if note.type == "taken" else state
    if max(after.scores.values(), default=0) >= state.options.goal and not state.options.seconds:
        return [*events, e.Ended("goal", scored.winners(after))]
    return race.decide_note(state, note)


def _take(state: ScoredState, seat: int, cards: Cards, now: float) -> list[e.Event]:
    laid = scored.shuffled(state, _refill(state, cards))
    return [Taken(seat, cards, 1, cards), laid, *aids.rest(state, seat, now)]


def settle(state: ScoredState, now: float) -> list[e.Event]:
    if state.call:
        return scored.lapsed_call(state, now)
    if state.options.seconds:
        if now >= _end(state):
            return [race.finish(state, "time")]
    elif max(state.scores.values(), default=0) >= state.options.goal:
        return [e.Ended("goal", scored.winners(state))]
    if state.all_voted(state.giving_up):
        return [race.finish(state, "gave-up")]
    return aids.adjust(state)


def deadline(state: ScoredState) -> float | None:
    """Whoever called before the time was up may still point."""
    if state.call or not state.options.seconds:
        return scored.deadline(state)
    return _end(state)


def _end(state: ScoredState) -> float:
    return (state.began or 0) + state.options.seconds


def _refill(state: ScoredState, taken: Cards) -> e.Laid:
    """New cards that leave something to find, from the half of the deck that has waited longest.

    A small deck may have none, and then the same cards are laid again.
    """
    gaps = [place for place, card in enumerate(state.places) if card in taken]
    kept = [card for card in state.cards if card not in taken]
    deck, dice = state.undealt + taken, scored.dice_of(state)
    for draw in range(_DRAWS):
        reach = max(len(deck) // 2, len(taken)) if draw < _DRAWS // 2 else len(deck)
        drawn = tuple(dice.shuffled(deck[:reach])[: len(taken)])
        if state.game.kind.finds_any([*kept, *drawn], ()):
            break
    else:
        drawn = taken
    return e.Laid(len(state.places), tuple(zip(gaps, drawn, strict=True)), returned=taken)


MOVES = replace(
    race.MOVES, decide=decide, decide_note=decide_note, settle=settle, deadline=deadline
)
