"""The aids of a race in play: those that keep it close, or else those that the host set."""

from msgspec.structs import replace

from tercet.games.aids import Aid, keep_close
from tercet.games.log import events as e
from tercet.games.ways.scored import scores_cards
from tercet.games.ways.scored.state import Aided, Rested, ScoredState

_USUAL_PACE = 10


def adjust(state: ScoredState) -> list[e.Event]:
    """The aids that the score now calls for, if they are not those in force."""
    if not (state.options.even or state.aids or state.players.have_aids):
        return []
    aids, points = {}, {}
    for seat, aid in zip(state.players.seats, _wanted(state), strict=True):
        had = state.aid(seat).start
        start = had if state.taken else min(aid.start, _length(state) // 2)
        if start != had:
            points[seat] = (start - had) * _points_a_set(state)
        if (aid := replace(aid, start=start)) != Aid():
            aids[seat] = aid
    return [Aided(aids, points)] if aids != state.aids else []


def rest(state: ScoredState, seat: int, now: float) -> list[e.Event]:
    """For whoever takes a set now. Nobody rests while no other player is there to gain by it."""
    seconds, players = state.aid(seat).rest, state.players
    has_rival = len(players.voters) + len(players.computers) > 1
    return [Rested(seat, now + seconds)] if seconds and has_rival else []


def _wanted(state: ScoredState) -> list[Aid]:
    players, private = state.players, not state.players.share_a_screen
    if not state.options.even:
        agreed = [players[seat].aid for seat in players.seats]
        return agreed if private else [replace(aid, clue="none") for aid in agreed]
    points = _points_a_set(state)
    scores = [state.scores.get(seat, 0) // points - state.aid(seat).start for seat in players.seats]
    wins = [players[seat].wins for seat in players.seats]
    return keep_close(scores, wins, length=_length(state), private=private)


def _points_a_set(state: ScoredState) -> int:
    return state.game.kind.size if scores_cards(state.game) else 1


def _length(state: ScoredState) -> int:
    """About how many sets the game has, or its winner needs."""
    game, options = state.game, state.options
    if game.way.traits.endless:
        return options.seconds // _USUAL_PACE or options.goal
    return len(game.deck.cards) // game.kind.size
