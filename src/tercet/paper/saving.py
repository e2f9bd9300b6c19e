"""Writing PDFs to a folder: all of them or none, and never over a file that is someone's own."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tercet.errors import TercetError

_LARGEST = 200_000_000


def sealed(pdf: bytes) -> bytes:
    """The PDF with a comment that vouches for the rest, so that even an annotated copy is spared.

    It goes after everything that the cross-reference table points to, so no offset moves.
    """
    body, marker, end = pdf.rpartition(b"startxref")
    return body + b"%Tercet " + sha256(pdf).hexdigest()[:32].encode() + b"\n" + marker + end


def save(folder: Path, pdfs: Mapping[str, bytes]) -> None:
    """Write sealed PDFs by name, making the folder if need be."""
    made: list[Path] = []
    drafts = {folder / name: folder / f".tercet-{os.getpid()}-{n}" for n, name in enumerate(pdfs)}
    try:
        for path in drafts:
            if os.path.lexists(path) and not _is_ours(path):
                raise TercetError(
                    f"{path} is not as Tercet made it, so nothing was written: move it, or choose "
                    "another folder with -o."
                )
        if folder.exists() and not folder.is_dir():
            raise TercetError(f"{folder} is a file: give -o a folder.")
        if folder.suffix.lower() == ".pdf" and not folder.exists():
            raise TercetError(f"Tercet names the PDFs itself: give -o a folder, not {folder.name}.")
        made = [parent for parent in (folder, *folder.parents) if not parent.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        for path, draft in drafts.items():
            draft.write_bytes(pdfs[path.name])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for tidy in [draft.unlink for draft in drafts.values()] + [new.rmdir for new in made]:
            with suppress(OSError):
                tidy()
        reason = (error.strerror or "it failed").lower()
        raise TercetError(
            f"Cannot write in {folder} ({reason}): close any PDF that is open there, or choose "
            "another folder with -o."
        ) from None


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > _LARGEST:
        return False
    # Opened for writing too, so that a file locked by a viewer stops us before any is replaced.
    with path.open("r+b") as file:
        found = file.read()
    body, _, rest = found.rpartition(b"%Tercet ")
    return sealed(body + rest.partition(b"\n")[2]) == found
