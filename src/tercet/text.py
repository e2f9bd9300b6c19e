"""Turning files, however people's programs saved them, into text."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

from tercet.errors import TercetError, quoted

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
    """The text, in whatever encoding, with no byte-order mark and "\\n" between lines."""
    import chardet  # Slow to load, and the built-in games never need it.

    encoding = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["koi8-r", "koi8-u"],  # They are mistaken for Windows-1252’s “×”.
        max_bytes=len(data) + 1,
    )["encoding"]
    if not encoding or data.startswith(b"{\\rtf"):
        raise TercetError(f"The input {_NOT_TEXT}")
    return TextIOWrapper(BytesIO(data), encoding, errors="replace").read()
