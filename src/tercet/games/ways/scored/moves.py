"""The moves that a race and a hunt share: calls, claims, penalties, hints and winners."""

from collections.abc import Callable
from typing import ClassVar, TypeAlias

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Note, Outdating, check_cards
from tercet.games.options import CALL_SECONDS, LOCKOUT_SECONDS
from tercet.games.views.news import name
from tercet.games.ways.scored import scores_cards
from tercet.games.ways.scored.clues import clue
from tercet.games.ways.scored.state import Called, Hinted, Missed, ScoredState, Taken
from tercet.language import _, plural


class Call(c.Move, frozen=True):
    raced: ClassVar[bool] = True


class Hint(c.Move, frozen=True):
    pass


class More(c.Move, frozen=True):
    on: bool = True


# What a right claim does, which is each way's own.
Take: TypeAlias = Callable[[ScoredState, int, Cards, float], list[e.Event]]

_TABLE = (e.Laid, Taken)
COMMANDS: Outdating = {
    c.Claim: (),  # It names its cards, so it outlasts changes to the rest.
    Call: (*_TABLE, Called, e.Paused),
    Hint: (*_TABLE, Hinted),
    More: _TABLE,
    c.GiveUp: _TABLE,
}


def decide(
    take: Take, state: ScoredState, seat: int, command: c.Command, now: float
) -> list[e.Event] | None:
    match command:
        case c.Claim(cards) if _holds(state, seat, cards, now):
            return take(state, seat, cards, now)
        case c.Claim(cards):
            return [_penalty(state, seat, cards, now)]
        case Call():
            return _call(state, seat, now)
        case Hint():
            return _hint(state)
    return None


def decide_note(state: ScoredState, note: Note) -> list[e.Event] | None:
    match note.type:
        case "start":
            return []
        case "taken":
            return [Taken(note.seat, (), note.size if scores_cards(state.game) else 1)]
        case "wrong":
            return [_penalty(state, note.seat, (), note.at)]
        case "end":
            return [e.Ended("played-out", winners(state))]
    return None


def _call(state: ScoredState, seat: int, now: float) -> list[e.Event]:
    if not state.calls_first:
        raise RefusalError("not-now", _("Here, choosing the last card is the call."))
    _check_may_act(state, seat, now)
    return [] if state.call else [Called(seat, now + CALL_SECONDS)]


def _holds(state: ScoredState, seat: int, cards: Cards, now: float) -> bool:
    """Whether a claim is right. What is no claim at all is refused, and costs nothing."""
    check_cards(state, cards)
    _check_may_act(state, seat, now)
    if state.calls_first and not state.call:
        raise RefusalError("call-first", _("Press “Set!” first, then point to the cards."))
    return state.game.kind.judge(state.game.deck, cards).holds


def _penalty(state: ScoredState, seat: int, cards: Cards, now: float) -> Missed:
    cost, held = state.options.penalty, state.held.get(seat)
    if cost == "none":
        return Missed(seat, cards)
    if cost == "minus-one":
        return Missed(seat, cards, points=-1)
    if cost == "give-back" and held:
        return Missed(seat, cards, points=-held[-1])
    return Missed(seat, cards, until=now + LOCKOUT_SECONDS)


def dice_of(state: ScoredState) -> Dice:
    """Chance that follows from the deal and the moves so far, which keeps the rules pure."""
    return Dice(f"{state.undealt} {state.places} {len(state.taken)}")


def shuffled(state: ScoredState, laid: e.Laid) -> e.Laid:
    """The same laying, after which every place passes its card on, if the group agreed to that."""
    if not state.options.shuffle:
        return laid
    ring = dice_of(state).shuffled(range(laid.size))
    sources = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    return replace(laid, shuffled=tuple(sources[place] for place in range(laid.size)))


def deadline(state: ScoredState) -> float | None:
    return state.call.until if state.call else None


def lapsed_call(state: ScoredState, now: float) -> list[e.Event]:
    call = state.call
    if call and (now >= call.until or state.players[call.seat].gone):
        return [_penalty(state, call.seat, (), now)]
    return []


def can_hint(state: ScoredState) -> bool:
    """A pupil who is a group of one has hints only if the teacher gave them to the class."""
    return state.options.hints or (len(state.players.people) == 1 and not state.classroom)


def _hint(state: ScoredState) -> list[e.Event]:
    """A value to look among, and then one more card of the same claim, short of the last."""
    if not can_hint(state):
        raise RefusalError("not-now", _("This group agreed to play without hints."))
    first = clue(state, "value")
    if not first:
        return [Hinted(())]
    if first.value and not state.hint:
        return [Hinted((), first.value)]
    given = state.hint.cards if state.hint else ()
    cards = first.claim[:-1][: len(given) + 1]
    return [] if cards == given else [Hinted(cards)]


def winners(state: ScoredState) -> tuple[int, ...]:
    scores = {seat: state.scores.get(seat, 0) for seat in state.contenders}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def _check_may_act(state: ScoredState, seat: int, now: float) -> None:
    call = state.call
    if call and call.seat != seat:
        raise RefusalError("called", _("{name} called first.", name=name(state, call.seat)))
    if now < state.rests_until(seat):
        raise RefusalError("locked-out", _("Well found! Take a short rest."))
    if now < state.waits.get(seat, 0):
        message = plural("After a wrong call you wait {count} second[s].", LOCKOUT_SECONDS)
        raise RefusalError("locked-out", message)
