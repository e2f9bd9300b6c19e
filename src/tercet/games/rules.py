"""The rules as one pure function: (table, seat, command, now) → events, or a refusal."""

from typing import Protocol

from tercet.games import circle, hunt, race, seats
from tercet.games import commands as c
from tercet.games import events as e
from tercet.games.commands import RefusalError
from tercet.games.fold import fold, stamp
from tercet.games.game import Game
from tercet.games.options import Options, Play
from tercet.games.table import Table


class Way(Protocol):
    """A way of playing. Each is a module."""

    def decide(
        self, table: Table, seat: int, command: c.Command, now: float
    ) -> list[e.Event] | None:
        """What a player's command does; None if this way has no such command."""

    def settle(self, table: Table, now: float) -> list[e.Event]:
        """What follows by itself from the table and the time. Asked until nothing does."""

    def finish(self, table: Table, why: e.Ending) -> e.Ended: ...


_WAYS: dict[Play, Way] = {"circle": circle, "race": race, "hunt": hunt}


def opening(game: Game, options: Options, host_hash: str = "", at: float = 0) -> e.Step:
    """A room's first step."""
    return e.Step(at, 0, (e.Opened(e.VERSION, game, options, host_hash),))


def advance(
    table: Table, seat: int | None, command: c.Command, now: float, at: float = 0, receipt: str = ""
) -> tuple[e.Step | None, Table]:
    """The step that a command causes, if it changes anything, and the table after it.

    `now` is on the room's clock. A `seat` of None is the server, or a host without a seat.
    """
    events: list[e.Event] = []
    due = deadline(table)
    if due is not None and now >= due:
        table = _settle(table, events, now)
    decided = _decide(table, seat, command, now)
    events += decided
    table = _settle(fold(table, decided), events, now)
    if not events:
        return None, table
    step = e.Step(at, now, tuple(events), receipt)
    return step, stamp(table, step, table.seq + 1)


def deadline(table: Table) -> float | None:
    """When, on the room's clock, something will next happen by itself."""
    if table.phase != "playing" or table.paused:
        return None
    if not table.places:
        return table.began
    if table.game.play == "circle":
        return circle.end_time(table)
    return table.tally.call.until if table.tally.call else None


def _decide(table: Table, seat: int | None, command: c.Command, now: float) -> list[e.Event]:
    if seat is not None:
        if table.players[seat].gone:
            raise RefusalError("not-seated", "You no longer have a seat in this room.")
        if isinstance(command, c.HostCommand) and seat != table.host:
            raise RefusalError("not-host", "Only the host can do that.")
    if isinstance(command, seats.SeatCommand):
        return seats.decide(table, seat, command, now)
    if isinstance(command, c.Tick):
        return []
    if table.phase != "playing":
        if isinstance(command, c.Claim):  # The last set of a game can be raced for, too.
            race.refuse_if_late(table, command.cards)
        raise RefusalError("not-playing", "No game is being played just now.")
    way = _WAYS[table.game.play]
    if isinstance(command, c.Abandon):
        return [way.finish(table, "abandoned")]
    if isinstance(command, c.Pause):
        return [e.Paused(command.on)] if command.on != table.paused else []
    if table.paused:
        raise RefusalError("paused", "The game is paused.")
    if not table.places:
        raise RefusalError("not-now", "Wait for the cards.")
    if isinstance(command, c.Skip) and table.game.play == "circle":
        return circle.skip(table)
    seat = seats.seated(seat)
    if isinstance(command, c.GiveUp):
        return [e.GaveUp(seat, command.on)] if command.on != (seat in table.giving_up) else []
    events = way.decide(table, seat, command, now)
    if events is None:
        raise RefusalError("not-in-this-game", f"That is not a move in {table.game.title}.")
    return events


def _settle(table: Table, events: list[e.Event], now: float) -> Table:
    """Add to `events` all that follows by itself."""
    while table.phase == "playing" and (following := _following(table, now)):
        events += following
        table = fold(table, following)
    return table


def _following(table: Table, now: float) -> list[e.Event]:
    way = _WAYS[table.game.play]
    if not table.people:
        return [way.finish(table, "abandoned")]
    if table.paused:
        return []
    if table.places:
        return way.settle(table, now)
    if table.began is not None and now < table.began:
        return []
    dealt = tuple(enumerate(table.undealt[: table.options.table]))
    return [e.Laid(len(dealt), dealt)]
