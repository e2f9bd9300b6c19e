"""Writing a message once for one or many, and for a set, a trio or anything else that is found.

The noun goes into the English before the lookup, so no translation is assembled from parts.
"""

import re
from functools import lru_cache

PLACES = re.compile(r"\{((?:a_)?nouns?)\}", re.IGNORECASE)
_EITHER = re.compile(r"\[(?:([^|\]]*)\|)?([^|\]]*)\]")


@lru_cache(maxsize=1024)
def with_noun(message: str, noun: str) -> str:
    """Fill `{noun}`, `{nouns}` and `{a_noun}`. A place with a capital gives one."""
    article = "an" if noun[0] in "aeiou" else "a"
    forms = {"noun": noun, "nouns": f"{noun}s", "a_noun": f"{article} {noun}"}

    def fill(place: re.Match[str]) -> str:
        form = forms[place[1].lower()]
        return form.capitalize() if place[1][0].isupper() else form

    return PLACES.sub(fill, message)


@lru_cache(maxsize=256)
def both_forms(message: str) -> tuple[str, str]:
    """The singular and the plural of "{n} card[s] [is|are] left"."""
    return _EITHER.sub(r"\1", message), _EITHER.sub(r"\2", message)
