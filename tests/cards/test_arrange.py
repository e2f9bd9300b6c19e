"""Tables that hold an exact number of sets."""

import re
from itertools import combinations

import pytest

from tercet.cards.arrange import arrange, possible_counts
from tercet.cards.deck import every_card
from tercet.cards.dice import Dice
from tercet.errors import GameError

NINE, TWENTY_SEVEN, EIGHTY_ONE = map(every_card, (2, 3, 4))
TRIOS = ("000", "012", "021", "101", "110", "122", "202", "211", "220")


def sets_in(cards):
    """Counted without the package: a set's digits add up to multiples of three."""
    rows = {tuple(map(int, card)) for card in cards}
    ends = (
        tuple(-(x + y) % 3 for x, y in zip(a, b, strict=True)) for a, b in combinations(rows, 2)
    )
    return sum(end in rows for end in ends) // 3


def assert_gives_every_count(deck, size):
    for sets in possible_counts(deck, size):
        table = arrange(deck, size, sets, Dice(sets))
        assert len(set(table) & set(deck)) == len(table) == size
        assert sets_in(table) == sets


@pytest.mark.parametrize("features", [2, 3, 4, 5])
def test_every_possible_number_is_given_exactly(features):
    for size in range(3, min(21, 3**features) + 1):
        assert_gives_every_count(every_card(features), size)


@pytest.mark.parametrize(
    ("deck", "size", "counts"),
    [
        (NINE, 9, [12]),
        (TRIOS, 9, [12]),
        (TWENTY_SEVEN, 9, [0, 1, 2, 3, 4, 5, 6, 8, 12]),
        (TWENTY_SEVEN, 12, range(4, 15)),
        (EIGHTY_ONE, 12, range(15)),
    ],
)
def test_the_possible_numbers_are_the_known_ones(deck, size, counts):
    assert possible_counts(deck, size) == tuple(counts)


@pytest.mark.parametrize(("features", "cap"), [(2, 4), (3, 9), (4, 20)])
def test_the_largest_table_without_a_set_is_the_known_one(features, cap):
    assert 0 in possible_counts(every_card(features), cap)
    assert 0 not in possible_counts(every_card(features), cap + 1)


@pytest.mark.parametrize("deck", [NINE, TRIOS, tuple(Dice(1).shuffled(TWENTY_SEVEN)[:11])])
def test_a_small_deck_agrees_with_trying_every_table(deck):
    for size in range(3, len(deck) + 1):
        every = {sets_in(table) for table in combinations(deck, size)}
        assert possible_counts(deck, size) == tuple(sorted(every))
        assert_gives_every_count(deck, size)


@pytest.mark.parametrize("deck", [EIGHTY_ONE[1:], tuple(c for c in EIGHTY_ONE if c[:2] != "00")])
def test_a_large_listed_deck_gives_its_rare_tables_too(deck):
    assert possible_counts(deck, 12) == tuple(range(15))
    assert_gives_every_count(deck, 12)


@pytest.mark.parametrize("sets", [0, 6, 14])
def test_thirty_seeds_give_thirty_tables(sets):
    assert len({frozenset(arrange(EIGHTY_ONE, 12, sets, Dice(seed))) for seed in range(30)}) == 30


@pytest.mark.parametrize(
    ("seed", "sets", "table"),
    [
        ("daily 2026-03-14", 6, "1111 0222 0220 1202 2120 2000 0210 2010 1020 2202 0121 2101"),
        (1, 14, "2010 2012 1100 2102 2220 2222 1010 2101 0222 2100 2221 2011"),
    ],
)
def test_a_seed_gives_the_same_table_in_every_release(seed, sets, table):
    assert " ".join(arrange(EIGHTY_ONE, 12, sets, Dice(seed))) == table


@pytest.mark.parametrize(
    ("deck", "size", "sets", "message"),
    [
        (EIGHTY_ONE, 12, 15, "hold exactly 15 sets: they can hold 0 to 14."),
        (TWENTY_SEVEN, 12, 1, "hold exactly 1 set: they can hold 4 to 14."),
        (TWENTY_SEVEN, 9, 7, "they can hold 0 to 12, but not 7 or 9 to 11."),
        (TRIOS, 9, -1, "they can hold exactly 12."),
        (EIGHTY_ONE, 21, 49, "known to hold exactly 49 sets: search finds 3 to 54, but not 43 or"),
        (EIGHTY_ONE, 22, 10, "has 3 to 21 cards, not 22."),
        (TRIOS, 2, 0, "has 3 to 9 cards, not 2."),
    ],
)
def test_a_refusal_says_what_is_possible_and_how_surely(deck, size, sets, message):
    with pytest.raises(GameError, match=re.escape(message)):
        arrange(deck, size, sets, Dice(0))
