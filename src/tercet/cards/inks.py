"""A player's own inks, which take the places of a deck's colours, and so of their names."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from tercet.cards.looks import COLOURS
from tercet.language import Wording, wording

# Inks that would share a name are told apart by their shades.
_SHADED = (f"{shade} {name}" for name in COLOURS if name != "black" for shade in ("light", "dark"))
NAMES = (*COLOURS, "white", *_SHADED)
_MOST = 4  # No feature has more values.


def asked_for(query: Mapping[str, str]) -> Wording:
    """The wording that an address names with `lang` and `inks`. What is unknown is ignored."""
    spoken, inks = wording(query.get("lang")), tuple(query.get("inks", "").split(",", _MOST))
    known = len(inks) <= _MOST and all(ink in NAMES for ink in inks)
    return _with_inks(spoken, inks) if known else spoken


@lru_cache(maxsize=256)
def _with_inks(spoken: Wording, inks: tuple[str, ...]) -> Wording:
    return replace(spoken, inks=inks)
