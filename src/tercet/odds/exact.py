"""Counting the claims in every possible first deal at once.

Each deal is one bit of a very long integer. A card is the integer whose bits say which deals hold
it, so a claim is the `&` of its cards, and one pass of long addition counts it in all of them.
"""

from functools import reduce
from math import comb
from operator import and_

from tercet.games.game import Game

_MOST_BITS = 500_000_000  # Held at once: about 70 MB.
_MOST_WORK = 8_000_000_000  # Bits to add up: a few seconds.


def first_deals(game: Game, claims: int) -> dict[int, int] | None:
    """How many deals hold each number of the deck's `claims`, or None if it would take long."""
    cards, size = game.deck.cards, game.options.table
    if len(cards) > game.kind.most_searched:
        return None
    # A full deck's symmetries take any two cards to any other two, so the deals that hold the
    # first two are a fair sample of all.
    fixed = 2 if len(cards) == 3 ** len(game.deck.features) else 0
    deals = comb(len(cards) - fixed, size - fixed)
    if deals * len(cards) > _MOST_BITS or deals * claims > _MOST_WORK:
        return None
    every = (1 << deals) - 1
    holding = dict(
        zip(cards, [every] * fixed + _choices(len(cards) - fixed, size - fixed), strict=True)
    )
    digits: list[int] = []  # Of each deal's count, in binary, lowest first.
    for claim in game.kind.find(cards, ()):
        carry = reduce(and_, (holding[card] for card in claim))
        for i, digit in enumerate(digits):
            digits[i], carry = digit ^ carry, digit & carry
        if carry:
            digits.append(carry)
    groups = {0: every}
    for i, digit in enumerate(digits):
        ones = {count + (1 << i): group & digit for count, group in groups.items()}
        zeros = {count: group & ~digit for count, group in groups.items()}
        groups = {count: group for count, group in (zeros | ones).items() if group}
    all_deals = comb(len(cards), size)
    return {count: groups[count].bit_count() * all_deals // deals for count in sorted(groups)}


def _choices(items: int, size: int) -> list[int]:
    """For each item, which of the ways to choose `size` of them include it."""
    row: dict[int, list[int]] = {0: []}
    for n in range(items):  # Pascal's triangle: the ways without item n, then the ways with it.
        above, row, none = row, {}, [0] * n
        for k in range(max(0, size - (items - n - 1)), min(size, n + 1) + 1):
            without, including = comb(n, k), comb(n, k - 1) if k else 0
            pairs = zip(above.get(k, none), above.get(k - 1, none), strict=True)
            row[k] = [a | b << without for a, b in pairs] + [(1 << including) - 1 << without]
    return row[size]
