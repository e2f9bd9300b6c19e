"""Games go into the editor's form and come out the same."""

import pytest
from msgspec.structs import replace

from tercet.designs.forms import FormFeature, blank_form, form_of, game_of, open_file
from tercet.designs.preview import spread
from tercet.designs.writing import game_file
from tercet.errors import GameError
from tercet.games.files import builtin_ids, load_game, load_kept
from tercet.games.files.source import FileError
from tercet.odds.glance import glance
from tests.designs.samples import NIGHT
from tests.pictures import samples

SPOKEN = """
[[features]]
name = "sum"
draw = "word"
values = ["two", "four", "six"]
looks = ["1+1", "2+2", "3+3"]
[[features]]
name = "couleur"
values = ["rouge", "vert", "bleu"]
looks = ["red", "green", "#0050a0"]
"""


@pytest.mark.parametrize("id", builtin_ids())
def test_a_built_in_game_is_unchanged_by_the_form(id):
    game = load_game(id)
    assert game_of(form_of(game)) == replace(game, id="design", summary="", time="")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_keeps_its_own_words_however_it_was_saved_and_named(encoding):
    game = game_of(open_file(SPOKEN.encode(encoding), "Sums.toml.txt").form)
    assert game.deck.label("12") == "four, bleu"
    assert game.deck.features[0].looks == ("1+1", "2+2", "3+3")


def test_a_boardgame_builder_file_is_kept_through_saving_and_opening(tmp_path):
    form = open_file(NIGHT.encode(), "night.md").form
    (saved := tmp_path / "night.toml").write_text(game_file(game_of(form), form.original), "utf-8")
    assert load_kept(saved).strip() == NIGHT.strip()
    assert open_file(saved.read_bytes(), saved.name).form.original.strip() == NIGHT.strip()


def test_an_uploaded_game_can_name_no_file(monkeypatch):
    monkeypatch.chdir(samples.POND.parent)
    with pytest.raises(GameError, match=r"pond\.toml, line \d+: .* add the picture"):
        open_file(samples.POND.read_bytes(), "pond.toml")


def test_a_mistake_names_its_field():
    form = blank_form()
    form.features[2].words[1] = "x" * 25
    with pytest.raises(FileError, match="too long") as caught:
        game_of(form)
    assert caught.value.path == ("features", 2, "values", 1)


def test_features_left_unnamed_do_not_clash():
    form = blank_form()
    form.features += [FormFeature("", "word", [""] * 3, list(words)) for words in ("ABC", "DEF")]
    assert [feature.name for feature in game_of(form).deck.features[3:]] == ["word", "word 2"]


def test_pictures_that_differ_only_in_colour_are_warned_of():
    form = blank_form()
    form.features[0] = FormFeature("", "picture", ["🍎", "🍏", "🍌"], ["red", "green", "banana"])
    [warning] = spread(game_of(form).deck, black=False).lookalikes
    assert warning.message == "“red” and “green” look alike in black ink."


@pytest.mark.parametrize(
    ("id", "table", "matches", "barren", "exact"),
    [
        ("set27", 12, 117, 0, True),
        ("set27", 3, 117, 24 / 25, True),
        ("set81", 12, 1080, pytest.approx(0.0323, abs=0.007), False),
    ],
)
def test_the_figures_are_the_known_ones(id, table, matches, barren, exact):
    game = load_game(id)
    figures = glance(replace(game, options=replace(game.options, table=table)))
    assert (figures.matches, figures.barren, figures.exact) == (matches, barren, exact)
