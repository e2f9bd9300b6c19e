"""A designer's picture, once it has been cleaned."""

from base64 import b64encode

from msgspec import Struct


class Picture(Struct, frozen=True, cache_hash=True):
    """Pixels that Tercet wrote itself, so they are safe in a page or a PDF.

    `data` is a PNG, or a JPEG for a photograph. `lines` is a PNG of the same picture for black
    ink, as black on nothing. A picture in one colour also has a `mask` to tint it through: a JPEG
    that is white where the ink is.
    """

    data: bytes
    lines: bytes
    mask: bytes = b""

    def __repr__(self) -> str:
        return f"<Picture of {len(self.data):,} bytes>"


def data_uri(data: bytes) -> str:
    """One of a picture's files, as an address that holds it."""
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
