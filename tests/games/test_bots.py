"""The model of a player, which computers follow."""

from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.aids import Aid
from tercet.games.log.fold import replay
from tercet.games.ways.race import bots
from tercet.games.ways.scored.moves import Call
from tests.games.playing import Room

ALIKE, VARIED = ("0000", "0001", "0002"), ("0120", "1201", "2012")


def seated(game="set81", pace=20, **options):
    room = Room(game, players=1, **options)
    room.do(0, c.AddBot(pace=pace))
    return room.start()


def moves(state, times=400):
    dice = Dice(1)
    return [bots.move(state, 1, dice) for _ in range(times)]


def seconds(*cards, **changes):
    return mean(wait for wait, _ in moves(replace(seated().state, places=cards, **changes)))


@pytest.mark.parametrize("game", ["set81", "set27", "chain", "sprint", "quads", "projective"])
def test_a_pace_is_the_mean_seconds_for_a_set_in_any_game(game):
    room, dice, times = seated(game, penalty="minus-one"), Dice(2), []
    while len(times) < 600:
        if room.state.ended:
            room.start(len(times))
        wait, claim = bots.move(room.state, 1, dice)
        room.do(1, claim)
        times.append(wait)
    assert mean(times) == pytest.approx(20, rel=0.2)


def test_a_level_has_a_pace_and_a_pace_takes_the_nearest_level():
    room = Room(players=1)
    room.do(0, c.AddBot("easy"))
    room.do(0, c.AddBot(pace=7.5))
    assert [(p.bot, p.pace) for p in room.state.players[1:]] == [("easy", 36), ("hard", 7.5)]


def test_alike_sets_are_found_sooner_and_more_sets_sooner_still():
    assert seconds(*ALIKE, *VARIED) < seconds(*ALIKE) < seconds(*VARIED) / 2


def test_a_set_with_the_commonest_value_is_found_first_more_often():
    common, other = ("0000", "0111", "0222"), ("1001", "1120", "1212")
    state = replace(seated().state, places=(*common, *other, "0012"))
    found = Counter(claim.cards for _, claim in moves(state))
    assert found[common] > 1.2 * found[other]


def test_a_clue_narrows_the_search():
    table = seated().state.places
    none, value, card = (seconds(*table, aids={1: Aid(k)}) for k in ("none", "value", "card"))
    assert none > value > card


def test_it_calls_wrongly_less_often_when_that_costs_more():
    states = [seated(penalty=penalty).state for penalty in ("none", "lockout", "give-back")]
    wrong = [sum(m.cards not in s.claims() for _, m in moves(s, 1000)) for s in states]
    assert wrong[0] > wrong[1] > wrong[2] > 0


def test_after_a_wrong_call_it_thinks_again_and_serves_its_wait():
    room = seated(pace=2, penalty="lockout")
    seen = bots.sees(room.state)
    room.do(1, c.Claim(room.wrong()))
    assert bots.sees(room.state) != seen
    assert min(wait for wait, _ in moves(room.state)) > 5


def test_it_calls_first_where_people_must_and_waits_for_anothers_call():
    room = seated("set27", call="first")
    assert bots.move(room.state, 1, Dice(0))[1] == Call()
    room.do(1, Call())
    assert bots.move(room.state, 0, Dice(0)) is None
    assert bots.move(room.state, 1, Dice(0))[1].cards in room.state.claims()


def test_the_rival_keeps_its_seat_and_wins_as_its_pace_changes():
    room = Room(players=1)
    room.do(0, c.Rival(30))
    room.start().take(1)
    assert room.refusal(0, c.Rival(600)).reason == "in-play"
    room.everyone(c.GiveUp())
    room.do(0, c.Rival(12))
    *_, restarted = replay(room.steps)
    _ann, rival = restarted.players
    assert (rival.name, rival.pace, rival.wins) == ("Pip (computer)", 12, 1)
    assert (room.view["phase"], room.view["has_rival"]) == ("over", True)
    room.do(0, c.Remove(1))
    assert "has_rival" not in room.view
    assert Room("trios").refusal(0, c.Rival(30)).reason == "not-in-this-game"
