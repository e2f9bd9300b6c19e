"""The rules as one pure function: (table, seat, command, now) → events, or a refusal."""

from typing import Protocol

from tercet.games import commands as c
from tercet.games import seats
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log import events as e
from tercet.games.log.fold import fold, stamp
from tercet.games.log.state import RoomState
from tercet.games.options import Options, Play
from tercet.games.ways.circle import moves as circle
from tercet.games.ways.hunt import moves as hunt
from tercet.games.ways.race import moves as race


class Way(Protocol):
    """A way of playing. Each is a module."""

    def decide(
        self, state: RoomState, seat: int, command: c.Command, now: float
    ) -> list[e.Event] | None:
        """What a player's command does; None if this way has no such command."""

    def settle(self, state: RoomState, now: float) -> list[e.Event]:
        """What follows by itself from the table and the time. Asked until nothing does."""

    def finish(self, state: RoomState, why: e.Ending) -> e.Ended: ...


_WAYS: dict[Play, Way] = {"circle": circle, "race": race, "hunt": hunt}


def opening(game: Game, options: Options, host_hash: str = "", at: float = 0) -> e.Step:
    """A room's first step."""
    return e.Step(at, 0, (e.Opened(e.VERSION, game, options, host_hash),))


def advance(
    state: RoomState,
    seat: int | None,
    command: c.Command,
    now: float,
    at: float = 0,
    receipt: str = "",
) -> tuple[e.Step | None, RoomState]:
    """The step that a command causes, if it changes anything, and the table after it.

    `now` is on the room's clock. A `seat` of None is the server, or a host without a seat.
    """
    events: list[e.Event] = []
    due = deadline(state)
    if due is not None and now >= due:
        state = _settle(state, events, now)
    decided = _decide(state, seat, command, now)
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
    if state.game.play == "circle":
        return circle.end_time(state)
    return state.tally.call.until if state.tally.call else None


def _decide(state: RoomState, seat: int | None, command: c.Command, now: float) -> list[e.Event]:
    if seat is not None:
        if state.players[seat].gone:
            raise RefusalError("not-seated", "You no longer have a seat in this room.")
        if isinstance(command, c.HostCommand) and seat != state.host:
            raise RefusalError("not-host", "Only the host can do that.")
    if isinstance(command, seats.SeatCommand):
        return seats.decide(state, seat, command, now)
    if isinstance(command, c.Tick):
        return []
    if state.phase != "playing":
        if isinstance(command, c.Claim):  # The last set of a game can be raced for, too.
            race.refuse_if_late(state, command.cards)
        raise RefusalError("not-playing", "No game is being played just now.")
    way = _WAYS[state.game.play]
    if isinstance(command, c.Abandon):
        return [way.finish(state, "abandoned")]
    if isinstance(command, c.Pause):
        return [e.Paused(command.on)] if command.on != state.paused else []
    if state.paused:
        raise RefusalError("paused", "The game is paused.")
    if not state.places:
        raise RefusalError("not-now", "Wait for the cards.")
    if isinstance(command, c.Skip) and state.game.play == "circle":
        return circle.skip(state)
    seat = seats.seated(seat)
    if isinstance(command, c.GiveUp):
        return [e.GaveUp(seat, command.on)] if command.on != (seat in state.giving_up) else []
    events = way.decide(state, seat, command, now)
    if events is None:
        raise RefusalError("not-in-this-game", f"That is not a move in {state.game.title}.")
    return events


def _settle(state: RoomState, events: list[e.Event], now: float) -> RoomState:
    """Add to `events` all that follows by itself."""
    while state.phase == "playing" and (following := _following(state, now)):
        events += following
        state = fold(state, following)
    return state


def _following(state: RoomState, now: float) -> list[e.Event]:
    way = _WAYS[state.game.play]
    if not state.people:
        return [way.finish(state, "abandoned")]
    if state.paused:
        return []
    if state.places:
        return way.settle(state, now)
    if state.began is not None and now < state.began:
        return []
    dealt = tuple(enumerate(state.undealt[: state.options.table]))
    return [e.Laid(len(dealt), dealt)]
