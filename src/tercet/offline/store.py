"""A `Store` on the browser's IndexedDB, whose transactions are in web/offline/logs.js."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from msgspec import json

from tercet.store import ALL, FencedError, Log, StoreError

Transact = Callable[[str], Awaitable[str]]
"""Runs the transaction that some JSON names, and gives its result as JSON."""


class BrowserStore:
    """Each tab is as one more server: it takes a room by raising its epoch."""

    def __init__(self, transact: Transact) -> None:
        self._transact = transact

    async def create(self, code: str, step: bytes) -> bool:
        return json.decode(await self._run("create", code, step.decode()), type=bool)

    async def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        taken = json.decode(await self._run("take", code, epoch), type=int | None)
        if taken == 0:
            raise FencedError("The room has been taken since.")
        return None if taken is None else Log(taken, await self.read(code, first) or ())

    async def append(self, code: str, epoch: int, seq: int, step: bytes) -> None:
        if not json.decode(await self._run("append", code, epoch, seq, step.decode())):
            raise FencedError("The room has been taken since.")

    async def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        steps = json.decode(await self._run("read", code, first, most), type=list[str] | None)
        return None if steps is None else [step.encode() for step in steps]

    async def lost(self, epochs: Mapping[str, int]) -> set[str]:
        now = {code: json.decode(await self._run("epoch", code)) for code in epochs}
        return {code for code, epoch in epochs.items() if now[code] != epoch}

    async def healthy(self) -> bool:
        return True  # Only the next write can tell.

    async def _run(self, *call: object) -> str:
        try:
            return await self._transact(json.encode(call).decode())
        except Exception as error:  # Whatever JavaScript threw. Its transaction was undone.
            raise StoreError(str(error)) from error
