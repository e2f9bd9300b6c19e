"""Races between unequal players, and what keeping them close achieves."""

import pytest

from tercet import game_odds
from tercet.errors import GameError
from tests.harness.races import evenings


def raced(game="set27", players=(8, 24), games=60, **options):
    return game_odds(game, players=players, options=options, games=games, seed=1)


def test_kept_close_the_slower_takes_two_fifths_and_the_faster_wins_up_to_three_quarters():
    faster, slower = raced("set81", games=250, even=True).players
    assert slower.sets.value >= 0.4
    assert 0.5 < faster.wins.value < 0.75


def test_without_help_the_slower_takes_few_sets_and_waits_longer():
    faster, slower = raced().players
    assert slower.sets.value < 0.3
    assert slower.longest_wait.value > faster.longest_wait.value


def test_equal_players_stay_equal():
    wins, sets = evenings("set27", (12, 12), 300)
    assert wins[0] == pytest.approx(wins[1], abs=0.12)
    assert sets[0] == pytest.approx(0.5, abs=0.02)


def test_losing_early_on_purpose_does_not_pay():
    (honest, _), _ = evenings("set27", (8, 24), 150)
    (cunning, _), _ = evenings("set27", (8, 24), 150, sets_lost=3)
    assert cunning < honest


def test_the_penalty_and_the_calling_rule_change_the_figures():
    usual, free, first = (raced(**o).contest for o in ({}, {"penalty": "none"}, {"call": "first"}))
    assert free.players[0].wrong.value > usual.players[0].wrong.value
    assert first.seconds != usual.seconds


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("chain", {"auto_deal": False, "countdown": 3}),
        ("sprint", {"seconds": 30, "call": "first"}),
        ("projective", {"penalty": "lockout", "even": True}),
    ],
)
def test_every_game_is_won_or_drawn_and_every_figure_has_an_interval(game, options):
    shown = raced(game, (5, 9, 30), games=5, **options).as_json()
    assert sum(p["wins"] for p in shown["players"]) + shown["draws"] == pytest.approx(1)
    assert sum(p["sets"] for p in shown["players"]) == pytest.approx(1)
    low, high = shown["intervals"]["players"][2]["longest_wait"]
    assert low < shown["players"][2]["longest_wait"] < high


@pytest.mark.parametrize("players", [(), (0, 8), (float("nan"),), ("8",), (8,) * 7])
def test_impossible_players_are_refused(players):
    with pytest.raises(GameError, match="from 1 to 6 paces"):
        raced(players=players)


@pytest.mark.parametrize("game", ["trios", "hunt"])
def test_only_a_race_is_raced(game):
    with pytest.raises(GameError, match="race"):
        raced(game)
