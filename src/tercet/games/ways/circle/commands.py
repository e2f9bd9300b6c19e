"""The commands of a circle."""

from tercet.cards.deck import Cards
from tercet.cards.rule import Result
from tercet.games.commands import Move


class Propose(Move, frozen=True):
    cards: Cards
    checks: dict[str, Result]


class Pass(Move, frozen=True):
    """Naming the `circuit` makes it mean one turn, so that it does nothing once that is over."""

    circuit: int | None = None


class Judge(Move, frozen=True):
    agreed: bool


class Next(Move, frozen=True):
    """Naming the `step` that is on screen makes it do nothing once the group has moved on."""

    step: int | None = None


class Back(Move, frozen=True):
    step: int | None = None
