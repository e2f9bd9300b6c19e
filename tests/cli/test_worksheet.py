"""`tercet worksheet`: its files, its JSON and printing again from a code."""

import json
import re
from pathlib import Path

import pytest

from tercet.games.files import load_game
from tests.paper.helpers import brute_force, descriptions, page_texts, text_of, triples


def test_plainly_it_writes_a_find_all_sheet_and_a_separate_key(tercet):
    assert tercet("worksheet", "set81").status == 0
    sheet, key = (Path(f"set81-worksheet{end}.pdf").read_bytes() for end in ("", "-key"))
    assert "Find all 6 sets" in text_of(sheet)
    assert (len(triples(text_of(sheet))), len(triples(text_of(key)))) == (0, 6)


def test_json_gives_ids_and_positions_from_one_and_writes_nothing(tercet):
    said = tercet("worksheet", "set81", "--cards", 9, "--sets", 4, "--count", 3, "--json")
    sheets = json.loads(said.out)
    assert [(len(sheet["cards"]), len(sheet["sets"])) for sheet in sheets] == [(9, 4)] * 3
    assert sheets == [{"cards": s["cards"], "sets": brute_force(s["cards"])} for s in sheets]
    assert list(Path().iterdir()) == []


def test_json_with_a_folder_describes_the_pdfs_written_there(tercet):
    (sheet,) = json.loads(tercet("worksheet", "set27", "--seed", 5, "--json", "-o", "out").out)
    labels = list(map(load_game("set27").deck.label, sheet["cards"]))
    assert descriptions(Path("out/set27-worksheet.pdf").read_bytes()) == labels


@pytest.mark.parametrize("kind", ["check", "missing", "find"])
def test_the_code_on_a_sheet_prints_it_and_its_key_again(tercet, kind):
    tercet("worksheet", "set27", "--kind", kind, "--seed", "once", "-o", "first")
    (page,) = page_texts(Path("first/set27-worksheet.pdf").read_bytes())
    code = re.search(r"Reprint code (\S+)", page)[1]
    assert tercet("worksheet", "set27", "--code", code.lower(), "-o", "again").status == 0
    for name in ("set27-worksheet.pdf", "set27-worksheet-key.pdf"):
        assert Path("again", name).read_bytes() == Path("first", name).read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [["--sets", "15"], ["--count", "0"], ["--code", "1ABCD"], ["--kind", "check", "--json"]],
)
def test_bad_input_is_one_line_and_writes_nothing(tercet, arguments):
    said = tercet("worksheet", "set81", *arguments)
    assert (said.status, said.out, said.err.count("\n")) == (2, "", 1)
    assert list(Path().iterdir()) == []
