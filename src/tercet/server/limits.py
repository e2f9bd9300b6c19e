"""Limits on rates and numbers, set well above a school behind one address."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cachetools import LRUCache
from msgspec import Struct

from tercet.games.commands import RefusalError
from tercet.language import N_, _

MESSAGE_BURST, MESSAGES_A_SECOND = 200, 50
TOO_FAST = N_("That is too many messages at once. Slow down.")


class AddressLimits(Struct, frozen=True, kw_only=True):
    """The most that one address may use. Replays count the steps read for records and reviews."""

    rooms_a_minute: int = 120
    pupils_a_minute: int = 2_000
    photos_a_minute: int = 120
    guess_burst: int = 100
    guesses_a_minute: int = 30
    replay_burst: int = 500_000
    replays_a_second: int = 10_000
    sockets: int = 10_000
    sockets_in_all: int = 50_000
    remembered: int = 50_000


class Bucket:
    """Allows a burst, and then so many a second."""

    __slots__ = ("_at", "_burst", "_rate", "level")

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate, self.level, self._at = burst, rate, burst, now

    def has_room(self, now: float) -> bool:
        self.level = min(self._burst, self.level + (now - self._at) * self._rate)
        self._at = now
        return self.level >= 1

    def take(self, now: float) -> bool:
        allowed = self.has_room(now)
        self.level -= allowed
        return allowed


class Allowance:
    """A bucket for each address, and the refusal of one that has emptied its own."""

    def __init__(
        self, now: Callable[[], float], remembered: int, burst: float, rate: float, refusal: str
    ) -> None:
        self._now, self._size, self._refusal = now, (burst, rate), refusal
        self._each: LRUCache[str, Bucket] = LRUCache(remembered)

    def check(self, address: str) -> None:
        if (bucket := self._each.get(address)) and not bucket.has_room(self._now()):
            raise RefusalError("too-fast", _(self._refusal))

    def owe(self, address: str, amount: float = 1) -> None:
        """For a cost that is known only afterwards."""
        self._each.setdefault(address, Bucket(*self._size, self._now())).level -= amount

    def take(self, address: str) -> None:
        self.check(address)
        self.owe(address)


class FullError(RefusalError):
    """Unlike work that failed, this is worth asking for again."""


class Places:
    """So many may be held at once by each address, and so many in all."""

    def __init__(self, each: int, in_all: int, refusal: str, reason: str = "busy") -> None:
        self._each, self._in_all, self._refusal, self._reason = each, in_all, refusal, reason
        self._holders: Counter[str] = Counter()
        self.held = 0

    @contextmanager
    def one_for(self, address: str) -> Iterator[None]:
        if self._holders[address] >= self._each or self.held >= self._in_all:
            raise FullError(self._reason, _(self._refusal))
        self._holders[address] += 1
        self.held += 1
        try:
            yield
        finally:
            self.held -= 1
            self._holders[address] -= 1
            if not self._holders[address]:
                del self._holders[address]


class Limits:
    """What each address has used. Past its wrong guesses it learns nothing, even of a right one."""

    def __init__(self, most: AddressLimits, now: Callable[[], float]) -> None:
        allow = partial(Allowance, now, most.remembered)
        rooms = N_("Too many new rooms from here. Try again in a minute.")
        guesses = N_("Too many wrong codes from here. Wait a few seconds.")
        replays = N_("Too many past games were asked for. Wait a moment.")
        sockets = N_("There are too many connections. Try again in a minute.")
        self.sockets = Places(most.sockets, most.sockets_in_all, sockets)
        self.rooms = allow(most.rooms_a_minute, most.rooms_a_minute / 60, rooms)
        self.pupils = allow(most.pupils_a_minute, most.pupils_a_minute / 60, TOO_FAST)
        self.photos = allow(most.photos_a_minute, most.photos_a_minute / 60, TOO_FAST)
        self.guesses = allow(most.guess_burst, most.guesses_a_minute / 60, guesses)
        self.replays = allow(most.replay_burst, most.replays_a_second, replays)
        self._mistakes: LRUCache[tuple[str, str], bool] = LRUCache(most.remembered)

    def count_wrong_guess(self, address: str, code: str) -> None:
        """A code counts once, so one miscopied link cannot lock a whole school out."""
        if (mistake := (address, code[:20])) not in self._mistakes:
            self._mistakes[mistake] = True
            self.guesses.owe(address)
