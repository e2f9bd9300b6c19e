"""Races between players of given paces, played through the real rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, takewhile
from math import inf
from typing import cast

from msgspec import Struct

from tercet.cards.dice import Dice
from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.game import Game
from tercet.games.log.players import Player, Players
from tercet.games.log.state import RoomState
from tercet.games.moves import moves_of
from tercet.games.rules import advance, deadline
from tercet.games.seats import SEATS
from tercet.games.ways.scored.moves import More
from tercet.games.ways.scored.state import Missed, ScoredState, Taken
from tercet.language import _
from tercet.odds.shares import Mean, Ratios, Share, mean, share

USUAL_PACES = (8, 24)


class PlayerOdds(Struct, frozen=True):
    """Her shares of games and of sets, and a game's wrong calls and longest wait for a set."""

    pace: float
    wins: Share
    sets: Share
    wrong: Mean
    longest_wait: Mean


class Contest(Struct, frozen=True):
    """`margin` is from the best score to the next, and `seconds` is a game's length."""

    players: list[PlayerOdds]
    draws: Share
    margin: Mean
    seconds: Mean


def contest(
    game: Game,
    paces: Sequence[float],
    games: int,
    seed: int | str,
    progress: Callable[[int, int], None] | None = None,
    out_of_time: Callable[[], bool] = lambda: False,
) -> Contest:
    """So many first games in a room, with the game's own options and a device each.

    Once it is `out_of_time`, which must be after the first game, those that were finished count.
    """
    lobby, seats = seated(game, paces), range(len(paces))
    wins, sets = Counter[int | None](), Ratios()
    wrong, waits = [list[int]() for _seat in seats], [list[float]() for _seat in seats]
    margin, seconds = [], []
    for number in range(games):
        playing = race(lobby, Dice(f"{seed} {number}"))
        states = list(takewhile(lambda _state: not out_of_time(), playing))
        if not states or not (last := states[-1]).ended:
            games = number
            break
        wins[last.ended.winners[0] if len(last.ended.winners) == 1 else None] += 1
        sets.add(Counter(each.seat for each in last.taken), dict.fromkeys(seats, len(last.taken)))
        scores = sorted((last.scores.get(seat, 0) for seat in seats), reverse=True)
        margin.append(scores[0] - scores[:2][-1])
        seconds.append(last.clock - (last.began or 0))
        for seat in seats:
            wrong[seat].append(len(_times(states, Missed, seat)))
            times = [last.began or 0, *_times(states, Taken, seat), last.clock]
            waits[seat].append(max(after - before for before, after in pairwise(times)))
        if progress:
            progress(number + 1, games)
    taken = sets.shares()
    players = [
        PlayerOdds(pace, share(wins[n], games), taken[n], mean(wrong[n]), mean(waits[n]))
        for n, pace in enumerate(paces)
    ]
    return Contest(players, share(wins[None], games), mean(margin), mean(seconds))


def seated(game: Game, paces: Sequence[float], *, shared: bool = False) -> RoomState:
    """A lobby with players of these paces, who may all be at one `shared` screen."""
    if not moves_of(game.way).computer:
        raise GameError(_("Computer players only join a race."))
    least, most = c.QUICKEST_PACE, c.SLOWEST_PACE
    valid = all(isinstance(pace, int | float) and least <= pace <= most for pace in paces)
    if not (valid and 1 <= len(paces) <= SEATS):
        raise GameError(
            f"Give from 1 to {SEATS} paces, each from {least} to {most} seconds for a set."
        )
    players = Players(Player("", "", None, shared, pace=pace) for pace in paces)
    return RoomState(game=game, options=game.options, host_hash="", players=players, founder=0)


def race(state: RoomState, dice: Dice) -> Iterator[ScoredState]:
    """The state after each step, from the deal or from a game in play, to its end."""
    if state.phase != "playing":
        order = state.game.way.deal(state.game, state.options, dice)
        state = advance(state, None, c.Deal(order), state.clock)[1]
    while True:
        yield (state := cast("ScoredState", state))
        if state.ended:
            return
        now, seat, command = _next_move(state, dice)
        due = deadline(state)
        if due is not None and due <= now:
            now, seat, command = due, None, c.Tick()
        state = advance(state, seat, command, now)[1]


def _next_move(state: ScoredState, dice: Dice) -> tuple[float, int | None, c.Command]:
    """With nothing to find, each player asks for more cards once her pace has passed."""
    if not state.places:
        return inf, None, c.Tick()
    computer, players = moves_of(state.game.way).computer, state.players
    assert computer
    planned = [(*move, seat) for seat in players.seats if (move := computer(state, seat, dice))]
    if not planned:
        asked = max((players[seat].pace for seat in state.asking), default=0)
        waiting = (seat for seat in players.seats if seat not in state.asking)
        planned = [(players[seat].pace - asked, More(), seat) for seat in waiting]
    seconds, command, seat = min(planned, key=lambda move: move[0])
    return state.clock + seconds, seat, command


def _times(states: Sequence[ScoredState], kind: type[Taken | Missed], seat: int) -> list[float]:
    return [
        state.clock
        for state in states
        for event in state.latest
        if isinstance(event, kind) and event.seat == seat
    ]
