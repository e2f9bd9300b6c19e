"""A written game file reads back as its game, and its comments tell the truth."""

import re
import tomllib

import pytest
from hypothesis import given, settings

from tercet.designs.writing import game_file, starter
from tercet.games.files import VERSION, builtin_ids, load_game, load_kept, parse_game
from tests.games.strategies import games


@pytest.mark.parametrize("id", builtin_ids())
def test_a_copy_of_a_built_in_game_is_that_game(id):
    assert parse_game(game_file(load_game(id)), id) == load_game(id)


@settings(max_examples=30)
@given(games())
def test_any_game_reads_back_as_itself(game):
    assert parse_game(game_file(game), game.id) == game


def test_each_setting_that_is_commented_out_works_when_it_is_not():
    text = game_file(starter())
    settings = re.findall(r"(?m)^# (\w+ = .*)", text)
    assert len(settings) > 10
    changing = ("cards", "questions", "language", "rules", "back")
    for setting in settings:
        game = parse_game(text.replace(f"# {setting}", setting), "my-game")
        assert (game == starter()) != setting.startswith(changing)


@pytest.mark.parametrize("play", ["circle", "hunt"])
def test_one_word_changes_the_way_of_playing(play):
    text = game_file(starter()).replace('play = "race"', f'play = "{play}"')
    assert parse_game(text, "my-game").play == play


def test_any_original_is_kept_exactly(tmp_path):
    original = '# A\n"""" \'\'\' \\u0041 \\\n\x1b\x7f\t“x”\n[[features]]\n'
    (tmp_path / "my-game.toml").write_text(game_file(starter(), original), "utf-8")
    assert load_kept(tmp_path / "my-game.toml") == original
    assert load_game(tmp_path / "my-game.toml") == starter()


def test_files_are_written_in_the_present_version():
    assert tomllib.loads(game_file(starter()))["version"] == VERSION
