"""A language other than English, read straight from its .po file."""

import gettext
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.lists import format_list
from babel.messages.catalog import Message
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from tercet.language.english import Language

# The context of the message "ltr", which a right-to-left language translates as "rtl".
DIRECTION = "text direction"


def forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    """A message's English or its translation, as one string for each plural form."""
    return (text,) if isinstance(text, str) else tuple(text or ())


def places(text: str | Sequence[str] | None) -> set[str]:
    """The named places in any of the forms, and any stray brace."""
    return set(re.findall(r"\{\w+\}|[{}]", " ".join(forms(text))))


class Translation(Language):
    """A message that is missing, fuzzy or could not be filled in stays in English."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        self.code = path.stem
        self._locale = catalogue.locale or Locale.parse(self.code, sep="-")
        self.tag = str(self._locale).replace("_", "-")
        # A browser knows plurals by CLDR's names, and a .po file by position. One number of each
        # name links the two.
        position = gettext.c2py(catalogue.plural_expr)
        samples = {self._locale.plural_form(n): n for n in (10**6, 0, *range(200, 0, -1))}
        self._positions = {name: position(n) for name, n in samples.items()}
        kept = [m for m in catalogue if usable(m, catalogue.num_plurals)]
        self._messages = {_key(m): forms(m.string) for m in kept}
        self._on_page = {_key(m) for m in kept if any(f.endswith(".js") for f, _ in m.locations)}
        self._on_page.update(self.entries("value of colour"))  # It names a player's own inks.
        self.direction = "rtl" if self.translate("ltr", DIRECTION) == "rtl" else "ltr"

    def translate(self, message: str, context: str = "") -> str:
        return self._messages.get((context, message), (message,))[0]

    def translate_plural(self, one: str, many: str, n: int, context: str = "") -> str:
        found = self._messages.get((context, one))
        if not found:
            return super().translate_plural(one, many, n)
        return found[min(self._positions[self._locale.plural_form(n)], len(found) - 1)]

    def entries(self, context: str) -> dict[tuple[str, str], tuple[str, ...]]:
        return {key: said for key, said in self._messages.items() if key[0].startswith(context)}

    def number(self, n: int) -> str:
        return format_decimal(n, locale=self._locale, numbering_system="latn")

    def listing(self, words: Sequence[str], last: Literal["and", "or"]) -> str:
        return format_list(words, "or" if last == "or" else "standard", self._locale)

    def for_page(self) -> dict[str, object]:
        """Only the page's own messages, by context and English."""
        messages: dict[str, dict[str, tuple[str, ...]]] = {}
        for context, message in sorted(self._on_page):
            messages.setdefault(context, {})[message] = self._messages[context, message]
        return {**super().for_page(), "plurals": self._positions, "messages": messages}


def _key(message: Message) -> tuple[str, str]:
    return message.context or "", forms(message.id)[0]


def usable(message: Message, plurals: int) -> bool:
    translated = forms(message.string)
    allowed = places(message.id) | ({"{n}"} if message.pluralizable else set())
    whole = all(translated) and len(translated) == (plurals if message.pluralizable else 1)
    return bool(message.id) and whole and not message.fuzzy and places(translated) <= allowed
