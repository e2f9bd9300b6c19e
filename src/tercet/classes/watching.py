"""Following a group's room step by step, and counting what its teacher wants to know."""

from collections import Counter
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
    """By seat. It stays empty in a circle."""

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
                    self.games.append(Played(round, state, began, began, began))
                elif before.phase == "playing":
                    _count(self.games[-1], event, state, step.clock)
            self.state = step


def _count(played: Played, event: e.Event, state: RoomState, clock: float) -> None:
    waiting = played.state.circle.proposal
    played.state, played.clock = state, clock
    missed: Sequence[str] = ()
    match event:
        case e.Taken() | e.Began() | e.Introduced() | e.Judged(outcome="accepted"):
            played.progressed = clock
        case e.Missed(seat, cards):
            played.wrong += 1
            played.wrong_calls[seat] += 1
            played.missed.update(_failing(state, cards) if cards else ())
        case e.Proposed(cards, said):
            checks = state.game.kind.judge(state.game.deck, cards).checks
            missed = [check.feature for check in checks if said[check.feature] != check.result]
        case e.Judged(cards, "declined", "screen") if not waiting:
            missed = _failing(state, cards)
        case e.Misstated(features):
            missed = features
    if missed:
        played.wrong += 1
        played.missed.update(missed)


def _failing(state: RoomState, cards: Cards) -> list[str]:
    checks = state.game.kind.judge(state.game.deck, cards).checks
    return [check.feature for check in checks if not check.holds]
