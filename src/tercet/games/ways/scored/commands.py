"""The commands of a race or a hunt, besides claiming and giving up."""

from typing import ClassVar

from tercet.games.commands import Move


class Call(Move, frozen=True):
    raced: ClassVar[bool] = True


class Hint(Move, frozen=True):
    pass


class More(Move, frozen=True):
    on: bool = True
