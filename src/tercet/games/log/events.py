"""What has happened in a room. Events record outcomes, so replaying them needs no rules.

These are stored. Add events and fields with defaults; never rename or reinterpret one.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.cards.deck import Card, Cards
from tercet.games.aids import Aid
from tercet.games.game import Game
from tercet.games.options import Options

VERSION = 3  # Each only adds to the one before, whose steps are read as they are.

Level: TypeAlias = Literal["easy", "medium", "hard"]
Ending: TypeAlias = Literal[
    "played-out", "all-found", "circuits", "time", "gave-up", "abandoned", "goal", "stopped"
]


class Event(Struct, frozen=True, tag=str.lower, omit_defaults=True, gc=False):
    """Those below can happen in any room. Each way of playing adds its own."""


# The room and its seats.


class Opened(Event, frozen=True):
    version: int
    game: Game
    options: Options
    host_hash: str


class OptionsSet(Event, frozen=True, tag="agreed"):
    options: Options


class GameSet(Event, frozen=True, tag="chosen"):
    """The room has another game from here on."""

    game: Game
    options: Options


class GameReused(Event, frozen=True, tag="reused"):
    """The same, with these cards, for a game that the log holds already. Its first is number 0."""

    number: int
    cards: Cards
    options: Options


class Joined(Event, frozen=True):
    """A computer without a `pace` plays at that of its level."""

    name: str
    token_hash: str = ""
    bot: Level | None = None
    shared: bool = False
    founder: bool = False
    pace: float | None = None


class Paced(Event, frozen=True):
    """This computer follows a player's pace, which is now so many seconds for a set."""

    seat: int
    pace: float


class AidSet(Event, frozen=True, tag="aid"):
    """The host has set a player's aid for the races to come."""

    seat: int
    aid: Aid


class Left(Event, frozen=True):
    """A pupil who is `moved` is in another group of the class."""

    seat: int
    removed: bool = False
    moved: bool = False


class Attended(Event, frozen=True):
    """These people are present now, and perhaps a screen that hosts without a seat.

    Those `expected` have only just lost their link, so their votes are still waited for.
    """

    seats: tuple[int, ...]
    screen: bool = False
    expected: tuple[int, ...] = ()


class Locked(Event, frozen=True):
    on: bool


class Listed(Event, frozen=True):
    """The host has put the room on the list of open rooms, or taken it off."""

    on: bool


class Run(Struct, frozen=True, omit_defaults=True):
    """One player's game. `taken` and `wrong` are the seconds at which each call was made.

    `more` says that More cards was asked for, and `seen` that the deal was not new to the player.
    """

    name: str
    bot: Level | None
    score: int
    seconds: float
    taken: tuple[float, ...]
    wrong: tuple[float, ...]
    finished: bool
    hinted: bool
    more: bool = False
    seen: bool = False
    interrupted: bool = False


class Challenged(Event, frozen=True):
    """The room's first game is to have this deal, which those runs were made on."""

    order: Cards
    runs: tuple[Run, ...]


class Reopened(Event, frozen=True):
    """Back to the lobby."""


class RematchAsked(Event, frozen=True, tag="rematch"):
    seat: int
    on: bool


class Halted(Event, frozen=True):
    """The server is stopping. This step's clock is all the time that has been played."""


class Resumed(Event, frozen=True):
    """A server goes on with a game. If it was `interrupted`, some played time may be missing.

    `served` seconds, which the clock did not count, come off every wait.
    """

    interrupted: bool = False
    served: float = 0


# A group of a class.


class Steered(Event, frozen=True):
    """The class, the group's number, the round that it was last dealt and the teacher's pause.

    `withheld` says that other groups may be playing the same deal.
    """

    code: str
    group: int
    round: int = 0
    paused: bool = False
    withheld: bool = False


class Rejoined(Event, frozen=True):
    """A pupil is back in a seat that she had, with any points that she won there."""

    seat: int


class Renamed(Event, frozen=True):
    seat: int
    name: str


class Misstated(Event, frozen=True):
    """The screen wanted these features' checks said again. It changes nothing, but is counted."""

    features: tuple[str, ...]


# Any game.


class Started(Event, frozen=True):
    """`seats` are those dealt in. Version 1 did not store them."""

    options: Options
    order: Cards
    begins: float
    seats: tuple[int, ...] = ()


class Laid(Event, frozen=True):
    """Cards move between places, the next undealt ones arrive, and `size` places remain.

    Cards `returned` go under the deck first, and then any of it may be dealt. Last of all,
    `shuffled` gives for each place the one whose card it takes.
    """

    size: int
    dealt: tuple[tuple[int, Card], ...] = ()
    moved: tuple[tuple[int, int], ...] = ()
    returned: Cards = ()
    shuffled: tuple[int, ...] = ()


class Paused(Event, frozen=True):
    on: bool


class GaveUp(Event, frozen=True):
    seat: int
    on: bool


class Ended(Event, frozen=True):
    """`shown` has the claims that are revealed now: a key, or what was left unfound."""

    why: Ending
    winners: tuple[int, ...] = ()
    shown: tuple[Cards, ...] = ()

    @property
    def finished(self) -> bool:
        """Whether the game ran its course."""
        return self.why not in ("gave-up", "abandoned", "stopped")


RoomEvent: TypeAlias = (
    Opened | OptionsSet | GameSet | Joined | Left | Attended | Locked | Reopened | RematchAsked
    | Halted | Resumed | GameReused | Listed | Challenged | AidSet | Paced
)  # fmt: skip
CommonEvent: TypeAlias = (
    RoomEvent | Steered | Rejoined | Renamed | Misstated | Started | Laid | Paused | GaveUp | Ended
)


class Step(Struct, frozen=True, omit_defaults=True, gc=False):
    """All that one command caused: stored, and told, together or not at all.

    `at` is the time of day and `clock` the room's own, which stops when play does. `receipt`
    recognises the command if it is sent again.
    """

    at: float
    clock: float
    events: tuple[Event, ...]
    receipt: str = ""
