"""Ways of playing. Each is a package here, named as game files name it, that defines `WAY`.

The package itself holds what is known before play: traits, options, the deal and the rules in
words. Its `moves.py` and `display.py` load only when a game is played, which keeps other commands
quick to start. `scored/` is no way, but what a race and a hunt share.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tercet.games.options import Options, Play

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from tercet.cards.deck import Cards
    from tercet.cards.dice import Dice
    from tercet.games.claims import ClaimKind
    from tercet.games.commands import Command
    from tercet.games.game import Game
    from tercet.games.log.events import Ended, Ending, Event
    from tercet.games.log.state import RoomState
    from tercet.games.views.shapes import View


class Traits(Struct, frozen=True, kw_only=True):
    """What the page, the paper and the odds ask about a way, in place of its name.

    `scored`: players race for points; otherwise they take turns. `fixed_table`: the cards stay in
    place, so there is a key. `numbered`: each card bears a number. `computers`: they may join.
    `endless`: cards taken go back into the deck, and every table holds a claim.
    """

    scored: bool = False
    fixed_table: bool = False
    numbered: bool = False
    computers: bool = False
    endless: bool = False


class Rule(Struct, frozen=True):
    title: str
    text: str


class Moves(Struct, frozen=True):
    """The rules of a game in progress, as pure functions. Times are on the room's clock."""

    # What a seat's command does, or None if this way has no such command.
    decide: Callable[[RoomState, int, Command, float], list[Event] | None]
    # What follows by itself from the state and the time. Asked until nothing does.
    settle: Callable[[RoomState, float], list[Event]]
    finish: Callable[[RoomState, Ending], Ended]
    # When `settle` will next have something to say, if nobody moves.
    deadline: Callable[[RoomState], float | None]
    # Like `decide`, for a command of the host's, who needs no seat.
    decide_for_host: Callable[[RoomState, Command], list[Event] | None] = lambda *_: None
    # Refuses a claim that someone else beat, even one that comes after the game has ended.
    refuse_if_late: Callable[[RoomState, int | None, Cards], None] = lambda *_: None


class Display(Struct, frozen=True):
    """What players are shown of a game."""

    add_to_view: Callable[[View, RoomState], None]
    # Sentences for the latest step. Empty ones are dropped.
    news: Callable[[RoomState], list[str]]
    result: Callable[[RoomState, Ended], str]
    # What a finished game adds to its record, given the state after each of its steps.
    record: Callable[[Sequence[RoomState], Ended], dict[str, Any]]


class Way(ABC):
    """`options` names those that it offers, and `defaults` are for a file that gives none."""

    name: Play
    traits: Traits
    options: frozenset[str] = frozenset({"table", "late_join", "countdown"})
    defaults = Options()
    can_be_daily = False

    @cached_property
    def moves(self) -> Moves:
        moves: Moves = import_module(f"{self.__module__}.moves").MOVES
        return moves

    @cached_property
    def display(self) -> Display:
        display: Display = import_module(f"{self.__module__}.display").DISPLAY
        return display

    def takes(self, kind: ClaimKind) -> bool:
        """Whether it can be played with a kind of claim other than the plain one."""
        return False

    def noun(self, game: Game) -> str:
        """What players call the thing they find."""
        return game.kind.noun

    @abstractmethod
    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        """The cards of one game in the order they are laid. Only here does chance enter."""

    @abstractmethod
    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        """How to play, in steps: with paper cards, or on a `screen`, which does some itself."""

    def with_new_cards(self, game: Game, dice: Dice) -> Game:
        """The game with other cards, for a group that has seen its key."""
        return game

    def has_new_cards(self, game: Game, options: Options) -> bool:
        """Whether every deal has the same key, and `with_new_cards` can give another.

        `played` counts the games that the room or class has had.
        """
        return False

    def questions(self) -> tuple[str, ...]:
        """Things to talk about afterwards, for a game that has none of its own."""
        return ()

    def questions_for_rivals(self) -> tuple[str, ...]:
        """More of them, which make no sense to someone who played alone."""
        return ()


@cache
def way_named(name: Play) -> Way:
    way: Way = import_module(f"{__name__}.{name}").WAY
    return way
