"""Any script prints, and the longest text that the limits allow stays on the paper."""

import json

import pytest
import typst

from tercet.errors import TercetError
from tercet.games.files import LONGEST, LONGEST_QUESTION, MOST_QUESTIONS, load_game, parse_game
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.paper.typesetting import print_out
from tests.paper.helpers import (
    abridged,
    faults,
    key_pdf,
    kit_pdf,
    short_kit,
    text_of,
    worksheet_pdfs,
)


def worded(*features, **top):
    lines = [f"{name} = {json.dumps(value)}" for name, value in top.items()]
    for n, values in enumerate(features):
        lines += ["[[features]]", f'name = "{n}{"m" * 23}"', 'draw = "word"']
        lines.append(f"values = {json.dumps(values, ensure_ascii=False)}")
    return parse_game("\n".join(lines), "words")


def longest(play):
    questions = [
        f"{(('W', 'Wo mm ')[n % 2] * 300)[: LONGEST_QUESTION - 7]} last{n:02}"
        for n in range(MOST_QUESTIONS)
    ]
    features = [[f"{n}{start}{'Wem' * 7}m" for start in "ABC"] for n in range(5)]
    texts = {name: "W" * most for name, most in LONGEST.items()}
    return worded(*features, play=play, questions=questions, **texts)


SIZES = pytest.mark.parametrize(
    "look", [{"large": True, "paper": "letter"}, {"large": False, "paper": "a4"}], ids=str
)


@SIZES
def test_the_longest_rules_cards_and_key_stay_on_the_paper(look):
    game = longest("circle")
    pdf = short_kit(game, players=5, **look)
    assert faults(pdf) == faults(key_pdf(game, **look)) == []
    text = text_of(pdf).replace(" ", "")
    assert [n for n in range(MOST_QUESTIONS) if f"last{n:02}" not in text] == []


@SIZES
@pytest.mark.parametrize("kind", ["check", "missing", "find"])
def test_worksheets_of_five_long_words_stay_on_the_paper(kind, look):
    pdfs = worksheet_pdfs(longest("race"), kind=kind, title="W" * 80, **look)
    assert [faults(pdf) for pdf in pdfs] == [[], []]


def test_too_many_wordy_sheets_are_refused_before_any_is_set():
    with pytest.raises(TercetError, match="at most 60 sheets"):
        worksheet_pdfs(longest("race"), count=61)


def test_a_cards_words_are_real_text_even_with_combining_marks():
    game = worded(["q\u0323\u0307", "x\u0301", "<b>&"], ["sun", "moon", "star"], play="circle")
    document = kit(game, KitChoices())
    assert not any("<text" in face.svg + face.coarse for face in document.faces.values())
    fronts = [part | {"labelled": False} for part in document.parts if part["kind"] == "fronts"]
    text = text_of(print_out(abridged(document, parts=fronts)).pdf)
    assert (text.count("moon"), text.count("<b>&")) == (3, 3)


def test_whatever_typst_refuses_is_a_plain_error(monkeypatch):
    compile = typst.compile
    monkeypatch.setattr(typst, "compile", lambda *_args, **_options: compile(b"#panic(1)"))
    with pytest.raises(TercetError, match="could not be made: panicked"):
        kit_pdf(load_game("trios"))
