"""The tactile cards, measured on the printed page against the guidelines in docs/printing.md."""

import subprocess
from functools import cache
from itertools import chain, combinations

import numpy as np
import pytest

from tercet import TercetError
from tercet.art.tactile import braille
from tercet.games.files import load_game
from tercet.language import speaking, wording
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.paper.typesetting import print_out
from tests.paper.helpers import abridged, faults, kit_pdf, page_images, page_words, text_of

PIXELS = 10  # In a millimetre. A measure may be out by one at each end.
WIDTH, HEIGHT = 87, 121.8
LEFT, TOP = (210 - 2 * WIDTH) / 2, (297 - 6.5 - 2 * HEIGHT) / 2
HEAD = 15  # The braille and the corner mark lie above this line.
INCH = 25.4
TABLES = {
    "en": "en-ueb-g1.ctb",
    "ar": "ar-ar-g1.utb",
    "de": "de-g0.utb",
    "es": "es-g1.ctb",
    "fr": "fr-bfu-comp6.utb",
    "pt": "pt-pt-g1.utb",
    "uk": "uk.utb",
    "zh": "zhcn-g1.ctb",
}
GAMES = pytest.mark.parametrize("id", ["trios", "set27"])


class Mark:
    """A connected patch of ink, from its runs of (row, first column, column after), in mm."""

    def __init__(self, runs):
        rows, starts, ends = np.array(runs).T / PIXELS
        self.left, self.right, self.top, self.bottom = min(starts), max(ends), min(rows), max(rows)
        self.width, self.height = self.right - self.left, self.bottom - self.top + 1 / PIXELS
        self.centre = complex(self.left + self.right, self.top + self.bottom) / 2
        edges = np.bincount([a for _, a, _ in runs], minlength=WIDTH * PIXELS + 1)
        edges -= np.bincount([b for _, _, b in runs], minlength=len(edges))
        columns = np.trim_zeros(edges.cumsum())
        # A slanting line is cut more squarely one way than the other. A column crosses two lines.
        self.pen = min(np.percentile(ends - starts, 25), np.median(columns) / 2 / PIXELS)
        self.points = np.array(
            [complex(x, y) for y, a, b in runs for x in (*range(a, b, 4), b - 1)]
        )

    def gap(self, other):
        """Infinite if they are nowhere within 7 mm."""
        apart = np.abs(self._near(other)[::2, None] - other._near(self)[::2])
        return apart.min(initial=np.inf) / PIXELS

    def _near(self, other):
        off = self.points / PIXELS - other.centre
        return self.points[
            (abs(off.real) < other.width / 2 + 7) & (abs(off.imag) < other.height / 2 + 7)
        ]

    def holds(self, other):
        return self.left < other.left < self.right and self.top < other.top < self.bottom


def marks(ink):
    patches, above = [], []
    for y, row in enumerate(ink):
        for start, end in np.flatnonzero(np.diff(row, prepend=False, append=False)).reshape(-1, 2):
            run = (y, int(start), int(end))
            touched = [
                p for p in above if any(a <= end and start <= b for r, a, b in p[-8:] if r == y - 1)
            ]
            above = [patch for patch in above if not any(patch is each for each in touched)]
            above.append(
                sorted([run, *chain(*touched)]) if len(touched) != 1 else touched[0] + [run]
            )
        patches += [patch for patch in above if patch[-1][0] < y]
        above = [patch for patch in above if patch[-1][0] == y]
    return [Mark(patch) for patch in patches]


@cache
def sheets(id):
    document = kit(load_game(id), KitChoices(tactile=True))
    raised = [part for part in document.parts if part["kind"] == "raised"]
    return print_out(abridged(document, parts=raised)).pdf


@cache
def cards(id):
    """Each card's values and marks."""
    deck = load_game(id).deck
    inks = [
        np.array(page.crop([round(n * PIXELS) for n in (x, y, x + WIDTH, y + HEIGHT)])) < 128
        for page in page_images(sheets(id), ppi=254)
        for y in (TOP, TOP + HEIGHT)
        for x in (LEFT, LEFT + WIDTH)
    ]
    return [(deck.values(card), marks(ink)) for card, ink in zip(deck.cards, inks, strict=False)]


def shapes(card):
    return [m for m in card if m.top > HEAD and 4 < m.width < 77 and m.height < 40]


def louis(numbers, language):
    tables = f"unicode.dis,{TABLES[language]}"
    typed = "".join(f"{number}\n" for number in numbers).encode()
    found = subprocess.run(["lou_translate", tables], input=typed, capture_output=True, check=True)
    return [
        ["".join(str(dot + 1) for dot in range(6) if ord(cell) >> dot & 1) for cell in line]
        for line in found.stdout.decode().split()
    ]


@pytest.mark.parametrize("language", TABLES)
def test_numbers_are_brailled_as_liblouis_does(language):
    numbers = range(1, 28)
    assert [braille(number, language) for number in numbers] == louis(numbers, language)


@GAMES
def test_each_card_has_its_number_in_standard_cells_and_a_mark_at_the_top_right(id):
    for (_, card), cells in zip(cards(id), louis(range(1, len(cards(id)) + 1), "en"), strict=True):
        *dots, corner = sorted((m for m in card if m.top < HEAD), key=lambda m: m.left)
        assert corner.left > 70
        assert min(corner.width, corner.height) >= INCH / 4
        # Every number starts with dot 3, the lowest on the left of its cell.
        origin = dots[0].centre - 2 * 2.34j
        wanted = [
            origin + 6.2 * n + 2.34 * complex(dot > "3", (int(dot) - 1) % 3)
            for n, cell in enumerate(cells)
            for dot in cell
        ]
        assert len(dots) == len(wanted)
        assert all(min(abs(dot.centre - place) for dot in dots) < 0.15 for place in wanted)
        assert [dot.width for dot in dots] == pytest.approx([1.44] * len(dots), abs=0.15)


@GAMES
def test_shapes_are_large_enough_to_know_and_drawn_in_lines_of_one_to_three_mm(id):
    for (count, *_), card in cards(id):
        assert len(shapes(card)) == int(count)
        assert all(min(m.width, m.height) >= INCH / 2 for m in shapes(card))
        assert all(1 <= m.pen <= 3 for m in card if m.width > 4 and m.top > HEAD)


@GAMES
def test_separate_things_are_a_quarter_inch_apart_and_their_parts_an_eighth(id):
    def thing(mark, card):
        if mark.top < HEAD:
            return "braille" if mark.left < 40 else "corner"
        return next((s for s in shapes(card) if s is mark or s.holds(mark)), "frame")

    for _, card in cards(id):
        things = {mark: thing(mark, card) for mark in card}
        for a, b in combinations(card, 2):
            across = max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
            if across < 7 and not things[a] == things[b] == "braille":
                assert a.gap(b) >= (INCH / 8 if things[a] == things[b] else INCH / 4)


def test_each_frame_and_each_colour_feels_different():
    for (count, _, frame), card in cards("trios"):
        pieces = sum(mark.top > HEAD for mark in card) - int(count)
        assert pieces == {"plain": 1, "double": 2}.get(frame) or (frame == "dotted" and pieces > 30)
    for (_, _, colour), card in cards("set27"):
        for shape in shapes(card):
            inside = [mark for mark in card if shape.holds(mark)]
            ridges = sum(mark.height > INCH / 4 for mark in inside)
            felt = "ridged" if ridges > 4 else "dotted" if len(inside) > 12 else inside or "smooth"
            assert felt == {"red": "ridged", "green": "dotted", "purple": "smooth"}[colour]


@GAMES
def test_the_ink_is_pure_black_and_no_word_is_on_a_card(id):
    assert all(word.top > TOP + 2 * HEIGHT for page in page_words(sheets(id)) for word in page)
    shades = np.array(page_images(sheets(id), ppi=254, last=1)[0])
    assert (shades == 0).sum() > 3 * ((shades > 0) & (shades < 255)).sum()


def test_the_helper_is_told_what_is_untried_and_an_order_to_say_the_cards_in():
    text = text_of(kit_pdf("trios", tactile=True))
    assert "No blind reader has tried" in text
    assert "1 plain Card 1 double Card 2 dotted Card 3 2 dotted Card 4 plain Card 5" in text


@pytest.mark.parametrize("language", ["en", "ar"])
def test_it_fits_letter_paper_in_large_print(language):
    with speaking(wording(language)):
        assert faults(kit_pdf("trios", tactile=True, large=True, paper="letter")) == []


@pytest.mark.parametrize("choice", [{"board": True}, {"blank": True}, {"size": "small"}])
def test_choices_that_would_change_the_cards_are_refused(choice):
    with pytest.raises(TercetError, match="has its own cards"):
        kit(load_game("trios"), KitChoices(tactile=True, **choice))
