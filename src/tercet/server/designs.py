"""The editor's share of the server: designs on offer, and what visitors may spend on theirs.

The host is no visitor, is passed as None, and has no allowances.
"""

import asyncio
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import TypeVar

from cachetools import LRUCache
from msgspec import Struct, json
from msgspec.structs import replace

from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.language import _
from tercet.server.limits import Bucket

_DAY = 24 * 60 * 60
_LEAST_WORK = 20  # Milliseconds. So even the cheapest requests have a rate.
_OVERHEAD = 20_000  # Bytes that a game may take in memory beyond the size of its JSON.

T = TypeVar("T")


class DesignLimits(Struct, frozen=True, kw_only=True):
    """Each pair is for one address, and then for all visitors together."""

    requests: tuple[int, int] = (3, 8)
    work_burst_ms: tuple[int, int] = (30_000, 60_000)
    work_ms_a_second: tuple[int, int] = (200, 400)
    stored_bytes_a_day: tuple[int, int] = (100_000_000, 500_000_000)
    kept_bytes: int = 32_000_000


class _Allowance:
    """A bucket for each address, and one that they all share."""

    def __init__(self, bursts: tuple[int, int], rates: tuple[float, float], now: float) -> None:
        self._own = bursts[0], rates[0]
        self._all = Bucket(bursts[1], rates[1], now)
        self._each: LRUCache[str, Bucket] = LRUCache(10_000)

    def has_room(self, address: str, now: float) -> bool:
        own = self._each.setdefault(address, Bucket(*self._own, now))
        return own.has_room(now) and self._all.has_room(now)

    def owe(self, address: str, amount: float) -> None:
        self._all.owe(amount)
        if own := self._each.get(address):
            own.owe(amount)


class Designs:
    def __init__(self, most: DesignLimits, now: Callable[[], float]) -> None:
        self._most, self._now = most, now
        each, everyone = most.stored_bytes_a_day
        self._work = _Allowance(most.work_burst_ms, most.work_ms_a_second, now())
        self._storage = _Allowance((each, everyone), (each / _DAY, everyone / _DAY), now())
        self._asking: Counter[str] = Counter()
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
        each, everyone = self._most.requests
        crowded = self._asking[visitor] >= each or self._asking.total() >= everyone
        if crowded or not self._work.has_room(visitor, self._now()):
            raise RefusalError("too-fast", _("That is too many messages at once. Slow down."))
        self._work.owe(visitor, _LEAST_WORK)
        self._asking[visitor] += 1
        try:
            yield
        finally:
            self._asking -= Counter([visitor])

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
        if visitor is None or game.id not in self._designs:
            return
        if not self._storage.has_room(visitor, self._now()):
            raise RefusalError(
                "too-fast", _("Too many new designs have been played. Try again tomorrow.")
            )
        self._storage.owe(visitor, copies * self._designs[game.id][1])
