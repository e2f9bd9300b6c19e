"""What a race and a hunt share: calls, claims, penalties, hints and winners."""

from tercet.cards.deck import Cards
from tercet.games import commands as c
from tercet.games import events as e
from tercet.games.commands import RefusalError
from tercet.games.options import CALL_SECONDS, LOCKOUT_SECONDS
from tercet.games.table import Table


def decide(table: Table, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    match command:
        case c.Call():
            return _call(table, seat, now)
        case c.Hint():
            return _hint(table)
    return None


def _call(table: Table, seat: int, now: float) -> list[e.Event]:
    if not table.calls_first:
        raise RefusalError("not-now", "Here, choosing the last card is the call.")
    _may_act(table, seat, now)
    return [] if table.tally.call else [e.Called(seat, now + CALL_SECONDS)]


def holds(table: Table, seat: int, cards: Cards, now: float) -> bool:
    """Whether a claim is right. What is no claim at all is refused, and costs nothing."""
    kind, links = table.game.kind, table.tally.links
    check_cards(cards, kind.size, (*table.places, *links))
    if links and sum(card in links for card in cards) != kind.reuse:
        raise RefusalError("bad-cards", kind.note)
    _may_act(table, seat, now)
    if table.calls_first and not table.tally.call:
        raise RefusalError("call-first", "Press “Set!” first, then point to the cards.")
    return kind.judge(table.game.deck, cards).holds


def check_cards(cards: Cards, size: int, in_view: tuple[str | None, ...]) -> None:
    if len(cards) != size or len(set(cards)) != size:
        raise RefusalError("bad-cards", f"Choose exactly {size} different cards.")
    if not set(cards).issubset(in_view):
        raise RefusalError("bad-cards", "Choose only cards that are on the table.")


def penalty(table: Table, seat: int, cards: Cards, now: float) -> e.Missed:
    agreed, held = table.options.penalty, table.tally.scores.get(seat, 0)
    if agreed == "none":
        return e.Missed(seat, cards)
    if agreed == "minus-one" or (agreed == "give-back" and held > 0):
        return e.Missed(seat, cards, points=-1)
    return e.Missed(seat, cards, until=now + LOCKOUT_SECONDS)


def lapsed_call(table: Table, now: float) -> list[e.Event]:
    call = table.tally.call
    if call and (now >= call.until or table.players[call.seat].gone):
        return [penalty(table, call.seat, (), now)]
    return []


def can_hint(table: Table) -> bool:
    return table.options.hints or len(table.people) == 1


def _hint(table: Table) -> list[e.Event]:
    """One more card of the same claim, short of the last."""
    if not can_hint(table):
        raise RefusalError("not-now", "This group agreed to play without hints.")
    claims = table.claims()
    shown = min(len(table.tally.hint) + 1, table.game.kind.size - 1)
    cards = claims[0][:shown] if claims else ()
    return [] if cards and cards == table.tally.hint else [e.Hinted(cards)]


def winners(table: Table) -> tuple[int, ...]:
    scores = {seat: table.tally.scores.get(seat, 0) for seat in table.seats}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def _may_act(table: Table, seat: int, now: float) -> None:
    call = table.tally.call
    if call and call.seat != seat:
        raise RefusalError("called", f"{table.players[call.seat].name} called first.")
    if now < table.tally.waits.get(seat, 0):
        raise RefusalError("locked-out", "After a wrong call you wait five seconds.")
