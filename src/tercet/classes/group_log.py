"""Reading a group's log, and counting what its teacher wants to know of each game."""

from collections import Counter, defaultdict

from msgspec import Struct, field
from msgspec.structs import replace

from tercet.games.classroom import dealt_round
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.views.display import Mistake, Progress, display_of
from tercet.rooms.past import Past


class Played(Struct, eq=False):
    """One game of one group. `state` is the last to hold it; times are on the room's clock."""

    round: int
    state: RoomState
    started: float
    progressed: float
    clock: float
    ended: e.Ended | None = None
    wrong: int = 0
    missed: Counter[str] = field(default_factory=Counter)
    wrong_calls: Counter[int] = field(default_factory=Counter)
    missed_by: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Both are by seat, and stay empty in a circle."""
    seated_at: dict[int, float] = {}
    """The time of day at which each seat last came into the game."""

    @property
    def progress(self) -> Progress:
        return display_of(self.state.game.way).progress(replace(self.state, ended=self.ended))


class GroupLog(Past):
    """`read_at` is when this server last found a new step in it."""

    def _forget(self) -> None:
        super()._forget()
        self.games: list[Played] = []

    def _replay(self, step: bytes) -> None:
        super()._replay(step)
        state, self.read_at = self.state, self.runtime.clock.now()
        played = self.games[-1] if self.games and not self.games[-1].ended else None
        for event in state.latest:
            if isinstance(event, e.Started):
                began, seated = event.begins, dict.fromkeys(state.lineup, state.at)
                played = Played(dealt_round(state), state, began, began, began, seated_at=seated)
                self.games.append(played)
            elif played and not played.ended:
                _count(played, event, state)
        # A teacher's step may end one game and clear it away, or even start the next.
        if played and state.phase != "lobby":
            played.state = state


def _count(played: Played, event: e.Event, state: RoomState) -> None:
    """`state` is after the event's step, and `played.state` still before it."""
    before, played.clock = played.state, state.clock
    display = display_of(before.game.way)
    mistake = display.mistake(before, event)
    if display.is_progress(event):
        played.progressed = state.clock
    match event:
        case e.Ended():
            played.ended = event
        case e.Joined() | e.Rejoined():
            came = set(state.players.seats) - set(before.players.seats)
            played.seated_at |= dict.fromkeys(came, state.at)
        case e.Misstated(features):
            mistake = Mistake(features)
    if mistake:
        played.wrong += 1
        played.missed.update(mistake.features)
        if mistake.seat is not None:
            played.wrong_calls[mistake.seat] += 1
            played.missed_by[mistake.seat].update(mistake.features)
