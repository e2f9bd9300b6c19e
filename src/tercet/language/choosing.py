"""Which language a reader gets: the names on offer, and the nearest to what was asked for."""

import re
from collections.abc import Iterable
from pathlib import Path

from tercet.language import catalogues

_OWN_NAME = re.compile(r'^"Language-Team: (.+?)\\n"', re.MULTILINE)


def own_names() -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return {"en": "English", **{code: _own_name(path) for code, path in catalogues().items()}}


def _own_name(path: Path) -> str:
    """From the header alone, since reading a whole catalogue is slow."""
    with path.open(encoding="utf-8") as file:
        found = _OWN_NAME.search(file.read(4000))
    return found[1] if found else path.stem


def nearest(tags: Iterable[str]) -> str | None:
    """The code for the first of these that is on offer. "pt-BR" and "pt_BR.UTF-8" find "pt"."""
    codes = {code.casefold(): code for code in ("en", *catalogues())}
    for tag in tags:
        whole = re.split("[.;]", tag)[0].strip().casefold().replace("_", "-")
        if code := codes.get(whole) or codes.get(whole.partition("-")[0]):
            return code
    return None
