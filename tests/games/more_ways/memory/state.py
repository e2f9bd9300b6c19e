"""Memory's events, and the state that they fold into."""

from typing import ClassVar

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.games.log.events import Event
from tercet.games.log.state import RoomState


class Flipped(Event, frozen=True):
    place: int


class Kept(Event, frozen=True):
    seat: int
    lifted: Cards


class MemoryState(RoomState, frozen=True, kw_only=True):
    """The three cards of a turn stay `up` until the next player turns one."""

    events: ClassVar = (Flipped, Kept)

    up: tuple[int, ...] = ()
    flips: int = 0
    kept: tuple[Kept, ...] = ()

    def after(self, event):
        match event:
            case Flipped(place):
                return replace(self, up=(*self.chosen, place), flips=self.flips + 1)
            case Kept(lifted=lifted):
                places = self.places_without(lifted)
                return replace(self, up=(), places=places, kept=(*self.kept, event))
        return self

    @property
    def face_up(self):
        return tuple(card if place in self.up else None for place, card in enumerate(self.places))

    @property
    def chosen(self):
        return self.up if self.flips % 3 else ()

    @property
    def turn(self):
        seats = self.players.seats
        return seats[self.flips // 3 % len(seats)] if self.phase == "playing" else None


STATE = MemoryState
