"""The sprint, and the option that moves cards around."""

import pytest
from msgspec.structs import replace

from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.files import parse_game
from tercet.games.rules import deadline
from tercet.games.ways.scored.link_format import read_link
from tercet.games.ways.scored.links import Sending, accept, make_link
from tercet.games.ways.scored.moves import Call, More
from tercet.games.ways.scored.runs import runs
from tercet.games.ways.sprint.display import DISPLAY
from tercet.odds import game_odds
from tests.games.playing import Room
from tests.games.records import states_of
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


@pytest.mark.parametrize(
    "options", [{"goal": 2}, {"goal": 51}, {"table": 9}, {"seconds": 29}, {"seconds": 601}]
)
def test_a_sprint_keeps_to_its_limits(options):
    with pytest.raises(GameError, match=next(iter(options))):
        Room("sprint", **options)


def test_the_smallest_table_of_a_sprint_holds_a_set_too():
    text = text_of("sprint").replace("[options]", "[options]\ntable = 3")
    room = Room(parse_game(text, "tiny")).start()
    assert room.state.options.table == 3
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


def test_a_timed_sprint_passes_its_goal_and_ends_when_the_time_is_up():
    room = Room("sprint", seconds=60, goal=3, countdown=3).start()
    room.wait(3)
    for seat in (0, 1, 1, 1, 1):
        room.wait(10)
        room.take(seat)
    assert (room.state.phase, deadline(room.state)) == ("playing", 63)
    assert DISPLAY.progress(room.state).share == 50 / 60
    room.now = 63.4
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "not-playing"
    room.wait(0)
    ending = [room.view[field] for field in ("why", "winners", "seconds", "finished")]
    assert ending == ["time", (1,), 60, True]


def test_a_call_made_in_time_is_heard_out():
    room = Room("sprint", seconds=30, call="first").start()
    room.wait(29)
    room.do(1, Call())
    room.wait(3)
    room.take(1)
    assert (room.view["why"], room.scores, room.view["seconds"]) == ("time", [0, 1], 30)


@pytest.mark.parametrize(
    ("sets", "before", "counts"),
    [(1, [c.Halt()], True), (1, [], False), (0, [c.Halt()], False)],
    ids=["restart", "crash", "no score"],
)
def test_a_timed_sprint_is_a_best_only_with_a_score_and_a_whole_clock(sets, before, counts):
    room = Room("sprint", players=1, seconds=30, goal=5, timed=False).start()
    for _ in range(sets):
        room.take()
    solo = room.view["solo"]
    assert (solo["taken"], len(solo["latest"])) == (sets, sets)
    for command in (*before, c.Resume(0), c.Pause(True)):
        room.do(None, command)
    assert deadline(room.state) is None
    room.do(None, c.Pause(False))
    room.wait(30)
    timing = room.view["timing"]
    assert (timing["counts"], timing["labels"]) == (counts, ["Time limit: 30 s"])
    assert timing["key"] == solo["like"] == "sprint seconds=30"


@pytest.mark.parametrize(("sets", "winners"), [(1, [1]), (2, []), (3, [0])])
def test_a_link_to_a_timed_sprint_is_won_on_score(sets, winners):
    def run(room, sets):
        for _ in range(sets):
            room.take()
        room.wait(30 + sets)
        return states_of(room.steps, 1)

    first = Room("sprint", players=1, seconds=30).start()
    games = {"sprint": first.game}
    link = read_link(make_link(run(first, 2), Sending(0), games).deal)
    _game, options, challenged = accept(link, games)
    *states, last = run(Room("sprint", players=1, seconds=options.seconds).start(), sets)
    assert runs([*states, replace(last, challenge=challenged)]).winners == winners
