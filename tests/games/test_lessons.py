"""Every lesson teaches its own game."""

import pytest

from tercet.cards.rule import third
from tercet.games.files import builtin_ids, load_game
from tercet.games.views.guide import guide


def guide_to(id):
    game = load_game(id)
    return game, guide(game, game.options)


@pytest.mark.parametrize("id", builtin_ids())
def test_a_lesson_states_its_own_goal_and_rule_and_checks_its_own_claims(id):
    game, shown = guide_to(id)
    assert game.noun in shown.goal
    assert game.kind.rule in shown.lesson_rule
    assert game.kind.note in shown.lesson_rule
    assert [verdict.holds for verdict in shown.examples] == [True, False]
    for verdict in shown.examples:
        assert len(verdict.cards) in game.kind.sizes
        assert {check.result for check in verdict.checks} <= set(shown.answers)


@pytest.mark.parametrize("id", ["ultra", "ghost", "chain"])
def test_an_exercise_has_one_right_card_of_three(id):
    exercise = guide_to(id)[1].exercise
    offered = {choice.cards[-1]: choice.holds for choice in exercise.choices}
    assert len(offered) == 3
    assert [card for card in offered if offered[card]] == [third(*exercise.pair)]
    assert exercise.first == (id != "chain")


def test_chains_exercise_links_to_the_set_that_was_checked():
    shown = guide_to("chain")[1]
    assert tuple(choice.cards[-1] for choice in shown.exercise.choices) == shown.examples[0].cards
    assert not set(shown.exercise.pair) & set(shown.examples[0].cards)
