"""Writing a new, private file so that its name never stands for a part of it."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A place to write a file, which gets its name only once it is whole and on disk."""
    _refuse_existing(path)
    with TemporaryDirectory(prefix=".tercet-", dir=path.absolute().parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)  # It will hold names.
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _refuse_existing(path)
        draft.rename(path)


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, "File exists", str(path))
