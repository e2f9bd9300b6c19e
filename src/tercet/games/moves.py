"""What the rules ask of a way of playing, and the check that every way makes of chosen cards."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar, cast

from msgspec import Meta, Struct

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.commands import Command, RefusalError
from tercet.games.game import Way, part_of
from tercet.games.log.events import Ended, Ending, Event
from tercet.games.log.state import RoomState
from tercet.language import _, plural

S = TypeVar("S", bound=RoomState)
Outdating: TypeAlias = Mapping[type[Command], tuple[type[Event], ...]]


class Note(Struct, frozen=True):
    """What happened at a table with real cards, `at` some second. Browsers store these.

    A circle's claim has its `cards`, and a race's only its `size`.
    """

    type: Literal["start", "taken", "wrong", "agreed", "declined", "pass", "end"]
    at: float = 0
    seat: int = 0
    size: Annotated[int, Meta(ge=1, le=99)] = 3
    cards: Cards = ()


class Moves(Struct, Generic[S], frozen=True):
    """The rules of a game in progress, as pure functions. Times are on the room's clock."""

    # Each command that it takes, with the events after which it would mean something else.
    commands: Outdating
    # What a seat's command does, or None if this way has no such command.
    decide: Callable[[S, int, Command, float], list[Event] | None]
    # What follows by itself from the state and the time. Asked until nothing does.
    settle: Callable[[S, float], list[Event]]
    finish: Callable[[S, Ending], Ended]
    # When `settle` will next have something to say, if nobody moves.
    deadline: Callable[[S], float | None] = lambda _state: None
    # Like `decide`, for a command of the host's, who needs no seat.
    decide_for_host: Callable[[S, Command], list[Event] | None] = lambda *_args: None
    # Like `decide`, for what a scorekeeper notes of a game with real cards.
    decide_note: Callable[[S, Note], list[Event] | None] = lambda *_args: None
    # Refuses a claim that someone else beat, even one that comes after the game has ended.
    refuse_if_late: Callable[[S, int | None, Cards], None] = lambda *_args: None
    # What a computer in a seat will do, and after how many seconds. Without this, none may join.
    computer: Callable[[S, int, Dice], tuple[float, Command] | None] | None = None
    # All that a computer's move rests on. It thinks again when this changes.
    computer_sees: Callable[[S], object] = lambda state: state.places


@cache
def moves_of(way: Way) -> Moves[Any]:
    return cast("Moves[Any]", part_of(way, "MOVES"))


def check_cards(state: RoomState, cards: Cards) -> None:
    """Refuse what is no claim, right or wrong. That costs nothing."""
    kind, reusable, chosen = state.game.kind, state.reusable, set(cards)
    if len(cards) not in kind.sizes or len(chosen) != len(cards):
        least, most = kind.sizes[0], kind.sizes[-1]
        exactly = plural("Choose exactly {n} different card[s].", most)
        between = plural("Choose from {least} to {n} different card[s].", most, least=least)
        raise RefusalError("bad-cards", exactly if least == most else between)
    if chosen.difference(state.places, reusable):
        raise RefusalError("bad-cards", _("Choose only cards that are on the table."))
    if reusable and sum(card in reusable for card in cards) != kind.reuse:
        raise RefusalError("bad-cards", _(kind.note))
