"""Drills: every question has one right answer, and a round rises and leans."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.games.commands import RefusalError
from tercet.games.drills import ROUND, Habit, Wish, practice_decks, questions
from tercet.games.files import builtin_ids, load_game

DECKS = ["trios", "set27", "set81", "set243", "shaded27"]


def is_match(cards):
    return len(set(cards)) == 3 and all(len(set(d)) != 2 for d in zip(*cards, strict=True))


def kinds(*habits, kind=None):
    wish = Wish(habits=[[Habit(*habit) for habit in habits]], kind=kind)
    return Counter(question.kind for question in questions(load_game("set81"), wish, Dice(0)))


def test_each_deck_with_the_plain_rule_is_offered_once():
    decks = practice_decks(map(load_game, builtin_ids()))
    assert [deck.id for deck in decks] == DECKS
    assert {"set81", "sprint", "daily", "chain"} <= set(decks[2].games)


@pytest.mark.parametrize("drill", ["complete", "find"])
@pytest.mark.parametrize("id", DECKS)
def test_a_question_has_one_right_answer_and_explains_every_other(id, drill):
    game = load_game(id)
    for seed in range(5):
        for question in questions(game, Wish(drill), Dice(seed)):
            given, choices = question.given, question.choices
            assert len({*given, *choices} & {*game.deck.cards}) == len(given + choices) >= 5
            possible = [given + more for more in combinations(choices, 3 - len(given))]
            verdicts = {verdict.cards: verdict.holds for verdict in question.verdicts}
            assert verdicts == {cards: is_match(cards) for cards in possible}
            (match,) = filter(is_match, possible)
            assert sum(len(set(d)) == 3 for d in zip(*match, strict=True)) == question.kind


def test_about_half_are_sets_and_the_rest_fail_on_one_feature():
    rounds = [questions(load_game("set81"), Wish("judge"), Dice(seed)) for seed in range(20)]
    verdicts = [question.verdicts[0] for round in rounds for question in round]
    assert all(verdict.holds == is_match(verdict.cards) for verdict in verdicts)
    failing = Counter(sum(not check.holds for check in verdict.checks) for verdict in verdicts)
    assert set(failing) == {0, 1}
    assert 90 < failing[0] < 150


def test_a_round_rises_from_one_differing_feature_to_all():
    asked = [question.kind for question in questions(load_game("set81"), Wish(), Dice(0))]
    assert asked == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]


@pytest.mark.parametrize("weak", [(2, 10, 3, 4.0), (2, 10, 9, 12.0)], ids=["missed", "slow"])
def test_a_round_leans_towards_a_weak_kind_and_keeps_the_others(weak):
    counts = kinds((1, 10, 9, 4.0), weak, (3, 10, 9, 4.0), (4, 10, 9, 4.0))
    assert counts[2] >= 5
    assert (sorted(counts), counts.total()) == ([1, 2, 3, 4], ROUND)


def test_a_kind_can_be_asked_for_and_odd_habits_do_no_harm():
    assert kinds(kind=3)[3] >= 6
    assert kinds((9, 5, 1, 3.0), (1, 0, 0, None), (2, 0, 4, 0), kind=7) == kinds()


def test_a_small_listed_deck_is_drilled_and_one_with_no_match_is_refused():
    game = load_game("set27")
    small = replace(game, deck=replace(game.deck, cards=("000", "001", "002", "110")))
    for drill in "judge", "complete", "find":
        assert {question.kind for question in questions(small, Wish(drill), Dice(0))} == {1}
    none = replace(game, deck=replace(game.deck, cards=("000", "001", "010", "011")))
    for other in none, load_game("quads"), load_game("ultra"):
        with pytest.raises(RefusalError, match="has no drills"):
            questions(other, Wish(), Dice(0))
