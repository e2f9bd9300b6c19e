"""What a race and a hunt share: calls, claims, penalties, hints and winners."""

from tercet.cards.deck import Cards
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.options import CALL_SECONDS, LOCKOUT_SECONDS


def decide(state: RoomState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    match command:
        case c.Call():
            return _call(state, seat, now)
        case c.Hint():
            return _hint(state)
    return None


def _call(state: RoomState, seat: int, now: float) -> list[e.Event]:
    if not state.calls_first:
        raise RefusalError("not-now", "Here, choosing the last card is the call.")
    _may_act(state, seat, now)
    return [] if state.tally.call else [e.Called(seat, now + CALL_SECONDS)]


def holds(state: RoomState, seat: int, cards: Cards, now: float) -> bool:
    """Whether a claim is right. What is no claim at all is refused, and costs nothing."""
    kind, links = state.game.kind, state.tally.reusable
    check_cards(cards, kind.size, (*state.places, *links))
    if links and sum(card in links for card in cards) != kind.reuse:
        raise RefusalError("bad-cards", kind.note)
    _may_act(state, seat, now)
    if state.calls_first and not state.tally.call:
        raise RefusalError("call-first", "Press “Set!” first, then point to the cards.")
    return kind.judge(state.game.deck, cards).holds


def check_cards(cards: Cards, size: int, in_view: tuple[str | None, ...]) -> None:
    if len(cards) != size or len(set(cards)) != size:
        raise RefusalError("bad-cards", f"Choose exactly {size} different cards.")
    if not set(cards).issubset(in_view):
        raise RefusalError("bad-cards", "Choose only cards that are on the table.")


def penalty(state: RoomState, seat: int, cards: Cards, now: float) -> e.Missed:
    agreed, held = state.options.penalty, state.tally.scores.get(seat, 0)
    if agreed == "none":
        return e.Missed(seat, cards)
    if agreed == "minus-one" or (agreed == "give-back" and held > 0):
        return e.Missed(seat, cards, points=-1)
    return e.Missed(seat, cards, until=now + LOCKOUT_SECONDS)


def lapsed_call(state: RoomState, now: float) -> list[e.Event]:
    call = state.tally.call
    if call and (now >= call.until or state.players[call.seat].gone):
        return [penalty(state, call.seat, (), now)]
    return []


def can_hint(state: RoomState) -> bool:
    return state.options.hints or len(state.people) == 1


def _hint(state: RoomState) -> list[e.Event]:
    """One more card of the same claim, short of the last."""
    if not can_hint(state):
        raise RefusalError("not-now", "This group agreed to play without hints.")
    claims = state.claims()
    shown = min(len(state.tally.hint) + 1, state.game.kind.size - 1)
    cards = claims[0][:shown] if claims else ()
    return [] if cards and cards == state.tally.hint else [e.Hinted(cards)]


def winners(state: RoomState) -> tuple[int, ...]:
    scores = {seat: state.tally.scores.get(seat, 0) for seat in state.seats}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def _may_act(state: RoomState, seat: int, now: float) -> None:
    call = state.tally.call
    if call and call.seat != seat:
        raise RefusalError("called", f"{state.players[call.seat].name} called first.")
    if now < state.tally.waits.get(seat, 0):
        raise RefusalError("locked-out", "After a wrong call you wait five seconds.")
