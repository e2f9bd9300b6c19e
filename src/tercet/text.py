"""Turning files, however people's programs saved them, into text."""

import codecs
from pathlib import Path

from tercet.errors import TercetError, quoted

# UTF-32 comes first, because one of its marks begins with one of UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = "is not plain text: save it as text (UTF-8) and try again."


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. See `decode_text`."""
    name = quoted(path, 200)
    try:
        if path.is_dir():
            raise TercetError(f"{name} is a folder: name a file in it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise TercetError(f"There is no file {name}: check its name and folder.") from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "bad name"
        raise TercetError(f"{name} cannot be read ({reason}): check the file.") from None
    if len(data) > limit:
        raise TercetError(f"{name} is over the limit of {limit:,} bytes: use a smaller file.")
    try:
        return decode_text(data)
    except TercetError:
        raise TercetError(f"{name} {_NOT_TEXT}") from None


def decode_text(data: bytes) -> str:
    """UTF-8, -16 or -32 or else Windows-1252, with no byte-order mark and "\\n" between lines."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        # Old Windows tools end a file with Ctrl+Z, and joined files have marks in the middle.
        text = text.rstrip("\x1a\0").replace("\ufeff", "")
        if "\0" not in text and not text.startswith(("PK\x03\x04", "%PDF-", "{\\rtf")):
            return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    raise TercetError(f"The input {_NOT_TEXT}")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Unmarked UTF-16 shows itself by the zero half of each Latin letter, digit and space.
    start = data[:400].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1252"
