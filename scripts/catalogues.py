"""Brings the .po files up to date with the source: `python -m scripts.catalogues [CODE ...]`."""

from pathlib import Path
from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from scripts.messages import gather, with_labels
from scripts.pseudo import write_pseudo_languages
from tercet.cards.labels import GENDER
from tercet.language import LOCALES
from tercet.language.translation import forms, places, usable

HEADER = """\
# Tercet in {name}.
#
# This file is model-translated and has not been reviewed by native speakers.
# To send a correction, change its msgstr and open a pull request, or open an issue that quotes
# the msgid and your wording. docs/languages.md has the glossary."""
_COUNTS = {"{n}", "{count}"}


def updated(path: Path, template: Catalog) -> Catalog:
    """The catalogue in this file, or a new one, holding exactly the messages of today's source."""
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    else:
        locale = Locale.parse(path.stem, sep="-")
        own_name = str(locale.display_name)
        catalogue = Catalog(
            locale,
            header_comment=HEADER.format(name=locale.english_name),
            project="Tercet",
            version="1",
            msgid_bugs_address="docs/languages.md",
            last_translator="A language model",
            language_team=own_name[0].upper() + own_name[1:],  # The language switch shows it.
            fuzzy=False,
        )
    genders = {str(m.string) for m in catalogue if m.context == GENDER and m.string}
    whole = with_labels(template, sorted(genders))
    catalogue.update(whole, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def unfinished(catalogue: Catalog) -> list[object]:
    """The messages that a reader would get in English."""
    return [m.id for m in catalogue if m.id and not usable(m, catalogue.num_plurals)]


def lost_places(message: Message) -> set[str]:
    """The places that a translation drops. A plural form may say its number in words instead."""
    each = [places(message.id) - places(form) for form in forms(message.string) if form]
    if not message.pluralizable:
        return set().union(*each)
    # The general form is the last, and stands for too many numbers to name one.
    return (set().union(*each) - _COUNTS) | set().union(*each[-1:])


def update(path: Path, template: Catalog) -> Catalog:
    catalogue = updated(path, template)
    save(path, catalogue)
    return catalogue


def save(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # Babel adds these on reading.
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


def main(
    codes: Annotated[list[str] | None, typer.Argument(help="Only these, which may be new.")] = None,
    folder: Annotated[Path, typer.Option(help="Where the .po files are.")] = LOCALES,
    pseudo: Annotated[Path | None, typer.Option(help="Only write qps and qps-rtl, here.")] = None,
) -> None:
    """Add new messages to each catalogue, and drop those that are gone."""
    if pseudo:
        write_pseudo_languages(pseudo)
        return
    template = gather()
    for path in [folder / f"{code}.po" for code in codes or ()] or sorted(folder.glob("*.po")):
        try:
            catalogue = update(path, template)
        except (UnknownLocaleError, ValueError) as error:
            raise typer.BadParameter(f"{error}. Give a code such as fr or pt-BR.") from None
        print(f"{path.name}: {len(unfinished(catalogue))} of {len(catalogue)} left to translate")


if __name__ == "__main__":
    typer.run(main)
