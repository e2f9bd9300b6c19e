"""Pictures, sizes, backgrounds and the other keys of version 2, in a game file."""

import shutil

import msgspec
import pytest

from tercet.designs.exporting import export_design
from tercet.designs.importing import import_design
from tercet.designs.preview import spread
from tercet.designs.writing import game_file
from tercet.games.files import load_game, make_game, parse_game
from tercet.games.files.source import FileError
from tercet.games.game import Game
from tercet.games.views.guide import guide
from tests.frozen import FIXTURES
from tests.pictures.samples import (
    BACKGROUND,
    COLOUR,
    COLOURED,
    INKED,
    POND,
    SIZE,
    game_data,
    game_of,
    opened,
    polygon,
)

FILE = """
[[features]]
name = "number"
values = [1, 2, 3]

[[features]]
name = "animal"
values = ["cat.png", "art/dog.png", '{}']
"""


@pytest.fixture
def zoo(tmp_path):
    """Loads a game whose third picture has this name."""
    folder = tmp_path / "zoo"
    (folder / "art").mkdir(parents=True)
    for name, data in zip(["cat.png", "art/dog.png", "art/hen.png"], INKED, strict=True):
        (folder / name).write_bytes(data)
    (tmp_path / "secret.png").write_bytes(polygon(5))
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    (folder / "up").symlink_to(tmp_path)

    def load(name):
        (folder / "zoo.toml").write_text(FILE.format(name), "utf-8")
        return load_game(folder / "zoo.toml")

    return load


@pytest.mark.parametrize("name", ["art/hen.png", "./art/hen.png", "art\\hen.png"])
def test_files_in_the_folder_or_below_are_called_by_their_names(zoo, name):
    assert zoo(name).deck.label("12") == "2 hens"


@pytest.mark.parametrize(
    "name", ["../secret.png", "{}/secret.png", "link.png", "up/secret.png", "C:\\secret.png"]
)
def test_no_file_outside_the_folder_can_be_named(zoo, tmp_path, name):
    with pytest.raises(FileError, match=r"line 8: .* is outside the game file’s folder"):
        zoo(name.format(tmp_path))


@pytest.mark.parametrize("name", ["hen.png", "art", "🐔🐔"])
def test_a_missing_picture_is_named(zoo, name):
    with pytest.raises(FileError, match=f"There is no picture “{name}”"):
        zoo(name)


def test_text_can_name_no_file_at_all(monkeypatch):
    monkeypatch.chdir(POND.parent)
    with pytest.raises(FileError, match="neither an emoji nor a picture inside") as caught:
        parse_game(POND.read_text("utf-8"), "pond", str(POND))
    assert caught.value.path == ("features", 3, "looks", 0)


@pytest.mark.parametrize(
    ("data", "path", "advice"),
    [
        (game_data([*INKED[:2], b"junk"]), ("features", 1, "looks", 2), "“c.png” is not a PNG"),
        (game_data([*INKED[:2], INKED[0]]), ("features", 1, "looks", 2), "the same picture"),
        (game_data(INKED, language="French"), ("language",), "such as en, fr"),
        (game_data(INKED, language="zz"), ("language",), "such as en, fr"),
        (game_data(INKED, rules="x" * 601), ("rules",), "at most 600"),
        (game_data(INKED, back="back.png"), ("back",), "add the picture"),
        (game_data(INKED, back=[]), ("back",), "takes text"),
        (game_data(INKED) | {"pictures": ["a.png"]}, ("pictures",), 'draw = "picture"'),
        (game_data(INKED) | {"pictures": {"a.png": 1}}, ("features", 1, "looks", 0), "damaged"),
        (
            game_data(INKED, {"name": "shape", "values": ["star", "heart", "cross"]}),
            ("features", 2, "draw"),
            "takes the shape’s place",
        ),
        (
            game_data(INKED, BACKGROUND | {"values": ["grey", "black", "red"]}),
            ("features", 2, "values"),
            "would look alike",
        ),
    ],
)
def test_a_mistake_says_which_field_is_wrong(data, path, advice):
    with pytest.raises(FileError) as caught:
        make_game(data, "pets", "pets.toml")
    assert caught.value.path == path
    assert advice in caught.value.advice


def test_a_packed_game_needs_no_other_file(tercet, tmp_path):
    shutil.copytree(POND.parent, tmp_path / "pond")
    assert tercet("design", "pack", tmp_path / "pond/pond.toml", "-o", "one.toml").status == 0
    shutil.rmtree(tmp_path / "pond")
    pond, packed = load_game(POND), load_game("one.toml")
    assert (packed.rules, packed.language, packed.deck.cards) == (pond.rules, "en", pond.deck.cards)
    pairs = zip(*([*g.deck.features[3].pictures, g.back] for g in (pond, packed)), strict=True)
    for was, now in pairs:
        assert opened(was.data).size == opened(now.data).size
        assert bool(was.mask) == bool(now.mask)


def test_a_packed_file_of_version_2_is_always_read_as_the_same_game():
    game = load_game(FIXTURES / "game-file-2.toml")
    assert (game.title, game.language, game.play) == ("La forêt", "fr", "sprint")
    assert game.rules == "Nommez chaque carte à voix haute."
    assert (game.options.goal, game.options.shuffle, len(game.deck.cards)) == (5, True, 27)
    size, sky, thing = game.deck.features
    assert (size.draw, size.looks) == ("size", ("small", "medium", "large"))
    assert (sky.draw, sky.looks) == ("background", ("yellow", "blue", "#ffd0e0"))
    assert (thing.draw, thing.values) == ("picture", ("galet", "sapin", "renard"))
    assert thing.looks[2] == "🦊"
    pebble, fir, _ = (opened(picture.data) for picture in thing.pictures)
    assert (round(pebble.width / pebble.height), round(fir.height / fir.width)) == (2, 2)
    assert [bool(picture.mask) for picture in thing.pictures] == [True, True, False]
    back = opened(game.back.data)
    assert back.getpixel((back.width // 2, back.height // 2))[:3] == (255, 215, 0)


def test_only_pictures_can_take_a_file_past_its_usual_size():
    text, filler = game_file(game_of(INKED)), "A" * 300_000
    assert parse_game(f"{text}spare = '''{filler}'''", "pets").deck.features[1].pictures
    with pytest.raises(FileError, match="over the limit of 200,000 bytes"):
        parse_game(f"{text}# {filler}", "pets")


def test_emoji_stay_emoji():
    data = game_data(INKED)
    data["features"][1]["looks"] = ["🐱", "🐶", "🐔"]
    game = make_game(data, "pets", "pets.toml")
    assert "[pictures]" not in game_file(game)
    assert parse_game(game_file(game), "pets") == game
    assert import_design(export_design(game, None).text, "pets.md").game.deck == game.deck


def test_a_stored_game_holds_its_own_pictures():
    game = game_of(INKED, back="a.png", language="PT_br")
    assert msgspec.json.decode(msgspec.json.encode(game), type=Game) == game
    assert game.language == "pt-BR"


def test_a_designers_paragraph_follows_the_rules():
    game = game_of(INKED, rules="Bark <b>twice</b>.")
    assert guide(game, game.options).rules[-1].text == "Bark <b>twice</b>."


def test_sizes_and_backgrounds_are_read_aloud():
    features = [{"name": "number", "values": [1, 2, 3]}, SIZE, COLOUR, BACKGROUND]
    features.append({"name": "shape", "values": ["star", "heart", "cross"]})
    deck = make_game({"features": features}, "sky", "sky.toml").deck
    assert deck.label("10010") == "2 small red stars, blue background"
    assert game_of(INKED, COLOUR, BACKGROUND).deck.label("1001") == "2 red cats, blue background"


@pytest.mark.parametrize("name", ["background", "Backgrounds", "background colour", "Hintergrund"])
def test_a_feature_named_background_colours_the_shapes_only_in_a_file_that_states_version_1(name):
    named = {"name": name, "values": ["yellow", "blue", "pink"]}
    assert game_of(INKED, named, version=1).deck.features[2].draw == "colour"
    for stated in {}, {"version": 2}:
        assert game_of(INKED, named, **stated).deck.features[2].draw == "background"
    assert game_of(INKED, named, COLOUR, version=1).deck.features[2].draw == "background"


def test_pictures_that_differ_only_in_colour_are_not_tinted_and_are_alike_in_black_ink():
    deck = game_of([polygon(4, "red"), polygon(3), polygon(4, "blue")], COLOUR).deck
    assert not any(picture.mask for picture in deck.features[1].pictures)
    [alike] = spread(deck, black=True).lookalikes
    assert alike.feature == 1
    assert [card.label for card in alike.cards] == [deck.label("000"), deck.label("020")]
    for game in game_of(INKED), game_of(COLOURED), load_game(POND), load_game("set81"):
        assert spread(game.deck, black=True).lookalikes == []
