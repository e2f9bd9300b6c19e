"""A term pack has every deck of Trios once, grows harder, and has a key to each week."""

import re

import pytest

from tercet import TercetError, solve
from tercet.cards.fresh import ties
from tercet.games.files import load_game
from tercet.language import speaking, wording
from tercet.paper.choices import KitChoices, read_choices
from tercet.paper.editions import editions
from tercet.paper.kit import kit
from tests.paper.helpers import (
    brute_force,
    faults,
    key_pdf,
    kit_pdf,
    page_texts,
    page_words,
    triples,
    type_sizes,
)

TRIOS = load_game("trios")
LINES = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9]]


def weeks_of(weeks, seed=""):
    return [week.cards for week in editions(TRIOS, KitChoices(weeks=weeks, seed=seed))]


@pytest.mark.parametrize("seed", ["", "spring"])
@pytest.mark.parametrize("count", [2, 5, 12])
def test_the_weeks_start_with_the_usual_nine_differ_and_grow_harder(count, seed):
    weeks = weeks_of(count, seed)
    assert weeks[0] == TRIOS.deck.cards
    assert len(set(map(frozenset, weeks))) == count
    assert {(len(brute_force(cards)), ties(cards)) for cards in weeks} == {(12, 0)}
    in_line = [sum(line in brute_force(cards) for line in LINES) for cards in weeks]
    assert in_line == sorted(in_line, reverse=True)
    assert (in_line[0], in_line[-1]) == (6, 0)


def test_a_seed_gives_another_term_and_one_week_is_the_usual_nine():
    assert weeks_of(12) == weeks_of(12) != weeks_of(12, "spring")
    assert weeks_of(1) == [TRIOS.deck.cards]


@pytest.mark.parametrize("board", [False, True])
def test_each_sheets_code_solves_to_that_weeks_key(board):
    rules, *sheets, checking, ticks = page_texts(kit_pdf(TRIOS, weeks=12, board=board))
    assert ("How to play" in rules, "Each turn" in checking, "Week 12" in ticks) == (True,) * 3
    keys = page_texts(key_pdf(TRIOS, weeks=12, board=board))
    assert len(sheets) == 12
    for number, (sheet, key) in enumerate(zip(sheets, keys, strict=True), 1):
        code = re.search(r"2\w{4}-\w{5}", sheet.replace(" ", ""))[0]
        assert code in key.replace(" ", "")
        assert all(re.search(rf"Week {number}\b", page) for page in (sheet, key))
        assert [list(m.positions) for m in solve(range(1, 10), code=code)] == triples(key)
        assert triples(sheet) == []


@pytest.mark.parametrize("language", ["en", "ar", "de"])
def test_a_large_board_keeps_each_week_to_one_page_of_three_rows(language):
    choices = {"weeks": 3, "board": True, "large": True, "paper": "letter", "ink": "black"}
    with speaking(wording(language)):
        pdf = kit_pdf(TRIOS, **choices)
        codes = [part["code"] for part in kit(TRIOS, KitChoices(**choices)).parts if "code" in part]
    assert (faults(pdf), min(type_sizes(pdf))) == ([], 18)
    pages = [page.replace(" ", "") for page in page_texts(pdf)]
    assert [sum(code in page for page in pages) for code in codes] == [1, 1, 1]
    if language == "en":
        board = next(n for n, page in enumerate(pages) if codes[2] in page)
        names = [word for word in page_words(pdf)[board] if word.text == "Card"]
        assert (len(names), len({round(word.top) for word in names})) == (9, 3)


@pytest.mark.parametrize(
    ("game", "choices", "cause"),
    [
        ("trios", {"weeks": 13}, "from 1 to 12"),
        ("hunt", {"weeks": 2}, "like those of Trios"),
        ("trios", {"weeks": 12, "players": 100}, "at most 6 groups"),
        ("trios", {"weeks": 2, "date": "2030-01-01"}, "daily puzzle"),
    ],
)
def test_an_impossible_term_is_refused(game, choices, cause):
    with pytest.raises(TercetError, match=cause):
        kit(load_game(game), read_choices(KitChoices, choices))
