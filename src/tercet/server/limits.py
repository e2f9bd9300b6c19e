"""Limits on rates and numbers, set well above a school behind one address."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache
from msgspec import Struct

from tercet.games.commands import RefusalError
from tercet.language import _

MESSAGE_BURST, MESSAGES_A_SECOND = 200, 50


class AddressLimits(Struct, frozen=True, kw_only=True):
    """The most that one address may use. Replays count the steps read for records and reviews."""

    rooms_a_minute: int = 120
    pupils_a_minute: int = 2_000
    guess_burst: int = 100
    guesses_a_minute: int = 30
    replay_burst: int = 500_000
    replays_a_second: int = 10_000
    sockets: int = 10_000
    sockets_in_all: int = 50_000
    remembered: int = 50_000


class Bucket:
    """Allows a burst, and then so many a second."""

    __slots__ = ("_at", "_burst", "_level", "_rate")

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate, self._level, self._at = burst, rate, burst, now

    def has_room(self, now: float) -> bool:
        self._level = min(self._burst, self._level + (now - self._at) * self._rate)
        self._at = now
        return self._level >= 1

    def take(self, now: float) -> bool:
        allowed = self.has_room(now)
        self._level -= allowed
        return allowed

    def owe(self, amount: float) -> None:
        """For a cost that is known only afterwards."""
        self._level -= amount


class Limits:
    """What each address has used."""

    def __init__(self, most: AddressLimits, now: Callable[[], float]) -> None:
        self._most, self._now = most, now
        self._rooms: LRUCache[str, Bucket] = LRUCache(most.remembered)
        self._pupils: LRUCache[str, Bucket] = LRUCache(most.remembered)
        self._guesses: LRUCache[str, Bucket] = LRUCache(most.remembered)
        self._replays: LRUCache[str, Bucket] = LRUCache(most.remembered)
        self._mistakes: LRUCache[tuple[str, str], bool] = LRUCache(most.remembered)
        self._sockets: Counter[str] = Counter()
        self.sockets = 0

    def count_new_room(self, address: str) -> None:
        most, now = self._most.rooms_a_minute, self._now()
        if not self._rooms.setdefault(address, Bucket(most, most / 60, now)).take(now):
            raise RefusalError(
                "too-fast", _("Too many new rooms from here. Try again in a minute.")
            )

    def count_new_pupil(self, address: str) -> None:
        most, now = self._most.pupils_a_minute, self._now()
        if not self._pupils.setdefault(address, Bucket(most, most / 60, now)).take(now):
            raise RefusalError("too-fast", _("That is too many messages at once. Slow down."))

    def check_guesses(self, address: str) -> None:
        """Past its wrong guesses an address learns nothing, not even of a right one."""
        guesses = self._guesses.get(address)
        if guesses and not guesses.has_room(self._now()):
            raise RefusalError("too-fast", _("Too many wrong codes from here. Wait a few seconds."))

    def count_wrong_guess(self, address: str, code: str) -> None:
        """A code counts once, so one miscopied link cannot lock a whole school out."""
        mistake = address, code[:20]
        if mistake in self._mistakes:
            return
        self._mistakes[mistake] = True
        now = self._now()
        fresh = Bucket(self._most.guess_burst, self._most.guesses_a_minute / 60, now)
        self._guesses.setdefault(address, fresh).take(now)

    def replay_allowance(self, address: str) -> Bucket:
        """The allowance to charge for the steps that this address is about to have read."""
        now = self._now()
        fresh = Bucket(self._most.replay_burst, self._most.replays_a_second, now)
        allowance = self._replays.setdefault(address, fresh)
        if not allowance.has_room(now):
            raise RefusalError("too-fast", _("Too many past games were asked for. Wait a moment."))
        return allowance

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if (
            self._sockets[address] >= self._most.sockets
            or self.sockets >= self._most.sockets_in_all
        ):
            raise RefusalError("busy", _("There are too many connections. Try again in a minute."))
        self._sockets[address] += 1
        self.sockets += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
