"""Writing a message once for a set, a trio or anything else that players find.

The noun goes into the English before the lookup, so no translation is assembled from parts.
"""

import re
from functools import lru_cache

PLACES = re.compile(r"\{((?:a_)?nouns?)\}", re.IGNORECASE)


@lru_cache(maxsize=1024)
def with_noun(message: str, noun: str) -> str:
    """Fill `{noun}`, `{nouns}` and `{a_noun}`. A place with a capital gives one."""
    article = "an" if noun[0] in "aeiou" else "a"
    forms = {"noun": noun, "nouns": f"{noun}s", "a_noun": f"{article} {noun}"}

    def fill(place: re.Match[str]) -> str:
        form = forms[place[1].lower()]
        return form.capitalize() if place[1][0].isupper() else form

    return PLACES.sub(fill, message)
