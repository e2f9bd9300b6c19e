"""Other cards for a game keep its number of matches, and make no check redundant."""

from itertools import combinations

import pytest

from tercet.cards.deck import every_card
from tercet.cards.dice import Dice
from tercet.cards.fresh import fresh_table, ties
from tercet.cards.rule import matches
from tercet.games.files import load_game

TRIOS = load_game("trios").deck.cards


def independent(cards):
    pairs = combinations(range(len(cards[0])), 2)
    return all(len({(card[i], card[j]) for card in cards}) == 9 for i, j in pairs)


def test_every_seed_gives_another_nine_with_twelve_trios_and_independent_features():
    tables = [fresh_table(TRIOS, 12, Dice(seed)) for seed in range(200)]
    assert all(independent(table) and len(list(matches(table))) == 12 for table in tables)
    assert len({frozenset(table) for table in tables} - {frozenset(TRIOS)}) == 11
    assert frozenset(TRIOS) not in map(frozenset, tables)


def test_tables_already_played_are_avoided():
    played = []
    for seed in range(8):
        played.append(fresh_table(TRIOS, 12, Dice(seed), played))
    assert len(set(map(frozenset, played))) == 8


@pytest.mark.parametrize(("features", "fewest"), [(2, 0), (4, 0), (5, 1)])
def test_other_decks_get_as_few_ties_as_they_allow(features, fewest):
    table = fresh_table(every_card(features)[:9], 12, Dice(1))
    assert (len(set(table)), len(list(matches(table))), ties(table)) == (9, 12, fewest)


def test_any_size_and_number_of_matches_is_kept():
    table = fresh_table(every_card(3)[:10], 4, Dice(1))
    assert (len(set(table)), len(list(matches(table))), ties(table)) == (10, 4, 0)


def test_a_feature_that_copies_another_is_a_tie():
    assert ties(tuple(a + b + b for a in "012" for b in "012")) == 1
    assert ties(TRIOS) == 0
