"""What a room does unprompted: its next deadline, and its computer players' next moves."""

from asyncio import Handle
from collections.abc import Callable
from functools import cached_property

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.log.state import RoomState
from tercet.games.moves import moves_of
from tercet.games.rules import deadline
from tercet.rooms.runtime import Runtime

Submit = Callable[[int | None, c.Command], None]

_LATE = 0.005  # A timer may fire a little early, and a tick before its deadline would do nothing.


class Alarms:
    """Set from the room's state alone, so they come back by themselves after a restart."""

    def __init__(self, runtime: Runtime, clock: Callable[[], float], submit: Submit) -> None:
        self._runtime, self._clock, self._submit = runtime, clock, submit
        self._tick: Handle | None = None
        self._moves: list[Handle] = []
        self._planned_for: object = None

    @cached_property
    def _dice(self) -> Dice:
        return self._runtime.dice()

    def set(self, state: RoomState) -> None:
        if not state.running:
            self.clear()
            return
        if self._tick:
            self._tick.cancel()
        if (due := deadline(state)) is not None:
            self._tick = self._submit_in(due - self._clock() + _LATE, None, c.Tick())
        levels, moves = state.players.computers, moves_of(state.game.way)
        seen = levels and (levels, moves.computer_sees(state))
        if seen != self._planned_for:
            self._cancel_moves()
            self._planned_for = seen
            for seat, _level in levels:
                if moves.computer and (move := moves.computer(state, seat, self._dice)):
                    self._moves.append(self._submit_in(move[0], seat, move[1]))

    def clear(self) -> None:
        if self._tick:
            self._tick.cancel()
        self._cancel_moves()

    def _cancel_moves(self) -> None:
        self._planned_for = None
        while self._moves:
            self._moves.pop().cancel()

    def _submit_in(self, seconds: float, seat: int | None, command: c.Command) -> Handle:
        return self._runtime.clock.call_later(seconds, self._submit, seat, command)
