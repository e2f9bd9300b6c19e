"""`tercet worksheet`: its files, its JSON and printing again from a code."""

import json
import re
from pathlib import Path

import pytest

from tercet.games.files import load_game
from tests.paper.helpers import brute_force, descriptions, page_texts, text_of, triples

CODE = "1B9NY-FFTA0-KRVS9-4HGKB"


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
    key, sheet = (path.read_bytes() for path in sorted(Path("first").iterdir(), key=str))
    (page,) = page_texts(sheet)
    code = re.search(r"Reprint code (\S+)", page)[1]
    assert tercet("worksheet", "set27", "--code", code.lower(), "-o", "again").status == 0
    name = f"again/set27-worksheet-{code[:5]}"
    assert [Path(name + end).read_bytes() for end in (".pdf", "-key.pdf")] == [sheet, key]


def test_one_lessons_kinds_and_a_reprint_do_not_replace_each_other(tercet):
    for choice in ("--kind=find", "--kind=check", "--kind=missing", f"--code={CODE}"):
        assert tercet("worksheet", "set81", choice).status == 0
    assert len(list(Path().iterdir())) == 8


@pytest.mark.parametrize(
    "arguments",
    [
        ["--sets", "15"],
        ["--count", "0"],
        ["--code", "1ABCD"],
        ["--kind", "check", "--json"],
        ["-o", "friday.pdf"],
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(tercet, arguments):
    said = tercet("worksheet", "set81", *arguments)
    assert (said.status, said.out, said.err.count("\n")) == (2, "", 1)
    assert list(Path().iterdir()) == []
