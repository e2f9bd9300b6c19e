"""Worksheets hold what was asked for, and their keys are right."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tercet.errors import TercetError
from tercet.games.files import load_game
from tercet.paper.choices import WorksheetChoices
from tercet.paper.worksheet import chosen_sheets
from tests.games.strategies import games
from tests.paper.helpers import (
    brute_force,
    descriptions,
    label_parts,
    page_texts,
    text_of,
    triples,
    worksheet_pdfs,
)


def sheets_of(name, **choices):
    return chosen_sheets(load_game(name), WorksheetChoices(**choices))


def read_back(name, **choices):
    """Each sheet's cards, as their descriptions give them, and its part of the key."""
    sheets, key = worksheet_pdfs(name, **choices)
    cards = [label_parts(alt) for alt in descriptions(sheets) if re.match(r"\d \w", alt)]
    keys = re.split(r"Sheet \d+ ", text_of(key))[1:]
    codes = [re.search(r"Reprint code (\S+)", page)[1] for page in page_texts(sheets)]
    assert [re.match(r"Reprint code (\S+)", part)[1] for part in keys] == codes
    each = len(cards) // len(keys)
    return [(cards[i * each : (i + 1) * each], part) for i, part in enumerate(keys)]


@pytest.mark.parametrize("sets", range(15))
def test_twelve_cards_hold_exactly_the_sets_asked_for(sets):
    for sheet in sheets_of("set81", sets=sets, count=2):
        assert len(set(sheet.cards)) == 12
        assert len(brute_force(sheet.cards)) == sets


@pytest.mark.parametrize(
    ("name", "sets", "possible"),
    [("set81", 15, "0 to 14"), ("set27", 3, "4 to 14"), ("trios", 6, "exactly 12")],
)
def test_an_impossible_number_is_refused_with_the_possible_ones(name, sets, possible):
    with pytest.raises(TercetError, match=possible):
        sheets_of(name, sets=sets)


def test_thirty_sheets_have_thirty_different_hands():
    assert len({frozenset(sheet.cards) for sheet in sheets_of("set81", count=30, sets=14)}) == 30


def test_a_smaller_deck_gives_no_more_cards_than_it_has():
    sheets = sheets_of("trios", count=30, cards=12)
    assert len({sheet.cards for sheet in sheets}) == 30
    assert {len(sheet.cards) for sheet in sheets} == {9}


def test_more_sheets_than_exist_are_refused():
    nine = replace(load_game("trios"), play="race")
    with pytest.raises(TercetError, match="only 72 such sheets"):
        chosen_sheets(nine, WorksheetChoices(cards=3, sets=1, count=73))


def test_a_seed_fixes_the_sheets_and_asking_for_more_keeps_the_first():
    assert sheets_of("set27", seed="a", count=5)[:2] == sheets_of("set27", seed="a", count=2)
    assert sheets_of("set27", seed="a") != sheets_of("set27", seed="b")


@pytest.mark.parametrize(("name", "sets"), [("set81", 6), ("set27", 9), ("trios", 12)])
def test_the_key_to_finding_is_what_brute_force_finds_on_the_sheet(name, sets):
    for cards, key in read_back(name, count=3, sets=sets):
        assert triples(key) == brute_force(cards)
        assert len(triples(key)) == sets


@pytest.mark.parametrize("name", ["trios", "set81"])
def test_the_key_to_checking_agrees_with_brute_force_and_says_why(name):
    for cards, key in read_back(name, count=3, kind="check"):
        holds = [bool(brute_force(cards[i : i + 3])) for i in range(0, 18, 3)]
        assert re.findall(r"Q\d: (yes|no)", key) == ["yes" if h else "no" for h in holds]
        assert 2 <= sum(holds) <= 4
        assert key.count("Two and one") == holds.count(False)


@pytest.mark.parametrize("name", ["trios", "set81"])
def test_the_key_to_missing_cards_completes_each_pair_and_one_choice_is_right(name):
    for cards, key in read_back(name, count=3, kind="missing"):
        answers = re.findall(r"Q\d: (?:([ABC]), )?(\d .+?) (?:Same|Different):", key)
        assert [bool(letter) for letter, _ in answers] == [True] * 3 + [False] * 3
        for letter, label in answers:
            pair, offered, cards = cards[:2], cards[2:5], cards[5 if letter else 2 :]
            assert brute_force([*pair, label_parts(label)])
            if letter:
                right = [bool(brute_force([*pair, card])) for card in offered]
                assert right == [choice == letter for choice in "ABC"]


@settings(max_examples=25)
@given(games(), st.sampled_from(["check", "missing", "find"]))
def test_any_deck_gives_sheets_of_its_own_cards_with_none_twice_in_a_question(game, kind):
    if kind != "find" and len(game.deck.cards) < 5:
        with pytest.raises(TercetError, match="five cards"):
            chosen_sheets(game, WorksheetChoices(kind=kind))
        return
    for sheet in chosen_sheets(game, WorksheetChoices(kind=kind, count=2)):
        assert set(sheet.cards) <= set(game.deck.cards)
        assert all(len(set(cards)) == len(cards) for cards in sheet.questions())


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"kind": "check", "sets": 0}, "Only the kind “find”"),
        ({"kind": "missing", "cards": 9}, "Only the kind “find”"),
        ({"code": "1", "count": 2}, "holds its whole sheet"),
        ({"code": "1", "seed": "2"}, "holds its whole sheet"),
    ],
)
def test_a_choice_that_cannot_apply_is_refused(choices, words):
    with pytest.raises(TercetError, match=words):
        sheets_of("set81", **choices)
