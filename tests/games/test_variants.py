"""Chain, Ultra, the hunt and the daily puzzle."""

from itertools import combinations, permutations

import pytest

from tercet.cards.rule import third
from tercet.errors import GameError
from tercet.games import commands as c
from tercet.games.ways.scored.moves import Call, More
from tests.games.playing import Room


def is_set(cards):
    return all(len(set(digits)) != 2 for digits in zip(*cards, strict=True))


def is_ultra(cards):
    return any(third(a, b) == third(x, y) for a, b, x, y in permutations(cards))


def test_a_chain_claim_is_one_card_of_the_last_set_and_two_from_the_table():
    room = Room("chain").start(3)
    assert room.view["links"] == ()
    first = room.take(0)
    assert room.view["links"] == first
    expected = {
        frozenset((link, *pair))
        for link in first
        for pair in combinations(room.state.cards, 2)
        if is_set((link, *pair))
    }
    assert set(map(frozenset, room.state.claims())) == expected
    for cards in (room.state.cards[:3], (*first[:2], room.state.cards[0])):
        assert room.refusal(1, c.Claim(tuple(cards))).reason == "bad-cards"
    left = len(room.state.undealt) + len(room.state.cards)
    second = room.take(1)
    assert len(room.state.undealt) + len(room.state.cards) == left - 2
    assert (room.scores, room.view["links"]) == ([1, 1], second)
    dropped = next(card for card in first if card not in second)
    assert room.refusal(0, c.Claim((dropped, *room.state.cards[:2]))).reason == "too-late"


def test_losing_the_race_for_a_chains_first_set_is_too_late():
    room = Room("chain").start()
    assert room.refusal(1, c.Claim(room.take(0))).reason == "too-late"


def test_an_ultra_claim_is_two_pairs_that_need_the_same_card_in_any_order():
    room = Room("ultra").start()
    kind, deck = room.game.kind, room.game.deck
    fours = list(combinations(room.state.cards, 4))
    expected = [four for four in fours if is_ultra(four)]
    assert sorted(map(sorted, room.state.claims())) == sorted(map(sorted, expected))
    assert [four for four in fours if kind.judge(deck, four)] == expected
    assert room.refusal(0, c.Claim(expected[0][:3])).reason == "bad-cards"
    room.do(0, c.Claim(expected[0][::-1]))
    assert (room.scores, len(room.state.cards), len(room.state.undealt)) == ([1, 0], 12, 65)


def test_a_hunt_keeps_its_cards_and_each_of_six_sets_scores_once():
    room = Room("hunt").start()
    places = room.state.places
    assert sum(map(is_set, combinations(places, 3))) == 6
    first = room.take(0)
    assert room.refusal(1, c.Claim(first[::-1])).reason == "already-found"
    room.do(1, c.Claim(room.wrong()))
    assert (room.scores, room.view["players"][1]["wait_until"]) == ([1, 0], 5)
    for left in (5, 4, 3, 2, 1):
        assert (room.view["phase"], room.view["sets_left"]) == ("playing", left)
        room.take(0)
    assert (room.view["table"], room.view["winners"]) == (places, (0,))


def test_pointing_at_a_set_already_found_ends_a_call_at_no_cost():
    room = Room("hunt", call="first").start()
    room.do(0, Call())
    first = room.take(0)
    room.do(1, Call())
    room.do(1, c.Claim(first))
    room.wait(6)
    assert (room.view["call"], room.scores, room.state.waits) == (None, [1, 0], {})


def test_giving_up_a_hunt_shows_every_set_left():
    room = Room("hunt", sets=9).start()
    room.take()
    room.everyone(c.GiveUp())
    assert len(room.view["missed"]) == 8


def test_an_impossible_hunt_is_refused_with_the_range():
    with pytest.raises(GameError, match="14"):
        Room("hunt", sets=15)


def test_the_daily_puzzle_depends_on_the_date_alone():
    one, again, other = (
        Room("daily", date=date).start(seed).state.places
        for seed, date in enumerate(["2027-01-01", "2027-01-01", "2027-01-02"])
    )
    assert one == again != other


def test_a_date_has_the_same_puzzle_in_every_release():
    places = Room("daily", date="2027-01-01").start().state.places
    assert " ".join(places) == "2200 1121 1200 1110 2020 0020 1002 0210 2220 1111 0022 0101"


def test_no_computer_joins_a_hunt():
    assert Room("hunt").refusal(0, c.AddBot()).reason == "not-in-this-game"


def test_taking_four_cards_from_a_large_table_still_moves_only_three():
    room = Room("ultra").start()
    cards = room.state.claims()[0]
    for _ in range(2):
        room.everyone(More())
    before = room.state.places
    room.do(0, c.Claim(cards))
    assert (
        sum(now not in (was, None) for was, now in zip(before, room.state.places, strict=False))
        == 3
    )
