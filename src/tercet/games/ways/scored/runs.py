"""Racing a finished game's deal: how each of its players ran, and who won."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.players import player_label
from tercet.games.log.state import RoomState
from tercet.games.ways.scored.state import Missed, ScoredState, Taken, finished_game
from tercet.language import _


class Runs(Struct, frozen=True):
    """A game's own runs and, if it raced another's deal, those of the other.

    `winners` are places in `runs + rivals`. There are none in a draw, or without rivals.
    """

    runs: list[e.Run]
    rivals: list[e.Run]
    winners: list[int]


def challenge(game: Sequence[RoomState], seen: bool = False) -> e.Challenged:
    """Given the state after each step of one game. `seen` is its player's own word."""
    states, ended = finished_game(game)
    last = states[-1]
    if last.classroom:  # Deleting a class must leave no copy of its pupils' names.
        message = _("This room is part of a class. Join with the class’s code.")
        raise RefusalError("forbidden", message)
    ran = tuple(_run(states, seat, ended, seen) for seat in last.lineup)
    return e.Challenged(last.order, ran)


def runs(states: Sequence[RoomState], seen: bool = False) -> Runs:
    last, own = states[-1], challenge(states, seen).runs
    winners = _winners(last, own, last.rivals) if last.rivals else []
    return Runs(worded(own), worded(last.rivals), winners)


def worded(ran: Sequence[e.Run]) -> list[e.Run]:
    return [replace(run, name=player_label(run.name, run.bot)) for run in ran]


def _winners(state: RoomState, own: Sequence[e.Run], rivals: Sequence[e.Run]) -> list[int]:
    """Those who shared a table cleared it together, but only one reaches a sprint's goal."""
    ours, theirs = _merit(state, own), _merit(state, rivals)
    if ours == theirs:
        return []
    side, first = (own, 0) if ours > theirs else (rivals, len(own))
    best = max(run.score for run in side)
    together = not state.game.way.traits.endless
    return [place for place, run in enumerate(side, first) if together or run.score == best]


def _merit(state: RoomState, side: Sequence[e.Run]) -> tuple[bool, bool, float]:
    """The greater wins. Giving up at once is no way to beat someone who took a hint."""
    run, scores = side[0], [run.score for run in side]
    score = max(scores) if state.game.way.traits.endless else sum(scores)
    if not run.finished:
        return False, False, score
    unaided = not (run.hinted or run.more or run.seen or run.interrupted)
    by_time = state.options.timed and not state.options.seconds
    return True, unaided, -run.seconds if by_time else score


def _run(states: Sequence[ScoredState], seat: int, ended: e.Ended, seen: bool) -> e.Run:
    last = states[-1]
    calls = [
        (event, state.seconds)
        for state in states
        for event in state.latest
        if isinstance(event, Taken | Missed) and event.seat == seat
    ]
    return e.Run(
        name=last.players[seat].name,
        bot=last.players[seat].bot,
        score=last.scores.get(seat, 0),
        seconds=last.seconds,
        taken=tuple(at for event, at in calls if isinstance(event, Taken)),
        wrong=tuple(at for event, at in calls if isinstance(event, Missed)),
        finished=ended.finished,
        hinted=last.hinted or last.aided,
        more=last.asked_for_more,
        seen=seen,
        interrupted=last.interrupted,
    )
