"""The odds: exact counts, and two simulators held against each other and against known figures."""

import sys
from collections import Counter
from itertools import combinations
from math import sqrt

import pytest
from msgspec.structs import replace

from tercet import game_odds, load_game
from tercet.cards.deck import every_card
from tercet.cards.dice import Dice
from tercet.errors import GameError
from tercet.odds.exact import first_deals
from tercet.odds.shares import Ratios, share

BY_GAME = ("sets_in_first_deal", "extra_deals", "largest_table", "cards_left", "sets_taken")
TWELVE_OF_27 = [
    4914,
    67392,
    808704,
    1971216,
    4441554,
    4599504,
    3778164,
    1339416,
    346788,
    936,
    25272,
]
SET_FREE_OF_27 = {3: 2808, 4: 14742, 5: 50544, 6: 107406, 7: 126360, 8: 63180, 9: 2106, 10: 0}


def variant(name, table, cards=None, features=None):
    game = load_game(name)
    deck = replace(
        game.deck, features=game.deck.features[:features], cards=cards or game.deck.cards
    )
    return replace(game, deck=deck, options=replace(game.options, table=table))


def error(figure):
    """About one standard error."""
    low, high = figure.interval or (0, 0)
    return (high - low) / 4


def near(figure, truth):
    return abs(figure.value - truth) <= 4 * error(figure)


def test_the_first_deal_of_27_is_counted():
    assert first_deals(load_game("set27"), 117) == dict(enumerate(TWELVE_OF_27, 4))


def test_so_are_its_tables_without_a_set():
    counted = {size: first_deals(variant("set27", size), 117).get(0, 0) for size in SET_FREE_OF_27}
    assert counted == SET_FREE_OF_27


@pytest.mark.parametrize("name", ["set81", "ultra"])
@pytest.mark.parametrize(("cards", "features"), [(every_card(2), 2), (every_card(4)[::7], 4)])
def test_counting_agrees_with_looking_at_every_deal(name, cards, features):
    game = variant(name, 5, cards, features)
    deals = Counter(len(list(game.kind.find(deal, ()))) for deal in combinations(cards, 5))
    assert first_deals(game, 100) == deals


@pytest.mark.parametrize(("engine", "games"), [("kernel", 500_000), ("rules", 400)])
def test_the_81_card_game_has_the_published_figures(engine, games):
    odds = game_odds("set81", games=games, seed=1, rules=engine == "rules")
    assert (odds.engine, odds.games) == (engine, games)
    assert (odds.sets_in_deck, odds.kinds) == (1080, {1: 108, 2: 324, 3: 432, 4: 216})
    assert odds.mean_sets_in_random_deal == pytest.approx(220 / 79)
    # Marmoset (sprang/marmoset), from a thousand million games.
    for left, truth in {0: 0.012229, 6: 0.468288, 9: 0.445045, 12: 0.07367, 15: 0.000767}.items():
        assert near(odds.cards_left.get(left, share(0, games)), truth)
    assert 3 not in odds.cards_left
    assert near(odds.no_set_in_play[12], 0.066614)
    assert near(odds.no_set_in_play[15], 0.011218)
    assert near(odds.no_set_in_first_deal, 0.032302)  # Knuth's count.
    assert near(odds.needs_more_cards, 1 - 0.3142)  # Henrik Warne's simulation.


def test_the_27_card_game_has_the_known_figures():
    odds = game_odds("set27", games=200_000, seed=1)
    assert odds.cards_left.keys() == {0, 6, 9}
    assert all(near(odds.cards_left[n], p) for n, p in {0: 0.3289, 6: 0.6516, 9: 0.0195}.items())
    assert odds.sets_in_first_deal[13].exact
    assert odds.sets_in_first_deal[13].value == 936 / 17_383_860
    assert odds.no_set_in_first_deal.exact
    assert odds.needs_more_cards.value == odds.no_set_in_first_deal.value == 0


@pytest.mark.parametrize(
    ("game", "games"),
    [
        (variant("set27", 4), 600),
        (variant("set81", 11, every_card(4)[:50]), 300),
        (variant("set81", 21), 80),
        (load_game("set243"), 40),
    ],
    ids=["small table", "listed deck", "large table", "five features"],
)
def test_the_kernel_agrees_with_the_real_rules(game, games):
    fast = game_odds(game, games=30_000, seed=2)
    real = game_odds(game, games=games, seed=2, rules=True)
    assert (fast.engine, real.engine) == ("kernel", "rules")
    for name in (*BY_GAME, "no_set_in_play"):
        ours, theirs = getattr(fast, name), getattr(real, name)
        assert theirs.keys() <= ours.keys(), name
        for n, figure in theirs.items():
            assert abs(figure.value - ours[n].value) <= 4 * (error(figure) + error(ours[n])), name


def test_a_seed_gives_the_same_result_on_any_number_of_threads():
    one, three, other = (
        game_odds("set81", games=10_007, seed=seed, threads=threads)
        for seed, threads in ((5, 1), (5, 3), (6, 3))
    )
    assert one == three
    assert one.cards_left != other.cards_left


def test_without_numba_the_real_rules_play_fewer_games(monkeypatch):
    monkeypatch.setitem(sys.modules, "tercet.odds.kernel", None)
    odds = game_odds(variant("set27", 12, every_card(2)[:7], 2), table=6, games=20, seed=1)
    assert (odds.engine, odds.games) == ("rules", 20)


@pytest.mark.parametrize(("name", "first", "later"), [("chain", 3, 2), ("ultra", 4, 4)])
def test_a_variant_goes_by_its_own_rules_and_keeps_every_card(name, first, later):
    odds = game_odds(name, games=30, seed=1)
    assert odds.engine == "rules"
    left = {81 - first - later * (n - 1): share for n, share in odds.sets_taken.items()}
    assert odds.cards_left == left


def test_a_circle_needs_no_simulation():
    odds = game_odds("trios").as_json()
    assert (odds["games"], odds["intervals"]) == (0, {})
    assert (odds["sets_in_first_deal"], odds["cards_left"]) == ({"12": 1}, {"9": 1})


@pytest.mark.parametrize("rules", [False, True])
def test_a_hunt_is_compared_with_a_deal_by_chance(rules):
    odds = game_odds("hunt", games=2000, seed=1, rules=rules)
    assert odds.sets_in_first_deal == {6: share(1, 1, exact=True)}
    assert near(odds.sets_in_random_deal[0], 0.032302)


def test_a_hunt_on_a_table_too_small_for_its_sets_holds_what_it_can():
    assert game_odds("hunt", table=5).sets_in_first_deal.keys() == {2}


def test_progress_rises_to_the_total():
    told = []
    game_odds("set81", games=1003, progress=lambda *each: told.append(each))
    assert told == sorted(set(told))
    assert told[-1] == (1003, 1003)


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"games": 10**10}, {"threads": 0}, {"table": 2}, {"table": 22}]
)
def test_impossible_requests_are_refused(wrong):
    with pytest.raises(GameError, match="whole number from"):
        game_odds("set81", **wrong)


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    dice = Dice(0)
    tries = [share(sum(dice.random() < 0.1 for _ in range(200)), 200) for _ in range(1000)]
    assert 930 < sum(low <= 0.1 <= high for low, high in (t.interval for t in tries)) < 975


def test_trials_that_come_in_clumps_count_as_fewer():
    ratios = Ratios()
    for batch in range(400):
        ratios.add({12: 25 * (batch % 2)}, {12: 25})
    assert error(ratios.shares()[12]) == pytest.approx(sqrt(0.25 / 400), rel=0.05)
