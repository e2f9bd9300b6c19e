"""Text is the same however it was saved."""

import subprocess
import sys

import pytest

from tercet.errors import TercetError
from tercet.text import decode_text, read_text

TEXT = "2 red ovals\n“café” – 3\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_endings_make_no_difference(encoding, ending):
    assert decode_text(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", 'name = "животное"\nvalues = ["кот", "собака", "рыба"]\n'),
        ("cp1250", 'name = "zwierzę"\nvalues = ["żółw", "łoś", "źrebię"]\n'),
        ("cp1253", 'name = "ζώο"\nvalues = ["γάτα", "σκύλος", "ψάρι"]\n'),
    ],
)
def test_other_windows_code_pages_keep_their_letters(encoding, text):
    assert decode_text(text.encode(encoding)) == text


def test_the_built_in_games_load_no_detector():
    code = "import sys, tercet; tercet.load_game('set81'); sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "data",
    [b"PK\x03\x04abc", b"{\\rtf1\\ansi 3DTG}", b"%PDF-1.7", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
)
def test_other_kinds_of_file_are_refused(data):
    with pytest.raises(TercetError, match="not plain text"):
        decode_text(data)


def test_a_file_may_reach_the_limit_but_not_pass_it(tmp_path):
    path = tmp_path / "cards.txt"
    path.write_text("12345")
    assert read_text(path, 5) == "12345"
    with pytest.raises(TercetError, match=r"cards\.txt.* limit of four bytes"):
        read_text(path, 4)


@pytest.mark.parametrize(
    ("name", "reason"), [("absent", "no file"), ("", "is a folder"), ("x" * 400, "cannot be read")]
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, reason):
    with pytest.raises(TercetError, match=reason):
        read_text(tmp_path / name, 100)
