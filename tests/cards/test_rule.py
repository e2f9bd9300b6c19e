"""The one rule, decks and their labels, and dice."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.cards.deck import Deck, Feature, every_card
from tercet.cards.dice import Dice
from tercet.cards.rule import differing, judge, matches, third
from tercet.games.files import load_game

TRIOS, SET27, SET81, SET243 = (load_game(id).deck for id in ("trios", "set27", "set81", "set243"))
KEY = "1-2-3 1-4-7 1-5-9 1-6-8 2-4-9 2-5-8 2-6-7 3-4-8 3-5-7 3-6-9 4-5-6 7-8-9"


def numbered(*numbers):
    return [TRIOS.cards[n - 1] for n in numbers]


def test_trios_has_its_twelve_trios():
    assert ["-".join(str(i + 1) for i in trio) for trio in matches(TRIOS.cards)] == KEY.split()


@pytest.mark.parametrize(("deck", "sets"), [(TRIOS, 12), (SET27, 117), (SET81, 1080)])
def test_a_deck_has_the_known_number_of_sets(deck, sets):
    assert len(set(matches(deck.cards))) == sets


def test_the_sets_of_81_differ_in_one_to_four_features():
    kinds = Counter(differing([SET81.cards[i] for i in found]) for found in matches(SET81.cards))
    assert kinds == {1: 108, 2: 324, 3: 432, 4: 216}


@given(st.lists(st.sampled_from(SET81.cards), unique=True, max_size=12))
def test_a_match_has_no_feature_with_two_alike_and_one_not(cards):
    expected = []
    for places in combinations(range(len(cards)), 3):
        three = [cards[i] for i in places]
        holds = all(len(set(values)) != 2 for values in zip(*three, strict=True))
        assert bool(judge(SET81, three)) == holds == (third(*three[:2]) == three[2])
        expected += [places] * holds
    assert list(matches(cards)) == expected


def test_a_verdict_explains_each_feature():
    assert [check.text for check in judge(TRIOS, numbered(1, 4, 7)).checks] == [
        "Count is all different: 1, 2 and 3.",
        "Shape is all the same: circle.",
        "Frame is all different: plain, dotted and double.",
    ]


def test_the_failing_example_still_passes_on_its_frames():
    verdict = judge(TRIOS, numbered(1, 2, 4))
    assert not verdict
    assert [check.result for check in verdict.checks] == ["mixed", "mixed", "different"]
    assert verdict.checks[0].text == "Count has two alike and one not: 1, 1 and 2."


@pytest.mark.parametrize(
    ("deck", "card", "label"),
    [
        (TRIOS, "000", "1 circle, plain frame"),
        (TRIOS, "122", "2 squares, double frame"),
        (SET27, "222", "3 purple squiggles"),
        (SET81, "1101", "2 red striped ovals"),
        (SET243, "00121", "1 green open diamond, dotted frame"),
    ],
)
def test_a_label_reads_as_people_say_it(deck, card, label):
    assert deck.label(card) == label


def test_another_language_gets_no_english_grammar():
    number = Feature("Anzahl", "number", ("eins", "zwei", "drei"), ("1", "2", "3"))
    shape = Feature("Form", "shape", ("Kreis", "Stern", "Herz"), ("circle", "star", "heart"))
    assert Deck((number, shape), every_card(2)).label("11") == "zwei, Stern"


def test_a_seed_always_gives_the_same_shuffle():
    assert Dice(1).shuffled(range(9)) == Dice("1").shuffled(range(9)) == [8, 2, 3, 6, 1, 5, 7, 0, 4]


def test_unseeded_dice_differ():
    assert Dice().shuffled(range(81)) != Dice().shuffled(range(81))


def test_every_order_is_equally_likely():
    dice = Dice(0)
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())
