"""The templates suit long words, and a reader who goes from right to left."""

import re

import pytest
from msgspec.structs import replace

from tercet.games.files import load_game
from tercet.language import speaking, wording
from tercet.paper import typesetting
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tests.paper.helpers import abridged, kit_pdf, page_images, page_words, text_of


def both_ways(kinds, **choices):
    """The same English pages, set from the left and from the right."""
    whole = kit(load_game("trios"), KitChoices(**choices))
    document = abridged(whole, parts=[part for part in whole.parts if part["kind"] in kinds])
    return [typesetting.print_out(replace(document, direction=way)).pdf for way in ("ltr", "rtl")]


def test_a_title_with_a_named_place_in_it_stays_text():
    assert "{blank} {n}" in text_of(kit_pdf("trios", title="{blank} {n}", players=3))


def test_a_pdf_names_its_language():
    assert b"en-GB" in kit_pdf("trios")
    with speaking(wording("qps")):
        assert b"en-GB" not in kit_pdf("trios")


@pytest.mark.parametrize("choices", [{}, {"board": True}, {"size": "poker"}])
def test_cards_keep_their_places_from_right_to_left(choices):
    def numbers(pdf):
        """The cards' numbers, row by row from the left. Lower ones also count shapes."""
        words = [word for word in page_words(pdf)[0] if re.fullmatch(r"[4-8]", word.text)]
        top = min(word.top for word in words)
        words.sort(key=lambda word: (round((word.top - top) / 20), word.left))
        return [word.text for word in words]

    left, right = map(numbers, both_ways({"fronts", "board"}, **choices))
    assert left == right == list("45678")


def test_an_example_runs_the_same_way_as_the_words_that_explain_it():
    def frames(pdf):
        """The captions under the first example, which are on the only line with all three."""
        words = [w for w in page_words(pdf)[0] if w.text in ("plain", "dotted", "double")]
        lines = [[w for w in words if abs(w.top - word.top) < 1] for word in words]
        line = min((line for line in lines if len(line) == 3), key=lambda line: line[0].top)
        return [word.text for word in sorted(line, key=lambda word: word.left)]

    left, right = map(frames, both_ways({"rules"}))
    assert left == right[::-1] == ["plain", "dotted", "double"]


@pytest.mark.parametrize(
    ("game", "code", "large"),
    [("set243", "de", False), ("set243", "uk", False), ("projective", "uk", True)],
)
def test_the_legend_keeps_its_words_whole(game, code, large):
    with speaking(wording(code)):
        whole = kit(load_game(game), KitChoices(large=large))
        rules = whole.parts[0]
        part = rules | {"examples": [], "steps": rules["steps"][:1]}  # These repeat the words.
        pdf = typesetting.print_out(abridged(whole, parts=[part])).pdf
    words = {value["word"] for feature in rules["legend"] for value in feature["values"]}
    assert words <= {word.text for word in page_words(pdf)[0]}


def test_a_card_keeps_its_number_and_its_deck_in_opposite_corners():
    for pdf in both_ways({"fronts"}, players=2):
        words = page_words(pdf)[0]
        card, deck = (next(w for w in words if w.text == text) for text in ("Card", "Deck"))
        assert abs(card.left - deck.left) > 30


def test_backs_still_lie_behind_their_fronts():
    left, right = both_ways({"backs"}, backs=True, size="small")
    assert page_images(left) == page_images(right)


def test_a_page_of_words_starts_from_the_right():
    left, right = (page_words(pdf)[0] for pdf in both_ways({"checking"}))
    assert next(word.left for word in left if word.text == "Checking") < 20
    assert next(word.right for word in right if word.text == "sheet") > 190
