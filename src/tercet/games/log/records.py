"""A room's stored steps, and the records of its games that may be shown or exported."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import groupby
from operator import or_
from types import GenericAlias
from typing import Any

import msgspec

from tercet.games.commands import RefusalError
from tercet.games.game import all_ways
from tercet.games.log import events as e
from tercet.games.log.fold import COMMON_EVENTS, state_of
from tercet.games.log.players import by_seat
from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views.display import display_of
from tercet.language import _

RECORD_VERSION = 1

write_step = msgspec.json.Encoder().encode


def every_event() -> set[type[e.Event]]:
    own = (kind for way in all_ways().values() for kind in state_of(way).events)
    return {*COMMON_EVENTS, *own}


@cache
def _decoder() -> msgspec.json.Decoder[Any]:
    """For a step whose events may be those of any way of playing."""
    events = GenericAlias(tuple, (reduce(or_, every_event()), ...))
    return msgspec.json.Decoder(msgspec.defstruct("Stored", [("events", events)], bases=(e.Step,)))


def read_step(raw: bytes) -> e.Step:
    return e.Step(*msgspec.structs.astuple(_decoder().decode(raw)))


class ClassCodeError(RefusalError):
    """A room was asked for by a class's code."""


CLASS_MARK = b'{"type":"class"'


def is_class(raw: Sequence[bytes]) -> bool:
    """A class's log is stored as a room's is, so that no code can be both."""
    return bool(raw) and raw[0].startswith(CLASS_MARK)


def read_steps(raw: Sequence[bytes]) -> list[e.Step]:
    if is_class(raw):
        message = _("No room has that code. Check it with whoever invited you.")
        raise ClassCodeError("no-room", message)
    try:
        steps = [read_step(step) for step in raw]
        if not isinstance(steps[0].events[0], e.Opened) or steps[0].events[0].version > e.VERSION:
            raise ValueError
    except (ValueError, IndexError, msgspec.MsgspecError):
        raise unreadable() from None
    return steps


def unreadable() -> RefusalError:
    message = _("This room is damaged, or was stored by a newer Tercet. Upgrade, or open another.")
    return RefusalError("store-failed", message)


def no_such_game(number: int) -> RefusalError:
    return RefusalError(
        "not-found", _("This room has played no game number {number}.", number=number)
    )


def record_of(states: Sequence[RoomState]) -> dict[str, Any]:
    """One game as plain data. Until it is over, that is only who is playing what."""
    last = states[-1]
    shown = {
        "version": RECORD_VERSION,
        "game": last.game,
        "options": in_force(last.game, last.options),
        "players": _recorded_names(states),
        "phase": last.phase,
    }
    if last.ended:
        shown |= display_of(last.game.way).record(states, last.ended)
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(shown))
    return plain


def games(replayed: Iterable[RoomState]) -> Iterator[list[RoomState]]:
    """Given every state of a room, those of each game in turn."""
    for number, group in groupby(replayed, key=lambda state: state.round):
        states = []
        for state in group if number else ():
            states.append(state)
            if state.ended:
                break
        if states:
            yield states


def _recorded_names(states: Sequence[RoomState]) -> list[str]:
    """A record never changes, and one of version 1 named everyone who had sat in the room."""
    last = states[-1]
    dealt_in = any(isinstance(event, e.Started) and event.seats for event in states[0].latest)
    seats = last.lineup if dealt_in else range(len(last.players))
    return by_seat({seat: last.players[seat].name for seat in seats})
