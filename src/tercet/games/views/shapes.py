"""A room's view as it goes on the wire. A field that is left `UNSET` is absent from the JSON."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import Check, Result
from tercet.games.log.events import Ending, Level
from tercet.games.options import Play
from tercet.games.views.verdict import VerdictView

Status: TypeAlias = Literal["found", "not-found", "wrongly-accepted", "wrongly-declined"]


class Player(Struct, gc=False):
    name: str
    present: bool
    gone: bool
    bot: Level | None
    shared: bool
    giving_up: bool
    rematch: bool
    wins: int | UnsetType = UNSET
    score: int | UnsetType | None = UNSET
    asking: bool | UnsetType = UNSET
    wait_until: float | UnsetType | None = UNSET


class Call(Struct):
    seat: int
    until: float


class Proposal(Struct):
    cards: Cards
    checks: dict[str, Result]


class Intro(Struct):
    cards: Cards
    checks: tuple[Check, ...]
    text: str
    step: int


class Compared(Struct):
    """A trio of the key or of the group's list, and whether the other has it."""

    numbers: list[int]
    status: Status
    verdict: VerdictView


class Timing(Struct):
    """Whether a time may be a best time, and what it is to be compared with.

    Times with one `key` are alike. `labels` name its options that are not the game's own, and
    `deal` is the same for the same cards, so that a browser knows a deal that it has seen.
    """

    counts: bool
    key: str
    labels: list[str]
    deal: str


class Classroom(Struct):
    """The class that a room is a group of. `paused` holds in every phase: eyes to the front."""

    code: str
    group: int
    paused: bool


class View(Struct, kw_only=True, tag="view", gc=False):
    seq: int
    phase: Literal["lobby", "playing", "over"]
    game: str
    play: Play
    edition: int
    round: int
    lineup: tuple[int, ...]
    options: dict[str, str | int | bool]
    table: tuple[Card | None, ...]
    players: list[Player]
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

    # A scored game.
    last: Cards | UnsetType = UNSET
    last_seat: int | UnsetType | None = UNSET
    last_verdict: VerdictView | UnsetType | None = UNSET
    wrong_verdict: VerdictView | UnsetType | None = UNSET
    links: Cards | UnsetType = UNSET
    call: Call | UnsetType | None = UNSET
    hint: Cards | UnsetType = UNSET
    hinted: bool | UnsetType = UNSET
    can_hint: bool | UnsetType = UNSET
    # Once it is over.
    winners: tuple[int, ...] | UnsetType = UNSET
    missed: list[VerdictView] | UnsetType = UNSET
    seconds: float | UnsetType = UNSET
    finished: bool | UnsetType = UNSET
    interrupted: bool | UnsetType = UNSET
    departed: list[int] | UnsetType = UNSET
    asked_for_more: bool | UnsetType = UNSET
    timing: Timing | UnsetType = UNSET
    raced: bool | UnsetType = UNSET
    # With a deck to deal from.
    cards_left: int | UnsetType = UNSET
    can_ask: bool | UnsetType = UNSET
    # On a fixed table.
    taken: list[VerdictView] | UnsetType = UNSET
    sets_left: int | UnsetType = UNSET

    # A game of turns.
    turn: int | UnsetType | None = UNSET
    circuit: int | UnsetType = UNSET
    found: list[list[int]] | UnsetType = UNSET
    ends: float | UnsetType | None = UNSET
    proposal: Proposal | UnsetType | None = UNSET
    verdict: VerdictView | UnsetType | None = UNSET
    intro: Intro | UnsetType | None = UNSET
    new_cards: bool | UnsetType = UNSET
    # Once it is over.
    key: list[list[int]] | UnsetType = UNSET
    comparison: list[Compared] | UnsetType = UNSET
