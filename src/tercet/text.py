"""Turning files, however people's programs saved them, into text."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

from tercet.errors import TercetError, quoted
from tercet.language import _, spelled


def read_bytes(path: Path, limit: int) -> bytes:
    name = quoted(path, 200)
    try:
        if path.is_dir():
            raise TercetError(_("{file} is a folder: name a file in it.", file=name))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise TercetError(
            _("There is no file {file}: check its name and folder.", file=name)
        ) from None
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "bad name"
        raise TercetError(
            _("{file} cannot be read ({reason}): check the file.", file=name, reason=reason)
        ) from None
    if len(data) > limit:
        raise TercetError(
            _(
                "{file} is over the limit of {most} bytes: use a smaller file.",
                file=name,
                most=spelled(limit),
            )
        )
    return data


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes. See `decode_text`."""
    name, data = quoted(path, 200), read_bytes(path, limit)
    try:
        return decode_text(data)
    except TercetError:
        raise TercetError(
            _("{file} is not plain text: save it as text (UTF-8) and try again.", file=name)
        ) from None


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
        raise TercetError(_("The input is not plain text: save it as text (UTF-8) and try again."))
    return TextIOWrapper(BytesIO(data), encoding, errors="replace").read()
