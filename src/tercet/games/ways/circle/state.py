"""What happens in a circle, and the state that it folds into. No event names who found a trio.

Events are stored, so none is ever renamed or reinterpreted.
"""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.rule import Result
from tercet.games.log import events as e
from tercet.games.log.state import RoomState


class Introduced(e.Event, frozen=True):
    """The group has looked at `step` features of this trio."""

    cards: Cards
    step: int


class Began(e.Event, frozen=True):
    """The introduction is over, and the agreed time counts from here."""

    clock: float


class Proposed(e.Event, frozen=True):
    cards: Cards
    checks: dict[str, Result]


class Returned(e.Event, frozen=True):
    """The screen took over a waiting proposal, and wants these features' checks said again."""

    cards: Cards
    features: tuple[str, ...]


class Judged(e.Event, frozen=True):
    """`misstated` has the checks said wrongly of cards that the screen declined at once."""

    cards: Cards
    outcome: Literal["accepted", "declined", "repeat"]
    by: Literal["group", "screen"]
    misstated: tuple[str, ...] = ()


class Passed(e.Event, frozen=True):
    pass


class Turned(e.Event, frozen=True):
    seat: int
    circuit: int


class CircleState(RoomState, frozen=True, kw_only=True):
    """The turns and the recorder's list. There is nothing here that belongs to one player."""

    events: ClassVar = (Introduced, Began, Proposed, Returned, Judged, Passed, Turned)

    turn: int | None = None
    circuit: int = 1
    intro: Introduced | None = None
    proposal: Proposed | None = None
    judged: Judged | None = None
    found: tuple[Cards, ...] = ()
    declined: frozenset[Cards] = frozenset()

    def after(self, event: e.Event) -> Self:
        match event:
            case Introduced():
                return replace(self, intro=event, began=None)
            case Began(clock):
                return replace(self, intro=None, began=clock)
            case Proposed():
                return replace(self, proposal=event, judged=None)
            case Judged(cards, outcome):
                found = (*self.found, cards) if outcome == "accepted" else self.found
                declined = self.declined | {cards} if outcome == "declined" else self.declined
                return replace(self, proposal=None, judged=event, found=found, declined=declined)
            case Passed() | Returned():
                return replace(self, proposal=None, judged=None)
            case Turned(seat, circuit):
                return replace(self, turn=seat, circuit=circuit)
            case e.Ended():
                return replace(self, turn=None, intro=None, proposal=None)
        return self


STATE = CircleState
