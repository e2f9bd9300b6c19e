"""Racing a finished game's deal: how each of its players ran, and what a later room starts from."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.players import player_label
from tercet.games.log.state import RoomState
from tercet.language import _, known


class Runs(Struct, frozen=True):
    """A game's own runs and, if it raced another's deal, those of the other."""

    title: str
    runs: list[e.Run]
    rivals: list[e.Run]


def challenge(states: Sequence[RoomState]) -> e.Challenged:
    """Given the state after each step of one game."""
    last = states[-1]
    if not last.game.way.traits.scored:
        raise RefusalError("not-in-this-game", _("A circle keeps only the group’s list."))
    if last.classroom:  # Deleting a class must leave no copy of its pupils' names.
        message = _("This room is part of a class. Join with the class’s code.")
        raise RefusalError("forbidden", message)
    if not last.ended:
        raise RefusalError("in-play", _("A game can be reviewed once it is over."))
    ran = tuple(_run(states, seat, last.ended) for seat in last.lineup)
    return e.Challenged(last.order, ran)


def runs(states: Sequence[RoomState]) -> Runs:
    last = states[-1]
    return Runs(known(last.game.title), _worded(challenge(states).runs), _worded(last.rivals))


def _run(states: Sequence[RoomState], seat: int, ended: e.Ended) -> e.Run:
    last = states[-1]
    calls = [
        (event, _seconds(state))
        for state in states
        for event in state.latest
        if isinstance(event, e.Taken | e.Missed) and event.seat == seat
    ]
    return e.Run(
        name=last.players[seat].name,
        bot=last.players[seat].bot,
        score=last.tally.scores.get(seat, 0),
        seconds=_seconds(last),
        taken=tuple(at for event, at in calls if isinstance(event, e.Taken)),
        wrong=tuple(at for event, at in calls if isinstance(event, e.Missed)),
        finished=ended.finished,
        hinted=last.tally.hinted,
    )


def _seconds(state: RoomState) -> float:
    return round(max(state.clock - (state.began or 0), 0), 1)


def _worded(ran: Sequence[e.Run]) -> list[e.Run]:
    return [replace(run, name=player_label(run.name, run.bot)) for run in ran]
