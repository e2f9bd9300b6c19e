"""A kit's code holds its cards for good, and `check`, `solve` and the board take it."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tercet import TercetError, board, check, complete
from tercet.cards.dice import Dice
from tercet.games.files import builtin_ids, load_game
from tercet.paper.choices import KitChoices, WorksheetChoices
from tercet.paper.codes import read_kit_code, reprint, write_code, write_kit_code
from tercet.paper.editions import edition
from tercet.paper.kit import key, kit
from tercet.paper.typesetting import print_out
from tercet.paper.worksheet_cards import sheets
from tests.frozen import FIXTURES
from tests.paper.helpers import page_texts

GAMES = {id: load_game(id) for id in builtin_ids()}
TRIOS = GAMES["trios"]
FROZEN = json.loads((FIXTURES / "reprint-codes-2.json").read_text())
WEEK = KitChoices(seed="week-2")


def code_of(game, choices):
    (code,) = {part["code"] for part in kit(game, choices).parts}
    return code


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda frozen: frozen["code"])
def test_codes_of_version_2_still_give_their_game_and_cards(frozen):
    found = reprint(frozen["code"], GAMES.values())
    assert (found.game.id, " ".join(found.sheet.cards)) == (frozen["game"], frozen["cards"])


@pytest.mark.parametrize("id", GAMES)
def test_every_kit_has_a_code_that_puts_its_game_on_the_board(id):
    game = GAMES[id]
    laid = board.lay(board.Wanted(code=code_of(game, KitChoices())), GAMES)
    assert laid.guide.id == id
    if game.way.traits.fixed_table:
        assert laid.tables[0].cards == edition(game, KitChoices()).cards


@pytest.mark.parametrize("large", [False, True])
def test_every_page_of_a_kit_and_its_key_shows_the_code(large):
    choices = replace(WEEK, large=large)
    for make in kit, key:
        for page in page_texts(print_out(make(TRIOS, choices)).pdf):
            assert code_of(TRIOS, WEEK) in re.sub(r"\s", "", page)


def test_any_nine_of_trios_in_any_order_take_ten_characters():
    for seed in range(100):
        cards = edition(TRIOS, KitChoices(seed=str(seed))).cards
        for order in cards, tuple(sorted(cards, reverse=True)):
            code = write_kit_code(TRIOS, order)
            assert re.fullmatch(r"\w{5}-\w{5}", code)
            assert read_kit_code(TRIOS, code.lower()) == order


@settings(max_examples=50)
@given(st.sampled_from(list(GAMES)), st.integers(3, 21), st.integers())
def test_any_table_of_any_deck_comes_back_from_its_code(id, size, seed):
    game = replace(GAMES[id], play="hunt")
    cards = tuple(Dice(seed).shuffled(game.deck.cards)[:size])
    assert read_kit_code(game, write_kit_code(game, cards)) == cards


def test_check_and_solve_agree_with_the_key_of_a_seeded_kit(tercet):
    code = code_of(TRIOS, WEEK)
    trios = [row["numbers"] for row in key(TRIOS, WEEK).parts[0]["rows"]]
    assert [1, 5, 6] in trios
    checked = tercet("check", "--code", code.lower().replace("-", " "), 1, 5, 6)
    assert (checked.status, "Card 6: " in checked.out, code in checked.out) == (0, True, True)
    assert tercet("check", "--code", code, 1, 5, 9).status == 1
    solved = json.loads(tercet("solve", "--json", "--code", code).out)
    assert (solved["code"], solved["sets"]) == (code, trios)
    assert tercet("solve", "--code", code, 2, 1, 5, 6).out == "2 3 4\n"
    assert complete(1, 5, code=code).number == 6


def test_without_a_code_an_answer_names_the_usual_cards(tercet):
    usual = code_of(TRIOS, KitChoices())
    assert usual in tercet("check", 1, 5, 6).out
    assert usual in tercet("solve", 1, 5, 6).err
    assert json.loads(tercet("check", "--json", 1, 5, 6).out)["code"] == usual


@pytest.mark.parametrize("id", ["hunt", "quads", "projective"])
def test_the_numbers_on_a_hunts_board_can_be_checked(id):
    game = replace(GAMES[id], play="hunt")
    cards = game.deck.cards[5:17]
    numbers = next(game.kind.positions(cards, ()))
    verdict = check(*numbers, game=game, code=write_kit_code(game, cards))
    assert (verdict.holds, verdict.cards) == (True, tuple(cards[n - 1] for n in numbers))


def test_a_worksheets_numbers_can_be_checked():
    [sheet] = sheets(GAMES["set81"], WorksheetChoices())
    code = write_code(GAMES["set81"].deck, sheet)
    assert check(1, 2, 12, code=code).cards == (*sheet.cards[:2], sheet.cards[11])


def test_a_code_that_cannot_number_the_cards_says_why(tercet):
    code = code_of(TRIOS, WEEK)
    [questions] = sheets(TRIOS, WorksheetChoices(kind="check"))
    for arguments, cause in [
        ((code[:-1] + "Z",), "slip"),
        ((code, "--game", "set27"), "other cards"),
        ((write_code(TRIOS.deck, questions),), "no numbers"),
        ((write_kit_code(GAMES["set81"], ()),), "whole deck"),
    ]:
        result = tercet("solve", "--code", *arguments)
        assert (result.status, cause in result.err) == (2, True)
    with pytest.raises(TercetError, match="numbered 1 to 9"):
        check(1, 2, 13, code=code)
