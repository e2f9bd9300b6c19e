"""What happens in a race or a hunt. These are stored, so none is ever renamed or reinterpreted."""

from msgspec import field

from tercet.cards.deck import Cards
from tercet.games.log.events import Event


class Called(Event, frozen=True):
    seat: int
    until: float


class Taken(Event, frozen=True):
    """`lifted` are the cards that left the table, and `reusable` those a next claim may use."""

    seat: int
    cards: Cards
    points: int
    lifted: Cards = ()
    reusable: Cards = field(default=(), name="links")


class Missed(Event, frozen=True):
    """A wrong call and its cost. Without cards, the caller ran out of time."""

    seat: int
    cards: Cards = ()
    points: int = 0
    until: float | None = None


class Repeated(Event, frozen=True):
    """The caller pointed at a set already found, which ends the call at no cost."""

    seat: int


class Asked(Event, frozen=True):
    seat: int
    on: bool


class Hinted(Event, frozen=True):
    cards: Cards
