"""A reprint code holds its sheet for good, and a slip never gives another sheet."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.paper import codes
from tercet.paper.choices import WorksheetChoices
from tercet.paper.codes import read_code, write_code
from tercet.paper.worksheet_cards import Sheet, sheets
from tests.frozen import FIXTURES
from tests.games.strategies import games

FROZEN = json.loads((FIXTURES / "reprint-codes-1.json").read_text())
DECK = load_game("set81").deck
SHEET = sheets(load_game("set81"), WorksheetChoices())[0]
CODE = write_code(DECK, SHEET)
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda frozen: frozen["code"])
def test_codes_of_version_1_still_give_their_sheets(frozen):
    sheet = read_code(load_game(frozen["game"]).deck, frozen["code"])
    assert sheet == Sheet(frozen["kind"], tuple(frozen["cards"].split()))


@settings(max_examples=25)
@given(games(), st.sampled_from(["check", "missing", "find"]))
def test_any_sheet_comes_back_from_its_code(game, kind):
    kind = kind if len(game.deck.cards) >= 5 else "find"
    (sheet,) = sheets(game, WorksheetChoices(kind=kind))
    assert read_code(game.deck, write_code(game.deck, sheet)) == sheet


def test_twelve_of_81_cards_take_at_most_twenty_characters():
    assert len(write_code(DECK, Sheet("find", DECK.cards[-12:])).replace("-", "")) == 20


def test_case_separators_and_lookalikes_are_forgiven():
    for typed in (
        CODE.lower(),
        CODE.replace("-", ""),
        f"\ufeff {CODE.replace('-', ' – ')}.\n",
        CODE.replace("1", "l").replace("0", "O"),
        CODE.replace("1", "I").replace("-", "_"),
    ):
        assert read_code(DECK, typed) == SHEET


def test_every_wrong_character_swap_of_neighbours_and_omission_is_caught():
    plain = CODE.replace("-", "")
    places = range(len(plain))
    slips = {plain[:i] + c + plain[i + 1 :] for i in places for c in [*ALPHABET, ""]}
    slips |= {plain[:i] + plain[i + 1] + plain[i] + plain[i + 2 :] for i in places[:-1]}
    for slip in slips - {plain}:
        with pytest.raises(TercetError):
            read_code(DECK, slip)


@pytest.mark.parametrize("name", [id for id in builtin_ids() if load_game(id).deck.base == 3])
def test_a_code_is_taken_only_by_games_with_the_same_cards(name):
    game = load_game(name)
    code = write_code(game.deck, sheets(game, WorksheetChoices())[0])
    for other in map(load_game, builtin_ids()):
        if other.deck == game.deck:
            assert read_code(other.deck, code) == read_code(game.deck, code)
        else:
            with pytest.raises(TercetError, match="other cards"):
                read_code(other.deck, code)


def test_a_fresh_version_asks_for_an_upgrade(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "_WORKSHEET", "3")
        code = write_code(DECK, SHEET)
    with pytest.raises(TercetError, match="newer Tercet"):
        read_code(DECK, code)


@pytest.mark.parametrize(
    "sheet",
    [
        Sheet("find", DECK.cards[:2]),
        Sheet("find", DECK.cards[:22]),
        Sheet("find", DECK.cards[:3] * 2),
        Sheet("check", DECK.cards[:17]),
        Sheet("missing", DECK.cards[1:43:2]),
    ],
)
def test_a_code_with_good_check_digits_must_still_be_a_sheet(sheet):
    with pytest.raises(TercetError, match="slip"):
        read_code(DECK, write_code(DECK, sheet))


@given(st.text(max_size=30) | st.text(ALPHABET, max_size=60))
def test_other_text_is_refused(text):
    with pytest.raises(TercetError):
        read_code(DECK, text)
