"""Keeping the score of a race, or the list of a circle, that is played with real cards.

It keeps nothing. Each question brings all that has been noted, and a room's own rules apply it.
"""

from collections.abc import Mapping
from math import inf
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tercet.art.faces import Face, faces
from tercet.cards.deck import Card, Cards
from tercet.games import commands as c
from tercet.games import seats
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log import events as e
from tercet.games.log.fold import fold, replay
from tercet.games.log.state import RoomState
from tercet.games.moves import check_cards
from tercet.games.options.changing import with_changes
from tercet.games.rules import opening
from tercet.games.views.display import View
from tercet.games.views.room import view
from tercet.games.ways.circle import moves as circle
from tercet.games.ways.circle.state import CircleState, Judged, Passed, Turned
from tercet.games.ways.scored import moves as scored
from tercet.games.ways.scored import scores_cards
from tercet.games.ways.scored.display import cost
from tercet.games.ways.scored.state import Missed, ScoredState, Taken
from tercet.language import _, known
from tercet.paper.codes import reprint, whole_deck_error
from tercet.rooms.preparing import offered

MOST_NOTES = 1000


class Note(Struct, frozen=True):
    """What happened `at` some second. A circle's claim has its `cards`, and a race's its `size`."""

    type: Literal["start", "taken", "wrong", "agreed", "declined", "pass", "end"]
    at: float = 0
    seat: int = 0
    size: Annotated[int, Meta(ge=1, le=99)] = 3
    cards: Cards = ()


class Scoresheet(Struct, frozen=True):
    """`code` is that of a circle's kit. Browsers store these, so fields keep their meaning."""

    game: str
    code: str = ""
    names: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    notes: Annotated[tuple[Note, ...], Meta(max_length=MOST_NOTES)] = ()


class Standing(Struct, frozen=True):
    """`cards` are a circle's, in the order of their numbers. A race has none."""

    view: View
    cards: Cards
    art: dict[Card, Face]


def standing(sheet: Scoresheet, games: Mapping[str, Game]) -> Standing:
    game, cards = _kit(offered(games, sheet.game, "no-game"), sheet.code)
    state = next(replay([opening(game, with_changes(game, game.options, sheet.options))]))
    for name in sheet.names:
        state = fold(state, seats.decide(state, None, c.Sit(name, "", shared=True), 0))
    for note in sheet.notes:
        events = _start(state, cards, note.at) if note.type == "start" else _decide(state, note)
        state = replace(fold(state, events), latest=tuple(events), clock=note.at)
    return Standing(_view(state), cards, faces(game.deck, cards) if cards else {})


def _kit(game: Game, code: str) -> tuple[Game, Cards]:
    if not code:
        return game, game.way.numbered_cards(game, game.options)
    printed = reprint(code, [game])
    if len(printed.tables) != 1:
        raise whole_deck_error()
    return printed.game, printed.tables[0]


def _start(state: RoomState, cards: Cards, now: float) -> list[e.Event]:
    events = seats.decide(state, None, c.Deal(cards), now)
    if not isinstance(state, CircleState):
        return events
    if not cards:
        raise RefusalError("not-now", _("Type the code from the foot of the sheet."))
    return [*events, e.Laid(len(cards), tuple(enumerate(cards))), Turned(0, 1)]


def _decide(state: RoomState, note: Note) -> list[e.Event]:
    if state.phase != "playing":
        raise RefusalError("not-playing", _("No game is being played just now."))
    if note.seat not in state.players.seats:
        raise RefusalError("bad-message", _("Nobody holds that seat."))
    match state, note.type:
        case ScoredState(), "taken":
            return [Taken(note.seat, (), note.size if scores_cards(state.game) else 1)]
        case ScoredState() as race, "wrong":
            return [scored.penalty(race, note.seat, (), note.at)]
        case ScoredState() as race, "end":
            return [e.Ended("played-out", scored.winners(race))]
        case CircleState() as turns, "agreed" | "declined" | "pass" | "end":
            return _record(turns, note)
    message = _("That is not a move in {title}.", title=known(state.game.title))
    raise RefusalError("not-in-this-game", message)


def _record(state: CircleState, note: Note) -> list[e.Event]:
    """The turn that is under way when the time runs out is still recorded."""
    late = note.at >= (circle.time_up(state) or inf)
    if note.type == "end":
        return [circle.finish(state, "time" if late else "gave-up")]
    turn = Passed() if note.type == "pass" else _judged(state, note)
    events = circle.end_turn(state, turn)
    return [turn, circle.finish(state, "time")] if late and Turned in map(type, events) else events


def _judged(state: CircleState, note: Note) -> Judged:
    check_cards(state, note.cards)
    cards = tuple(sorted(note.cards, key=state.places.index))
    if cards in state.found:
        return Judged(cards, "repeat", "group")
    return Judged(cards, "accepted" if note.type == "agreed" else "declined", "group")


def _view(state: RoomState) -> View:
    """Nobody names the cards of a race's calls, so there is no verdict on them."""
    if not isinstance(state, ScoredState):
        return view(state)
    shown = view(replace(state, taken=()))
    match state.latest:
        case (Missed() as wrong,):
            shown.news = cost(state, wrong)
    return shown
