"""Keeping the score of a race, or the list of a circle, that is played with real cards.

It keeps nothing. Each question brings all that has been noted, and a room's own rules apply it.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from tercet.art.faces import Face, faces
from tercet.cards.deck import Card, Cards
from tercet.games import commands as c
from tercet.games import seats
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.fold import fold, replay
from tercet.games.log.state import RoomState
from tercet.games.moves import Note, moves_of
from tercet.games.options.changing import with_changes
from tercet.games.rules import opening
from tercet.games.views.display import View
from tercet.games.views.news import name
from tercet.games.views.room import view
from tercet.games.ways.scored.display import cost
from tercet.games.ways.scored.state import Missed, Rested, ScoredState
from tercet.language import _, known, plural
from tercet.paper.codes import reprint, whole_deck_error
from tercet.rooms.preparing import offered

MOST_NOTES = 1000


class Scoresheet(Struct, frozen=True):
    """`code` is a circle's kit's, and `wins` are from earlier games. Browsers store these."""

    game: str
    code: str = ""
    names: tuple[str, ...] = ()
    wins: tuple[Annotated[int, Meta(ge=0)], ...] = ()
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
    for player in sheet.names:
        state = fold(state, seats.decide(state, None, c.Sit(player, "", shared=True), 0))
    for seat, wins in zip(state.players.seats, sheet.wins, strict=False):
        state = replace(state, players=state.players.changed(seat, wins=wins))
    for note in sheet.notes:
        state = _after(state, note, cards)
    return Standing(_view(state), cards, faces(game.deck, cards) if cards else {})


def _kit(game: Game, code: str) -> tuple[Game, Cards]:
    if not code:
        return game, game.way.numbered_cards(game, game.options)
    printed = reprint(code, [game])
    if len(printed.tables) != 1:
        raise whole_deck_error()
    return printed.game, printed.tables[0]


def _after(state: RoomState, note: Note, cards: Cards) -> RoomState:
    if note.type == "start":
        state = fold(state, seats.decide(state, None, c.Deal(cards), note.at))
    if state.phase != "playing":
        raise RefusalError("not-playing", _("No game is being played just now."))
    if note.seat not in state.players.seats:
        raise RefusalError("bad-message", _("Nobody holds that seat."))
    events = moves_of(state.game.way).decide_note(state, note)
    if events is None:
        message = _("That is not a move in {title}.", title=known(state.game.title))
        raise RefusalError("not-in-this-game", message)
    return replace(fold(state, events), latest=tuple(events), clock=note.at)


def _view(state: RoomState) -> View:
    """Nobody names the cards of a race's calls, so there is no verdict on them."""
    if not isinstance(state, ScoredState):
        return view(state)
    shown = view(replace(state, taken=()))
    for event in state.latest:
        if isinstance(event, Missed):
            shown.news = cost(state, event)
        elif isinstance(event, Rested):
            seconds, who = round(event.until - state.clock), name(state, event.seat)
            rest = plural("{name} rests for {n} second[s].", seconds, name=who)
            shown.news = f"{shown.news} {rest}"
    return shown
