"""The rules of a room that is a group of a class: it follows its teacher, and no pupil."""

from msgspec.structs import replace

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import fold
from tercet.games.log.state import RoomState
from tercet.games.moves import moves_of
from tercet.games.seats import SeatCommand, game_chosen
from tercet.language import _


def decide(
    state: RoomState, seat: int | None, command: c.Command, now: float
) -> list[e.Event] | None:
    """What a command does in a class's room, or None if no class bears on it."""
    if not state.classroom:
        return [] if type(command) is c.CountMisstated else None  # Only a teacher wants the count.
    if isinstance(command, c.Steer):
        return steer(state, command, now)
    if isinstance(command, c.CountMisstated):
        return [e.Misstated(command.features)]
    if isinstance(command, c.Sit):
        raise RefusalError("locked", _("This room is part of a class. Join with the class’s code."))
    if seat is not None and isinstance(command, SeatCommand | c.Pause):
        raise RefusalError("not-host", _("Only the teacher can do that."))
    return None


def withholding(state: RoomState, on: bool) -> RoomState:
    """An earlier game as it is shown today: what was withheld when it ended may not be now."""
    return replace(state, classroom=state.classroom and replace(state.classroom, withheld=on))


def dealt_round(state: RoomState) -> int:
    """The class's round that a group was last dealt."""
    return state.classroom.round if state.classroom else 0


def deals(state: RoomState, wanted: c.Steer) -> bool:
    """Whether the group has yet to start the class's round."""
    return wanted.playing and bool(wanted.seats) and dealt_round(state) < wanted.mark.round


def steer(state: RoomState, wanted: c.Steer, now: float) -> list[e.Event]:
    """The events that make the room as wanted, in one step. There are none if it is already."""
    events: list[e.Event] = []
    dealing, playing = deals(state, wanted), state.phase == "playing"
    if playing and (dealing or not wanted.playing):
        events.append(moves_of(state.game.way).finish(state, "stopped"))
        playing = False
    events += _seating(state, wanted)
    if wanted.seats and not playing:
        events += _between_rounds(fold(state, events), wanted)
    mark = wanted.mark
    if not dealing:  # A group that is emptied and filled again starts afresh.
        mark = replace(mark, round=dealt_round(state) if wanted.seats else 0)
    if mark != state.classroom:
        events.append(mark)
    if dealing:
        begins, seats = now + wanted.options.countdown, fold(state, events).players.seats
        events.append(e.Started(wanted.options, wanted.order, begins, seats))
    state = fold(state, events)
    if state.phase == "playing" and state.paused != mark.paused:
        events.append(e.Paused(mark.paused))
    return events


def _seating(state: RoomState, wanted: c.Steer) -> list[e.Event]:
    """A pupil keeps one seat in a room, however often she is moved, and it has her present name."""
    coming = {joined.token_hash: joined for joined in wanted.seats}
    names = wanted.names | {pupil: joined.name for pupil, joined in coming.items()}
    newest = {player.pupil: seat for seat, player in enumerate(state.players)}
    events: list[e.Event] = []
    for seat, player in enumerate(state.players):
        name = names.get(player.pupil or "")
        if name and name != player.name:
            events.append(e.Renamed(seat, name))
        if newest[player.pupil] == seat and player.pupil in coming:
            del coming[player.pupil]
            events += [e.Rejoined(seat)] if player.gone else []
        elif not player.gone or (player.moved and not name and state.phase == "playing"):
            events.append(e.Left(seat, moved=bool(name)))
    return [*events, *coming.values()]


def _between_rounds(state: RoomState, wanted: c.Steer) -> list[e.Event]:
    """The next game and its options. A result stays in view only for the group that earned it."""
    if state.game != wanted.game:
        return [game_chosen(state, wanted.game, wanted.options)]
    events: list[e.Event] = []
    if state.options != wanted.options:
        events.append(e.OptionsSet(wanted.options))
    strangers = set(state.lineup).isdisjoint(state.players.seats)
    if state.phase == "over" and (events or strangers or wanted.regrouped):
        return [e.Reopened(), *events]
    return events
