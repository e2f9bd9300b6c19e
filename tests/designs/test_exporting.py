"""Exports suit both of boardgameBuilder's readers, keep what they were given, and stay true."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from tercet.designs.exporting import export_design
from tercet.designs.importing import import_design
from tercet.designs.writing import game_file
from tercet.games.files import builtin_ids, load_game, parse_game
from tests.designs.samples import NIGHT, STATE, strictly
from tests.frozen import FIXTURES
from tests.games.strategies import games


def essence(game):
    return game.title, game.deck, game.play, game.daily, game.way.rules(game, game.options)


def comes_back(game):
    text = export_design(game).text
    listed, state = strictly(text)
    saved = [ids if isinstance(ids, list) else [ids] for ids in state["mechanics"].values()]
    assert [[name.replace(" ", "-") for name in names] for names in listed.values()] == saved
    assert "Made with boardgameBuilder" not in text
    assert essence(import_design(text, "export.md").game) == essence(game)


@pytest.mark.parametrize("id", builtin_ids())
def test_a_built_in_game_comes_back_from_its_export(id):
    comes_back(load_game(id))


@settings(max_examples=40)
@given(games())
def test_any_game_comes_back_from_its_export(game):
    comes_back(game)


def test_a_kind_of_claim_comes_back_however_its_rule_is_reworded():
    text = export_design(load_game("ultra")).text
    assert "fifth card" in text
    assert import_design(text.replace("fifth card", "extra"), "a.md").game.claim == "ultra"


@pytest.mark.parametrize("id", ["chain", "ultra", "daily"])
def test_an_export_by_the_first_release_keeps_its_claim(id):
    game = import_design((FIXTURES / f"export-1-{id}.md").read_text("utf-8"), "a.md").game
    assert (game.claim, game.daily) == (load_game(id).claim, load_game(id).daily)


def test_the_race_and_the_circle_have_their_blocks():
    race = {
        "victory-condition": "most-points",
        "player-interaction": "indirect-via-board",
        "chance-skill": "mostly-skill",
        "theme": "abstract",
        "information": "full-information",
        "timing": ["no-turns"],
    }
    circle = race | {
        "victory-condition": "shared-objective",
        "player-interaction": "fully-cooperative",
        "timing": ["take-turns"],
    }
    for id, blocks in (("set27", race), ("trios", circle)):
        assert strictly(export_design(load_game(id)).text)[1]["mechanics"] == blocks


@pytest.mark.parametrize("words", ["## Its blocks", "```json", "- Time: never", "1. <b>*x*</b>"])
def test_a_designers_words_cannot_become_markup(words):
    game = replace(load_game("set27"), title=words, summary=words, questions=(words,))
    text = export_design(game).text
    strictly(text)
    back = import_design(text, "export.md").game
    assert (back.title, back.summary, back.questions) == (words, words, (words,))


def after_editing(old="", new="", original=NIGHT):
    imported = import_design(original, "night.md")
    text = game_file(imported.game)
    assert old in text
    return export_design(parse_game(text.replace(old, new), "night"), imported)


def test_an_unedited_game_gives_back_its_file():
    exported = after_editing()
    assert (exported.text, exported.rewritten) == (NIGHT, [])


def test_a_loose_file_comes_back_strict_with_all_its_prose():
    loose = NIGHT.replace(" and deal", "\nand deal").replace("- Added", "- Age: 8 up\n- Added")
    loose = loose.replace("## Its blocks", "## House rules\n\nNo humming.\n\n## Its blocks")
    text = after_editing(original=loose).text
    assert strictly(text)[1] == STATE
    for words in ("Age: 8 up", "House rules", "No humming.", "pack and deal nine"):
        assert words in text


def test_changing_a_value_leaves_no_trace_of_the_old_one_and_keeps_the_rest():
    exported = after_editing('"star"', '"oval"')
    assert "star" not in exported.text
    assert "Made with" not in exported.text
    assert "shape (oval, heart, cross)" in exported.text
    for words in ("Attention is the only", "Nine cards glimmer", "Did the bell", "27 cards and no"):
        assert words in exported.text
    assert strictly(exported.text) == strictly(NIGHT)
    assert exported.rewritten == ["“What it shows a designer”", "“What you need”", "“How to play”"]


def test_adding_a_feature_drops_what_said_it_was_absent():
    shading = '[[features]]\nname = "shading"\nvalues = ["solid", "striped", "open"]\n[options]'
    text = after_editing("[options]", shading).text
    assert "no shading" not in text
    assert "81 cards" in text


def test_changing_the_table_changes_what_speaks_of_it():
    text = after_editing("table = 9", "table = 15").text
    assert "nine" not in text.casefold()
    assert "a bell" in text
    assert import_design(text, "night.md").game.options.table == 15


def test_changing_the_play_changes_its_blocks_in_both_places_and_no_others():
    imported = import_design(NIGHT, "night.md")
    listed, state = strictly(export_design(replace(imported.game, play="circle"), imported).text)
    assert listed["Timing"] == ["take turns", "against a sand timer"]
    assert listed["Victory condition"] == ["shared objective"]
    assert listed["Theme"] == ["the night sky"]
    assert state == STATE | {
        "mechanics": STATE["mechanics"]
        | {
            "victory-condition": "shared-objective",
            "player-interaction": "fully-cooperative",
            "timing": ["take-turns", "sand-timer-x"],
        }
    }


def test_a_new_title_changes_no_rule():
    text = after_editing("Night Watch", "Day Watch").text
    expected = NIGHT.replace("Night Watch", "Day Watch")
    assert text == expected.replace("Made with boardgameBuilder 0.9.\n\n", "")
