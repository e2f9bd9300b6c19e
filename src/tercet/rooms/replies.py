"""What a room sends to its clients, besides views."""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from tercet.games.views.display import PrivateClue

PROTOCOL = 1


class Welcome(Struct, frozen=True, tag="welcome"):
    """A host without a seat has neither `seat` nor `token`."""

    protocol: int
    seat: int | None
    token: str | None


class Refused(Struct, frozen=True, tag="refused"):
    reason: str
    message: str
    margin_ms: int | UnsetType = UNSET
    id: str | int | UnsetType = UNSET


class Done(Struct, frozen=True, tag="done"):
    id: str | int


class Pulse(Struct, frozen=True, tag="pulse"):
    """`delays` are milliseconds, by seat."""

    clock: float
    delays: list[int | None]
    watchers: int


class Trouble(Struct, frozen=True, tag="trouble"):
    """Moves cannot be stored. `message` is None once they can again."""

    message: str | None


Reply: TypeAlias = Welcome | Refused | Done | Pulse | Trouble | PrivateClue
