"""A `Store` that keeps its logs in memory, for rooms that run without a database."""

from collections.abc import Mapping, Sequence

from tercet.store import ALL, FencedError, Log


class MemoryStore:
    shared = False

    def __init__(self) -> None:
        self._steps: dict[str, list[bytes]] = {}
        self._epochs: dict[str, int] = {}

    async def create(self, code: str, step: bytes) -> bool:
        if code in self._steps:
            return False
        self._steps[code], self._epochs[code] = [step], 0
        return True

    async def take(self, code: str, epoch: int | None = None, first: int = 0) -> Log | None:
        if code not in self._steps:
            return None
        if epoch not in (None, self._epochs[code]):
            raise FencedError("The room has been taken since.")
        self._epochs[code] += 1
        return Log(self._epochs[code], self._steps[code][first:])

    async def append(self, code: str, epoch: int, seq: int, step: bytes) -> None:
        if epoch != self._epochs.get(code) or seq != len(self._steps[code]):
            raise FencedError("The room has been taken since.")
        self._steps[code].append(step)

    async def read(self, code: str, first: int = 0, most: int = ALL) -> Sequence[bytes] | None:
        return self._steps[code][first : first + most] if code in self._steps else None

    async def lost(self, epochs: Mapping[str, int]) -> set[str]:
        return {code for code, epoch in epochs.items() if self._epochs.get(code) != epoch}

    async def delete(self, codes: Sequence[str]) -> None:
        for code in self._steps.keys() & codes:
            del self._steps[code], self._epochs[code]

    async def swap_notices(self, server: str, notice: bytes, seconds: int) -> Sequence[bytes]:
        return ()

    async def healthy(self) -> bool:
        return True

    async def close(self) -> None:
        pass
