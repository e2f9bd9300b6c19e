"""A room in memory: its state and clients. Every change is stored first, and told after."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log.records import write_step
from tercet.games.rules import advance
from tercet.games.views.display import PrivateClue, View, display_of
from tercet.games.views.room import view
from tercet.language import N_, Wording, _, speaking
from tercet.rooms.alarms import Alarms
from tercet.rooms.client import Client
from tercet.rooms.clock import Uptime
from tercet.rooms.fair import FairQueue, Job, Margins, hold
from tercet.rooms.messages import encode
from tercet.rooms.past import Past
from tercet.rooms.replies import Pulse, Reply, Trouble
from tercet.rooms.runtime import Runtime
from tercet.rooms.stored_log import PATIENCE_SECONDS, LogWriter
from tercet.store import FencedError, StoreError

AWAY_SECONDS = 2.0  # A reload takes less, and should cost nobody the hosting.
VOTE_SECONDS = 15.0  # Someone whose link has dropped still votes and judges for this long.
RETURN_SECONDS = 5.0  # After a restart, everyone has this long to come back.
OVERRUN_STEPS = 10_000  # A game under way may pass the room's limit by this many.

_EARLY = 0.05  # A timer may fire a little before its time.
_CANNOT_STORE = N_("The server cannot save moves just now. The game waits, and nothing is lost.")

log = logging.getLogger(__name__)


class Room:
    """Only jobs in `queue` may call `apply` or `commit`, so there is one command at a time."""

    def __init__(self, runtime: Runtime, past: Past, writer: LogWriter, uptime: Uptime) -> None:
        state = past.state
        self.runtime, self.code, self.writer, self.state = runtime, past.code, writer, state
        self.clients: list[Client] = []
        self.queue = FairQueue(runtime.clock)
        self.margins = Margins()
        self.receipts = past.receipts.copy()
        self.came_with_receipts = bool(past.receipts)
        self.last_due: dict[int, float] = {}
        self.closed = False
        self.store_failing = False
        self.last_used = runtime.clock.now()
        self.told_at = self.pulsed_at = self.last_used
        self._now = runtime.clock.now
        self._uptime = uptime.now
        # The clock read `_played` at the uptime `_since`. Time spent unloaded is never counted.
        self._played, self._since = state.clock, uptime.now()
        away = max(0, round(runtime.clock.wall() - state.at, 3))
        self._changed = self._since - away
        self._resuming: c.Resume | None = None
        self._views: dict[Wording, tuple[bytes, dict[int, PrivateClue]]] = {}
        self._alarms = Alarms(runtime, self.clock, self._submit_alarm)
        self._expected_until: dict[int, float] = {}
        self._expect(state.players.voters, RETURN_SECONDS)
        self.resume(away)

    def clock(self) -> float:
        """Seconds of play. It stands still unless a game is running."""
        if not self.state.running:
            return self.state.clock
        passed = 0 if self.store_failing else self._uptime() - self._since
        return round(self._played + passed, 3)

    def quiet(self) -> float:
        """Seconds since the last step. While the room is held, the time of day has no say."""
        return self._uptime() - self._changed

    def resume(self, away: float = 0) -> None:
        """Before any other step, store that the game goes on after a time with no server."""
        if self.state.running:
            self._resuming = self._resuming or c.Resume(away)
            self._alarms.clear()
            self.submit(None, c.Tick())

    async def halt(self) -> None:
        """Once the queue is closed, finish its last job and store the time played."""
        await self.queue.finished()
        if not (self.closed or self.store_failing):
            with suppress(RefusalError):  # The next server then finds the game interrupted.
                await self.commit(None, c.Halt())

    def hold(self, delay: float | None) -> float:
        """How long a claim from a client with this delay waits for slower ones."""
        if not self.state.options.fair:
            return 0
        return hold(delay, [client.delay for client in self.clients if client.seats])

    def frame(self, reply: Reply | View) -> bytes:
        return self.runtime.frame(encode(reply))

    def enter(self, client: Client) -> None:
        self.clients.append(client)
        client.write(self.shown(client))
        if self.store_failing:
            self._tell_store_status(client)
        if self.closed:
            client.ask_to_rejoin()

    def exit(self, client: Client) -> None:
        self.clients.remove(client)
        self.last_used = self._now()
        if client.seats or client.hosts:
            self._expect(client.seats, AWAY_SECONDS)

    def seat(self, client: Client, seat: int) -> None:
        if seat not in client.seats:
            client.seats.append(seat)
        if client not in self.clients:  # It closed while the seat was being stored.
            self._expect([seat], AWAY_SECONDS)

    def pulse(self) -> bytes:
        delays: list[int | None] = [None] * len(self.state.players)
        watchers = 0
        for client in self.clients:
            watchers += not client.seats
            if client.delay is not None:
                for seat in client.seats:
                    delays[seat] = round(1000 * client.delay)
        return self.frame(Pulse(self.clock(), delays, watchers))

    def close(self) -> None:
        """Send everyone off to rejoin. A step being stored now is told to nobody here."""
        self.closed = True
        self.queue.close()
        self._alarms.clear()
        for client in self.clients:
            client.ask_to_rejoin()

    def close_as_lost(self) -> None:
        log.info("room taken by another server", extra={"room": self.code})
        self.runtime.counts.fenced += 1
        self.close()

    async def apply(self, seat: int | None, command: c.Command) -> None:
        if await self.commit(seat, command):
            self.tell()

    async def commit(self, seat: int | None, command: c.Command, receipt: str = "") -> bool:
        """Decide a command and store its step. If there was one, `tell` must follow."""
        self._uptime()  # Notices a suspension, which must be stored first.
        if self._resuming:
            resumed = await self._store_step(None, self._resuming)
            self._resuming = None
            if resumed:
                self.tell()
        return await self._store_step(seat, command, receipt)

    async def _store_step(self, seat: int | None, command: c.Command, receipt: str = "") -> bool:
        if self._is_full(command):
            raise RefusalError("too-large", _("This room has reached its limit. Open a new one."))
        since, counts = self._uptime(), self.runtime.counts
        at = round(self.runtime.clock.wall(), 3)
        step, state = advance(self.state, seat, command, self.clock(), at, receipt)
        if step is None:
            return False
        await self._append(state.seq, write_step(step))
        counts.steps += 1
        counts.store_seconds += self._uptime() - since
        self.state, self._changed, self._views = state, since, {}
        if receipt:
            self.receipts.append(receipt)
        if self.store_failing:
            self._set_store_failing(False)
        else:
            self._played, self._since = state.clock, since
        return True

    def tell(self, asker: Client | None = None, reply: bytes = b"") -> None:
        """Send everyone the view. A reply goes in the same write: each write is a system call."""
        self.told_at = self._now()
        for client in self.clients:
            shown = self.shown(client)
            client.write(shown + reply if client is asker else shown)
        if not self.closed:
            self._alarms.set(self.state)

    async def record_presence(self, arrivals_only: bool = False) -> None:
        """Record who is connected, and whether a screen hosts without a seat."""
        seats = {seat for client in self.clients for seat in client.seats}
        screen = any(client.hosts and not client.seats for client in self.clients)
        if arrivals_only:  # The others may be on their way back too.
            seats, screen = seats | set(self.state.players.present), screen or self.state.screen
        now = self._now() + _EARLY
        expected = tuple(seat for seat, until in self._expected_until.items() if now < until)
        with suppress(RefusalError):  # It is recorded again when the store recovers.
            await self.apply(None, c.Attend(tuple(seats), screen, expected))

    def submit(self, seat: int | None, command: c.Command, delay: float = 0) -> None:
        """Queue a command of the server's own. If it is refused, its moment has passed."""

        async def job() -> None:
            with suppress(RefusalError):
                await self.apply(seat, command)
                if command.raced:
                    self.margins.won(due, getattr(command, "cards", ()), seat)

        self.queue.put(due := self._now() + delay, job)

    async def in_turn(self, job: Job) -> None:
        """Run a job in the queue, and wait for its outcome. A closed queue drops its jobs."""
        outcomes: asyncio.Queue[RefusalError | None] = asyncio.Queue()  # The first one counts.

        async def run() -> None:
            try:
                await job()
                outcomes.put_nowait(None)
            except RefusalError as refusal:
                outcomes.put_nowait(refusal)

        patience = 0 if self.closed else PATIENCE_SECONDS
        timer = self.runtime.clock.call_later(patience, outcomes.put_nowait, _unsaved())
        self.queue.put(self._now(), run)
        refusal = await outcomes.get()
        timer.cancel()
        if refusal:
            raise refusal

    def store_recovered(self) -> None:
        """The store works again. Say so after any doubtful write has been settled."""

        async def job() -> None:
            self._set_store_failing(False)

        self.queue.put(self._now(), job)

    def shown(self, client: Client) -> bytes:
        """The view is made once a change for each wording in use. A clue goes just before it."""
        if not (made := self._views.get(client.wording)):
            with speaking(client.wording):
                clues = display_of(self.state.game.way).clues(self.state)
                made = self._views[client.wording] = self.frame(view(self.state)), clues
        shown, clues = made
        # Only a connection that holds one seat is that player's own.
        clue = len(client.seats) == 1 and clues.get(client.seats[0])
        return self.frame(clue) + shown if clue else shown

    def _submit_alarm(self, seat: int | None, command: c.Command) -> None:
        self.submit(seat, command, 0 if seat is None else self.hold(0))

    def _is_full(self, command: c.Command) -> bool:
        """No game starts close to the room's limit, and one that has started can end."""
        most, seq = self.runtime.limits.steps, self.state.seq
        if self.state.phase == "playing":
            return seq >= most + OVERRUN_STEPS and not isinstance(command, c.Abandon | c.Resume)
        return seq >= (most - most // 50 if isinstance(command, c.Deal | c.Rematch) else most)

    def _expect(self, seats: Sequence[int], away_in: float) -> None:
        """These seats have lost a link. Unless they have another, they are soon shown as away."""
        self._expected_until |= dict.fromkeys(seats, self._now() + VOTE_SECONDS)
        self._record_presence_in(away_in)
        if seats:
            self._record_presence_in(VOTE_SECONDS)

    def _record_presence_in(self, seconds: float) -> None:
        due = self._now() + seconds
        self.runtime.clock.call_later(seconds, self.queue.put, due, self.record_presence)

    async def _append(self, seq: int, step: bytes) -> None:
        try:
            await self.writer.append(seq, step, self._wait_for_store)
        except FencedError:
            self.close_as_lost()
            raise RefusalError("store-failed", _(_CANNOT_STORE)) from None
        except StoreError as error:
            if not self.store_failing:
                log.error("store failed: %s", error, extra={"room": self.code})
            self.runtime.counts.store_failures += 1
            self._set_store_failing(True)
            raise _unsaved() from None

    def _wait_for_store(self) -> bool:
        self._set_store_failing(True)
        return not self.closed

    def _set_store_failing(self, failing: bool) -> None:
        if failing == self.store_failing:
            return
        self._played, self._since = self.clock(), self._uptime()
        self.store_failing = failing
        for client in self.clients:
            self._tell_store_status(client)
        self._alarms.clear()
        if not (failing or self.closed):
            self._alarms.set(self.state)
            self._record_presence_in(AWAY_SECONDS)

    def _tell_store_status(self, client: Client) -> None:
        with speaking(client.wording):
            client.write(self.frame(Trouble(_(_CANNOT_STORE) if self.store_failing else None)))


def _unsaved() -> RefusalError:
    return RefusalError("store-failed", _("That could not be saved. Try again."))
