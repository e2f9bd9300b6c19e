"""Help between unequal players: what is chosen, and what it does in a race."""

import pytest

from tercet.games import commands as c
from tercet.games.aids import Aid, keep_close
from tercet.games.log.fold import replay
from tercet.games.ways.scored.clues import clue
from tests.games.playing import Room


def chosen(scores, wins=(0, 0), private=True):
    return keep_close(scores, wins, length=27, private=private)


def test_level_players_and_a_lone_one_get_no_help():
    assert chosen([4, 4]) == [Aid(), Aid()]
    assert chosen([9], [3], private=False) == [Aid()]


def test_help_grows_with_the_gap_and_no_rest_passes_ten_seconds():
    assert chosen([1, 0]) == [Aid(rest=5), Aid("value")]
    assert chosen([9, 0]) == [Aid(rest=10), Aid("card")]


def test_where_nothing_is_private_there_are_no_clues():
    assert chosen([3, 0], private=False) == [Aid(rest=10), Aid()]


def test_a_head_start_comes_from_earlier_games_and_stays_a_small_part_of_the_game():
    assert [chosen([0, 0], [won, 0])[1].start for won in (1, 2, 3, 50)] == [0, 1, 2, 3]
    assert chosen([0, 0], [6, 2]) == [Aid(), Aid()]


def test_a_room_gives_a_head_start_once_and_replays_it():
    room = Room(even=True)
    for _game in range(2):
        room.start().take(0)
        room.everyone(c.GiveUp())
    room.start()
    assert room.scores == [0, 1]
    assert "A head start for Bo." in room.view["news"]
    room.take(1)
    assert room.scores == [0, 2]
    assert list(replay(room.steps))[-1] == room.state


@pytest.mark.parametrize("game", ["set81", "sprint"])
def test_a_rest_ends_in_time_or_when_another_takes_a_set(game):
    room = Room(game)
    room.do(0, c.SetAid(0, Aid(rest=6)))
    room.start().take(0)
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "locked-out"
    room.wait(6)
    room.take(0)
    room.take(1)
    room.take(0)
    assert room.scores == [3, 1]


def test_only_the_host_sets_aids_before_a_race_and_everyone_sees_them():
    room, aid = Room(), c.SetAid(1, Aid("value", start=2))
    assert room.refusal(1, aid).reason == "not-host"
    assert room.refusal(0, c.SetAid(5)).reason == "bad-message"
    assert Room("trios").refusal(0, aid).reason == "not-in-this-game"
    room.do(0, aid)
    assert room.view["players"][1]["aid"] == {"clue": "value", "start": 2}
    assert (room.start().scores, room.view["aided"]) == ([0, 2], True)
    assert room.refusal(0, c.SetAid(1)).reason == "in-play"


def test_a_head_start_never_wins_a_sprint_by_itself():
    room = Room("sprint", goal=3)
    room.do(0, c.SetAid(1, Aid(start=10)))
    assert (room.start().scores, room.state.phase) == ([0, 1], "playing")


@pytest.mark.parametrize(("even", "start", "counts"), [(0, 0, True), (1, 0, False), (0, 1, False)])
def test_a_game_with_help_is_never_a_best_time(even, start, counts):
    room = Room("set27", players=1, even=bool(even))
    room.do(0, c.SetAid(0, Aid(start=start)))
    room.start()
    while not room.state.ended:
        room.take()
    assert room.view["timing"]["counts"] == counts


@pytest.mark.parametrize("game", ["set81", "set27", "chain", "ultra", "quads", "projective"])
def test_a_clue_always_leads_to_a_claim(game):
    room = Room(game, players=1).start()
    while not room.state.ended:
        value, card = clue(room.state, "value"), clue(room.state, "card")
        assert value.claim == card.claim in room.state.claims()
        assert set(value.claim) <= set(value.among) or value.card in value.claim
        assert card.card in card.claim
        room.take()
