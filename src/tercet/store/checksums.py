"""Noticing a step that has changed, moved or gone missing since it was stored."""

from collections.abc import Sequence
from zlib import crc32

from tercet.store import DamagedError

Row = tuple[int | None, bytes | None, int | None]
"""A step's seq, body and checksum, as read. Version 1 of a store gave steps no checksum."""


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
