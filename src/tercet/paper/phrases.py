"""The phrases that the templates `say`, put in the reader's language."""

import re
from collections.abc import Iterator
from pathlib import Path

from tercet.language import cached, current
from tercet.language.nouns import with_noun

TEMPLATES = Path(__file__).parent / "templates"
RULER_MM = 50

_SAID = re.compile(r'\b(?:say|phrase)\("([^"]+)"(?:, sense: "([^"]+)")?')


def in_template(path: Path) -> Iterator[tuple[str, str]]:
    """Each message in a template, with the context that its `sense` gives it."""
    for message, sense in _SAID.findall(path.read_text("utf-8")):
        yield " ".join(message.split()), sense


@cached(16)
def phrases(noun: str) -> dict[str, str]:
    """`noun` is what the reader is to find. Other places are left for the templates to fill."""
    return {
        f"{sense}|{message}": current().language.translate(with_noun(message, noun), sense)
        for path in TEMPLATES.glob("*.typ")
        for message, sense in in_template(path)
    }
