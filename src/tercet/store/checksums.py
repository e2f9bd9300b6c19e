"""Noticing a step that has changed, moved or gone missing since it was stored."""

from collections.abc import Sequence
from zlib import crc32

from tercet.store import DamagedError

Row = tuple[int | None, bytes | None, int | None]
"""A step's seq, body and checksum, as read. Version 1 of a store gave steps no checksum."""


def checksum(code: str, seq: int, step: bytes) -> int:
    """A CRC-32 that is right only for this step at this place in this room. Stores hold it."""
    return crc32(step, crc32(code.encode()) ^ seq)


def verified(code: str, rows: Sequence[Row]) -> list[bytes]:
    """The steps of a room's rows. A room that has lost them all comes as one empty row."""
    steps = []
    for place, (seq, step, stored) in enumerate(rows):
        if seq != place or step is None or stored not in (None, checksum(code, place, step)):
            raise DamagedError(f"Room {code} is damaged at step {place}.")
        steps.append(step)
    return steps
