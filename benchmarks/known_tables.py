"""Rebuild the list of known tables that `tercet.cards.arrange` falls back on.

Decks of up to 27 cards are enumerated whole. In decks of 81 and 243 a random walk swaps one card
at a time and is pushed away from whichever numbers of sets it has seen most (Wang and Landau's
method), so it spends as long among the rarest tables as among the commonest. It sets out from
tables already known, because the fullest ones lie inside smaller decks.

The script prints any table that the list lacks, and with `--write` adds it. It never replaces
one, so a seed keeps giving the same table. It needs the `odds` extra.
"""

import argparse

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tercet.cards.arrange import KNOWN, LARGEST, known_tables
from tercet.cards.deck import every_card
from tercet.cards.space import thirds

Numbers = NDArray[np.int64]
MOST_SETS = LARGEST * (LARGEST - 1) // 6


@njit()
def enumerate_all(third: Numbers) -> Numbers:
    """For each size and number of sets, one such table as a mask of cards, or 0."""
    cards = len(third)
    found = np.zeros((cards + 1, cards * cards), np.int64)
    table = size = sets = 0
    for step in range(1, 1 << cards):  # A Gray code: each step adds or removes one card.
        card = 0
        while not step >> card & 1:
            card += 1
        rest, ends = table & ~(1 << card), 0
        for other in range(cards):
            ends += rest >> other & rest >> third[card, other] & 1
        table ^= 1 << card
        sign = 1 if table > rest else -1
        size, sets = size + sign, sets + sign * (ends // 2)
        if not found[size, sets]:
            found[size, sets] = table
    return found


@njit()
def walk(third: Numbers, table: Numbers, sets: int, steps: int, seed: int) -> Numbers:
    """For each number of sets, one such table met on a walk from this one, or a row of -1."""
    np.random.seed(seed)
    found = np.full((MOST_SETS + 1, len(table)), -1)
    visits = np.zeros(MOST_SETS + 1)
    laid = np.zeros(len(third), np.int64)
    laid[table] = 1
    for _ in range(steps):
        place, new = np.random.randint(len(table)), np.random.randint(len(third))
        if not laid[new]:
            old, ends = table[place], 0
            laid[old] = 0
            for other in table:
                ends += laid[other] * (laid[third[new, other]] - laid[third[old, other]])
            after = sets + ends // 2
            if np.log(np.random.random()) < 0.002 * (visits[sets] - visits[after]):
                table[place], sets = new, after
                found[sets] = table
            laid[table[place]] = 1
        visits[sets] += 1
    return found


def discover(features: int, steps: int) -> dict[tuple[int, int], int]:
    """Tables of one full deck, as masks, by size and number of sets."""
    third = np.array([thirds(card) for card in every_card(features)])
    if features <= 3:
        masks = enumerate_all(third)[: LARGEST + 1]
        return {(n, k): int(masks[n, k]) for n, k in np.argwhere(masks).tolist() if n >= 3}
    found = {}
    for size in range(3, LARGEST + 1):
        for sets, start in list(known_tables(features, size).items())[::-3]:
            for count, table in enumerate(walk(third, np.array(start), sets, steps, sets).tolist()):
                if table[0] >= 0:
                    found[size, count] = sum(1 << card for card in table)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000, help="length of each walk")
    parser.add_argument("--write", action="store_true", help="add what is missing to the list")
    given = parser.parse_args()
    for features in range(1, 6):
        lines = [
            f"{features} {size} {sets} {mask:x}\n"
            for (size, sets), mask in sorted(discover(features, given.steps).items())
            if sets not in known_tables(features, size)
        ]
        print(f"{3**features} cards: {len(lines)} tables that the list lacks")
        if given.write:
            with KNOWN.open("a", encoding="ascii") as file:
                file.writelines(lines)
            known_tables.cache_clear()
        else:
            print(*lines, sep="", end="")


if __name__ == "__main__":
    main()
