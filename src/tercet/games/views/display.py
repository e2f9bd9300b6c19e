"""What is asked of a way of playing, to show a game to its players and their teacher."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, Generic, Literal, TypeVar, cast

from msgspec import UNSET, Struct, UnsetType

from tercet.cards.deck import Card, Cards
from tercet.games.game import Way, part_of
from tercet.games.log.events import Ended, Ending, Event, Level
from tercet.games.log.state import RoomState


class Player(Struct, gc=False):
    name: str
    present: bool
    gone: bool
    bot: Level | None
    shared: bool
    giving_up: bool
    rematch: bool


class Classroom(Struct):
    """The class that a room is a group of. `paused` holds in every phase: eyes to the front."""

    code: str
    group: int
    paused: bool


class View(Struct, kw_only=True, tag="view", gc=False):
    """What every room shows. Each way derives its own. An `UNSET` field is not in the JSON."""

    seq: int
    phase: Literal["lobby", "playing", "over"]
    game: str
    play: str
    edition: int
    round: int
    lineup: tuple[int, ...]
    options: dict[str, str | int | bool]
    table: tuple[Card | None, ...]
    players: Sequence[Player]
    host: int | None
    locked: bool
    paused: bool
    clock: float
    running: bool
    began: float | None
    news: str
    result: str | None
    classroom: Classroom | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    has_rival: bool | UnsetType = UNSET
    founder: int | UnsetType = UNSET
    # Once it is over.
    withheld: bool | UnsetType = UNSET
    why: Ending | UnsetType = UNSET
    questions: tuple[str, ...] | UnsetType = UNSET


class PrivateClue(Struct, frozen=True, tag="clue"):
    """For one player, about the view `seq`: the cards to look `among`, or one `card` of a claim."""

    seq: int
    words: str
    among: Cards
    card: Card | None


S = TypeVar("S", bound=RoomState)
V = TypeVar("V", bound=View)


class Progress(Struct, frozen=True, kw_only=True):
    """How far a group has come. The dictionaries are by seat.

    `share` is from 0 to 1, and grows by itself at `per_second` while the cards are in play.
    """

    found: int = 0
    total: int | None = None
    share: float = 0
    per_second: float = 0
    turn: int | None = None
    scores: dict[int, int] = {}
    found_by: dict[int, int] = {}


class Mistake(Struct, frozen=True):
    """The features that someone got wrong, and who, if that may be kept."""

    features: Collection[str]
    seat: int | None = None


class Display(Struct, Generic[S, V], frozen=True, kw_only=True):
    # Its own fields have defaults, and `add_to_view` fills them in. The same goes for `player`.
    view: type[V]
    player: type[Player] = Player
    add_to_view: Callable[[V, S], None]
    # What is said of one event of the latest step, or "".
    news: Callable[[S, Event], str]
    result: Callable[[S, Ended], str]
    # What a finished game adds to its record, given the state after each of its steps.
    record: Callable[[Sequence[S], Ended], dict[str, Any]]
    progress: Callable[[S], Progress]
    # Whether an event shows that a group is not stuck.
    is_progress: Callable[[Event], bool]
    # What some seats, each alone, may be told.
    clues: Callable[[S], dict[int, PrivateClue]] = lambda _state: {}
    # The mistake that an event records, given the state before it.
    mistake: Callable[[S, Event], Mistake | None] = lambda *_: None


@cache
def display_of(way: Way) -> Display[Any, Any]:
    return cast("Display[Any, Any]", part_of(way, "DISPLAY"))
