"""What cards with pictures look like, on a screen and on paper."""

import re
from itertools import combinations

import pytest
from msgspec.json import encode
from PIL import ImageChops
from resvg_py import svg_to_bytes

from tercet.art import Style, card_svg
from tercet.art.faces import faces
from tercet.games.files import load_game
from tests.paper.helpers import kit_pdf, poppler, text_of
from tests.pictures.samples import (
    BACKGROUND,
    COLOUR,
    COLOURED,
    INKED,
    POND,
    SHADING,
    SIZE,
    game_of,
    opened,
)

RED, GOLD = (230, 15, 10), (255, 215, 0)


def drawn(deck, card, **style):
    svg = card_svg(deck, card, Style(**style))
    return opened(svg_to_bytes(svg, background="#fff", skip_system_fonts=True)).convert("RGB")


def page(pdf, number):
    pages = ["-f", str(number), "-l", str(number)]
    return opened(poppler(pdf, "pdftoppm", "-r", "50", *pages, "-"))


def area(image, colour):
    counts = image.convert("RGB").getcolors(image.width * image.height)
    return sum(n for n, rgb in counts if max(map(abs, map(int.__sub__, rgb, colour))) < 16)


def test_a_number_repeats_a_picture_and_a_colour_tints_it():
    deck = game_of(INKED, COLOUR).deck
    one, two, three = (area(drawn(deck, f"{n}10"), RED) for n in range(3))
    assert one > 5000
    assert (two, three) == pytest.approx((2 * one, 3 * one), rel=0.03)


def test_a_picture_of_several_colours_keeps_them_within_a_surround():
    card = drawn(game_of(COLOURED, COLOUR).deck, "010")
    assert min(area(card, RED), area(card, GOLD)) > 1000


def test_each_size_is_plainly_larger_than_the_last():
    deck = game_of(COLOURED, SIZE).deck
    small, medium, large = (area(drawn(deck, f"01{n}"), GOLD) for n in range(3))
    assert 0 < 1.7 * small < medium < large / 1.7


@pytest.mark.parametrize("ink", ["colour", "black", "outline"])
@pytest.mark.parametrize("pictures", [INKED, COLOURED], ids=["one colour", "several"])
def test_every_feature_shows_in_every_ink(pictures, ink):
    for others in (COLOUR, SHADING, BACKGROUND), (COLOUR, SIZE):
        deck = game_of(pictures, *others).deck
        for i in range(len(deck.features)):
            cards = [f"{'1' * i}{n}".ljust(len(deck.features), "1") for n in range(3)]
            images = [drawn(deck, card, ink=ink) for card in cards]
            for one, other in combinations(images, 2):
                assert sum(ImageChops.difference(one, other).convert("L").histogram()[8:]) > 200
            if ink != "colour":
                assert images[0] == images[0].convert("L").convert("RGB")


def test_a_page_is_sent_each_picture_once():
    art = faces(load_game(POND).deck)
    shared = "".join(face.shared for face in art.values())
    assert encode(art).count(b"data:image") == shared.count("data:image") == 3
    referred = {name for face in art.values() for name in re.findall(r"#(p\w+)", face.portrait)}
    assert referred == set(re.findall(r'id="(\w+)"', shared))


@pytest.mark.parametrize(("pictures", "colour"), [(INKED, RED), (COLOURED, GOLD)], ids=["1", "2"])
def test_a_kit_stores_each_picture_once(pictures, colour):
    pdf = kit_pdf(game_of(pictures, COLOUR, SIZE, rules="Bark twice."))
    uses = [row.split() for row in poppler(pdf, "pdfimages", "-list", "-").splitlines()[2:]]
    objects = [row[10] for row in uses if row[2] == b"image"]
    assert len(objects) >= 162
    assert len(set(objects)) == 3
    assert "Bark twice." in text_of(pdf)
    assert area(page(pdf, 4), colour) > 300


def test_backs_show_the_designers_picture():
    pdf = kit_pdf(game_of(COLOURED, back="b.png"), backs=True)
    assert area(page(pdf, 4), GOLD) > 50_000
