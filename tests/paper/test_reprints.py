"""Trios worksheets differ in their cards, and a code finds its own game."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tercet.cards.fresh import ties
from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.paper.choices import KitChoices, WorksheetChoices
from tercet.paper.codes import reprint, write_code
from tercet.paper.editions import edition, widened
from tercet.paper.typesetting import print_out
from tercet.paper.worksheet import worksheet_key
from tercet.paper.worksheet_cards import sheets
from tests.paper.helpers import brute_force, text_of, triples, worksheet_pdfs

GAMES = [load_game(id) for id in builtin_ids()]
TRIOS = load_game("trios")
FROZEN = json.loads((Path(__file__).parents[1] / "fixtures" / "reprint-codes-1.json").read_text())


def test_thirty_trios_sheets_use_every_nine_without_a_tie_and_come_back_from_their_codes():
    thirty = sheets(TRIOS, WorksheetChoices(count=30))
    assert set(thirty[0].cards) == set(TRIOS.deck.cards)
    assert len({frozenset(sheet.cards) for sheet in thirty}) == 12
    assert len({sheet.cards for sheet in thirty}) == 30
    for sheet in thirty:
        assert (len(brute_force(sheet.cards)), ties(sheet.cards)) == (12, 0)
        found = reprint(write_code(TRIOS.deck, sheet), GAMES)
        assert (found.game.id, found.tables) == ("trios", [sheet.cards])
        assert set(sheet.cards) <= set(found.game.deck.cards)


@pytest.mark.parametrize("frozen", FROZEN)
def test_a_first_release_code_finds_its_deck_unaided(frozen):
    found = reprint(frozen["code"], reversed(GAMES))
    assert found.game.deck == load_game(frozen["game"]).deck
    assert [card for table in found.tables for card in table] == frozen["cards"].split()


def test_a_code_of_no_game_on_offer_is_refused():
    with pytest.raises(TercetError, match="other cards"):
        reprint(FROZEN[0]["code"], [load_game("set81")])


@pytest.mark.parametrize(
    ("kind", "name"),
    [("find", "Find them all"), ("check", "Is this a trio?"), ("missing", "card is missing?")],
)
def test_a_key_says_which_kind_of_sheet_it_answers(kind, name):
    assert name in text_of(worksheet_pdfs("trios", kind=kind, seed="other cards")[1])


def test_the_command_needs_no_game_beside_a_code():
    frozen = next(frozen for frozen in FROZEN if frozen["game"] == "set81")
    command = [sys.executable, "-m", "tercet", "worksheet", "--json"]
    found = subprocess.run([*command, "--code", frozen["code"]], capture_output=True, check=True)
    assert json.loads(found.stdout)[0]["cards"] == frozen["cards"].split()
    assert subprocess.run(command, capture_output=True, check=False).returncode == 2


def test_a_key_to_very_many_answers_still_gives_them_all():
    choices = WorksheetChoices(count=51)
    chosen = sheets(TRIOS, choices)
    pdf = print_out(worksheet_key(TRIOS, choices, chosen)).pdf
    assert triples(text_of(pdf)) == [trio for sheet in chosen for trio in brute_force(sheet.cards)]


def test_the_kit_of_a_circle_on_a_full_deck_ties_no_features():
    game = widened(TRIOS)
    assert {ties(edition(game, KitChoices(seed=str(n))).cards) for n in range(30)} == {0}
