"""Finding a game's features and figures in English prose. Every function takes plain text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty twenty-one"
)
NUMBER_WORDS = dict(enumerate(_NUMBER_WORDS.split(), 1)) | {27: "twenty-seven", 81: "eighty-one"}
_NUMBERS = {word: number for number, word in NUMBER_WORDS.items()}
_NUMBER = rf"\b(\d{{1,3}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\b"

_QUOTED = r"“[^“”]{1,200}”"
_LIST = re.compile(rf"\(((?:{_QUOTED}|[^()“]){{1,300}})\)")
# A feature's name is what lies between its list and the last of these.
_BEFORE_NAME = re.compile(
    r".*(?:[,;:.)—–]|\b(?:of|and|in|by|with|an?|the|its|their|has|have|each|every|is|are|\w+ing)\s)",
    re.I,
)


class Listed(NamedTuple):
    """Something like "shape (diamond, oval, squiggle)"."""

    name: str
    values: tuple[str, ...]


def number(text: str, *patterns: str) -> int | None:
    """The figure, in digits or a word, where the first pattern that is found has N."""
    for pattern in patterns:
        if found := re.search(pattern.replace("N", _NUMBER), text, re.I):
            word = found[1].casefold()
            return int(word) if word.isdigit() else _NUMBERS.get(word)
    return None


def feature_lists(items: Sequence[str], base: int = 3) -> list[list[Listed]]:
    """Each sentence's lists where it has several, then all the lists of `base` values."""
    sentences = (
        s for item in items for s in re.split(r"(?<=[).][.!?])\s|(?<=[.!?])\s(?=[A-Z])", item)
    )
    groups = [list(_lists(sentence)) for sentence in sentences]
    scattered: dict[str, Listed] = {}
    seen: set[frozenset[str]] = set()
    for listed in (listed for group in groups for listed in group if len(listed.values) == base):
        values = frozenset(map(str.casefold, listed.values))
        if values not in seen:
            scattered.setdefault(listed.name.casefold(), listed)
        seen.add(values)
    several = [g for g in groups if len(g) > 1 and any(len(one.values) == base for one in g)]
    return [*several, list(scattered.values())]


def split_values(text: str) -> tuple[str, ...]:
    """The entries of "a, b or c", of which any may be in curly quotes."""
    entries = [e.strip() for e in re.findall(rf"(?:{_QUOTED}|[^,;/])+", text) if e.strip()]
    if entries and len(entries) < 3 and "“" not in entries[-1]:
        entries[-1:] = re.split(r"\s(?:or|and|&)\s", entries[-1], flags=re.I)
    entries[-1:] = [re.sub(r"(?i)^(?:or|and)\s", "", last) for last in entries[-1:]]
    return tuple(entry.removeprefix("“").removesuffix("”") for entry in entries)


def listable(word: str, *, name: bool = False) -> str:
    """A name or value as a list must write it for `feature_lists` to find it again."""
    doubtful = re.search(r"(?i)[,;/().:!?]|\b(?:or|and)\s", word) or (name and _name(word) != word)
    return f"“{word}”" if doubtful else word


def _lists(sentence: str) -> Iterator[Listed]:
    for found in _LIST.finditer(sentence):
        name = _name(sentence[max(0, found.start() - 80) : found.start()].strip())
        values = split_values(found[1])
        if name and len(values) > 1:
            yield Listed(name, values)


def _name(before: str) -> str:
    if quoted := re.search(rf"{_QUOTED}$", before):
        return quoted[0][1:-1]
    words = _BEFORE_NAME.sub("", before, count=1).split()
    # "Three shapes" names the feature "shapes".
    if len(words) > 1 and words[0].casefold() in ("3", "three"):
        words = words[1:]
    return " ".join(words if len(words) <= 2 else words[-1:])
