"""Sitting down, hosting, options and playing again."""

import pytest

from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.options.changing import with_changes
from tercet.games.seats import clean_name
from tests.games.playing import Room


def test_six_seats_are_all_there_are_until_someone_leaves():
    room = Room(players=6)
    assert room.refusal(None, c.Sit("Gus", "hash")).reason == "room-full"
    room.do(0, c.Remove(2))
    room.do(None, c.Sit("Gus", "hash"))
    assert room.state.players.seats == (0, 1, 3, 4, 5, 6)
    assert room.refusal(2, c.Leave()).reason == "not-seated"


def test_what_follows_from_the_players_changes_with_them_and_an_old_state_keeps_its_own():
    room = Room(players=3)
    before = room.state.players
    assert (before.seats, before.present, before.voters) == ((0, 1, 2),) * 3
    room.do(1, c.Leave())
    after = room.state.players
    assert (after.seats, after.present, after.voters) == ((0, 2),) * 3
    assert (before.seats, before[1].gone) == ((0, 1, 2), False)


def test_a_name_in_use_is_numbered():
    room = Room(players=1)
    room.do(None, c.Sit("ann", "hash"))
    assert room.state.players[1].name == "ann 2"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308 \n B ", "Zoë B"),
        ("\u202eAnn\x00\x1b", "Ann"),
        ("<b>李</b>", "<b>李</b>"),
        ("می\u200cنا", "می\u200cنا"),
        ("x" + "\u0336" * 200, "x" + "\u0336" * 3),
    ],
)
def test_names_stay_text_in_any_script(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u200d \u200d \u200d", "\u0301", "x" * 25])
def test_a_name_must_be_visible_and_short(name):
    assert Room(players=0).refusal(None, c.Sit(name, "hash")).reason == "bad-name"


def test_no_seat_is_given_in_a_locked_room_or_a_running_game():
    room = Room()
    room.do(0, c.Lock())
    assert room.refusal(None, c.Sit("Cy", "hash")).reason == "locked"
    room.do(0, c.Lock(on=False))
    assert room.start().refusal(None, c.Sit("Cy", "hash")).reason == "in-play"


def test_latecomers_play_if_that_was_agreed():
    room = Room("set27", late_join=True).start()
    room.do(None, c.Sit("Cy", "hash"))
    room.take(2)
    assert room.scores == [0, 0, 1]


def test_hosting_passes_on_while_the_founder_is_away():
    room = Room(players=3)
    for command in (c.Lock(), c.Remove(0), c.AddBot(), c.Lobby(), c.Deal(())):
        assert room.refusal(1, command).reason == "not-host"
    hosts = []
    for attending in (c.Attend((1, 2)), c.Attend((2,)), c.Attend((2,), True), c.Attend((0, 2))):
        room.do(None, attending)
        hosts.append(room.view["host"])
    assert hosts == [1, 2, None, 0]


def test_a_guest_who_arrives_before_the_founder_is_not_the_host():
    room = Room(players=0)
    room.do(None, c.Sit("Guest", "hash"))
    assert room.view["host"] is None


def test_the_clock_stops_when_nobody_is_present_and_the_game_ends_when_all_have_left():
    room = Room().start()
    room.do(None, c.Attend(()))
    assert (room.view["running"], room.view["phase"]) == (False, "playing")
    room.do(0, c.Leave())
    room.do(1, c.Leave())
    assert "Everyone left" in room.view["result"]


def test_only_fairness_and_latecomers_can_change_during_play():
    room = Room().start()
    options = room.state.options
    assert room.do(0, c.SetOptions(with_changes(room.game, options, {"fair": False})))
    assert (
        room.refusal(0, c.SetOptions(with_changes(room.game, options, {"penalty": "none"}))).reason
        == "in-play"
    )


def test_playing_again_starts_afresh_with_the_same_people():
    room = Room("set27").start()
    room.take(1)
    assert room.refusal(0, c.Lobby()).reason == room.refusal(0, c.Deal(())).reason == "in-play"
    room.everyone(c.GiveUp())
    room.start(1)
    assert (room.view["round"], room.scores, room.view["last"]) == (2, [0, 0], ())


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"penality": "none"}, "Did you mean “penalty”"),
        ({"penalty": "fine"}, "give-back, minus-one, lockout or none"),
        ({"penalty": ["none"]}, "give-back"),
        ({"judge": "group"}, "no option"),
        ({"countdown": True}, "whole number from 0 to 30"),
        ({"table": 22}, "from 3 to 21"),
        ({"fair": "yes"}, "true or false"),
    ],
)
def test_a_mistaken_option_is_named_with_its_remedy(options, says):
    with pytest.raises(GameError, match=says):
        Room(**options)


def test_a_locked_room_still_seats_its_founder():
    room = Room(players=0)
    room.do(None, c.Lock())
    room.do(None, c.Sit("Ann", "hash", founder=True))
    assert room.view["host"] == 0


def test_the_token_of_someone_removed_opens_no_seat():
    room = Room()
    room.do(0, c.Remove(1))
    assert [player.token_hash for player in room.state.players] == ["hash0", ""]
