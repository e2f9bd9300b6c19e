"""Recognising a command that is sent again."""

from collections.abc import Iterable

from tercet.rooms.tokens import digest

_LENGTH = 16


def receipt_for(seat: int | None, id: str | int) -> str:
    """What is stored with a command's step. It names nobody."""
    return digest(f"{seat} {id!r}")[:_LENGTH]


class Receipts:
    """A room's newest receipts. As one string they take a fraction of the memory of a set."""

    def __init__(self, receipts: Iterable[str], most: int) -> None:
        self._length = most * (_LENGTH + 1)
        self._text = " ".join(receipts)[-self._length :]

    def __contains__(self, receipt: str) -> bool:
        return bool(receipt) and receipt in self._text

    def add(self, receipt: str) -> None:
        if receipt:
            self._text = f"{self._text} {receipt}"[-self._length :]
