"""The language that the source is written in. It needs no catalogue, so it does not load Babel."""

from collections.abc import Sequence
from typing import Literal


class Language:
    """English. A translation overrides all of this."""

    code = "en"
    tag = "en-GB"  # For a page's or a PDF's `lang`.
    direction = "ltr"

    def translate(self, message: str, context: str = "") -> str:
        return message

    def translate_plural(self, one: str, many: str, n: int, context: str = "") -> str:
        return one if n == 1 else many

    def entries(self, context: str) -> dict[tuple[str, str], tuple[str, ...]]:
        """Every form of the translations whose context starts so, by context and English."""
        return {}

    def number(self, n: int) -> str:
        return f"{n:,}"

    def listing(self, words: Sequence[str], last: Literal["and", "or"]) -> str:
        *most, final = words or [""]
        return f"{', '.join(most)} {last} {final}" if most else final

    def for_page(self) -> dict[str, object]:
        """The catalogue that web/language/language.js loads."""
        about = {"code": self.code, "tag": self.tag, "direction": self.direction}
        return {**about, "plurals": {}, "messages": {}}


ENGLISH = Language()
