"""Gathers every message that a reader can meet: in Python, the page, paper and the games."""

import re
from ast import literal_eval
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_python

import tercet
from tercet.cards import labels
from tercet.games.claims import claim_kind, claim_names
from tercet.games.files import builtin_ids, load_game
from tercet.language.nouns import PLACES, both_forms, with_noun
from tercet.language.translation import DIRECTION, forms
from tercet.paper.phrases import in_template

PACKAGE = Path(tercet.__file__).parent
# For each function that takes messages: whether a context comes first, and how many forms follow.
FUNCTIONS = {
    "_": (False, 1),
    "N_": (False, 1),
    "plural": (False, 1),
    "ngettext": (False, 2),
    "pgettext": (True, 1),
    "npgettext": (True, 2),
}

# What only a host at a command line sees. Those commands have no --lang.
ENGLISH_ONLY = ("store/", "odds/", "cli/serve", "cli/store", "cli/odds", "server/routes/monitoring")

_COMMENT = re.compile(r"^ *(?://|/?\*).*", re.MULTILINE)
_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
_CALL = re.compile(rf"\b({'|'.join(FUNCTIONS)})\(\s*((?:{_STRING}\s*(?:,\s*|(?=\))))*)(?=(.))")

Found = tuple[str, tuple[str, ...]]


def in_python(path: Path) -> Iterator[Found]:
    if b"tercet.language" in path.read_bytes():
        with path.open("rb") as file:
            for _line, name, given, _notes in extract_python(file, FUNCTIONS, (), {}):
                yield from _found(name, list(takewhile(bool, forms(given))))


def script_calls(path: Path) -> Iterator[tuple[str, list[str], str]]:
    """Each call of a function that takes messages: its name, leading strings and what follows.

    Babel's own extractor loses a call that is among the arguments of another.
    """
    source = _COMMENT.sub("", path.read_text("utf-8"))
    for name, strings, following in _CALL.findall(source):
        yield name, [literal_eval(string) for string in re.findall(_STRING, strings)], following


def in_script(path: Path) -> Iterator[Found]:
    for name, strings, _next in script_calls(path):
        yield from _found(name, strings)


def in_typst(path: Path) -> Iterator[Found]:
    return ((sense, (message,)) for message, sense in in_template(path))


def _found(name: str, strings: list[str]) -> Iterator[Found]:
    """The message in a call that starts with these strings, unless it is passed by name."""
    context, count = FUNCTIONS[name]
    if len(strings) >= context + count:
        english = both_forms(strings[0]) if name == "plural" else strings[context : context + count]
        yield strings[0] if context else "", tuple(english)


def nouns() -> list[str]:
    """All that players find, in any kind of claim and any way of playing."""
    kinds = {claim_kind(name).noun for name in claim_names()}
    return sorted(kinds | {load_game(id).noun for id in builtin_ids()})


def _sources(pattern: str) -> dict[str, Path]:
    found = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob(pattern))}
    skipped = (*ENGLISH_ONLY, "built/")
    return {name: path for name, path in found.items() if not name.startswith(skipped)}


def gather() -> Catalog:
    """Every message but those of card labels, which depend on a language's genders."""
    template = Catalog()
    template.add("ltr", context=DIRECTION, auto_comments=["Write rtl for right to left, or ltr."])
    every_noun = nouns()
    for pattern, read in (("*.py", in_python), ("*.js", in_script), ("*.typ", in_typst)):
        for name, path in _sources(pattern).items():
            # Without lines, a catalogue changes only when its messages do.
            where = [(name, None)]
            for context, english in read(path):
                for noun in every_noun if PLACES.search(" ".join(english)) else every_noun[:1]:
                    one, *many = (with_noun(form, noun) for form in english)
                    id = (one, *many) if many else one
                    template.add(id, locations=where, context=context or None)
    for game in map(load_game, builtin_ids()):
        texts = (game.title, game.summary, game.credit, game.players, game.time, *game.questions)
        for text in filter(None, texts):
            where = [(f"games/files/builtin/{game.id}.toml", None)]
            template.add(text, locations=where, context="game")
    return template


def with_labels(template: Catalog, genders: Iterable[str]) -> Catalog:
    whole = Catalog()
    for message in filter(lambda message: message.id, template):
        whole[message.id] = message.clone()
    for context, english, note in labels.messages(genders):
        whole.add(english, context=context, auto_comments=[note])
    for message in whole:
        # Babel takes "50% of" for a % format. `Translation` checks the places that we do use.
        message.flags -= {"python-format", "python-brace-format"}
    return whole
