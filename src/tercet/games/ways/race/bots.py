"""Computer players. They see what is face up and nothing else, and take as long as people do."""

from math import exp

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.rule import differing
from tercet.games.commands import Claim
from tercet.games.log.events import Level
from tercet.games.ways.scored.moves import Call
from tercet.games.ways.scored.state import ScoredState

POINTING_SECONDS = 1.5
_MOST_WEIGHED = 500  # A large table of dots holds tens of thousands of claims.

# The typical seconds to notice one given set whose cards differ on three features.
_PACE: dict[Level, float] = {"easy": 50, "medium": 24, "hard": 10}


def sees(state: ScoredState) -> object:
    return state.places, state.call, state.calls_first


def move(
    state: ScoredState, seat: int, level: Level, dice: Dice
) -> tuple[float, Call | Claim] | None:
    """What it will do if the table stays as it is, and after how many seconds."""
    claims, call = state.claims(), state.call
    if not claims or (call and call.seat != seat):
        return None
    effort, shortest = state.game.kind.effort, sorted(claims, key=len)[:_MOST_WEIGHED]
    seconds, cards = min((_noticing(each, level, dice) * effort(each), each) for each in shortest)
    if call:
        return POINTING_SECONDS, Claim(cards)
    return seconds + POINTING_SECONDS, Call() if state.calls_first else Claim(cards)


def _noticing(cards: Cards, level: Level, dice: Dice) -> float:
    luck = exp(dice.random() + dice.random() + dice.random() - 1.5)
    return _PACE[level] * (1 + differing(cards)) / 4 * luck
