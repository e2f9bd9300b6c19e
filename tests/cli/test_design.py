"""`tercet design`, as a designer uses it."""

from pathlib import Path

import pytest

from tercet.games.files import load_game
from tests.designs.samples import NIGHT, strictly


def test_new_writes_a_game_or_a_copy_of_one(tercet):
    assert tercet("design", "new").status == 0
    assert len(load_game("my-game.toml").deck.cards) == 27
    assert tercet("design", "new", "trios", "-o", "class/ours.toml").status == 0
    assert load_game("class/ours.toml").deck == load_game("trios").deck


def test_new_says_how_to_name_its_file(tercet):
    said = tercet("design", "new", "mine.toml")
    assert said.status == 2
    assert "-o mine.toml" in said.err


def test_import_reports_and_export_gives_the_file_back(tercet):
    Path("night.md").write_text(NIGHT, "utf-16", newline="\r\n")
    result = tercet("design", "import", "night.md", "-o", "night.toml")
    assert result.status == 0
    assert "Feature: shape (star, heart, cross)" in result.out.partition("Assumed:")[0]
    assert tercet("design", "export", "night.toml", "-o", "back.md").status == 0
    assert Path("back.md").read_bytes() == NIGHT.encode()


def test_export_says_what_an_edit_made_it_rewrite(tercet):
    Path("night.md").write_text(NIGHT, "utf-8")
    tercet("design", "import", "night.md")
    file = Path("night.toml")
    file.write_text(file.read_text("utf-8").replace('"blue"', '"red"'), "utf-8")
    result = tercet("design", "export", file, "-o", "-")
    strictly(result.out)
    assert "colour (red, orange, black)" in result.out
    assert "“What you need” and “How to play”" in result.err


@pytest.mark.parametrize("command", [["new"], ["export", "set27"], ["import", "night.md"]])
def test_a_file_is_replaced_only_when_asked(tercet, command):
    Path("night.md").write_text(NIGHT, "utf-8")
    Path("mine").write_text("precious")
    result = tercet("design", *command, "-o", "mine")
    assert (result.status, Path("mine").read_text()) == (2, "precious")
    assert "--force" in result.err
    assert tercet("design", *command, "-o", "mine", "--force").status == 0
    assert Path("mine").read_text("utf-8") != "precious"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new", "sett27"], "Did you mean “set27”?"),
        (["new", "-o", "chess.md/game.toml"], "Cannot write"),
        (["new", "-o", ".", "--force"], "not a file"),
        (["import", "absent.md"], "no file"),
        (["import", "chess.md"], "another kind of game"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tercet, arguments, words):
    Path("chess.md").write_text("# Chess\n\n## How to play\n\n1. **Move.** White begins.\n")
    result = tercet("design", *arguments)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err
    assert list(Path().iterdir()) == [Path("chess.md")]
