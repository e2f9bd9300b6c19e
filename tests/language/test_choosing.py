"""Choosing a language on the command line and in a game file, and printing its script."""

import json
from functools import cache
from pathlib import Path

import pytest

from scripts.pseudo import disguised
from tercet.errors import GameError, TercetError
from tercet.games.files import parse_game
from tercet.language import catalogues, speaking, wording
from tercet.language.choosing import nearest
from tercet.paper import typesetting
from tests.language.pseudo import english_in
from tests.language.test_paper import lines_of
from tests.paper.helpers import kit_pdf, text_of

DECK = """
[[features]]
name = "number"
values = [1, 2, 3]
[[features]]
name = "colour"
values = ["red", "green", "blue"]
[[features]]
name = "animal"
draw = "picture"
values = [{}]
looks = ["🐱", "🐟", "🐭"]
"""
POLISH = """
title = "Żółć"
language = "pl-PL"
[[features]]
name = "mąż"
draw = "number"
values = ["wąż", "pęk", "dąb"]
looks = [1, 2, 3]
[[features]]
name = "ząb"
draw = "word"
values = ["łąk", "sęp", "róg"]
"""


@pytest.fixture
def polish(pseudo_languages, monkeypatch):
    monkeypatch.setitem(catalogues(), "pl", pseudo_languages / "qps.po")


def test_the_nearest_language_on_offer_is_taken(polish):
    assert nearest(["xx", " PL-pl;q=0.8", "en"]) == nearest(["pl_PL.UTF-8"]) == "pl"
    assert (nearest(["en-US", "pl"]), nearest(["xx", ""])) == ("en", None)


@pytest.mark.parametrize(
    "command", ["print trios", "worksheet trios", "check 1 2 3", "solve 1 2 3"]
)
def test_an_unknown_language_is_refused_with_the_list(tercet, command):
    ran = tercet(*command.split(), "--lang", "klingon")
    assert ran.status == 2
    assert "“klingon”. Use en (English), " in ran.err
    assert not list(Path().iterdir())


def test_check_and_solve_read_and_answer_in_the_language(tercet):
    cards = [disguised(card) for card in ("1 red oval", "2 red ovals", "3 red ovals")]
    assert tercet("check", *cards).status == 2
    ran = tercet("check", *cards, "--lang", "qps")
    assert (ran.status, english_in(ran.out.splitlines())) == (0, [])
    solved = json.loads(tercet("solve", *cards, "1DR", "--lang", "qps", "--json").out)
    assert (solved["cards"], solved["sets"]) == (["010", "110", "210", "000"], [[1, 2, 3]])


@pytest.mark.parametrize("command", ["print", "worksheet"])
def test_a_game_prints_in_its_own_language_unless_another_is_named(tercet, polish, command):
    Path("own.toml").write_text(POLISH, "utf-8")

    def english(*arguments):
        assert tercet(command, *arguments).status == 0
        lines = [line for pdf in Path().glob("*.pdf") for line in lines_of(pdf.read_bytes())]
        assert lines
        return english_in(lines)

    assert english("own.toml") == []
    assert english("own.toml", "--lang", "en")


def test_pictures_are_counted_only_where_the_plural_is_sure():
    known = parse_game(DECK.format('"cat", "fish", "mouse"'), "zoo").deck
    assert [known.label(card) for card in ("000", "100", "111", "222")] == [
        *("1 red cat", "2 red cats", "2 green fish", "3 blue mice")
    ]
    moods = parse_game(DECK.format('"happy", "fish", "shy"'), "zoo").deck
    assert moods.label("100") == "2, red, happy"
    with speaking(wording("qps")):
        assert known.label("100") == f"2, {disguised('red')}, cat"


def test_a_mistake_that_the_editor_can_make_is_translated():
    with speaking(wording("qps")), pytest.raises(GameError) as refused:
        parse_game(POLISH.replace("sęp", "łąk"), "own")
    assert english_in([refused.value.advice]) == []


@pytest.fixture
def no_system_fonts(monkeypatch):
    own = typesetting._fonts(False)
    monkeypatch.setattr(typesetting, "_fonts", cache(lambda system: own))


def test_four_scripts_print_with_no_system_font(no_system_fonts):
    text = text_of(kit_pdf("set27", title="Größe œ Τρία Ґудзик її ثلاثة"))
    assert all(word in text for word in ("Größe", "Τρία", "Ґудзик"))
    assert any("\u0600" <= character <= "\u06ff" for character in text)


def test_a_missing_chinese_font_is_named(no_system_fonts):
    with pytest.raises(TercetError, match=r"“三”.*Noto Sans CJK SC.*apt install fonts-noto-cjk"):
        kit_pdf("set27", title="三张牌")
