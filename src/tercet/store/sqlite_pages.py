"""Noticing a SQLite file that ends inside a page. SQLite itself reads the missing bytes as zeros.

The layouts are those of https://www.sqlite.org/fileformat.html.
"""

from pathlib import Path

_LOG_HEADER, _FRAME_HEADER = 32, 24


def is_cut_short(path: Path, header: bytes, log: Path) -> bool:
    """A crash can tear the last page too, but then the log beside the file holds it whole."""
    page_size = int.from_bytes(header[16:18])
    if page_size <= 1:
        page_size = 65_536
    whole, rest = divmod(path.stat().st_size, page_size)
    return rest > 0 and not _holds_page(log, whole + 1, page_size)


def _holds_page(log: Path, number: int, page_size: int) -> bool:
    if not log.exists():
        return False
    with log.open("rb") as file:
        salt = file.read(_LOG_HEADER)[16:24]
        size = _FRAME_HEADER + page_size
        # Frames with another salt are left from before the log was last emptied.
        while len(frame := file.read(size)) == size and frame[8:16] == salt:
            if int.from_bytes(frame[:4]) == number:
                return True
    return False
