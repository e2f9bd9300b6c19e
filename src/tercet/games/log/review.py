"""Looking back at a finished race or hunt: what was there, what was taken, and how fast."""

from collections.abc import Sequence
from statistics import median

from tercet.cards.rule import differing
from tercet.errors import counted
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import fold
from tercet.games.log.state import RoomState
from tercet.games.views.room import Json, explained

MOST_SETS_SHOWN = 40  # Ultra's larger tables hold hundreds.


def review(states: Sequence[RoomState]) -> Json:
    """Given the table after each step of one game."""
    last = states[-1]
    if last.game.play == "circle":
        raise RefusalError("not-in-this-game", "A circle keeps only the group’s list.")
    if not last.ended:
        raise RefusalError("in-play", "A game can be reviewed once it is over.")
    moves: list[Json] = []
    state, since = states[0], states[0].clock
    for after in states:
        refill = False
        for event in after.latest:
            grown = isinstance(event, e.Laid) and not refill
            if isinstance(event, e.Taken | e.Ended) or grown:
                if state.cards:
                    moves.append(_move(state, event, after.clock - since))
                since = after.clock
            refill = isinstance(event, e.Taken)
            state = fold(state, [event])
    return {
        "title": last.game.title,
        "players": [player.name for player in last.players],
        "hinted": last.tally.hinted,
        "moves": moves,
        "kinds": [
            [_kind(moves, seat, kind) for kind in range(1, len(last.game.deck.features) + 1)]
            for seat in range(len(last.players))
        ],
    }


def _move(state: RoomState, event: e.Event, seconds: float) -> Json:
    taken = event if isinstance(event, e.Taken) else None
    others = [cards for cards in state.claims() if not taken or set(cards) != set(taken.cards)]
    claims = [taken.cards, *others] if taken else others
    return {
        "table": state.places,
        "sets": [{**explained(state, c), "kind": differing(c)} for c in claims[:MOST_SETS_SHOWN]],
        "taken": 0 if taken else None,
        "seat": taken and taken.seat,
        "seconds": round(seconds, 1),
    }


def _kind(moves: Sequence[Json], seat: int, kind: int) -> Json:
    there = [move for move in moves if any(claim["kind"] == kind for claim in move["sets"])]
    times = [m["seconds"] for m in there if m["seat"] == seat and m["sets"][0]["kind"] == kind]
    return {
        "kind": kind,
        "label": f"Different on {counted(kind, 'feature')}",
        "there": len(there),
        "taken": len(times),
        "seconds": round(median(times), 1) if times else None,
    }
