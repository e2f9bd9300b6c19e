"""The editor's share of the server: designs on offer, and what visitors may spend on theirs.

The host is no visitor, is passed as None, and has no allowances.
"""

import asyncio
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import TypeVar

from cachetools import LRUCache
from msgspec import Struct, json
from msgspec.structs import replace

from tercet.games.game import Game
from tercet.language import N_
from tercet.server.limits import TOO_FAST, Allowance, Places

_DAY = 24 * 60 * 60
_LEAST_WORK = 20  # Milliseconds. So even the cheapest requests have a rate.
_OVERHEAD = 20_000  # Bytes that a game may take in memory beyond the size of its JSON.
_TOO_MANY = N_("Too many new designs have been played. Try again tomorrow.")

T = TypeVar("T")
_Pair = tuple[float, float]


class DesignLimits(Struct, frozen=True, kw_only=True):
    """Each pair is for one address, and then for all visitors together."""

    requests: tuple[int, int] = (3, 8)
    work_burst_ms: tuple[int, int] = (30_000, 60_000)
    work_ms_a_second: tuple[int, int] = (200, 400)
    stored_bytes_a_day: tuple[int, int] = (100_000_000, 500_000_000)
    kept_bytes: int = 32_000_000


class _Shared:
    """An allowance for each visitor, and one that they all share."""

    def __init__(self, now: Callable[[], float], bursts: _Pair, rates: _Pair, refusal: str) -> None:
        sizes = zip(bursts, rates, strict=True)
        self._each, self._all = (Allowance(now, 10_000, *size, refusal) for size in sizes)

    def check(self, visitor: str) -> None:
        self._each.check(visitor)
        self._all.check("")

    def owe(self, visitor: str, amount: float) -> None:
        self._each.owe(visitor, amount)
        self._all.owe("", amount)


class Designs:
    def __init__(self, most: DesignLimits, now: Callable[[], float]) -> None:
        self._now = now
        each, everyone = most.stored_bytes_a_day
        self._work = _Shared(now, most.work_burst_ms, most.work_ms_a_second, TOO_FAST)
        self._storage = _Shared(now, (each, everyone), (each / _DAY, everyone / _DAY), _TOO_MANY)
        self._asking = Places(*most.requests, TOO_FAST, "too-fast")
        self._turn = asyncio.Lock()
        # Each with its size. A room keeps its own copy, so forgetting one disturbs no game.
        self._designs: LRUCache[str, tuple[Game, int]] = LRUCache(
            most.kept_bytes, getsizeof=lambda kept: _OVERHEAD + kept[1]
        )

    @contextmanager
    def admitted(self, visitor: str | None) -> Iterator[None]:
        """Round a whole request, so that few bodies are ever held at once."""
        if visitor is None:
            yield
            return
        with self._asking.one_for(visitor):
            self._work.check(visitor)
            self._work.owe(visitor, _LEAST_WORK)
            yield

    async def run(self, visitor: str | None, work: Callable[[], T]) -> T:
        """One job at a time, since a picture may take much memory."""
        async with self._turn:
            began = self._now()
            try:
                return await asyncio.to_thread(work)
            finally:
                if visitor is not None:
                    self._work.owe(visitor, 1000 * (self._now() - began))

    def offer(self, game: Game) -> Game:
        """Keep a design, under an id that follows from its contents."""
        whole = json.encode(game)
        plain = unicodedata.normalize("NFKD", game.title.casefold()).encode("ascii", "ignore")
        words = re.findall(r"[a-z0-9]+", plain.decode())
        id = f"{'-'.join(words)[:40] or 'game'}-{sha256(whole).hexdigest()[:12]}"
        self._designs[id] = kept = replace(game, id=id), len(whole)
        return kept[0]

    def find(self, id: str) -> Game | None:
        return self._designs[id][0] if id in self._designs else None

    def count_copies(self, visitor: str | None, game: Game, copies: int) -> None:
        """Before rooms store a game. Only a visitor's design counts."""
        if visitor is not None and game.id in self._designs:
            self._storage.check(visitor)
            self._storage.owe(visitor, copies * self._designs[game.id][1])
