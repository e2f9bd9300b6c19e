"""`import tercet`, and the examples in its manual."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

import tercet as library
from tercet import Card, TercetError, check, complete, deal, load_game, read_cards, solve

README = Path(__file__).parents[1] / "README.md"
MANUAL = Path(__file__).parents[1] / "docs" / "solving.md"
NAMES = "Card Game Match Odds Share Table TercetError UnsurePhotoError Verdict"
FUNCTIONS = "check complete deal game_odds load_game read_cards solve"


def test_the_public_names_are_these():
    assert dir(library) == library.__all__ == f"{NAMES} {FUNCTIONS}".split()
    assert all(getattr(library, name).__name__ == name for name in library.__all__)
    assert not hasattr(library, "solver")


def test_importing_is_light():
    program = "import sys, tercet; print(*sys.modules); from tercet import *; print(*sys.modules)"
    out = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    bare, whole = (set(line.split()) for line in out.splitlines())
    assert {name for name in bare if name.startswith("tercet.")} == {"tercet.errors"}
    assert not whole & {"numpy", "numba", "rich", "typer", "typst", "aiohttp", "tercet.server"}


def test_the_python_examples_hold():
    pages = MANUAL.with_name("library.md").read_text("utf-8") + README.read_text("utf-8")
    text = "\n".join([library.__doc__, *re.findall(r"```pycon\n(.*?)```", pages, re.S)])
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 10) == (0, True)


def test_the_commands_in_the_manual_print_what_it_shows(tercet):
    manual = MANUAL.read_text("utf-8")
    Path("table.csv").write_text(re.search(r"```csv\n(.*?)```", manual, re.S)[1])
    examples = re.findall(r"^\$ tercet (.*?)(?: \| cat)?\n((?:(?!\$ |```).*\n)*)", manual, re.M)
    assert len(examples) > 3
    for command, shown in examples:
        result = tercet(*shlex.split(command))
        assert doctest.OutputChecker().check_output(
            shown, result.out + result.err, doctest.ELLIPSIS
        )


def test_cards_keep_their_game():
    table = deal("ultra", seed=1)
    assert all(check(*match.cards) and match.verdict for match in solve(table))
    assert {len(match.positions) for match in solve(table)} == {4}
    with pytest.raises(TercetError, match="different decks"):
        check(table[0], table[1], complete(1, 4))


def test_a_table_prints_as_text_that_reads_back(tmp_path):
    table = deal("set243", seed=1)
    (tmp_path / "table.txt").write_text(str(table))
    assert read_cards(tmp_path / "table.txt") == table
    assert list(table[1:3]) == [table[1], table[2]]


def test_a_pair_may_need_a_card_that_a_listed_deck_lacks():
    game = load_game("set27")
    game = replace(game, deck=replace(game.deck, cards=game.deck.cards[1:]))
    with pytest.raises(TercetError, match="“1 red diamond”, which this deck lacks"):
        complete("001", "002", game=game)


def test_a_deal_is_no_larger_than_the_deck():
    with pytest.raises(TercetError, match="1 to 9 cards"):
        deal("trios", 10)


def test_cards_tables_and_sets_draw_themselves():
    table = deal("set81", sets=1, seed=1)
    for thing, cards in ((table[0], table[:1]), (table, table), (m := solve(table)[0], m.cards)):
        picture = ElementTree.fromstring(thing._repr_svg_())
        assert [title.text for title in picture.iterfind(".//{*}title")] == [*map(str, cards)]
        assert len(picture.findall(".//{*}path")) >= len(cards)


def test_a_designers_words_stay_text_in_a_notebook():
    game = load_game("set27")
    marked = replace(game.deck.features[2], values=("<b>", "&", '"'))
    game = replace(game, deck=replace(game.deck, features=(*game.deck.features[:2], marked)))
    picture = ElementTree.fromstring(Card(game, "000")._repr_svg_())
    assert picture.find(".//{*}title").text == "1, diamond, <b>"


def test_listing_the_commands_loads_none_of_them():
    command = [sys.executable, "-X", "importtime", "-m", "tercet", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert "worksheet" in done.stdout
    assert "tercet.games" not in done.stderr


@pytest.mark.parametrize(
    ("ids", "cause"), [(("000", "001", "002"), "this deck lacks"), (("000",) * 3, "named twice")]
)
def test_cards_made_by_hand_are_checked_too(ids, cause):
    with pytest.raises(TercetError, match=cause):
        check(*(Card(load_game("trios"), id) for id in ids))
