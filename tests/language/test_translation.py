"""A language is one .po file: plurals, lists, numbers, card labels and built-in games."""

import subprocess
import sys

import msgspec
import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.catalogues import update
from scripts.pseudo import disguised
from tercet import language
from tercet.cards.deck import Deck, Feature
from tercet.games.files import builtin_ids, load_game
from tercet.games.game import Game
from tercet.language import PLAIN, Wording, _, known, listing, ngettext, speaking, spelled, wording
from tercet.language.translation import DIRECTION, Translation
from tercet.library import read_cards

ORDER = "{n} {size} {colour} {shading} {shape}"
SET81, SET27, TRIOS = (load_game(id).deck for id in ("set81", "set27", "trios"))


@pytest.fixture(scope="module")
def template():
    """Only the labels, which `update` adds, and these. The whole would take seconds to write."""
    template = Catalog()
    template.add("ltr", context=DIRECTION)
    template.add(("{n} hat", "{n} hats"), locations=[("web/hats.js", None)])
    template.add("{name} waves.", locations=[("hats.py", None)])
    template.add("{name} found an ultra set.")
    template.add("{first}, {second}", context="card")
    return template


@pytest.fixture
def translate(tmp_path, template):
    """Do as a translator does: update, name the genders, update again and fill in the rest."""

    def translated(code, entries):
        path = tmp_path / f"{code}.po"
        for contexts in ({"gender"}, {context for context, _english in entries}):
            catalogue = update(path, template)
            for (context, english), text in entries.items():
                if context in contexts:
                    catalogue.get(english, context).string = text
            with path.open("wb") as file:
                write_po(file, catalogue)
        update(path, template)
        return speaking(Wording(Translation(path)))

    return translated


def test_french_adjectives_follow_their_noun_and_agree_with_it(translate):
    after = "{n} {shape} {size} {colour} {shading}"
    entries = {
        ("gender", "oval"): "m",
        ("gender", "squiggle"): "f",
        ("card", "oval"): ("ovale", "ovales", "ovales"),
        ("card", "squiggle"): ("vague", "vagues", "vagues"),
        ("card, m", ORDER): (after,) * 3,
        ("card, f", ORDER): (after,) * 3,
        ("card, m", "red"): ("rouge", "rouges", "rouges"),
        ("card, f", "green"): ("verte", "vertes", "vertes"),
        ("card, m", "striped"): ("hachuré", "hachurés", "hachurés"),
        ("card, f", "striped"): ("hachurée", "hachurées", "hachurées"),
        ("typed", "1"): "un, une",
        ("feature", "colour"): "couleur",
        ("value of colour", "green"): "vert",
    }
    with translate("fr", entries):
        assert SET81.label("1101") == "2 ovales rouges hachurés"
        assert SET81.label("0211") == "1 vague verte hachurée"
        assert SET27.label("221") == "3 vagues vertes"
        colour = SET81.features[2]
        assert (colour.label, colour.words[1]) == ("couleur", "vert")
        assert (colour.name, colour.values[1]) == ("colour", "green")
        typed = "2 Ovales rouges hachures\nune vague verte hachurée"
        assert read_cards(typed).ids == ("1101", "0211")
        assert listing("abc") == "a, b et c"
        assert listing("ab", "or") == "a ou b"


def test_ukrainian_has_a_form_for_a_few_and_for_many(translate):
    entries = {
        ("gender", "diamond"): "ч",
        ("card", "diamond"): ("ромб", "ромби", "ромбів"),
        ("card, ч", "green"): ("зелений", "зелені", "зелених"),
        (None, "{n} hat"): ("{n} капелюх", "{n} капелюхи", "{n} капелюхів"),
    }
    with translate("uk", entries):
        assert [SET27.label(card) for card in ("001", "201")] == [
            "1 зелений ромб",
            "3 зелені ромби",
        ]
        hats = [ngettext("{n} hat", "{n} hats", n) for n in (21, 22, 11, 1080)]
        assert hats == ["21 капелюх", "22 капелюхи", "11 капелюхів", "1\xa0080 капелюхів"]
        page = language.current().language.for_page()
        assert page["plurals"] == {"one": 0, "few": 1, "many": 2}
        assert page["messages"] == {"": {"{n} hat": entries[None, "{n} hat"]}}


def test_the_arabic_dual_needs_no_figure_and_figures_are_latin(translate):
    figure, none = "{n} {shape} {colour}", "{shape} {colour}"
    entries = {
        ("text direction", "ltr"): "rtl",
        ("gender", "diamond"): "m",
        ("card", "diamond"): ("معين", "معين", "معينان", "معينات", "معينًا", "معين"),
        ("card, m", "red"): ("أحمر", "أحمر", "أحمران", "حمراء", "أحمر", "أحمر"),
        ("card, m", ORDER): (figure, none, none, figure, figure, figure),
    }
    with translate("ar", entries):
        assert [SET27.label(card) for card in ("100", "200")] == ["معينان أحمران", "3 معينات حمراء"]
        assert language.current().language.direction == "rtl"
        assert spelled(5) == "5"
        assert read_cards("معينان احمران، ٣ معينات حمراء، أحمر معين 1").ids == ("100", "200", "000")
        assert read_cards("2 معينان أحمران\nمعين أحمر").ids == ("100", "000")


def test_a_chinese_measure_word_goes_by_the_shape(translate):
    entries = {
        ("gender", "circle"): "个",
        ("gender", "squiggle"): "条",
        ("card", "circle"): ("圆形",),
        ("card", "squiggle"): ("波浪",),
        ("card, 个", ORDER): ("{n}个{size}{colour}{shading}{shape}",),
        ("card, 条", ORDER): ("{n}条{size}{colour}{shading}{shape}",),
        ("card, 条", "red"): ("红色",),
        ("card", "dotted frame"): "虚线框",
        ("card", "{first}, {second}"): "{first}，{second}",
    }
    with translate("zh", entries):
        assert (SET27.label("120"), TRIOS.label("101")) == ("2条红色波浪", "2个圆形，虚线框")
        assert read_cards("2条红色波浪、3条红色波浪").ids == ("120", "220")
        assert read_cards("2个圆形，虚线框").ids == ("101",)


@pytest.mark.parametrize("mistaken", ["{nom} salue.", "{name salue.", "{name.__class__}", ""])
def test_a_translation_that_cannot_be_filled_in_stays_english(translate, mistaken):
    with translate("fr", {(None, "{name} waves."): mistaken}):
        assert _("{name} waves.", name="{Ann}") == "{Ann} waves."


def test_a_noun_is_part_of_the_sentence_that_is_translated(translate):
    with translate("fr", {(None, "{name} found an ultra set."): "Ultra-set pour {name}."}):
        assert _("{name} found {a_noun}.", name="Ann", noun="ultra set") == "Ultra-set pour Ann."


def test_a_stored_built_in_game_is_worded_and_a_designers_words_are_not():
    stored = msgspec.json.decode(msgspec.json.encode(load_game("trios")), type=Game)
    own = Feature("Tier", "word", ("red", "oval", "cat"), ("red", "oval", "cat"))
    french = Feature("nombre", "number", ("un", "deux", "trois"), ("1", "2", "3"))
    with speaking(wording("qps")):
        assert known(stored.summary) == disguised(stored.summary) != stored.summary
        assert stored.deck.label("101") == disguised("2 circles, dotted frame")
        assert known("Pass") == "Pass"
        assert (own.label, own.words) == ("Tier", own.values)
        assert Deck((french, own), ()).label("10") == "deux, red"


@pytest.mark.parametrize("id", builtin_ids())
def test_every_built_in_card_and_feature_is_in_the_catalogue(id):
    deck = load_game(id).deck

    def words():
        features = [word for f in deck.features for word in (f.label, *f.words)]
        return [*features, *map(deck.label, deck.cards)]

    english = words()
    with speaking(wording("qps")):
        # Lists are joined as in Polish, which lends the pseudo-language its locale.
        assert words() == [disguised(word).replace(disguised(" and "), " i ") for word in english]


@pytest.mark.parametrize("code", [None, "", "en", "xx", "../qps"])
def test_any_other_code_means_english(code):
    assert wording(code) is PLAIN


def test_english_loads_no_babel_and_an_installation_has_no_pseudo_language(monkeypatch):
    monkeypatch.delenv("TERCET_LOCALES")
    program = """import sys, tercet.server.app, tercet.language as l
assert l.wording("qps") is l.wording("en") is l.PLAIN and l.spelled(5) == "five"
assert "babel" not in sys.modules"""
    subprocess.run([sys.executable, "-c", program], check=True)
