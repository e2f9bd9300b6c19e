"""What happens in a circle. None of these names who found a trio.

They are stored, so none is ever renamed or reinterpreted.
"""

from typing import Literal

from tercet.cards.deck import Cards
from tercet.cards.rule import Result
from tercet.games.log.events import Event


class Introduced(Event, frozen=True):
    """The group has looked at `step` features of this trio."""

    cards: Cards
    step: int


class Began(Event, frozen=True):
    """The introduction is over, and the agreed time counts from here."""

    clock: float


class Proposed(Event, frozen=True):
    cards: Cards
    checks: dict[str, Result]


class Returned(Event, frozen=True):
    """The screen took over a waiting proposal, and wants these features' checks said again."""

    cards: Cards
    features: tuple[str, ...]


class Judged(Event, frozen=True):
    """`misstated` has the checks said wrongly of cards that the screen declined at once."""

    cards: Cards
    outcome: Literal["accepted", "declined", "repeat"]
    by: Literal["group", "screen"]
    misstated: tuple[str, ...] = ()


class Passed(Event, frozen=True):
    pass


class Turned(Event, frozen=True):
    seat: int
    circuit: int
