"""Made-up languages that show what bypassed the catalogues, and what breaks with longer words.

Every vowel is accented and doubled, so a plain vowel on a screen or a page was never translated.
`qps-rtl` also runs from right to left.
"""

import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.messages import gather, with_labels
from tercet.cards.labels import GENDER
from tercet.language.translation import DIRECTION, forms

# Polish lends them three plural forms, and its lists and numbers.
LOCALE = "pl"
_VOWELS = str.maketrans(
    dict(zip("aeiouyAEIOUY", "áá éé íí óó úú ýý Áá Éé Íí Óó Úú Ýý".split(), strict=True))  # noqa: SIM905
)


def disguised(text: str, direction: str = "ltr") -> str:
    def word(match: re.Match[str]) -> str:
        if match[0].startswith("{"):
            return match[0]
        longer = match[0].translate(_VOWELS)
        return f"\u200f\u202e{longer}\u202c\u200f" if direction == "rtl" else longer

    return re.sub(r"\{\w+\}|[A-Za-z]+", word, text)


def write_pseudo_languages(folder: Path) -> None:
    template = with_labels(gather(), ["m"])
    folder.mkdir(parents=True, exist_ok=True)
    for code, direction in (("qps", "ltr"), ("qps-rtl", "rtl")):
        catalogue = Catalog(LOCALE, language_team=code, fuzzy=False)
        for message in filter(lambda message: message.id, template):
            one, *many = (disguised(form, direction) for form in forms(message.id))
            settings = {GENDER: "m", DIRECTION: direction}
            text = (one, *many, *many) if many else settings.get(message.context or "", one)
            catalogue.add(message.id, text, message.locations, context=message.context)
        with (folder / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=0)
