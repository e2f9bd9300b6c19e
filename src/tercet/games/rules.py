"""The rules as one pure function: (state, seat, command, now) → events, or a refusal."""

from contextlib import suppress

from tercet.games import classroom, seats
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log import events as e
from tercet.games.log.fold import fold, stamp
from tercet.games.log.state import RoomState
from tercet.games.moves import Outdating, moves_of
from tercet.games.options import Options
from tercet.language import _, known

_GAME: tuple[type[e.Event], ...] = (e.GameSet, e.GameReused, e.Started, e.Ended)

# The events, besides those that begin or end a game, after which each command would mean something
# else. Leaving, removing, locking and listing mean the same at any time. A way adds its own moves.
_OUTDATED_BY: Outdating = {
    **dict.fromkeys(
        [c.Deal, c.Rematch, c.Lobby, c.SetGame, c.SetOptions, c.AddBot, c.Rival, c.SetAid], ()
    ),
    c.GiveUp: (e.Laid,),
    c.Pause: (e.Paused,),
}


def opening(
    game: Game, options: Options, host_hash: str = "", at: float = 0, more: tuple[e.Event, ...] = ()
) -> e.Step:
    """A room's first step."""
    return e.Step(at, 0, (e.Opened(e.VERSION, game, options, host_hash), *more))


def advance(
    state: RoomState,
    seat: int | None,
    command: c.Command,
    now: float,
    at: float = 0,
    receipt: str = "",
) -> tuple[e.Step | None, RoomState]:
    """The step that a command causes, if it changes anything, and the state after it.

    `now` is on the room's clock. A `seat` of None is the server, or a host without a seat.
    """
    events: list[e.Event] = []
    due = deadline(state)
    if due is not None and now >= due:
        state = _settle(state, events, now)
    decide = _decide_stale if _is_stale(state, command) else _decide
    decided = decide(state, seat, command, now)
    events += decided
    state = _settle(fold(state, decided), events, now)
    if not events:
        return None, state
    step = e.Step(at, now, tuple(events), receipt)
    return step, stamp(state, step, state.seq + 1)


def deadline(state: RoomState) -> float | None:
    """When, on the room's clock, something will next happen by itself."""
    if state.phase != "playing" or state.paused:
        return None
    if not state.places:
        return state.began
    return moves_of(state.game.way).deadline(state)


def _decide(state: RoomState, seat: int | None, command: c.Command, now: float) -> list[e.Event]:
    if (steered := classroom.decide(state, seat, command, now)) is not None:
        return steered
    if seat is not None and state.players[seat].gone:
        raise RefusalError("not-seated", _("You no longer have a seat in this room."))
    if not isinstance(command, c.Move):
        events = _decide_for_room(state, seat, command, now)
        if events is not None:
            return events
    moves = moves_of(state.game.way)
    if isinstance(command, c.Claim) and not state.paused:
        moves.refuse_if_late(state, seat, command.cards)  # The last set can be raced for, too.
    if state.phase != "playing":
        raise RefusalError("not-playing", _("No game is being played just now."))
    if state.paused and (state.classroom or not isinstance(command, c.GiveUp)):
        raise RefusalError("paused", _("The game is paused."))
    if not state.places:
        raise RefusalError("not-now", _("Wait for the cards."))
    if (events := moves.decide_for_host(state, command)) is not None:
        return events
    seat = seats.seated(seat)
    if isinstance(command, c.GiveUp):
        return [e.GaveUp(seat, command.on)] if command.on != (seat in state.giving_up) else []
    events = moves.decide(state, seat, command, now)
    if events is None:
        message = _("That is not a move in {title}.", title=known(state.game.title))
        raise RefusalError("not-in-this-game", message)
    return events


def _is_stale(state: RoomState, command: c.Command) -> bool:
    """Whether what a command answers has passed since its sender last saw the room."""
    seen, kind = command.seen, type(command)
    if seen is None:
        return False
    outdating = moves_of(state.game.way).commands.get(kind, _OUTDATED_BY.get(kind))
    if outdating is None:
        return False
    # A sender who is ahead of the room saw steps that a restore from backup has undone.
    return seen > state.seq or any(
        state.last_step_with.get(event, 0) > seen for event in (*_GAME, *outdating)
    )


def _decide_stale(
    state: RoomState, seat: int | None, command: c.Command, now: float
) -> list[e.Event]:
    """Nothing changes. A more exact refusal stands, and a wish already met needs none."""
    with suppress(c.MisstatedError):  # That one would be counted against the group.
        if not _decide(state, seat, command, now):
            return []
    raise RefusalError("too-late", _("The game had moved on, so that did nothing."))


def _decide_for_room(
    state: RoomState, seat: int | None, command: c.Command, now: float
) -> list[e.Event] | None:
    """None if it needs a game in play, and that game's way must be asked."""
    if seat is not None and isinstance(command, c.HostCommand) and seat != state.host:
        raise RefusalError("not-host", _("Only the host can do that."))
    if isinstance(command, seats.SeatCommand):
        return seats.decide(state, seat, command, now)
    match command:
        case c.Tick():
            return []
        case c.Halt():
            return [e.Halted()] if state.running else []
        case c.Resume(away):
            if not state.running:
                return []
            unknown = bool(state.places) and e.Halted() not in state.latest
            return [e.Resumed(unknown, away if unknown else 0)]
        case c.Abandon() if state.phase == "playing":
            return [moves_of(state.game.way).finish(state, "abandoned")]
        case c.Pause(on) if state.phase == "playing":
            return [e.Paused(on)] if on != state.paused else []
    return None


def _settle(state: RoomState, events: list[e.Event], now: float) -> RoomState:
    """Add to `events` all that follows by itself."""
    while state.phase == "playing" and (following := _following(state, now)):
        events += following
        state = fold(state, following)
    return state


def _following(state: RoomState, now: float) -> list[e.Event]:
    moves = moves_of(state.game.way)
    if not state.players.people:
        return [moves.finish(state, "abandoned")]
    if state.paused:
        if state.classroom or not state.all_voted(state.giving_up):
            return []
        # No call can run out in a pause, so none is waited for.
        return moves.settle(state, now) or [moves.finish(state, "gave-up")]
    if state.places:
        return moves.settle(state, now)
    if state.began is not None and now < state.began:
        return []
    dealt = tuple(enumerate(state.undealt[: state.options.table]))
    return [e.Laid(len(dealt), dealt)]
