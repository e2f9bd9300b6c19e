"""Ways of playing. Each is a package here, named as game files name it, that defines `WAY`.

The package itself holds what is known before play: traits, options, the deal and the rules in
words. `scored/` is no way, but what a race and a hunt share.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Struct

from tercet.games.options import Options, Play

if TYPE_CHECKING:
    from tercet.cards.deck import Cards
    from tercet.cards.dice import Dice
    from tercet.games.game import Game


class Traits(Struct, frozen=True, kw_only=True):
    """What the page, the paper and the odds ask about a way, in place of its name.

    `scored`: players race for points; otherwise they take turns. `fixed_table`: the cards stay in
    place, so there is a key. `numbered`: each card bears a number. `computers`: they may join.
    """

    scored: bool = False
    fixed_table: bool = False
    numbered: bool = False
    computers: bool = False


class Rule(Struct, frozen=True):
    title: str
    text: str


class Way(ABC):
    """`options` names those that it offers, and `defaults` are for a file that gives none."""

    name: Play
    traits: Traits
    options: frozenset[str] = frozenset({"table", "late_join", "countdown"})
    defaults = Options()
    can_be_daily = False
    takes_any_claim = False

    def noun(self, game: Game) -> str:
        """What players call the thing they find."""
        return game.kind.noun

    @abstractmethod
    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        """The cards of one game in the order they are laid. Only here does chance enter."""

    @abstractmethod
    def rules(self, game: Game, options: Options) -> list[Rule]:
        """How to play, in steps that are true both on paper and on screen."""

    def questions(self) -> tuple[str, ...]:
        """Things to talk about afterwards, for a game that has none of its own."""
        return ()


@cache
def way_named(name: Play) -> Way:
    way: Way = import_module(f"{__name__}.{name}").WAY
    return way
