"""The state of a circle, and how its events change it."""

from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.ways.circle.events import (
    Began,
    Introduced,
    Judged,
    Passed,
    Proposed,
    Returned,
    Turned,
)


class Circle(Struct, frozen=True):
    """The turns and the recorder's list. There is nothing here that belongs to one player."""

    turn: int | None = None
    circuit: int = 1
    intro: Introduced | None = None
    proposal: Proposed | None = None
    judged: Judged | None = None
    found: tuple[Cards, ...] = ()
    declined: frozenset[Cards] = frozenset()


class CircleState(RoomState, frozen=True, kw_only=True):
    events: ClassVar = (Introduced, Began, Proposed, Returned, Judged, Passed, Turned)

    circle: Circle = Circle()

    def after(self, event: e.Event) -> Self:
        circle, began = self.circle, self.began
        match event:
            case Introduced():
                circle, began = replace(circle, intro=event), None
            case Began(clock):
                circle, began = replace(circle, intro=None), clock
            case Proposed():
                circle = replace(circle, proposal=event, judged=None)
            case Judged(cards, outcome):
                circle = replace(circle, proposal=None, judged=event)
                if outcome == "accepted":
                    circle = replace(circle, found=(*circle.found, cards))
                elif outcome == "declined":
                    circle = replace(circle, declined=circle.declined | {cards})
            case Passed() | Returned():
                circle = replace(circle, proposal=None, judged=None)
            case Turned(seat, circuit):
                circle = replace(circle, turn=seat, circuit=circuit)
            case e.Ended():
                circle = replace(circle, turn=None, intro=None, proposal=None)
        return replace(self, circle=circle, began=began)


STATE = CircleState
