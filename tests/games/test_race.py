"""The race, rule by rule."""

import pytest

from tercet.cards.arrange import arrange
from tercet.cards.deck import every_card
from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.ways.scored.moves import Call, Hint, More
from tests.games.playing import Room

CAP = arrange(every_card(4), 20, 0, Dice(0))  # Twenty cards without a set.


def test_a_set_scores_and_new_cards_fill_its_places_while_nothing_else_moves():
    room = Room("set27").start()
    before, coming = room.state.places, room.state.undealt[:3]
    taken = room.take(1)
    fresh = iter(coming)
    assert room.state.places == tuple(next(fresh) if card in taken else card for card in before)
    assert (room.scores, room.view["last"], room.view["last_seat"]) == ([0, 1], taken, 1)
    assert (room.view["cards_left"], room.view["news"]) == (12, "Bo found a set.")


def test_a_pair_a_repeated_card_or_one_off_the_table_is_no_claim():
    room = Room().start()
    a, b, *_ = room.state.cards
    for cards in [(), (a, b), (a, a, a), (a, b, b), (a, b, room.state.undealt[0]), (a, b, "x")]:
        assert room.refusal(0, c.Claim(cards)).reason == "bad-cards"


def test_a_claim_on_a_card_just_taken_is_too_late_even_if_wrong():
    room = Room().start()
    taken = room.take(0)
    for cards in (taken, (taken[0], *room.state.cards[:2])):
        refusal = room.refusal(1, c.Claim(cards))
        assert (refusal.reason, str(refusal)[:3]) == ("too-late", "Ann")


@pytest.mark.parametrize(
    ("penalty", "held", "score", "waits"),
    [
        ("give-back", 1, 0, False),
        ("give-back", 0, 0, True),
        ("minus-one", 0, -1, False),
        ("lockout", 1, 1, True),
        ("none", 1, 1, False),
    ],
)
def test_a_wrong_call_costs_what_was_agreed(penalty, held, score, waits):
    room = Room("set27", penalty=penalty).start()
    for _ in range(held):
        room.take(0)
    places, undealt = room.state.places, room.state.undealt
    room.do(0, c.Claim(room.wrong()))
    assert (room.scores, room.state.places, room.state.undealt) == ([score, 0], places, undealt)
    assert "mixed" in [check["result"] for check in room.view["wrong_verdict"]["checks"]]
    assert room.view["players"][0]["wait_until"] == (5 if waits else None)
    if waits:
        room.wait(4.9)
        assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "locked-out"
        room.wait(0.1)
    room.take(0)
    assert room.scores[0] == score + 1


@pytest.mark.parametrize("game", ["set27", "set81"])
def test_a_random_clicker_loses_to_a_slow_honest_player(game):
    wins = 0
    for seed in range(10):
        room, dice = Room(game).start(seed), Dice(seed)
        while not room.state.ended:
            room.wait(1)
            if room.now % 30 == 0:
                room.take(0)
            elif room.now >= room.state.waits.get(1, 0):
                room.do(1, c.Claim(tuple(dice.shuffled(room.state.cards)[:3])))
        wins += room.view["winners"] == (0,)
    assert wins == 10


def test_the_caller_has_five_seconds_while_the_others_wait():
    room = Room("set27", call="first", penalty="minus-one").start()
    claim = c.Claim(room.state.claims()[0])
    assert room.refusal(0, claim).reason == "call-first"
    room.do(0, Call())
    assert room.refusal(1, Call()).reason == room.refusal(1, claim).reason == "called"
    room.wait(4.9)
    assert room.do(0, Call()) is None
    assert room.view["call"] == {"seat": 0, "until": 5}
    room.wait(0.1)
    assert (room.view["call"], room.scores) == (None, [-1, 0])
    room.do(1, Call())
    room.do(1, claim)
    assert (room.view["call"], room.scores) == (None, [-1, 1])


def test_a_shared_screen_always_calls_first():
    room = Room(players=1)
    room.do(None, c.Sit("Bo", "hash", shared=True))
    assert room.start().view["options"]["call"] == "first"
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "call-first"


def test_more_cards_come_when_every_person_present_asks():
    room = Room(players=3)
    room.do(None, c.AddBot("easy"))
    room.start().do(0, More())
    room.do(1, More())
    assert [p["asking"] for p in room.view["players"]] == [True, True, False, False]
    before = room.state.places
    room.do(None, c.Attend((0, 1)))
    assert (room.state.places[:-3], room.state.asking) == (before, frozenset())
    assert room.view["news"] == "Everyone asked, so the table has 3 more cards."


def test_someone_alone_is_not_called_everyone():
    room = Room(players=1).start()
    room.do(0, More())
    assert room.view["news"] == "Ann asked, so the table has 3 more cards."


def test_asking_can_be_withdrawn_and_lapses_when_the_table_changes():
    room = Room("set27").start()
    room.do(0, More())
    room.do(0, More(on=False))
    room.do(1, More())
    assert len(room.state.places) == 12
    room.take(0)
    room.do(0, More())
    assert len(room.state.places) == 12


def test_asking_stops_at_21_and_at_an_empty_deck():
    room = Room("set27").start()
    for _ in range(3):
        room.everyone(More())
    assert (len(room.state.cards), room.view["can_ask"]) == (21, False)
    assert room.refusal(0, More()).reason == "no-more"
    for _ in range(5):
        room.take()
    assert "deck is empty" in str(room.refusal(0, More()))


def test_a_table_grows_past_21_while_it_holds_no_claim():
    cap = [card + digit for digit in "01" for card in CAP]
    room = Room("set243", auto_deal=False).start(first=cap)
    for _ in range(4):
        room.everyone(More())
    assert len(room.state.cards) == 27


def test_a_table_without_a_set_grows_in_the_same_step_unless_agreed_otherwise():
    assert len(Room().start(first=CAP).state.cards) == 21
    assert len(Room(auto_deal=False).start(first=CAP).state.cards) == 12


@pytest.mark.parametrize("seed", range(12))
def test_a_larger_table_shrinks_back_and_moves_at_most_three_cards(seed):
    room = Room("set27").start(seed)
    room.everyone(More())
    before, undealt = room.state.places, room.state.undealt
    taken = Dice(seed).choice(room.state.claims())
    room.do(0, c.Claim(taken))
    assert (set(room.state.places), room.state.undealt) == (set(before) - set(taken), undealt)
    assert all(a == b or a in taken for a, b in zip(before[:12], room.state.places, strict=True))


def test_the_game_ends_with_the_deck_and_the_most_sets_wins():
    room = Room("set27").start()
    while not room.state.ended:
        last = room.take(1)
    assert (room.view["winners"], room.view["cards_left"], room.view["missed"]) == ((1,), 0, [])
    assert room.view["result"] == f"Bo wins with {room.scores[1]} sets."
    assert len(room.state.places) == 12
    assert room.view["finished"]
    assert room.refusal(0, c.Claim(last)).reason == "too-late"


def test_giving_up_shows_a_missed_set_and_equal_counts_are_a_draw():
    room = Room("set27", players=3).start()
    room.take(2)
    room.take(0)
    room.do(0, c.GiveUp())
    room.do(1, c.GiveUp())
    assert room.view["phase"] == "playing"
    room.do(2, c.GiveUp())
    (missed,) = room.view["missed"]
    assert missed["holds"]
    assert set(missed["cards"]) <= set(room.state.cards)
    assert (room.view["winners"], room.view["finished"]) == ((0, 2), False)
    assert room.view["result"] == "It is a draw: Ann and Cy have 1 set each."


def test_hints_grow_from_a_value_to_two_cards_of_one_real_set_and_mark_the_game():
    room = Room("set27", players=1).start()
    room.do(0, Hint())
    among, said = room.view["hint_among"], room.view["news"]
    hints = [room.do(0, Hint()) and room.view["hint"] for _ in range(3)]
    (claim,) = (claim for claim in room.state.claims() if claim[:2] == hints[1])
    assert hints == [claim[:1], claim[:2], None]
    assert set(claim) <= set(among) < set(room.state.cards)
    assert said.startswith("Look among the cards")
    room.take()
    assert (room.view["hint"], room.view["hinted"]) == ((), True)


def test_a_group_has_hints_only_if_it_agreed():
    assert Room().start().refusal(0, Hint()).reason == "not-now"
    assert Room(hints=True).start().do(0, Hint())


def test_hidden_scores_show_at_the_end():
    room = Room("set27", hide_scores=True).start()
    room.take(0)
    assert room.scores == [None, None]
    room.everyone(c.GiveUp())
    assert room.scores == [1, 0]


def test_a_pause_hides_the_cards_and_stops_play():
    room = Room("set27").start()
    room.do(1, c.Pause())
    assert (room.view["table"], room.view["running"]) == ((None,) * 12, False)
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "paused"
    room.do(0, c.Pause(on=False))
    assert room.view["table"] == room.state.places


def test_a_paused_game_ends_once_everyone_has_given_up():
    room = Room("set27").start()
    room.do(1, c.Pause())
    room.do(0, c.GiveUp())
    assert (room.view["phase"], room.view["paused"]) == ("playing", True)
    room.do(1, c.GiveUp())
    assert (room.view["phase"], room.view["why"]) == ("over", "gave-up")
    assert "goes on" not in room.view["news"]


def test_a_countdown_holds_the_deal_back():
    room = Room("set27", countdown=3).start()
    room.wait(2.9)
    assert (room.view["phase"], room.view["table"], room.view["began"]) == ("playing", (), 3)
    room.wait(0.1)
    assert len(room.view["table"]) == 12


def test_a_claim_after_the_five_seconds_is_too_late_even_if_no_tick_came_between():
    room = Room("set27", call="first", penalty="minus-one").start()
    room.do(0, Call())
    room.now = 5
    assert room.refusal(0, c.Claim(room.state.claims()[0])).reason == "call-first"


def test_a_call_holds_the_table_still_and_ends_when_the_caller_leaves():
    room = Room("set27", players=3, call="first").start()
    room.do(2, Call())
    room.everyone(More())
    assert len(room.state.places) == 12
    room.do(2, c.Leave())
    assert (room.view["call"], len(room.state.places)) == (None, 15)


def test_calling_first_ends_when_the_screen_is_no_longer_shared():
    room = Room(players=1)
    room.do(None, c.Sit("Bo", "hash", shared=True))
    room.do(1, c.Leave())
    assert room.start().view["options"]["call"] == "pick"


def test_someone_who_has_left_cannot_win():
    room = Room("set27").start()
    room.take(1)
    room.do(1, c.Leave())
    room.do(0, c.GiveUp())
    assert room.view["winners"] == (0,)


def test_more_cards_end_a_hint_and_a_wish_to_give_up():
    room = Room("set27", hints=True).start()
    room.do(0, Hint())
    room.do(0, c.GiveUp())
    room.everyone(More())
    assert (room.view["hint"], room.view["players"][0]["giving_up"]) == ((), False)


def test_a_pause_shows_no_card_of_the_table_in_a_hint_or_a_verdict():
    room = Room("set27", hints=True, penalty="none").start()
    room.do(0, Hint())
    room.do(0, c.Claim(room.wrong()))
    room.do(0, c.Pause())
    assert not [card for card in room.state.cards if repr(card) in str(room.view)]
