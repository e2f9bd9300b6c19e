"""A room's stored steps, and the records of its games that may be shown or exported."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec

from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import replay
from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views import news
from tercet.language import _

RECORD_VERSION = 1

write_step = msgspec.json.Encoder().encode
_read_step = msgspec.json.Decoder(e.Step).decode


class Summary(msgspec.Struct, frozen=True):
    """One game played in a room. `started` is in seconds since 1970."""

    number: int
    game: str
    title: str
    started: float
    players: list[str]
    phase: str
    result: str | None


def read_steps(raw: Sequence[bytes]) -> list[e.Step]:
    try:
        steps = [_read_step(step) for step in raw]
        if not isinstance(steps[0].events[0], e.Opened) or steps[0].events[0].version > e.VERSION:
            raise ValueError
    except (ValueError, IndexError, msgspec.MsgspecError):
        message = _(
            "This room is damaged, or was stored by a newer Tercet. Upgrade, or open another."
        )
        raise RefusalError("store-failed", message) from None
    return steps


def summaries(steps: Sequence[e.Step]) -> list[Summary]:
    return [
        Summary(
            last.round,
            last.game.id,
            last.game.title,
            states[0].at,
            [player.name for player in last.players],
            last.phase,
            news.result(last),
        )
        for states in _games(steps)
        for last in states[-1:]
    ]


def states_of(steps: Sequence[e.Step], number: int) -> list[RoomState]:
    """The state after each step of one game, from its start to its end or to now."""
    for states in _games(steps):
        if states[0].round == number:
            return states
    raise RefusalError(
        "not-found", _("This room has played no game number {number}.", number=number)
    )


def record(steps: Sequence[e.Step], number: int) -> dict[str, Any]:
    """One game as plain data. Until it is over, that is only who is playing what."""
    states = states_of(steps, number)
    last = states[-1]
    shown = {
        "version": RECORD_VERSION,
        "game": last.game,
        "options": in_force(last.game, last.options),
        "players": [player.name for player in last.players],
        "phase": last.phase,
    }
    if last.ended:
        shown |= last.game.way.display.record(states, last.ended)
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(shown))
    return plain


def _games(steps: Sequence[e.Step]) -> Iterator[list[RoomState]]:
    for number, group in groupby(replay(steps), key=lambda state: state.round):
        states = []
        for state in group if number else ():
            states.append(state)
            if state.ended:
                break
        if states:
            yield states
