"""Plain races compiled with numba: the same counts as `counts.play`, about a thousand times sooner.

The table's sets are kept in a list. A new card is compared once with each card already there,
and taking a set strikes out those that shared a card with it. Which pairs match is
unpredictable, so both loops write every candidate and then advance by 0 or 1 rather than branch.
Indexes are unsigned, which spares numba a test for negative ones.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

import numpy as np
from numba import njit
from numpy import uint8, uint64
from numpy.typing import NDArray

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.cards.rule import matches
from tercet.games.game import Game
from tercet.odds.counts import Counts

F = TypeVar("F", bound=Callable[..., object])

# A card is a byte, its position in the deck. The last byte is a card that is never dealt.
SPAN = 256
ABSENT = SPAN - 1
# No 46 cards of five features are free of sets, so a table has at most 48: 376 sets or fewer.
MOST_SETS = 512
FIRST_DEAL, EXTRA_DEALS, LARGEST, LEFT, LENGTH, TABLES, BARREN = range(7)  # As in `Counts`.


def play(game: Game, games: int, dice: Dice) -> Counts:
    """Whole races for plain sets. It releases the interpreter's lock, so threads run at once."""
    cards, seed = game.deck.cards, dice.below(2**53)
    rows = _races(_partners(cards), len(cards), game.options.table, games, seed)
    return Counts(*(Counter({int(n): int(row[n]) for n in row.nonzero()[0]}) for row in rows))


@lru_cache(maxsize=8)
def _partners(cards: Cards) -> NDArray[uint8]:
    """At `a * SPAN + b`, the card that matches both if it comes after b, so no set is met twice."""
    partners = np.full((SPAN, SPAN), ABSENT, uint8)
    for i, j, k in matches(cards):
        partners[i, j], partners[j, i], partners[k, i] = k, k, j
    return partners.ravel()


def _compiled(function: F) -> F:
    try:
        return cast(F, njit(nogil=True, cache=True)(function))
    except RuntimeError:  # There is nowhere to keep the machine code.
        return cast(F, njit(nogil=True)(function))


@_compiled
def _below(limit: int, state: uint64) -> tuple[uint64, uint64]:
    """A random number and the next state, by SplitMix64."""
    state += uint64(0x9E3779B97F4A7C15)
    bits = (state ^ state >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return (bits >> uint64(32)) * uint64(limit) >> uint64(32), state


@_compiled
def _races(
    partners: NDArray[uint8], cards: int, usual: int, games: int, seed: int
) -> NDArray[np.int64]:
    counts = np.zeros((7, MOST_SETS), np.int64)
    pile = np.arange(cards).astype(uint8)
    table = np.zeros(SPAN, uint8)  # The first `size` are face up, in no order.
    place = np.zeros(SPAN, uint8)  # Where each of them is in `table`.
    face_up = np.zeros(SPAN, uint8)
    sets = np.zeros(MOST_SETS, np.uint16)  # Each as its index in `partners`.
    state = uint64(seed)
    for _ in range(games):
        undealt, size, found, extra_deals, largest, taken = cards, 0, 0, 0, 0, 0
        wanted = usual
        while True:
            while size < wanted and undealt:
                pick, state = _below(undealt, state)
                undealt -= 1
                card = pile[pick]
                pile[pick], pile[uint64(undealt)] = pile[uint64(undealt)], card
                for i in range(size):
                    pair = uint64(card * SPAN + table[uint64(i)])
                    sets[uint64(found)] = pair
                    found += face_up[partners[pair]]
                table[uint64(size)], place[card], face_up[card] = card, size, 1
                size += 1

            if not largest:
                counts[FIRST_DEAL, found] += 1
            largest = max(largest, size)
            counts[TABLES, uint64(size)] += 1
            if not found:
                counts[BARREN, size] += 1
                if not undealt:
                    break
                wanted, extra_deals = size + 3, extra_deals + 1
                continue

            pick, state = _below(found, state)
            pair = sets[pick]
            for card in (uint8(pair >> 8), uint8(pair), partners[pair]):
                size -= 1
                moved = table[uint64(size)]
                table[place[card]], place[moved], face_up[card] = moved, place[card], 0
            before, found = found, 0
            for i in range(before):
                pair = sets[uint64(i)]
                sets[uint64(found)] = pair
                a, b = uint8(pair >> 8), uint8(pair)
                found += face_up[a] & face_up[b] & face_up[partners[pair]]
            wanted, taken = usual, taken + 1

        face_up[:] = 0
        counts[EXTRA_DEALS, extra_deals] += 1
        counts[LARGEST, largest] += 1
        counts[LEFT, size] += 1
        counts[LENGTH, taken] += 1
    return counts
