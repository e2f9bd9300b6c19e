"""The state of a room: what its events fold into."""

from typing import ClassVar, Literal, Self

from msgspec import Struct

from tercet.cards.deck import Card, Cards
from tercet.games.game import Game
from tercet.games.log.events import Challenged, Ended, Event, Run, Steered
from tercet.games.log.players import Player, Players
from tercet.games.options import Options

ABANDON_SECONDS = 30 * 60
DAILY_ABANDON_SECONDS = 24 * 60 * 60  # A streak hangs on it, so it can be finished later that day.


class Lasting(Struct, frozen=True, kw_only=True, gc=False):
    """What a room keeps from one game to the next. `latest` holds the newest step's events.

    `games` are those that its log holds whole. `edition` counts changes of the game or its cards.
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
    round: int = 0
    groups: frozenset[object] = frozenset()  # Those that have been given questions to talk about.


class RoomState(Lasting, frozen=True, kw_only=True):
    """A room after some steps. These fields, and those that a way adds, start afresh each game.

    `lineup` has every seat that has been in this game, and `finishers` the `contenders` when it
    ended. A way of playing derives its own state from this, and names the `events` that it adds.
    """

    events: ClassVar[tuple[type[Event], ...]] = ()

    phase: Literal["lobby", "playing", "over"] = "lobby"
    lineup: tuple[int, ...] = ()
    finishers: tuple[int, ...] = ()
    order: Cards = ()
    interrupted: bool = False
    wanting_rematch: frozenset[int] = frozenset()
    began: float | None = None
    paused: bool = False
    places: tuple[Card | None, ...] = ()
    undealt: Cards = ()
    giving_up: frozenset[int] = frozenset()
    ended: Ended | None = None
    first_together: bool = False

    def after(self, event: Event) -> Self:
        """The way's part of the fold. It is given every event, once the room's part is done."""
        return self

    @property
    def cards(self) -> list[Card]:
        """The cards on the table."""
        return list(filter(None, self.places))

    @property
    def face_up(self) -> tuple[Card | None, ...]:
        """The table as everyone may see it."""
        return self.places

    @property
    def reusable(self) -> Cards:
        """Cards beside the table that a claim may use."""
        return ()

    def places_without(self, cards: Cards) -> tuple[Card | None, ...]:
        """The table with a gap wherever one of these lies."""
        gaps: dict[Card | None, None] = dict.fromkeys(cards)
        return tuple(map(gaps.get, self.places, self.places))

    @property
    def contenders(self) -> tuple[int, ...]:
        """Who can win."""
        return self.players.seats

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
    def options_in_force(self) -> Options:
        return self.options

    def is_idle(self, quiet: float) -> bool:
        """Whether a game is on, for which so many seconds without a step are too long."""
        most = DAILY_ABANDON_SECONDS if self.game.daily else ABANDON_SECONDS
        return self.phase == "playing" and quiet > most

    def claims(self) -> list[Cards]:
        """Every legal claim that is still to be found."""
        return self.game.kind.every(self.cards, self.reusable)

    def all_voted(self, votes: frozenset[int]) -> bool:
        return bool(votes and self.players.present and votes.issuperset(self.players.voters))
