"""Rendered pages: nothing overflows, the measures are true, and black is black."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageFilter, ImageOps

from tercet.games.files import builtin_ids, load_game
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.paper.typesetting import print_out
from tests.games.strategies import games
from tests.paper.helpers import (
    MM,
    abridged,
    faults,
    ink_box,
    key_pdf,
    kit_pdf,
    page_images,
    page_texts,
    page_words,
    poppler,
    short_kit,
    type_sizes,
    wordy_game,
    worksheet_pdfs,
)

SIZES = [
    ({"size": "default"}, 57, 84),
    ({"size": "poker"}, 88.9, 63.5),
    ({"size": "small"}, 44, 63),
    ({"large": True}, 90, 122),
]
PPI = 254  # Ten pixels to the millimetre.


def lines_across(image):
    """Where, in millimetres, a line runs from the top margin to the bottom one."""
    strip = image.crop((0, 95, image.width, image.height - 95)).point(lambda v: 255 * (v < 250))
    inked = strip.resize((image.width, 1), resample=4).tobytes()
    return [run.start() / 10 for run in re.finditer(rb"[\xfd-\xff]+", inked)]


def colours_of(pdf):
    """Every colour that the first pages paint with, as Cairo writes it."""
    drawn = poppler(pdf, "pdftocairo", "-svg", "-l", "4", "-", "-").decode()
    found = set(re.findall(r"rgb\((.*?)\)|opacity[=:]\"?(0[.\d]*)", drawn))
    return {tuple(map(float, re.findall(r"[\d.]+", "".join(paint)))) for paint in found}


@pytest.mark.parametrize("name", builtin_ids())
def test_every_game_keeps_its_rules_to_one_page_even_when_most_crowded(name):
    game = load_game(name)
    pdf = short_kit(game, paper="letter", ink="black", players=5, title="Friday club")
    assert faults(pdf) == []
    assert game.credit in page_texts(pdf)[0]
    assert "Examples" in page_texts(pdf)[0]


@pytest.mark.parametrize(
    ("name", "paper"), [("trios", "letter"), ("set243", "a4"), ("ultra", "letter"), ("hunt", "a4")]
)
def test_large_print_fits_and_has_nothing_under_18_point(name, paper):
    game = load_game(name)
    choices = {"paper": paper, "large": True, "ink": "black", "players": 5}
    for pdf in [short_kit(game, **choices), *([key_pdf(game, **choices)] if game.has_key else [])]:
        assert faults(pdf) == []
        assert min(type_sizes(pdf)) >= 18


@pytest.mark.parametrize("kind", ["check", "missing", "find"])
def test_large_worksheets_and_their_keys_have_nothing_under_18_point(kind):
    for pdf in worksheet_pdfs("set243", kind=kind, large=True, ink="black", paper="letter"):
        assert faults(pdf) == []
        assert min(type_sizes(pdf)) >= 18


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        *((name, {"kind": k}) for name in ("trios", "set243") for k in ("check", "missing")),
        ("trios", {}),
        ("set81", {"sets": 14}),
        ("set81", {"sets": 0}),
        ("set81", {"cards": 3}),
        ("set81", {"cards": 21}),
        ("set243", {"cards": 16}),
    ],
)
def test_an_ordinary_worksheet_is_one_page(name, choices):
    sheet, key = worksheet_pdfs(name, paper="letter", ink="black", **choices)
    assert len(page_texts(sheet)) == 1
    assert faults(sheet) == faults(key) == []


@pytest.mark.parametrize("large", [False, True])
def test_the_longest_words_that_a_game_file_allows_still_fit(large):
    game, choices = wordy_game("circle"), {"large": large, "paper": "letter", "ink": "black"}
    pdfs = [short_kit(game, **choices), key_pdf(game, **choices)]
    pdfs += [worksheet_pdfs(game, kind=kind, **choices)[0] for kind in ("check", "missing", "find")]
    assert [faults(pdf) for pdf in pdfs] == [[]] * 5


@settings(max_examples=4)
@given(games(), st.sampled_from(["a4", "letter"]), st.sampled_from(["colour", "black", "outline"]))
def test_any_game_file_prints_without_a_fault(game, paper, ink):
    pdfs = [short_kit(game, paper=paper, ink=ink), *worksheet_pdfs(game, paper=paper, ink=ink)]
    pdfs += [key_pdf(game, paper=paper, ink=ink)] if game.has_key else []
    assert [faults(pdf) for pdf in pdfs] == [[]] * len(pdfs)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("choices", "width", "height"), SIZES)
def test_cut_lines_run_the_whole_page_at_true_size_and_cross_no_word(paper, choices, width, height):
    document = kit(wordy_game("race"), KitChoices(paper=paper, players=5, **choices))
    sheets = [part for part in document.parts if part["kind"] == "fronts"]
    pdf = print_out(abridged(document, parts=[sheets[0], sheets[-1] | {"blank": True}])).pdf
    assert faults(pdf) == []
    first, last = (
        (lines_across(image), lines_across(image.transpose(5))) for image in page_images(pdf, PPI)
    )
    assert first == last
    for lines, side in zip(first, (width, height), strict=True):
        assert len(lines) >= 3
        assert lines == pytest.approx([lines[0] + n * side for n in range(len(lines))], abs=0.25)
    for word in page_words(pdf)[0]:
        assert not any(word.left < x < word.right for x in first[0]), word
        assert not any(word.top + 0.7 < y < word.bottom - 0.7 for y in first[1]), word


def test_the_ruler_is_fifty_millimetres_long():
    (sheet,) = page_images(kit_pdf("trios"), PPI, first=2, last=2)
    _, left, right, _ = (round(x * 10) for x in lines_across(sheet))
    foot = round(lines_across(sheet.transpose(5))[-1] * 10)
    start, _, end, _ = ink_box(sheet.crop((left + 10, foot + 10, right - 10, sheet.height)))
    assert (end - start) / 10 == pytest.approx(50, abs=0.4)


@pytest.mark.parametrize(("choices", "width", "height"), SIZES[:3])
def test_backs_lie_behind_their_cards_and_well_inside_the_cuts(choices, width, height):
    document = kit(load_game("trios"), KitChoices(backs=True, **choices))
    one_card = [part | {"cards": part["cards"][:1]} for part in document.parts[1:3]]
    front, back = page_images(print_out(abridged(document, parts=one_card)).pdf, PPI)
    x, y = lines_across(front)[0], lines_across(front.transpose(5))[0]
    left, top, right, bottom = (edge / 10 for edge in ink_box(ImageOps.mirror(back)))
    assert min(left - x, top - y, x + width - right, y + height - bottom) > 8
    assert (left + right) / 2 == pytest.approx(x + width / 2, abs=1)


@pytest.mark.parametrize("ink", ["black", "outline"])
def test_without_colour_the_only_ink_is_pure_black(ink):
    pdfs = [kit_pdf("set27", ink=ink, backs=True), kit_pdf("trios", ink=ink)]
    pdfs += [key_pdf("hunt", ink=ink), *worksheet_pdfs("set243", ink=ink, kind="missing")]
    for pdf in pdfs:
        assert colours_of(pdf) - {(100, 100, 100)} == {(0, 0, 0)}
    assert len(colours_of(kit_pdf("set27"))) > 4


def test_after_a_poor_copier_the_three_shadings_are_still_far_apart():
    (sheet,) = page_images(short_kit("set81", ink="black", size="small"), PPI, first=2, last=2)
    xs, ys = lines_across(sheet), lines_across(sheet.transpose(5))
    copied = sheet.filter(ImageFilter.GaussianBlur(1.5)).point(lambda v: 255 * (v > 150))
    inked = []
    for x in xs[:3]:
        left, top = round((x + 22) * 10), round((ys[0] + 30) * 10)
        middle = copied.crop((left - 40, top - 10, left + 40, top + 10))
        inked.append(middle.histogram()[0] / (80 * 20))
    solid, striped, unshaded = inked
    assert (solid, unshaded) == (1, 0)
    assert 0.15 < striped < 0.6


def test_no_line_in_a_packed_key_is_too_fine_for_a_copier():
    _, key = worksheet_pdfs("set81", ink="black", count=3)
    drawn = poppler(key, "pdftocairo", "-svg", "-", "-").decode()
    pens = re.findall(r'stroke-width[=:]"?([\d.]+)[^>]*matrix\(([\d.]+)', drawn)
    assert min(float(pen) * float(scale) for pen, scale in pens) / MM > 0.2


def test_the_key_to_one_sheet_fills_its_page():
    (words,) = page_words(worksheet_pdfs("set81")[1])
    assert max(word.bottom for word in words if word.text.endswith(":")) > 200


@pytest.mark.parametrize(("large", "pages"), [(False, 1), (True, 2)])
def test_the_trios_key_takes_no_spare_page(large, pages):
    assert len(page_texts(key_pdf("trios", paper="letter", large=large))) == pages


def test_faults_are_noticed():
    document = kit(load_game("trios"), KitChoices())
    sheet = document.parts[1]
    wide, cramped = (type(sheet["grid"])(*size, 3, 3) for size in [(69, 84), (57, 3)])
    found = [
        " ".join(faults(print_out(abridged(document, parts=[sheet | {"grid": grid}])).pdf))
        for grid in (wide, cramped)
    ]
    assert "ink in the margin" in found[0]
    assert "runs into" in found[1]
