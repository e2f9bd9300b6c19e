"""Simulated races in which someone loses on purpose, or which follow one another in a room."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.aids import LONGEST_REST
from tercet.games.files import load_game
from tercet.games.rules import advance
from tercet.games.ways.scored.state import ScoredState
from tercet.odds.contest import race, seated


def evenings(
    id: str,
    paces: Sequence[float],
    rooms: int,
    games: int = 1,
    *,
    even: bool = True,
    shared: bool = False,
    sets_lost: int = 0,
    games_lost: int = 0,
) -> tuple[list[float], list[float]]:
    """Each seat's shares of the games and of the sets. The first seat may lose some on purpose."""
    game = load_game(id)
    lobby = seated(replace(game, options=replace(game.options, even=even)), paces, shared=shared)
    wins, sets = Counter[int](), Counter[int]()
    for room in range(rooms):
        before, dice = lobby, Dice(room)
        for number in range(games):
            state = next(race(before, dice))
            while not state.ended and (len(state.taken) < sets_lost or number < games_lost):
                claim, rested = c.Claim(state.claims()[0]), state.clock + LONGEST_REST
                state = cast("ScoredState", advance(state, 1, claim, rested)[1])
            before = state = state if state.ended else list(race(state, dice))[-1]
            assert state.ended
            wins.update(state.ended.winners if len(state.ended.winners) == 1 else ())
            sets.update(taken.seat for taken in state.taken)
    seats = range(len(paces))
    return [wins[n] / (rooms * games) for n in seats], [sets[n] / sets.total() for n in seats]
