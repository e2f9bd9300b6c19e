"""The templates hold no words, and a right-to-left reader finds the cards in the same places."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from tercet.games.files import load_game
from tercet.language import speaking, wording
from tercet.paper import press
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.paper.phrases import phrases
from tests.paper.helpers import abridged, kit_pdf, page_images, page_words, text_of


def both_ways(kinds, **choices):
    """The same English pages, set from the left and from the right."""
    whole = kit(load_game("trios"), KitChoices(**choices))
    document = abridged(whole, parts=[part for part in whole.parts if part["kind"] in kinds])
    return [press.print_out(replace(document, direction=way)).pdf for way in ("ltr", "rtl")]


def test_every_phrase_is_asked_for_by_a_template():
    templates = (Path(press.__file__).parent / "templates").glob("*.typ")
    source = "".join(path.read_text(encoding="utf-8") for path in templates)
    asked = set(re.findall(r'(?:"|phrases\.)([a-z-]+)', source)) | {"all-same", "all-different"}
    assert set(phrases("set")) - asked == set()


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
