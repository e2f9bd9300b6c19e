"""The moves of a race: taking a claim, refilling the table and laying out more."""

from functools import reduce

from tercet.cards.deck import Card, Cards
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Moves, Note
from tercet.games.options import MORE_CARDS
from tercet.games.views.news import name
from tercet.games.ways.race import aids, bots
from tercet.games.ways.scored import moves as scored
from tercet.games.ways.scored import scores_cards
from tercet.games.ways.scored.state import Asked, ScoredState, Taken
from tercet.language import _


def decide(state: ScoredState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if isinstance(command, scored.More):
        return _ask_for_more(state, seat, command.on)
    return scored.decide(_take, state, seat, command, now)


def decide_note(state: ScoredState, note: Note) -> list[e.Event] | None:
    events = scored.decide_note(state, note)
    if events is None or note.type == "end":
        return events
    if note.type == "taken":
        events += aids.rest(state, note.seat, note.at)
    return [*events, *aids.adjust(reduce(ScoredState.after, events, state))]


def _take(state: ScoredState, seat: int, cards: Cards, now: float) -> list[e.Event]:
    lifted: Cards = cards
    reusable: Cards = ()
    if state.game.kind.reuse:
        lifted, reusable = tuple(card for card in cards if card in state.places), cards
    points = len(cards) if scores_cards(state.game) else 1
    laid = scored.shuffled(state, _refill(state, lifted))
    return [Taken(seat, cards, points, lifted, reusable), laid, *aids.rest(state, seat, now)]


def _ask_for_more(state: ScoredState, seat: int, on: bool) -> list[e.Event]:
    if on and not state.undealt:
        raise RefusalError("no-more", _("The deck is empty: there are no more cards."))
    if on and not can_grow(state):
        raise RefusalError("no-more", _("The table is full, and there is something to find."))
    return [Asked(seat, on)] if on != (seat in state.asking) else []


def settle(state: ScoredState, now: float) -> list[e.Event]:
    if state.call:
        return scored.lapsed_call(state, now)
    if state.all_voted(state.giving_up):
        return [finish(state, "gave-up")]
    if state.all_voted(state.asking):
        return [_grow(state)]
    if _has_claim(state):
        return aids.adjust(state)
    if not state.undealt:
        return [finish(state, "played-out")]
    return [_grow(state)] if state.options.auto_deal else []


def finish(state: ScoredState, why: e.Ending) -> e.Ended:
    return e.Ended(why, scored.winners(state), tuple(state.claims()[:1]))


def can_grow(state: ScoredState) -> bool:
    has_room = len(state.cards) + MORE_CARDS <= state.game.kind.largest_table
    return bool(state.undealt) and (has_room or not _has_claim(state))


def refuse_if_late(state: ScoredState, seat: int | None, cards: Cards) -> None:
    """A claim on a card that someone has taken is too late, not wrong."""
    if not set(cards).difference(state.places):
        return
    reusable = state.reusable
    in_view = () if reusable and set(cards) == set(reusable) else (*state.places, *reusable)
    for card in cards[: state.game.kind.sizes[-1]]:
        if card not in in_view:
            for taken in reversed(state.taken):
                if card in taken.cards:
                    raise RefusalError("too-late", _too_late(state, seat, taken, card))


def _too_late(state: ScoredState, seat: int | None, taken: Taken, card: Card) -> str:
    if taken.seat != seat:
        return _("{name} got there first. It costs you nothing.", name=name(state, taken.seat))
    if card in state.reusable:
        return _(state.game.kind.note)
    return _("That one has been found already. It costs you nothing.")


def _has_claim(state: ScoredState) -> bool:
    return state.game.kind.finds_any(state.cards, state.reusable)


def _grow(state: ScoredState) -> e.Laid:
    size = len(state.places)
    free = [
        *(i for i, card in enumerate(state.places) if not card),
        *range(size, size + MORE_CARDS),
    ]
    dealt = tuple(zip(free, state.undealt[:MORE_CARDS], strict=False))
    return e.Laid(max(size, dealt[-1][0] + 1), dealt)


def _refill(state: ScoredState, lifted: Cards) -> e.Laid:
    """Deal into the gaps, up to the usual size. Close the rest with a few cards from beyond it."""
    usual, size = state.options.table, len(state.places)
    gaps = [i for i, card in enumerate(state.places) if not card or card in lifted]
    wanted = max(0, usual - size + len(gaps))
    dealt = tuple(zip(gaps, state.undealt[:wanted], strict=False))
    if size <= usual:
        return e.Laid(size, dealt)
    places = list(state.places_without(lifted))
    for place, card in dealt:
        places[place] = card
    moved: list[tuple[int, int]] = []
    gaps = gaps[len(dealt) :]
    while len(places) > usual:
        last = len(places) - 1
        if places[last]:
            if not gaps or gaps[0] > last or len(moved) == MORE_CARDS:
                break
            moved.append((last, gaps.pop(0)))
            places[moved[-1][1]] = places[last]
        places.pop()
    return e.Laid(len(places), dealt, tuple(moved))


MOVES = Moves(
    scored.COMMANDS,
    decide,
    settle,
    finish,
    scored.deadline,
    decide_note=decide_note,
    refuse_if_late=refuse_if_late,
    computer=bots.move,
    computer_sees=bots.sees,
)
