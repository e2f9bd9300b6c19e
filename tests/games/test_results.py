"""What is said of a game is true, and what is said of a finished one never changes."""

import pytest

from tercet.games import commands as c
from tercet.games.views.guide import guide
from tercet.games.ways.scored.moves import Call, Hint, More
from tercet.games.ways.scored.review import review
from tests.games.playing import Room
from tests.games.records import played, record, states_of


def played_out(room):
    while room.state.phase == "playing":
        room.take(0) if room.state.claims() else room.everyone(More())
    return room


@pytest.mark.parametrize(("players", "later"), [(1, c.Sit("Cy", "hash")), (2, c.Remove(1))])
def test_a_result_stays_as_it_was_whoever_comes_or_goes(players, later):
    room = played_out(Room("set27", players=players).start())
    fields = ("result", "lineup", "winners", "questions", "timing", "why", "seconds")
    then = [room.view[field] for field in fields], record(room.steps, 1)
    room.do(None, later)
    assert ([room.view[field] for field in fields], record(room.steps, 1)) == then


def test_a_game_holds_only_those_who_were_seated_in_it():
    room = Room("set27", players=4, late_join=True)
    room.do(0, c.Remove(1))
    room.start().take(2)
    room.do(3, c.Leave())
    room.do(None, c.Sit("Late", "hash"))
    room.everyone(c.GiveUp())
    looked = review(states_of(room.steps, 1))
    assert looked.players == record(room.steps, 1)["players"] == ["Ann", "", "Cy", "Di", "Late"]
    assert looked.players[looked.moves[0].seat] == "Cy"
    assert [player.name for player in played(room.steps)[0].played_by.values()] == [
        "Ann",
        "Cy",
        "Di",
        "Late",
    ]
    assert (room.view["lineup"], room.view["why"]) == ((0, 2, 3, 4), "gave-up")


@pytest.mark.parametrize(
    ("wrong", "result"),
    [
        ([0], "Ann ends with -1 points."),
        ([0, 1], "It is a draw."),
        ([0, 1, 1], "Ann wins on points."),
        ([1, 1], "Ann wins on points."),
    ],
)
def test_nobody_wins_with_no_sets_or_fewer(wrong, result):
    room = Room("set27", players=max(wrong) + 1, penalty="minus-one").start()
    for seat in wrong:
        room.do(seat, c.Claim(room.wrong()))
    room.everyone(c.GiveUp())
    assert room.view["result"] == result


def test_only_a_groups_first_game_ends_with_questions():
    room, asked = Room("set27", players=1), []
    for newcomer in (None, None, "Bo", None):
        if newcomer:
            room.do(None, c.Sit(newcomer, "hash"))
        room.start().everyone(c.GiveUp())
        asked.append(len(room.view["questions"]))
    assert asked == [2, 0, 3, 0]


def test_someone_alone_is_not_asked_about_rivals_and_wins_nothing():
    alone, pair = (played_out(Room("set27", players=n).start()).view for n in (1, 2))
    assert set(pair["questions"]) - set(alone["questions"]) == {
        "What was it like to be beaten to a call?"
    }
    assert (alone["players"][0]["wins"], pair["players"][0]["wins"]) == (0, 1)


def test_choosing_ones_own_last_set_in_chain_is_told_the_rule():
    room = Room("chain").start()
    links = room.take(0)
    assert str(room.refusal(0, c.Claim(links))) == room.game.kind.note
    assert "Ann got there first" in str(room.refusal(1, c.Claim(links)))


def rules(game, **options):
    room = Room(game, **options)
    shown = guide(room.game, room.state.options_in_force)
    return " ".join([shown.summary, *(rule.text for rule in shown.rules)])


def test_the_rules_on_screen_follow_the_options_in_force():
    assert "by themselves" in rules("set81")
    assert "When everyone agrees" not in rules("set81")
    assert "by themselves" not in rules("set81", auto_deal=False)
    assert "Set!" not in rules("set81")
    assert "Press “Set!” first" in rules("set81", call="first")
    assert "Press “Set!” first" in rules("hunt", call="first")
    assert "six sets" in rules("hunt")
    assert "six" not in rules("hunt", sets=14)
    assert "fifteen" not in rules("set243", table=18)
    assert "screen checks" in rules("trios", judge="screen")
    assert "screen checks" not in rules("trios")


@pytest.mark.parametrize("spoiler", [Hint(), More(), c.GiveUp(), c.Sit("Bo", "h"), c.AddBot()])
def test_a_time_counts_only_alone_unhelped_and_to_the_end(spoiler):
    room = Room("set27", players=1, late_join=True).start()
    room.do(0, spoiler)
    for seat in room.state.players.seats[1:]:
        room.do(0, c.Remove(seat))
    assert not played_out(room).view["timing"]["counts"]
    assert room.view["asked_for_more"] == (spoiler == More())
    assert played_out(room.start(1)).view["timing"]["counts"]


def test_times_are_alike_when_the_options_that_bear_on_difficulty_are():
    def timing(seed=0, **options):
        return played_out(Room("set27", players=1, **options).start(seed)).view["timing"]

    plain, neutral = timing(), timing(countdown=0, hints=True, fair=False)
    assert plain == neutral
    assert (plain["key"], plain["labels"]) == ("set27", [])
    large = timing(table=21)
    assert (large["key"], large["labels"]) == ("set27 table=21", ["Cards on the table: 21"])
    assert not timing(timed=False)["counts"]
    assert timing(seed=1)["deal"] != plain["deal"]


def figures(room, seat):
    """How often a set was there for this seat, and how often she took it, over every kind."""
    kinds = review(states_of(room.steps, 1)).kinds[seat]
    return sum(kind.there for kind in kinds), sum(kind.taken for kind in kinds)


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_won_sprint_has_no_table_after_its_last_set(shuffle):
    room = played_out(Room("sprint", players=1, shuffle=shuffle).start())
    moves = review(states_of(room.steps, 1)).moves
    assert [move.seat for move in moves] == [0] * 10
    assert figures(room, 0) == (sum(len({claim.kind for claim in m.sets}) for m in moves), 10)


@pytest.mark.parametrize("shuffle", [False, True])
def test_a_set_in_a_hunt_counts_once(shuffle):
    perfect = played_out(Room("hunt", shuffle=shuffle).start())
    assert (figures(perfect, 0), figures(perfect, 1)) == ((6, 6), (6, 0))
    assert len(review(states_of(perfect.steps, 1)).moves) == 6
    partial = Room("hunt", players=1, shuffle=shuffle).start()
    partial.take()
    partial.everyone(c.GiveUp())
    assert figures(partial, 0) == (6, 1)


def test_a_table_counts_only_for_those_who_saw_it():
    room = Room("sprint", players=3, goal=3, late_join=True).start()
    room.do(1, c.Leave())
    room.do(None, c.Attend((0,)))
    room.take()
    room.take()
    room.do(None, c.Sit("Late", "hash"))
    room.take()
    kinds = [len({c.kind for c in move.sets}) for move in review(states_of(room.steps, 1)).moves]
    assert [figures(room, seat)[0] for seat in range(4)] == [sum(kinds), *kinds[:1] * 2, kinds[2]]


def test_those_who_left_before_the_end_are_marked_and_nobody_else():
    room = Room("set27", players=3).start()
    room.take(1)
    room.do(0, c.Remove(1))
    played_out(room).do(2, c.Leave())
    assert room.view["departed"] == [1]


def test_a_score_that_wrong_calls_lower_is_in_points():
    room = Room("set27", penalty="minus-one").start()
    room.take(), room.take(), room.take()
    room.do(0, c.Claim(room.wrong()))
    room.everyone(c.GiveUp())
    assert room.view["result"] == "Ann wins with 2 points."
    for game in "set27", "hunt", "sprint":
        assert "points wins" in rules(game, penalty="minus-one")
        assert "points wins" not in rules(game)


def test_a_refusal_keeps_a_right_to_left_name_apart_from_its_sentence():
    room = Room(players=1, call="first")
    room.do(None, c.Sit("ليلى", "hash1"))
    room.start().do(1, Call())
    assert str(room.refusal(0, Call())) == "\u2068ليلى\u2069 called first."
    assert "\u2068ليلى\u2069 got there" in str(room.refusal(0, c.Claim(room.take(1))))
