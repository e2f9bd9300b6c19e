"""Simulated races in which someone loses on purpose, or which follow one another in a room."""

from collections import Counter

from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.files import load_game
from tercet.games.rules import advance
from tercet.odds.contest import race, seated


def evenings(game, paces, rooms, games=1, *, even=True, shared=False, sets_lost=0, games_lost=0):
    """Each seat's shares of the games and of the sets. The first seat may lose some on purpose."""
    game = load_game(game)
    lobby = seated(replace(game, options=replace(game.options, even=even)), paces, shared=shared)
    wins, sets = Counter(), Counter()
    for room in range(rooms):
        state, dice = lobby, Dice(room)
        for number in range(games):
            state = next(race(state, dice))
            while not state.ended and (len(state.taken) < sets_lost or number < games_lost):
                state = _taken_by_second(state)
            *_, state = [state] if state.ended else race(state, dice)
            wins.update(state.ended.winners if len(state.ended.winners) == 1 else ())
            sets.update(taken.seat for taken in state.taken)
    seats = range(len(paces))
    return [wins[n] / (rooms * games) for n in seats], [sets[n] / sets.total() for n in seats]


def _taken_by_second(state):
    """Any rest is over by then."""
    return advance(state, 1, c.Claim(state.claims()[0]), state.clock + 11)[1]
