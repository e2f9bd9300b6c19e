"""Reading a group's log, and counting what its teacher wants to know of each game."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct, field

from tercet.cards.deck import Cards
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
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
    def found(self) -> int:
        """A circle's list is compared with the key only once the group has seen the key."""
        state = self.state
        listed = state.circle.found
        right = set(listed) & set(self.ended.shown) if self.ended else listed
        return len(state.tally.taken) + len(right)

    @property
    def total(self) -> int | None:
        return self.state.options.sets if self.state.game.way.traits.fixed_table else None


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
                round = state.classroom.round if state.classroom else 0
                began, seated = event.begins, dict.fromkeys(state.lineup, state.at)
                played = Played(round, state, began, began, began, seated_at=seated)
                self.games.append(played)
            elif played and not played.ended:
                _count(played, event, state)
        # A teacher's step may end one game and clear it away, or even start the next.
        if played and state.phase != "lobby":
            played.state = state


def _count(played: Played, event: e.Event, state: RoomState) -> None:
    """`state` is after the event's step, and `played.state` still before it."""
    before, played.clock = played.state, state.clock
    missed: Sequence[str] = ()
    match event:
        case e.Ended():
            played.ended = event
        case e.Taken() | e.Began() | e.Introduced() | e.Judged(outcome="accepted"):
            played.progressed = state.clock
        case e.Joined() | e.Rejoined():
            came = set(state.players.seats) - set(before.players.seats)
            played.seated_at |= dict.fromkeys(came, state.at)
        case e.Missed(seat, cards):
            played.wrong += 1
            played.wrong_calls[seat] += 1
            failing = _failing(state, cards) if cards else ()
            played.missed.update(failing)
            played.missed_by[seat].update(failing)
        case e.Proposed(cards, said):
            checks = state.game.kind.judge(state.game.deck, cards).checks
            missed = [c.feature for c in checks if said[c.feature] != c.result or not c.holds]
        case e.Judged(cards, "declined", "screen", misstated) if not before.circle.proposal:
            missed = list({*_failing(state, cards), *misstated})
        case e.Misstated(features):
            missed = features
    if missed:
        played.wrong += 1
        played.missed.update(missed)


def _failing(state: RoomState, cards: Cards) -> list[str]:
    checks = state.game.kind.judge(state.game.deck, cards).checks
    return [check.feature for check in checks if not check.holds]
