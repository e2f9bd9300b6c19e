"""A room's view as it goes on the wire. A field that is left `UNSET` is absent from the JSON."""

from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from tercet.cards.deck import Card
from tercet.games.log.events import Ending, Level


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
    """What every room shows. A way of playing derives its own view from this."""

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
    founder: int | UnsetType = UNSET
    # Once it is over.
    withheld: bool | UnsetType = UNSET
    why: Ending | UnsetType = UNSET
    questions: tuple[str, ...] | UnsetType = UNSET
