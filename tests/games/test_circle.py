"""Trios, rule by rule."""

import re

import msgspec

from tercet.cards.rule import judge
from tercet.games import commands as c
from tercet.games.ways.circle.moves import Judge, Next, Pass, Propose
from tercet.games.ways.scored.moves import Call, Hint, More
from tests.games.playing import Room
from tests.games.records import record

KEY = "123 147 159 168 249 258 267 348 357 369 456 789"
TRIOS = [[int(digit) for digit in trio] for trio in KEY.split()]


def proposal(room, *numbers, **slips):
    cards = tuple(room.state.places[number - 1] for number in numbers)
    checks = {check.feature: check.result for check in judge(room.game.deck, cards).checks}
    return Propose(cards, checks | slips)


def test_the_nine_cards_lie_in_number_order_whatever_the_shuffle():
    room = Room("trios").start(seed=7)
    assert " ".join(room.view["table"]) == "000 012 021 101 110 122 202 211 220"


def test_turns_go_round_equally_and_two_circuits_end_it_with_the_key():
    room = Room("trios", players=3).start()
    assert room.refusal(1, Pass()).reason == "not-your-turn"
    for circuit in (1, 2):
        for seat in range(3):
            assert (room.view["turn"], room.view["circuit"]) == (seat, circuit)
            assert "key" not in room.view
            room.do(seat, Pass())
    assert (room.view["phase"], room.view["key"]) == ("over", TRIOS)
    assert "complete game" in room.view["result"]


def test_ten_minutes_end_it_unless_there_is_no_limit():
    room = Room("trios").start()
    room.wait(599)
    assert room.view["phase"] == "playing"
    room.wait(1)
    assert "time is up" in room.view["result"]
    endless = Room("trios", players=1, minutes=0, circuits=0).start()
    endless.wait(10**6)
    for _ in range(60):
        endless.do(0, Pass())
    assert endless.view["phase"] == "playing"
    endless.do(0, c.GiveUp())
    assert endless.view["key"] == TRIOS


def test_all_twelve_end_it():
    room = Room("trios", players=1, circuits=0).start()
    for trio in TRIOS:
        room.do(0, proposal(room, *trio[::-1]))
    assert (room.view["found"], room.view["phase"]) == (TRIOS, "over")


def test_the_group_judges_and_the_key_shows_its_mistakes():
    room = Room("trios").start()
    for seat, trio, agreed in [(0, (7, 1, 4), True), (1, (1, 2, 4), True), (0, (1, 2, 3), False)]:
        room.do(seat, proposal(room, *trio))
        assert room.view["proposal"]["checks"]
        assert (room.view["turn"], room.view["verdict"]) == (seat, None)
        assert room.refusal(seat, Judge(True)).reason == "forbidden"
        room.do(1 - seat, Judge(agreed))
        assert room.view["verdict"] is None
    assert room.view["found"] == [[1, 4, 7], [1, 2, 4]]
    room.do(1, Pass())
    compared = {tuple(row["numbers"]): row["status"] for row in room.view["comparison"]}
    assert {trio: status for trio, status in compared.items() if status != "not-found"} == {
        (1, 4, 7): "found",
        (1, 2, 4): "wrongly-accepted",
        (1, 2, 3): "wrongly-declined",
    }
    assert "found 1 of the 12" in room.view["result"]
    assert room.view["result"].endswith("Your list also has 1 that the key does not.")


def test_the_screen_points_out_a_misstated_check_and_lets_it_be_restated():
    room = Room("trios", judge="screen").start()
    refusal = room.refusal(0, proposal(room, 1, 4, 7, shape="different"))
    assert refusal.reason == "misstated"
    assert "shape" in str(refusal)
    assert "frame" not in str(refusal)
    room.do(0, proposal(room, 1, 4, 7))
    assert (room.view["found"], room.view["turn"]) == ([[1, 4, 7]], 1)


def test_a_failing_or_repeated_trio_ends_the_turn_and_costs_nothing():
    room = Room("trios", judge="screen").start()
    room.do(0, proposal(room, 1, 4, 7))
    room.do(1, proposal(room, 1, 2, 4, count="same"))
    assert (room.view["verdict"]["holds"], room.view["turn"]) == (False, 0)
    room.do(0, proposal(room, 4, 7, 1))
    assert (room.view["found"], room.view["turn"]) == ([[1, 4, 7]], 1)


def test_a_proposal_needs_three_cards_and_every_check():
    room = Room("trios").start()
    right = proposal(room, 1, 4, 7)
    assert room.refusal(0, Propose(right.cards[:2], right.checks)).reason == "bad-cards"
    assert room.refusal(0, Propose(right.cards, {"count": "same"})).reason == "bad-checks"


def test_the_introduction_goes_a_feature_at_a_time_and_uses_none_of_the_time():
    room = Room("trios", intro=True).start()
    assert "1, 4 and 7" in room.view["intro"]["text"]
    assert room.refusal(0, Pass()).reason == "not-now"
    room.wait(700)
    for shown in ([], ["count"], ["count", "shape"], ["count", "shape", "frame"]):
        assert [check["feature"] for check in room.view["intro"]["checks"]] == shown
        room.do(1, Next())
    assert (room.view["turn"], room.view["ends"], room.view["found"]) == (0, 1300, [])


def test_only_the_turn_of_someone_away_can_be_passed_and_only_by_the_host():
    room = Room("trios", players=3).start()
    room.do(0, Pass())
    assert room.refusal(0, c.Skip()).reason == "not-now"
    room.do(None, c.Attend((0, 2)))
    assert room.refusal(2, c.Skip()).reason == "not-host"
    room.do(0, c.Skip())
    room.do(2, c.Leave())
    assert (room.view["turn"], room.view["circuit"]) == (0, 2)


def test_there_is_no_computer_player_hint_or_claim():
    room = Room("trios", players=1)
    assert room.refusal(0, c.AddBot()).reason == "not-in-this-game"
    room.start()
    for command in (Hint(), More(), Call(), c.Claim(room.state.claims()[0])):
        assert room.refusal(0, command).reason == "not-in-this-game"


def test_nothing_personal_is_shown_or_recorded():
    room = Room("trios", judge="screen", circuits=1).start()
    room.do(0, proposal(room, 1, 4, 7))
    room.do(1, Pass())
    assert not re.search("score|winner|seconds", msgspec.json.encode(room.view).decode())
    kept = record(room.steps, 1)
    assert kept.keys() == {
        "version",
        "game",
        "options",
        "players",
        "phase",
        "table",
        "found",
        "key",
    }
    assert (kept["found"], kept["key"]) == ([[1, 4, 7]], TRIOS)


def test_a_pause_hides_a_proposal_with_the_cards():
    room = Room("trios").start()
    room.do(0, proposal(room, 1, 4, 7))
    room.do(1, c.Pause())
    assert room.view["proposal"] is None
    room.do(1, c.Pause(on=False))
    assert len(room.view["proposal"]["cards"]) == 3
