"""What is asked of a way of playing, to show a game to its players and their teacher."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.games.game import Game, Way, part_of
from tercet.games.log.events import Ended, Event
from tercet.games.log.state import RoomState
from tercet.games.views.shapes import Player, View

S = TypeVar("S", bound=RoomState)
V = TypeVar("V", bound=View)


class Progress(Struct, frozen=True, kw_only=True):
    """How far a group has come. `share` is from 0 to 1, and the dictionaries are by seat."""

    found: int = 0
    total: int | None = None
    share: float = 0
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
    # Sentences for the latest step. Empty ones are dropped.
    news: Callable[[S], list[str]]
    result: Callable[[S, Ended], str]
    # What a finished game adds to its record, given the state after each of its steps.
    record: Callable[[Sequence[S], Ended], dict[str, Any]]
    progress: Callable[[S], Progress]
    # Whether an event shows that a group is not stuck.
    is_progress: Callable[[Event], bool]
    # The mistake that an event records, given the state before it.
    mistake: Callable[[S, Event], Mistake | None] = lambda *_: None


def display_of(way: Way) -> Display[Any, Any]:
    display: Display[Any, Any] = part_of(way, "DISPLAY")
    return display


def failing(game: Game, cards: Cards) -> list[str]:
    """The features on which these cards fail."""
    return [check.feature for check in game.kind.judge(game.deck, cards).checks if not check.holds]
