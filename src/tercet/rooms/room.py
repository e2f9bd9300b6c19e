"""A room in memory: its table and sockets. Every change is stored first, and told after."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic, time

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log.events import Step
from tercet.games.log.records import write_step
from tercet.games.log.state import RoomState
from tercet.games.rules import advance
from tercet.games.views.room import view
from tercet.rooms.alarms import Alarms
from tercet.rooms.fair import FairQueue, Margins, hold
from tercet.rooms.messages import text_frame
from tercet.server import limits
from tercet.server.link import Link
from tercet.server.metrics import TALLIES
from tercet.store import FencedError, Store, StoreError, UnsureError

RECEIPTS = 256
AWAY_SECONDS = 2.0  # A reload takes less, and should cost nobody a vote or the hosting.
RETURN_SECONDS = 5.0  # After a restart, everyone has this long to come back.
RETRY_SECONDS = 0.3
REJOIN = 1012  # The WebSocket code for "service restart".

TROUBLE = "The server cannot save moves just now. The game waits, and nothing is lost."

log = logging.getLogger(__name__)


class Room:
    """Only jobs in `queue` may call `apply` or `commit`, so there is one command at a time."""

    def __init__(
        self, code: str, store: Store, epoch: int, state: RoomState, steps: Sequence[Step]
    ) -> None:
        self.code, self.epoch, self.state = code, epoch, state
        self.links: list[Link] = []
        self.queue = FairQueue()
        self.margins = Margins()
        self.last_due: dict[int, float] = {}
        self.closed = False
        self.troubled = False
        self.used = monotonic()
        self._store = store
        self._receipts = dict.fromkeys([s.receipt for s in steps if s.receipt][-RECEIPTS:])
        self._since = monotonic()  # So the time that the room spent unloaded is never counted.
        self._view = text_frame(view(state))
        self._alarms = Alarms(self._ring)
        self._alarms.set(state, state.clock)
        self._count_heads_in(RETURN_SECONDS)

    def clock(self) -> float:
        running = self.state.running and not self.troubled
        return round(self.state.clock + (monotonic() - self._since if running else 0), 3)

    def hold(self, credit: float) -> float:
        if not self.state.options.fair:
            return 0
        return hold(credit, [link.credit for link in self.links if link.seats])

    def enter(self, link: Link) -> None:
        self.links.append(link)
        self.show(link)
        if self.troubled:
            link.send({"type": "trouble", "message": TROUBLE})
        if self.closed:
            link.close(REJOIN)

    def exit(self, link: Link) -> None:
        self.links.remove(link)
        self.used = monotonic()
        if link.seats or link.hosts:
            self._count_heads_in(AWAY_SECONDS)

    def seat(self, link: Link, seat: int) -> None:
        if seat not in link.seats:
            link.seats.append(seat)
        if link not in self.links:  # It closed while the seat was being stored.
            self._count_heads_in(AWAY_SECONDS)

    def show(self, link: Link) -> None:
        link.write(self._view)

    def close(self) -> None:
        """Send everyone off to rejoin. A step being stored now is told to nobody here."""
        self.closed = True
        self.queue.close()
        self._alarms.clear()
        for link in self.links:
            link.close(REJOIN)

    def has_done(self, receipt: str) -> bool:
        return receipt in self._receipts

    async def apply(self, seat: int | None, command: c.Command) -> None:
        if await self.commit(seat, command):
            self.tell()

    async def commit(self, seat: int | None, command: c.Command, receipt: str = "") -> bool:
        """Decide a command and store its step. If there was one, `tell` must follow."""
        if self.state.seq >= limits.STEPS_A_ROOM:
            raise RefusalError("too-large", "This room has reached its limit. Open a new one.")
        since = monotonic()
        step, state = advance(self.state, seat, command, self.clock(), round(time(), 3), receipt)
        if step is None:
            return False
        await self._append(state.seq, write_step(step))
        TALLIES["steps"] += 1
        TALLIES["store_seconds"] += monotonic() - since
        self.state, self._since = state, since
        if receipt:
            self._receipts[receipt] = None
            if len(self._receipts) > RECEIPTS:
                del self._receipts[next(iter(self._receipts))]
        self._set_troubled(False)
        return True

    def tell(self, asker: Link | None = None, reply: bytes = b"") -> None:
        """Show everyone the table. A reply goes in the same write: each write is a system call."""
        self._view = text_frame(view(self.state))
        for link in self.links:
            link.write(self._view + reply if link is asker else self._view)
        if not self.closed:
            self._alarms.set(self.state, self.clock())

    async def count_heads(self, arrivals_only: bool = False) -> None:
        """Record who is connected, and whether a screen hosts without a seat."""
        seats = {seat for link in self.links for seat in link.seats}
        screen = any(link.hosts and not link.seats for link in self.links)
        if arrivals_only:  # The others may be on their way back too.
            seats, screen = seats | set(self.state.present), screen or self.state.screen
        with suppress(RefusalError):  # It is counted again when the store recovers.
            await self.apply(None, c.Attend(tuple(seats), screen))

    def later(self, seat: int | None, command: c.Command, delay: float = 0) -> None:
        """Queue a command of the server's own. If it is refused, its moment has passed."""

        async def job() -> None:
            with suppress(RefusalError):
                await self.apply(seat, command)
                if isinstance(command, c.Claim | c.Call):
                    self.margins.won(due, getattr(command, "cards", ()))

        self.queue.put(due := monotonic() + delay, job)

    def recovered(self) -> None:
        """The store works again. Say so after any doubtful write has been settled."""

        async def job() -> None:
            self._set_troubled(False)

        self.queue.put(monotonic(), job)

    def _ring(self, seat: int | None, command: c.Command) -> None:
        self.later(seat, command, 0 if seat is None else self.hold(0))

    def _count_heads_in(self, seconds: float) -> None:
        due = monotonic() + seconds
        asyncio.get_running_loop().call_later(seconds, self.queue.put, due, self.count_heads)

    async def _append(self, seq: int, step: bytes) -> None:
        try:
            try:
                await self._store.append(self.code, self.epoch, seq, step)
            except UnsureError as error:
                log.error("commit in doubt: %s", error, extra={"room": self.code})
                self._set_troubled(True)
                if not await self._was_stored(seq):
                    raise
        except FencedError:
            log.info("room taken by another server", extra={"room": self.code})
            TALLIES["fenced"] += 1
            self.close()
            raise RefusalError("store-failed", TROUBLE) from None
        except StoreError as error:
            if not self.troubled:
                log.error("store failed: %s", error, extra={"room": self.code})
            TALLIES["store_failures"] += 1
            self._set_troubled(True)
            raise RefusalError("store-failed", "That could not be saved. Try again.") from None

    async def _was_stored(self, seq: int) -> bool:
        """Taking the room again stops the doubtful write for good, and shows if it had landed."""
        while not self.closed:
            try:
                taken = await self._store.take(self.code, self.epoch)
            except FencedError:
                raise
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            if taken is None:
                break
            self.epoch = taken.epoch
            return len(taken.steps) > seq
        raise FencedError("The room is no longer this server's.")

    def _set_troubled(self, troubled: bool) -> None:
        if troubled == self.troubled:
            return
        self.troubled = troubled
        for link in self.links:
            link.send({"type": "trouble", "message": TROUBLE if troubled else None})
        self._alarms.clear()
        if not (troubled or self.closed):
            self._since = monotonic()
            self._alarms.set(self.state, self.clock())
            self._count_heads_in(AWAY_SECONDS)
