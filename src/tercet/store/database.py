"""What SQLite and PostgreSQL each provide: plain blocking calls that fail with `StoreError`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol
from zlib import crc32

from msgspec import Struct, json

from tercet.store import ALL, DamagedError, Log

TAKEN = "Another server has taken this room."

Append = tuple[str, int, int, bytes]
"""A room's code, the epoch it was taken at, the step's seq, and the step."""
Row = tuple[int | None, bytes | None, int | None]
"""A step's seq, body and checksum, as read. Version 1 of a store gave steps no checksum."""


class StoredRoom(Struct, frozen=True):
    """All that is stored of a room. Times are whole seconds since 1970."""

    code: str
    epoch: int
    used: int
    """When a server last took the room or added a step to it."""
    steps: Sequence[bytes]
    """Empty if the room is damaged."""


class Database(Protocol):
    """One connection, for one thread at a time. `Store` describes the calls that it shares."""

    shared: bool
    version: int
    """Of the tables. It is an older release's only if the store was opened just for reading."""

    def create(self, code: str, step: bytes) -> bool: ...

    def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None: ...

    def append(self, batch: Sequence[Append]) -> Sequence[int]:
        """Store steps of different rooms in one commit. Gives the indexes of those refused.

        A step is refused unless its epoch is the room's and its seq is the room's next.
        """

    def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None: ...

    def beginning_with(self, mark: bytes) -> Sequence[str]: ...

    def epochs(self, codes: Sequence[str]) -> Mapping[str, int]:
        """The epoch of each of these rooms that exists."""

    def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]: ...

    def probe(self) -> None:
        """Commit a write that changes no room."""

    def rooms(self) -> Iterator[StoredRoom]:
        """Every room, oldest first, a few in memory at a time."""
        last = 0
        while page := self._rooms_after(last):
            last = page[-1][0]
            for _, code, epoch, used in page:
                if (steps := self.salvage(code)) is not None:  # Or it has been pruned meanwhile.
                    yield StoredRoom(code, epoch, used, steps)

    def salvage(self, code: str) -> Sequence[bytes] | None:
        """As `read`, but a damaged room has no steps."""
        try:
            return self.read(code)
        except DamagedError:
            return ()

    def put(self, rooms: Sequence[StoredRoom]) -> None:
        """Add whole rooms in one commit, passing over any whose code is in use."""

    def unused(self, since: int) -> Sequence[str]:
        """The codes of the rooms that were last used before this time."""

    def remove(self, codes: Sequence[str], since: int, together: bool = False) -> int:
        """Remove those of these rooms that are still unused since then, and count them.

        If they go `together`, one that has been used keeps them all.
        """

    def compact(self) -> None:
        """Give up the space of removed rooms, if that is worth its time. Call `erase` next."""

    def erase(self) -> bool:
        """Clear what was removed out of the store's files. False if a reader has put that off."""

    def interrupt(self) -> None:
        """From another thread: make the call under way fail soon, if that can be done."""

    def close(self) -> None: ...

    def _rooms_after(self, last: int) -> Sequence[tuple[int, str, int, int]]:
        """The id, code, epoch and last use of the next few rooms after an id."""


def as_json(value: object) -> str:
    """Many values as one parameter of a query. Bytes become base64."""
    return json.encode(value).decode()


def checksum(code: str, seq: int, step: bytes) -> int:
    """A CRC-32 that is right only for this step at this place in this room. Stores hold it."""
    return crc32(step, crc32(code.encode()) ^ seq)


def verified(code: str, first: int, rows: Sequence[Row]) -> list[bytes] | None:
    """The steps in a room's rows from seq `first`. A room with none there has one empty row."""
    if not rows:
        return None
    if first and rows[0][0] is None:
        return []
    steps = []
    for place, (seq, step, stored) in enumerate(rows, first):
        if seq != place or step is None or stored not in (None, checksum(code, place, step)):
            raise DamagedError(f"Room {code} is damaged at step {place}.")
        steps.append(step)
    return steps
