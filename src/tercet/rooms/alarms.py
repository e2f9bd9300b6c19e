"""What a room does unprompted: its next deadline, and its computer players' next moves."""

import asyncio
from collections.abc import Callable

from tercet.cards.dice import Dice
from tercet.games import bots
from tercet.games import commands as c
from tercet.games.log.state import RoomState
from tercet.games.rules import deadline

_LATE = 0.005  # A timer may fire a little early, and a tick before its deadline would do nothing.


class Alarms:
    """Set from the table alone, so they come back by themselves after a restart."""

    def __init__(self, ring: Callable[[int | None, c.Command], None]) -> None:
        self._ring = ring
        self._tick: asyncio.TimerHandle | None = None
        self._moves: list[asyncio.TimerHandle] = []
        self._planned_for: object = None

    def set(self, state: RoomState, clock: float) -> None:
        if not state.running:
            self.clear()
            return
        if self._tick:
            self._tick.cancel()
        due = deadline(state)
        self._tick = None if due is None else self._in(due - clock + _LATE, None, c.Tick())
        levels = {seat: p.bot for seat, p in enumerate(state.players) if p.bot and not p.gone}
        seen = levels and (levels, state.places, state.tally.call, state.calls_first)
        if seen != self._planned_for:
            self._forget_moves()
            self._planned_for = seen
            for seat, level in levels.items():
                if move := bots.move(state, seat, level, Dice()):
                    self._moves.append(self._in(move[0], seat, move[1]))

    def clear(self) -> None:
        if self._tick:
            self._tick.cancel()
        self._forget_moves()

    def _forget_moves(self) -> None:
        self._planned_for = None
        while self._moves:
            self._moves.pop().cancel()

    def _in(self, seconds: float, seat: int | None, command: c.Command) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._ring, seat, command)
