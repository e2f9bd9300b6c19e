"""What a store promises: one append-only log of steps a room. It never looks inside a step.

Importing this loads no database and no thread. `location` gives the real stores: a SQLite file for
one server, or PostgreSQL for several.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from tercet.errors import TercetError

ALL = 2**31 - 1
"""More steps than any room has."""


class StoreError(TercetError):
    """The store could not do it, and nothing was written."""


class UnsureError(StoreError):
    """A write may or may not have happened. Taking the room again settles which."""


class FencedError(StoreError):
    """Another server has taken the room since this one did. Nothing was written."""


class DamagedError(StoreError):
    """A room's steps are not as they were stored. Trying again will not help."""


class Log(Struct, frozen=True):
    """A room's steps, from the first that was asked for."""

    epoch: int
    steps: Sequence[bytes]


class Store(Protocol):
    """Each call returns or raises `StoreError` in a bounded time, and never blocks the loop.

    `take` and `read` raise `DamagedError` rather than give steps that have changed.
    """

    shared: bool
    """Whether other servers may be using it too."""

    async def create(self, code: str, step: bytes) -> bool:
        """Durably open a room with step 0. False if the code is in use."""

    async def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        """Become a room's owner by raising its epoch, and return every step from seq `first` on.

        Once this returns, no append from an older epoch can succeed, even one already under
        way. Given `epoch`, it raises `FencedError` unless that is still the room's. None if
        there is no such room.
        """

    async def append(self, code: str, epoch: int, seq: int, step: bytes) -> None:
        """Durably add the room's next step. Commits are grouped across rooms."""

    async def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        """At most so many of a room's steps, from seq `first` on, without taking it."""

    async def beginning_with(self, mark: bytes) -> Sequence[str]:
        """The codes of the rooms whose first step begins with these bytes, oldest first."""

    async def lost(self, epochs: Mapping[str, int]) -> set[str]:
        """Which of these rooms, each with the epoch it was taken at, have since been taken."""

    async def delete(self, codes: Sequence[str]) -> None:
        """Remove these rooms for good, in one commit. Their owners' next appends are fenced."""

    async def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        """Replace this server's notice with one that lasts so long, and give the other servers'."""

    async def healthy(self) -> bool:
        """Whether a move could be stored now."""

    async def close(self) -> None:
        """Finish the appends under way, and let go."""
