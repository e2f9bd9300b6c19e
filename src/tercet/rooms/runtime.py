"""All that rooms need from whatever runs them: a server, a browser's worker or a test."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol, TypeVar

from msgspec import Struct, field

from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.rooms.clock import Clock
from tercet.store import Store

T = TypeVar("T")


class RunSlow(Protocol):
    def __call__(self, work: Callable[..., T], /, *args: Any) -> Awaitable[T]:
        """Do work that would hold up other rooms, in the caller's wording."""


class RoomLimits(Struct, frozen=True, kw_only=True):
    """The most rooms in memory, and the most of everything else in one room."""

    rooms: int = 50_000
    clients: int = 500
    steps: int = 50_000
    waiting: int = 2_000
    receipts: int = 256


class Counts(Struct):
    """What the rooms have done, for an operator's metrics."""

    steps: int = 0
    store_seconds: float = 0
    store_failures: int = 0
    fenced: int = 0
    refusals: Counter[str] = field(default_factory=Counter)


class Runtime(Struct, frozen=True, kw_only=True):
    store: Store
    clock: Clock
    run_slow: RunSlow
    frame: Callable[[bytes], bytes]
    """Wraps a message's JSON for sending. A frame suits every client, and frames can be joined."""
    games: Mapping[str, Game] = {}
    """Those that a host may change to."""
    lists_rooms: bool = False
    host_secret: str = ""
    """If there is one, a second teacher's token for each class is derived from it."""
    dice: Callable[[], Dice] = Dice
    limits: RoomLimits = RoomLimits()
    counts: Counts = field(default_factory=Counts)
