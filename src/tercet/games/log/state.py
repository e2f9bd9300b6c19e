"""The state of a room: what its events fold into."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Card, Cards
from tercet.games.game import Game
from tercet.games.log.events import (
    Called,
    Challenged,
    Ended,
    Event,
    Introduced,
    Judged,
    Missed,
    Proposed,
    Run,
    Steered,
    Taken,
)
from tercet.games.log.players import Player, Players
from tercet.games.options import Options

ABANDON_SECONDS = 30 * 60
DAILY_ABANDON_SECONDS = 24 * 60 * 60  # A streak hangs on it, so it can be finished later that day.


class Tally(Struct, frozen=True, gc=False):
    """The scoring of a race or a hunt. Its dictionaries are by seat, and never changed in place."""

    scores: dict[int, int] = {}
    waits: dict[int, float] = {}
    taken: tuple[Taken, ...] = ()
    call: Called | None = None
    wrong: Missed | None = None
    asking: frozenset[int] = frozenset()
    hint: Cards = ()
    hinted: bool = False
    held: dict[int, tuple[int, ...]] = {}  # The points of each claim that was not given back.

    @property
    def reusable(self) -> Cards:
        return self.taken[-1].reusable if self.taken else ()


class Circle(Struct, frozen=True):
    """The turns and the recorder's list. There is nothing here that belongs to one player."""

    turn: int | None = None
    circuit: int = 1
    intro: Introduced | None = None
    proposal: Proposed | None = None
    judged: Judged | None = None
    found: tuple[Cards, ...] = ()
    declined: frozenset[Cards] = frozenset()


class RoomState(Struct, frozen=True, kw_only=True, gc=False):
    """A room after some steps. `latest` holds the events of the newest.

    `games` are those that its log holds whole, and `edition` counts changes of the game or its
    cards. `lineup` has every seat that has been in this game, and `finishers` the `contenders`
    when it ended.
    """

    game: Game
    options: Options
    host_hash: str
    games: tuple[Game, ...] = ()
    edition: int = 0
    seq: int = 0
    at: float = 0
    clock: float = 0
    latest: tuple[Event, ...] = ()
    last_step_with: dict[type[Event], int] = {}  # For each kind of event, its newest `seq`.

    players: Players = Players()
    founder: int | None = None
    screen: bool = False
    hosted: bool = False
    locked: bool = False
    listed: bool = False
    classroom: Steered | None = None
    challenge: Challenged | None = None

    phase: Literal["lobby", "playing", "over"] = "lobby"
    round: int = 0
    lineup: tuple[int, ...] = ()
    finishers: tuple[int, ...] = ()
    order: Cards = ()
    asked_for_more: bool = False
    interrupted: bool = False
    wanting_rematch: frozenset[int] = frozenset()
    began: float | None = None
    paused: bool = False
    places: tuple[Card | None, ...] = ()
    undealt: Cards = ()
    giving_up: frozenset[int] = frozenset()
    ended: Ended | None = None
    tally: Tally = Tally()
    circle: Circle = Circle()

    @property
    def cards(self) -> list[Card]:
        """The cards that lie face up."""
        return list(filter(None, self.places))

    def places_without(self, cards: Cards) -> tuple[Card | None, ...]:
        """The table with a gap wherever one of these lies."""
        gaps: dict[Card | None, None] = dict.fromkeys(cards)
        return tuple(map(gaps.get, self.places, self.places))

    @property
    def contenders(self) -> tuple[int, ...]:
        """Who can win: all who are seated, and any pupil who scored here before she was moved."""
        players, scores = self.players, self.tally.scores
        moved = [seat for seat in scores if players[seat].moved and scores[seat] > 0]
        return tuple(sorted([*players.seats, *moved]))

    @property
    def played_by(self) -> dict[int, Player]:
        """This game's players, by seat."""
        return {seat: self.players[seat] for seat in self.lineup}

    @property
    def rivals(self) -> tuple[Run, ...]:
        """The earlier runs on this game's deal, if it is a race against some."""
        return self.challenge.runs if self.challenge and self.round == 1 else ()

    @property
    def host(self) -> int | None:
        """The founder; or, once the founder has come and gone, the first person present.

        A screen hosts in their place, unless the founder has handed the room on by leaving.
        """
        present = self.players.present
        if self.founder in present:
            return self.founder
        handed_on = self.founder is not None and self.players[self.founder].gone
        return present[0] if present and self.hosted and (handed_on or not self.screen) else None

    @property
    def withholds_answers(self) -> bool:
        """Whether the game is over, but its key and missed sets wait for the rest of a class."""
        return bool(self.ended and self.classroom and self.classroom.withheld)

    @property
    def running(self) -> bool:
        """Whether the room's clock runs."""
        return self.phase == "playing" and not self.paused and bool(self.players.present)

    @property
    def calls_first(self) -> bool:
        return self.options.call == "first" or self.players.share_a_screen

    @property
    def options_in_force(self) -> Options:
        """Those agreed, except that a shared screen makes everyone call first."""
        return replace(self.options, call="first") if self.calls_first else self.options

    def is_idle(self, quiet: float) -> bool:
        """Whether a game is on, for which so many seconds without a step are too long."""
        most = DAILY_ABANDON_SECONDS if self.game.daily else ABANDON_SECONDS
        return self.phase == "playing" and quiet > most

    def claims(self) -> list[Cards]:
        """Every legal claim that is still to be found."""
        found = self.game.kind.every(self.cards, self.tally.reusable)
        if not self.game.way.traits.fixed_table:
            return found
        taken = {frozenset(taken.cards) for taken in self.tally.taken}
        return [claim for claim in found if frozenset(claim) not in taken]

    def all_voted(self, votes: frozenset[int]) -> bool:
        return bool(votes and self.players.present and votes.issuperset(self.players.voters))
