"""The sprint, and the option that moves cards around."""

import pytest

from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.files import parse_game
from tercet.games.ways.scored.moves import More
from tercet.odds import game_odds
from tests.games.playing import Room
from tests.games.test_kinds import text_of


@pytest.mark.parametrize("seed", range(8))
def test_a_sprint_always_has_twelve_cards_and_a_set(seed):
    room = Room("sprint", players=3, goal=50).start(seed)
    for turn in range(148):
        assert len(set(room.state.cards)) == len(room.state.places) == 12
        taken = room.take(turn % 3)
        assert not set(taken) & set(room.state.cards)
    assert room.state.ended.why == "goal"
    assert (room.scores, room.view["finished"]) == ([50, 49, 49], True)
    assert room.view["result"] == "Ann wins with 50 sets."


def test_alone_the_time_is_the_result_and_a_set_given_back_must_be_made_up():
    room = Room("sprint", players=1, goal=3).start()
    room.take()
    room.do(0, c.Claim(room.wrong()))
    for _ in range(3):
        room.now += 4
        room.take()
    assert (room.view["phase"], room.view["seconds"]) == ("over", 12)


def test_a_sprint_is_a_race_with_no_more_cards_and_a_fair_loser():
    room = Room("sprint").start()
    assert (room.view["play"], room.view["options"]["goal"]) == ("race", 10)
    assert room.refusal(0, More()).reason == "no-more"
    assert room.refusal(1, c.Claim(room.take())).reason == "too-late"


@pytest.mark.parametrize("options", [{"goal": 2}, {"goal": 51}, {"table": 9}])
def test_a_sprint_keeps_to_its_limits(options):
    with pytest.raises(GameError, match=next(iter(options))):
        Room("sprint", **options)


def test_the_smallest_table_of_a_sprint_holds_a_set_too():
    room = Room(parse_game(text_of("sprint") + "[options]\ntable = 3", "tiny")).start()
    for _ in range(10):
        room.take()
    assert room.state.ended.why == "goal"


def test_a_sprints_odds_have_no_empty_table():
    odds = game_odds("sprint", games=300, seed=1, rules=True)
    assert 0 in odds.sets_in_random_deal
    assert 0 not in odds.sets_in_first_deal
    assert (odds.needs_more_cards.value, list(odds.sets_taken)) == (0, [10])


@pytest.mark.parametrize("game", ["set81", "sprint", "hunt", "quads"])
def test_shuffling_moves_every_card_and_changes_none(game):
    still, moving = Room(game).start(), Room(game, shuffle=True).start()
    assert still.take() == moving.take()
    assert sorted(still.state.cards) == sorted(moving.state.cards)
    assert all(a != b for a, b in zip(still.state.places, moving.state.places, strict=True))
    assert "The cards have changed places." in moving.view["news"]
