"""A doubled command acts once, and a waiting proposal is always decided."""

import pytest

from tercet.games import commands as c
from tercet.games.ways.circle.moves import Back, Judge, Next, Pass
from tests.games.playing import Room
from tests.games.test_circle import proposal


def test_three_people_pressing_next_together_move_one_step():
    room = Room("trios", players=3, intro=True).start()
    for step in range(4):
        assert room.view["intro"]["step"] == step
        room.everyone(Next(step))
    assert (room.view["intro"], room.view["turn"]) == (None, 0)


def test_the_introduction_goes_back_a_step_but_not_before_its_first():
    room = Room("trios", intro=True).start()
    assert room.do(0, Back(0)) is None
    room.do(0, Next(0))
    before = room.view["intro"]
    room.do(0, Next(1))
    room.everyone(Back(2))
    assert room.view["intro"] == before


@pytest.mark.parametrize(("players", "after"), [(1, (0, 2)), (3, (1, 1))])
def test_a_pass_that_names_its_turn_passes_only_that(players, after):
    room = Room("trios", players=players).start()
    for _tap in range(5):
        room.do(0, Pass(circuit=1))
    assert (room.view["turn"], room.view["circuit"]) == after


def test_a_skip_that_names_its_turn_skips_only_that():
    room = Room("trios", players=3).start()
    room.do(None, c.Attend((0,)))
    room.do(0, Pass())
    for _tap in range(2):
        room.do(0, c.Skip(player=1, circuit=1))
    assert room.view["turn"] == 2


def test_removing_someone_twice_removes_nobody_else():
    room = Room(players=3)
    room.do(0, c.Remove(1))
    assert room.do(0, c.Remove(1)) is None
    assert room.state.players.seats == (0, 2)
    assert room.refusal(0, c.Remove(-1)).reason == "bad-message"


@pytest.mark.parametrize(("trio", "found"), [((1, 4, 7), [[1, 4, 7]]), ((1, 2, 4), [])])
def test_the_screen_judges_a_waiting_proposal_when_the_last_judge_leaves(trio, found):
    room = Room("trios").start()
    room.do(0, proposal(room, *trio))
    room.do(1, c.Leave())
    assert (room.view["proposal"], room.view["found"], room.view["circuit"]) == (None, found, 2)
    assert room.view["verdict"]["holds"] == bool(found)


def test_a_misstated_check_can_then_be_restated():
    room = Room("trios").start()
    room.do(0, proposal(room, 1, 4, 7, shape="different"))
    room.do(1, c.Leave())
    assert (room.view["proposal"], room.view["turn"], room.view["circuit"]) == (None, 0, 1)
    assert "Look again at shape" in room.view["news"]
    room.do(0, proposal(room, 1, 4, 7))
    assert room.view["found"] == [[1, 4, 7]]


@pytest.mark.parametrize("deciding", [Judge(True), c.Leave()])
def test_a_proposal_that_waits_when_time_ends_is_decided_first(deciding):
    room = Room("trios").start()
    room.do(0, proposal(room, 1, 4, 7, shape="different"))
    room.wait(601)
    assert (room.view["phase"], room.view["ends"]) == ("playing", 600)
    room.do(1, deciding)
    assert (room.view["why"], room.view["found"]) == ("time", [[1, 4, 7]])
    assert "turn" not in room.view["news"]


def test_a_proposal_that_waits_when_all_give_up_is_judged_by_the_screen():
    room = Room("trios").start()
    room.do(0, proposal(room, 1, 4, 7))
    room.everyone(c.GiveUp())
    assert (room.view["why"], room.view["found"]) == ("gave-up", [[1, 4, 7]])
