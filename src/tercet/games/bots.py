"""Computer players. They see what is face up and nothing else, and take as long as people do."""

from collections.abc import Sequence
from math import exp

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.rule import differing
from tercet.games.events import Level

POINTING_SECONDS = 1.5

# The typical seconds to notice one given set whose cards differ on three features.
_PACE: dict[Level, float] = {"easy": 50, "medium": 24, "hard": 10}


def plan(claims: Sequence[Cards], level: Level, dice: Dice) -> tuple[float, Cards]:
    """Which of the claims in view is noticed first, and after how many seconds."""

    def seconds(claim: Cards) -> float:
        luck = exp(dice.random() + dice.random() + dice.random() - 1.5)
        return POINTING_SECONDS + _PACE[level] * (1 + differing(claim)) / 4 * luck

    return min((seconds(claim), claim) for claim in claims)
