"""What a card's drawing promises to the page, to paper and to the eye."""

import io
import json
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import font_source_sans_pro
import fontpkg_atkinson_hyperlegible
import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter, ImageOps

from tercet.art import Style, card_svg, cue_svg
from tercet.art.faces import value_pictures
from tercet.cards.deck import Deck, Feature, every_card
from tercet.cards.looks import COLOURS, FRAMES, NUMBERS, SHADINGS, SHAPES
from tercet.games.files import load_game
from tests.games.strategies import games

STYLES = st.builds(
    Style,
    ink=st.sampled_from(["colour", "black", "outline"]),
    landscape=st.booleans(),
    cue=st.booleans(),
    coarse=st.booleans(),
)
FONTS = [Path(m.__file__).parent for m in (fontpkg_atkinson_hyperlegible, font_source_sans_pro)]
PRESS = typst.Compiler(font_paths=FONTS, ignore_system_fonts=True)


def deck_of(*features):
    made = tuple(Feature(f"f{i}", draw, three, three) for i, (draw, three) in enumerate(features))
    return Deck(made, every_card(len(made)))


def inked(svg, width=200):
    """A drawing as a picture in which ink is white, one pixel a unit unless told otherwise."""
    source = "#set page(width: auto, height: auto, margin: 0pt)\n"
    source += f"#image(bytes({json.dumps(svg, ensure_ascii=False)}), width: {width}pt)"
    png = PRESS.compile(source.encode(), format="png", ppi=72)
    return ImageOps.invert(Image.open(io.BytesIO(png)).convert("L")).point(lambda v: 255 * (v > 90))


def area(picture):
    return picture.histogram()[255]


def layers(svg):
    """The frame, corner mark, words and shapes of a drawing, each as a drawing of its own."""
    opening = svg[: svg.index(">") + 1]
    parts = re.split(r'(?=<\w+ class="(?:frame|cue|words|ink))', svg.removesuffix("</svg>"))
    return [f"{opening}{part}</svg>" for part in parts[1:]]


@settings(max_examples=15)
@given(games(plays=["race"]), STYLES)
def test_no_two_cards_of_a_deck_are_drawn_alike_even_without_class_names(game, style):
    drawings = {
        re.sub(r'class="[^"]*"', "", card_svg(game.deck, c, style)) for c in game.deck.cards
    }
    assert len(drawings) == len(game.deck.cards)


@settings(max_examples=40)
@given(games(plays=["race"]), STYLES, st.data())
def test_parts_stay_on_the_card_and_never_touch(game, style, data):
    svg = card_svg(game.deck, data.draw(st.sampled_from(game.deck.cards)), style)
    parts = [inked(layer, 280 if style.landscape else 200) for layer in layers(svg)]
    assert parts
    for part in parts:
        left, top, right, bottom = part.getbbox()
        assert min(left, top, part.width - right, part.height - bottom) >= 6
    for one, other in combinations(parts, 2):
        assert not area(ImageChops.multiply(one.filter(ImageFilter.MaxFilter(3)), other))


@settings(max_examples=25)
@given(games(plays=["race"]), STYLES)
def test_drawings_suit_a_strict_content_policy_and_black_is_black(game, style):
    svg = card_svg(game.deck, game.deck.cards[-1], style)
    root = ElementTree.fromstring(svg)
    assert root.get("viewBox") == ("0 0 280 200" if style.landscape else "0 0 200 280")
    assert {e.tag.partition("}")[2] for e in root.iter()} <= {"svg", "g", "path", "text"}
    assert not {name for e in root.iter() for name in e.attrib} & {"style", "id", "href"}
    paints = {e.get(name) for e in root.iter() for name in ("fill", "stroke", "color")}
    if style.ink != "colour":
        assert paints <= {None, "none", "currentColor", "#000", "#fff"}


def test_the_page_has_hooks_for_colours_cues_and_stripes():
    deck = load_game("set81").deck
    svg = card_svg(deck, "0011", Style(cue=True))
    assert f'class="ink ink-1" color="{COLOURS["green"]}"' in svg
    assert svg.count(COLOURS["green"]) == 1
    assert 'class="stripes"' in svg
    assert 'class="stripes stripes-fine"' in svg
    assert ElementTree.fromstring(cue_svg(1))[0].get("d") in svg
    assert 'class="cue"' not in card_svg(deck, "0011")


def test_a_deck_without_colour_needs_no_corner_mark():
    assert 'class="cue"' not in card_svg(load_game("trios").deck, "000", Style(ink="black"))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_number_is_so_many_separate_shapes(number):
    deck = deck_of(("number", (number, "1", "2")), ("shape", ("square", "star", "oval")))
    one, many = (area(inked(card_svg(deck, card))) for card in ("10", "00"))
    assert many / one == pytest.approx(int(number), rel=0.06)


@pytest.mark.parametrize("three", [SHAPES[:3], SHAPES[3:6], SHAPES[6:]])
def test_shapes_weigh_about_the_same(three):
    deck = deck_of(("number", NUMBERS[:3]), ("shape", three))
    areas = [area(inked(card_svg(deck, f"0{digit}"))) for digit in "012"]
    assert max(areas) < 1.5 * min(areas)


def test_stripes_stay_inside_every_shape():
    for name in SHAPES:
        deck = deck_of(("shape", (name,) * 3), ("shading", SHADINGS))
        solid, striped, empty = (inked(card_svg(deck, f"0{digit}")) for digit in "012")
        assert area(ImageChops.subtract(striped, solid.filter(ImageFilter.MaxFilter(3)))) == 0
        assert area(empty) * 1.5 < area(striped) < area(solid) * 0.7


def test_frames_and_corner_marks_differ_plainly_at_sixty_pixels():
    deck = deck_of(("frame", FRAMES), ("colour", ("red", "green", "purple")))
    drawn = [layers(card_svg(deck, digit * 2, Style(ink="black"))) for digit in "012"]
    for layer in (0, 1):
        for one, other in combinations([inked(parts[layer], 60) for parts in drawn], 2):
            assert area(ImageChops.difference(one, other)) > 0.5 * min(area(one), area(other))


@pytest.mark.parametrize(
    "word", ["W" * 24, "m" * 24, "Ж" * 24, "a b c d e f g h i j k l", "0" * 24]
)
def test_the_widest_words_fit(word):
    deck = deck_of(("word", (word, "x", "y")), ("word", ("p", "q", "r")))
    left, _, right, _ = inked(card_svg(deck, "00")).getbbox()
    assert 10 <= left < right <= 190


def test_words_stay_text():
    word = '</text><a b="&">\x01'
    root = ElementTree.fromstring(card_svg(deck_of(("word", (word, "x", "y"))), "0"))
    assert " ".join(root.itertext()) == word[:-1]


@pytest.mark.parametrize(("game", "ovals"), [("trios", False), ("set81", True)])
def test_a_count_is_pictured_with_a_shape_that_the_deck_has(game, ovals):
    deck = load_game(game).deck
    count = deck.features[0]
    shapeless = Deck((count,), ("0", "1", "2"))
    assert (value_pictures(deck, count) == value_pictures(shapeless, count)) == ovals
