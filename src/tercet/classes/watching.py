"""Following a group's room step by step, and counting what its teacher wants to know."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct, field

from tercet.cards.deck import Cards
from tercet.games.log import events as e
from tercet.games.log.fold import fold
from tercet.games.log.state import RoomState


class Played(Struct):
    """One game of one group. `state` is at its end, or now; times are on the room's clock."""

    round: int
    state: RoomState
    started: float
    progressed: float
    clock: float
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
        right = set(listed) & set(state.ended.shown) if state.ended else listed
        return len(state.tally.taken) + len(right)

    @property
    def total(self) -> int | None:
        return self.state.options.sets if self.state.game.way.traits.fixed_table else None


class Watch:
    """A room as far as it has been read. It never writes, so it need not own the room."""

    def __init__(self, first: RoomState) -> None:
        self.state = first
        self.games: list[Played] = []

    def follow(self, states: Iterable[RoomState]) -> None:
        """Take in the state after each further step, passing over any that was seen."""
        for step in states:
            state = self.state
            if step.seq != state.seq + 1:
                continue
            # Folding again is needed only to find the state at which a game starts or ends.
            within = state.phase == step.phase and state.round == step.round
            for event in step.latest:
                before, state = state, step if within else fold(state, (event,))
                if isinstance(event, e.Started):
                    round = state.classroom.round if state.classroom else 0
                    began = event.begins
                    seated = dict.fromkeys(state.lineup, step.at)
                    self.games.append(Played(round, state, began, began, began, seated_at=seated))
                elif before.phase == "playing":
                    _count(self.games[-1], event, state, step)
            self.state = step


def _count(played: Played, event: e.Event, state: RoomState, step: RoomState) -> None:
    waiting, seated = played.state.circle.proposal, played.state.players.seats
    played.state, played.clock = state, step.clock
    missed: Sequence[str] = ()
    match event:
        case e.Taken() | e.Began() | e.Introduced() | e.Judged(outcome="accepted"):
            played.progressed = step.clock
        case e.Joined() | e.Rejoined():
            played.seated_at |= dict.fromkeys(set(state.players.seats) - set(seated), step.at)
        case e.Missed(seat, cards):
            played.wrong += 1
            played.wrong_calls[seat] += 1
            failing = _failing(state, cards) if cards else ()
            played.missed.update(failing)
            played.missed_by[seat].update(failing)
        case e.Proposed(cards, said):
            checks = state.game.kind.judge(state.game.deck, cards).checks
            missed = [c.feature for c in checks if said[c.feature] != c.result or not c.holds]
        case e.Judged(cards, "declined", "screen", misstated) if not waiting:
            missed = list({*_failing(state, cards), *misstated})
        case e.Misstated(features):
            missed = features
    if missed:
        played.wrong += 1
        played.missed.update(missed)


def _failing(state: RoomState, cards: Cards) -> list[str]:
    checks = state.game.kind.judge(state.game.deck, cards).checks
    return [check.feature for check in checks if not check.holds]
