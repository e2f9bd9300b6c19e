"""`tercet print`: its files, and its care for other people's."""

import errno
import re
from pathlib import Path

import pytest

from tests.paper.helpers import poppler, text_of


def files(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_circle_gives_a_kit_and_a_separate_key_and_a_race_only_a_kit(tercet):
    said = tercet("print", "trios", "-o", "new/folder", "--paper", "a4")
    assert said.status == 0
    assert "trios-kit.pdf. Rules and 9 cards: 3 sheets of A4 paper." in said.out
    assert tercet("print", "set27").status == 0
    assert set(files()) == {"new/folder/trios-kit.pdf", "new/folder/trios-key.pdf", "set27-kit.pdf"}


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("de_DE.UTF-8", "A4")])
def test_the_paper_is_the_locales(tercet, monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    tercet("print", "hunt")
    assert f"({paper})" in poppler(Path("hunt-kit.pdf").read_bytes(), "pdfinfo", "-").decode()


def test_a_designers_file_prints_under_its_own_name_and_words(tercet):
    tercet("design", "new", "-o", "ours.toml")
    own = re.sub(r'(?m)^title = ".*"', 'title = "Наша игра"', Path("ours.toml").read_text("utf-8"))
    Path("ours.toml").write_text(own, "utf-8")
    assert tercet("print", "ours.toml").status == 0
    assert "Наша игра" in text_of(Path("ours-kit.pdf").read_bytes())


def test_printing_again_replaces_its_own_files(tercet):
    tercet("print", "trios")
    first = files()
    assert tercet("print", "trios", "--seed", "2").status == 0
    assert files().keys() == first.keys()
    assert all(files()[name] != first[name] for name in first)


@pytest.mark.parametrize(
    "change", [lambda pdf: b"%PDF-1.7 my own", lambda pdf: pdf + b"1 0 obj notes", lambda pdf: b""]
)
def test_a_file_that_is_not_as_it_made_it_stops_everything(tercet, change):
    tercet("print", "trios")
    key = Path("trios-key.pdf")
    key.write_bytes(change(key.read_bytes()))
    before = files()
    said = tercet("print", "trios", "--seed", "2")
    assert (said.status, said.out) == (2, "")
    assert "trios-key.pdf is not as Tercet made it" in said.err
    assert files() == before


def test_a_link_is_never_written_through(tercet):
    Path("trios-kit.pdf").symlink_to("elsewhere.pdf")
    assert tercet("print", "trios").status == 2
    assert [path.name for path in Path().iterdir()] == ["trios-kit.pdf"]


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/inside", "x" * 300])
def test_a_folder_that_cannot_be_is_one_sentence(tercet, folder):
    Path("notes.txt").write_text("mine")
    said = tercet("print", "hunt", "-o", folder)
    assert (said.status, said.err.count("\n")) == (2, 1)
    assert files() == {"notes.txt": b"mine"}


def test_a_full_disk_leaves_nothing_behind(tercet, monkeypatch):
    write, written = Path.write_bytes, []

    def fill(path, data):
        written.append(write(path, data[:10]))
        if len(written) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    said = tercet("print", "trios", "-o", "new/folder")
    assert said.status == 2
    assert "no space left" in said.err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["trio"],
        ["trios", "--ink", "blue"],
        ["trios", "--players", "many"],
        ["set27", "--board"],
        ["trios", "--title", "\U0010fffd"],
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(tercet, arguments):
    said = tercet("print", *arguments, "-o", "new")
    assert (said.status, said.out, said.err.count("\n")) == (2, "", 1)
    assert list(Path().iterdir()) == []


def test_with_a_language_all_that_is_said_is_in_it(tercet):
    said = tercet("print", "trios", "--backs", "--lang", "uk").out
    said += tercet("worksheet", "trios", "--lang", "uk").out
    said += tercet("worksheet", "quads", "--lang", "uk").err
    said += tercet("print", "trios", "--players", "0", "--lang", "uk").err
    assert len(said.splitlines()) == 8
    assert not re.findall("[a-z]{3,}", re.sub(r"\S+\.pdf", "", said))
