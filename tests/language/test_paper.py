"""Every kind of printout, in a pseudo-language, holds no text that bypassed the catalogues."""

import re

import pytest

from tercet.games.files import builtin_ids, load_game
from tercet.language import speaking, wording
from tests.language.pseudo import english_in
from tests.paper.helpers import key_pdf, kit_pdf, poppler, short_kit, worksheet_pdfs

PRINTOUTS = {
    **{id: lambda id=id: [short_kit(id)] for id in builtin_ids()},
    "class pack": lambda: [make("trios", players=7, seed="1") for make in (kit_pdf, key_pdf)],
    "boards": lambda: [kit_pdf(id, board=True, seed="1") for id in ("trios", "hunt")],
    "term": lambda: [make("trios", weeks=2) for make in (kit_pdf, key_pdf)],
    "tactile": lambda: [kit_pdf(id, tactile=True) for id in ("trios", "set27")],
    "keys": lambda: [key_pdf("hunt", seed="1"), key_pdf("daily", date="2031-05-06")],
    "extras": lambda: [kit_pdf("set27", backs=True, blank=True, ink="black")],
    "outline": lambda: [short_kit("set27", ink="outline", large=True)],
    "find": lambda: worksheet_pdfs("set81", kind="find", seed="1"),
    "find none": lambda: worksheet_pdfs("set81", kind="find", sets=0, seed="1"),
    "check": lambda: worksheet_pdfs("trios", kind="check", seed="1"),
    "missing": lambda: worksheet_pdfs("set27", kind="missing", seed="1"),
}
REPRINT_CODE = re.compile(r"\b([0-9A-Z]{2,}(-[0-9A-Z]+)+|2[0-9A-Z]{4})\b")


def lines_of(pdf):
    """What is printed, the title, and what a screen reader is told of each picture."""
    about = poppler(pdf, "pdfinfo", "-").decode()
    return [
        *REPRINT_CODE.sub("", poppler(pdf, "pdftotext", "-raw", "-", "-").decode()).splitlines(),
        *(text.decode() for text in re.findall(rb"/Alt\(([^)]*)", pdf)),
        *(
            bytes.fromhex(text.decode()).decode("utf-16")
            for text in re.findall(rb"/Alt<(\w+)", pdf)
        ),
        *re.findall(r"^(?:Title|Subject): +(.*)", about, re.M),
    ]


@pytest.mark.parametrize("name", PRINTOUTS)
def test_no_english_is_printed(name):
    with speaking(wording("qps")):
        lines = [line for pdf in PRINTOUTS[name]() for line in lines_of(pdf)]
    assert len(lines) > 10
    assert not (found := english_in(lines)), "\n".join(found)


def test_a_right_to_left_kit_is_printed_and_an_english_one_is_noticed():
    with speaking(wording("qps-rtl")):
        assert english_in(lines_of(kit_pdf("trios", seed="1"))) == []
    assert load_game("trios").title in " ".join(english_in(lines_of(kit_pdf("trios", seed="1"))))
