"""Game files: what they mean, what they may leave out, and how their mistakes are named."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.cards.deck import Deck, Feature
from tercet.cards.dice import Dice
from tercet.cards.looks import COLOURS
from tercet.cards.rule import matches
from tercet.designs.writing import game_file
from tercet.errors import GameError
from tercet.games.files import builtin_ids, load_game, load_kept, parse_game
from tercet.games.game import Game
from tercet.games.options import Options
from tests.frozen import FIXTURES
from tests.games.strategies import game_files, games

FROZEN = FIXTURES / "game-file-1.toml"
FILE = """\
title = "Café stars"
play = "race"

[options]
hints = true

[[features]]
name = "number"
values = ["1", "2", "3"]

[[features]]
name = "shape"
draw = "shape"
values = ["star", "heart", "cross"]

[[features]]
name = "colour"
values = ["red", "green", "purple"]
"""
SHAPES = 'draw = "shape"\nvalues = ["star", "heart", "cross"]'
RACE = 'play = "race"'


def edited(old="", new=""):
    assert old in FILE
    return parse_game(FILE.replace(old, new, 1), "stars")


def test_the_main_games_come_first():
    assert builtin_ids()[:3] == ["trios", "set27", "set81"]
    assert sorted(builtin_ids()[3:]) == builtin_ids()[3:]
    assert {"set243", "chain", "ultra", "hunt", "daily"} <= set(builtin_ids())


@pytest.mark.parametrize("id", builtin_ids())
def test_built_in_games_pass_the_checks_that_loading_them_skips(id):
    assert parse_game(game_file(load_game(id)), id) == load_game(id)


def test_version_1_is_read_as_it_always_was():
    features = (
        Feature("nombre", "number", ("un", "deux", "trois"), ("1", "2", "3")),
        Feature("couleur", "colour", ("rouge", "vert", "bleu"), ("red", "green", "#0050a0")),
        Feature("animal", "word", ("chat", "chien", "oiseau"), ("chat", "chien", "oiseau")),
    )
    cards = ("000", "111", "222", "012", "021", "102", "120", "201", "210", "001")
    switches = {"timed": False, "hints": True, "hide_scores": True, "late_join": True}
    assert load_game(FROZEN) == Game(
        id="game-file-1",
        title="Les formes",
        summary="Ten cards in French.",
        credit="Class 4.",
        players="1–4",
        time="5 minutes",
        deck=Deck(features, cards),
        play="hunt",
        options=Options(
            table=9, sets=12, call="first", penalty="minus-one", fair=False, countdown=3, **switches
        ),
        questions=("Quel mot était le plus difficile ?",),
    )
    assert load_kept(FROZEN) == "# Les formes\n"


@settings(max_examples=40)
@given(games())
def test_a_file_that_is_accepted_can_be_dealt(game):
    cards = game.way.deal(game, game.options, Dice(1))
    assert len(cards) >= game.options.table
    if game.play != "race":
        assert len(list(matches(cards))) == game.options.sets > 0


@pytest.mark.parametrize(
    ("play", "table", "sets", "penalty"),
    [("race", 12, 6, "give-back"), ("circle", 9, 12, "give-back"), ("hunt", 12, 6, "lockout")],
)
def test_each_way_of_playing_has_its_defaults(play, table, sets, penalty):
    options = parse_game(FILE.replace("race", play).replace("hints", "late_join"), "x").options
    assert (options.table, options.sets, options.penalty) == (table, sets, penalty)


def test_defaults_fit_a_small_deck():
    game = parse_game(FILE.replace("race", "hunt").rpartition("[[features]]")[0], "nine")
    assert (game.options.table, game.options.sets) == (9, 12)


def test_cards_are_listed_by_id_or_in_any_words():
    game = edited(RACE, 'cards = ["222", "1 red star", "Two hearts, green"]')
    assert game.deck.cards == ("222", "000", "111")


def test_a_synonym_keeps_its_word_and_gets_the_look():
    shading = edited(SHAPES, 'draw = "shading"\nvalues = ["filled", "stripes", "empty"]')
    assert shading.deck.features[1].values == ("filled", "stripes", "empty")
    assert shading.deck.features[1].looks == ("solid", "striped", "open")


def test_any_named_colours_go_together():
    names = list(COLOURS)
    for i, one in enumerate(names):
        for other in names[:i]:
            game = edited('"red", "green", "purple"', f'"{one}", "{other}", "#0AB"')
            assert game.deck.features[2].looks == (one, other, "#00aabb")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("title", "Title"),
        ('"race"', '" Race"'),
        ("[options]", "[OPTIONS]"),
        ('"star", "heart", "cross"', "“Star”, “Heart”, “Cross”"),
        ('"1", "2", "3"', "1, 2, 3"),
        ("hints = true", "hints\u00a0=\u00a0true"),
        ("é", "e\u0301"),
        (FILE, f"```toml\n{FILE}```"),
        ('"race"', '"ｒａｃｅ."\nversion = "1"'),
        ("true", '"True"\ntable = "12"'),
        ('name = "colour"', 'name = "colour"\ndraw = "color"'),
    ],
)
def test_a_file_as_people_type_it_is_the_same_game(old, new):
    assert edited(old, new) == edited()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_is_the_same_game(tmp_path, encoding):
    (tmp_path / "stars.toml").write_text(FILE, encoding, newline="\r\n")
    assert load_game(tmp_path / "stars.toml") == edited()


TOP = f"{RACE}\n\n[options]"
WORDS = 'draw = "word"\nvalues = ["a", "b", "c"]'
# fmt: off
MISTAKES = [
    ("title", "titel", 1, "Did you mean “title”?"),
    ("hints", "hint", 5, "Did you mean “hints”?"),
    ('values = ["star"', 'valeus = ["star"', 14, "Did you mean “values”?"),
    ('"race"', '"rase"', 2, "Did you mean “race”?"),
    ('"heart"', '"hart"', 14, "Did you mean “heart”?"),
    (', "cross"', "", 14, "exactly three values but has 2: add 1"),
    ('"cross"', '"cross", "oval"', 14, "exactly three values but has 4: remove 1"),
    ('"heart"', '"STAR"', 14, "twice, so cards would look alike"),
    ('"heart"', '"stars"', 14, "would look alike"),
    ('"green"', '"#e01008"', 18, "would look alike"),
    ('"green"', '"#fffff0"', 18, "too pale"),
    (SHAPES, 'draw = "number"\nvalues = [4, 5, 6]', 13, "both drawn as number"),
    (SHAPES, f'{WORDS}\n[[features]]\nname = "x"\n{WORDS}', 18, "both show “a”"),
    ('name = "shape"', 'name = "Number"', 12, "Two features are named"),
    ('name = "shape"\n', "", 11, "has no “name”"),
    (f'"shape"\n{SHAPES}', '"pet"\nvalues = ["a", "b", "c"]', 11, 'add draw = "word"'),
    ('"star"', f'"{"s" * 25}"', 14, "at most 24 characters"),
    ('"star"', '" "', 14, "is blank"),
    ("Café", "\\u001b", 1, "control character"),
    (RACE, 'cards = ["000", "001", "010"]', 2, "hold no match"),
    (RACE, 'cards = [\n"000",\n"1 red star"]', 4, "listed twice"),
    (RACE, 'cards = [\n"000",\n"0123"]', 4, "one digit (0, 1 or 2) for each of the 3"),
    (RACE, 'cards = ["1 rde star"]', 2, "rde"),
    (RACE, "cards = [111]", 2, "in quotes"),
    (TOP, 'cards = ["000", "111", "222"]\n[options]\ntable = 4', 4, "larger than the deck"),
    ("hints = true", "table = 50", 5, "from 3 to 21"),
    ("hints = true", "sets = 3", 5, "option of a circle or a hunt"),
    ("hints = true", 'hints = "yes"', 5, "true or false"),
    (TOP, 'play = "hunt"\n[options]\nsets = 2', 4, "4 to 14"),
    (RACE, 'play = "hunt"\nclaim = "chain"', 3, "cannot be played with the claim"),
    (RACE, 'play = "circle"\nclaim = "ultra"', 3, "cannot be played with the claim"),
    (RACE, 'claim = "ultra"\ncards = ["000", "111", "222"]', 3, "hold no match"),
    (RACE, 'claim = "os.path"', 2, "quads, set or ultra"),
    (RACE, "daily = true", 2, "Only a hunt"),
    (RACE, "version = 3", 2, "newer Tercet"),
    (RACE, "table = 9", 2, "move it under a line [options]"),
    ('"purple"]', '"purple"]\nsummary = "x"', 19, "move it to the top"),
    ('"race"', "race", 2, "straight quotes"),
    ('"race"', '"race', 2, "quote is not closed"),
    ('"heart",', '"heart"', 14, "quotes and commas"),
    (RACE, 'title = "Again"', 2, "given twice"),
    (FILE, "", 0, "2 to 5 features, not 0"),
    (FILE, FILE + "[[features]]\n" * 3, 21, "2 to 5 features, not 6"),
    (RACE, f"x = {'[' * 5000}", 0, "nested"),
    (RACE, f"{'x.' * 50_000}x = 1", 0, "nested"),
    (RACE, f"version = {'9' * 5000}", 0, "too long"),
]
# fmt: on


@pytest.mark.parametrize(("old", "new", "line", "words"), MISTAKES, ids=[m[3] for m in MISTAKES])
def test_a_mistake_is_named_with_its_place_and_a_remedy(old, new, line, words):
    with pytest.raises(GameError) as refusal:
        edited(old, new)
    assert str(refusal.value).startswith(f"stars.toml, line {line}: " if line else "stars.toml: ")
    assert words in str(refusal.value)


@settings(max_examples=120)
@given(game_files(most_features=3), st.data())
def test_any_value_in_any_place_is_a_game_or_one_clear_line(text, data):
    lines = text.split("\n")
    at = data.draw(st.integers(0, len(lines) - 1))
    junk = ["1", "-1", "true", "1.5", '""', "[]", "[[], [], []]", "{a = 1}", "2026-01-01", '"\\n"']
    key = lines[at].partition(" = ")[0] if " = " in lines[at] else "features"
    lines[at] = f"{key} = {data.draw(st.sampled_from(junk))}"
    try:
        outcome = parse_game("\n".join(lines), "junk").id
    except GameError as error:
        outcome = str(error)
    assert re.fullmatch(r"junk(\.toml(, line \d+)?: .+[.?])?", outcome)


@pytest.mark.parametrize(
    ("stem", "id"),
    [("My_game-2", "My_game-2"), ("café <b> & co", "cafe-b-co"), ("игра", "game-[0-9a-f]{8}")],
)
def test_an_id_is_safe_in_file_names_and_addresses(tmp_path, stem, id):
    (tmp_path / f"{stem}.toml").write_text(FILE, "utf-8")
    assert re.fullmatch(id, load_game(tmp_path / f"{stem}.toml").id)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("set82", "Did you mean “set8"),
        ("stars", "Did you mean “stars.toml”?"),
        ("absent.toml", "no game file"),
        ("notes.md", "design import"),
        ("huge.toml", "over the limit"),
        ("x" * 5000, "no game"),
    ],
    ids=range(6),
)
def test_a_game_that_cannot_be_loaded_says_why(tmp_path, monkeypatch, name, words):
    monkeypatch.chdir(tmp_path)
    for file, text in (("stars.toml", FILE), ("notes.md", ""), ("huge.toml", "#" * 200_001)):
        Path(file).write_text(text, "utf-8")
    with pytest.raises(GameError, match=re.escape(words)):
        load_game(name)
