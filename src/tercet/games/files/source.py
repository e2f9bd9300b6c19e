"""A game file's TOML: parsing it as people type it, and naming the place of a mistake."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import count, starmap
from typing import Any, NamedTuple, NoReturn

from tercet.errors import GameError, TercetError, quoted, remedy
from tercet.language import _

# The parser's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = r"""(?:\.[ \t]*(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*){30}"""
# What word processors and web pages put in place of plain quotes and spaces.
_QUOTES = str.maketrans("“”„«»", '"""""')
_SPACES = str.maketrans("\u00a0\u202f\u2009\u3000", "    ", "\u200b")
_TRUTHS = {"true": True, "false": False}
_SYNTAX = (
    (r"Cannot (overwrite|declare|mutate)|Duplicate", "This is given twice: remove one, and start "
     "each feature with a line [[features]]."),
    (r"Illegal character|Unterminated string|Expected \"", "A quote is not closed: end the text "
     'with a " on the same line.'),
    (r"Unescaped|hex value|Escaped", "A backslash starts a special character: write it twice."),
    (r"Unclosed array", 'Write a list as ["one", "two", "three"], with quotes and commas.'),
    (r"Invalid value", 'Put text in straight quotes, as in name = "shape", and write true and '
     "false in small letters."),
    (r"", 'Write each line as name = "value", or start it with # to make it a comment.'),
)  # fmt: skip


class FileError(GameError):
    """A mistake in a game file, also told apart for an editor to show beside its field.

    `path` leads to the field, as ("features", 1, "looks", 2) does. It is empty for the whole file.
    """

    def __init__(self, message: str, path: tuple[str | int, ...] = (), advice: str = "") -> None:
        super().__init__(message)
        self.path = path
        self.advice = advice or message


class Place(NamedTuple):
    """Somewhere in a game file: the keys, and positions in lists, that lead there."""

    file: str
    source: str
    path: tuple[str | int, ...] = ()

    def at(self, *steps: str | int) -> "Place":
        return self._replace(path=self.path + steps)

    def refuse(self, message: str, near: object = None) -> NoReturn:
        """Raise an error for this place, or for the first line from here that holds `near`."""
        line = self._line()
        if line and near is not None:
            rest = enumerate(self.source.split("\n")[line - 1 :], line)
            line = next((n for n, text in rest if f'"{near}"' in text), line)
        where = f"{self.file}, line {line}" if line else self.file
        raise FileError(f"{where}: {message}", self.path, message)

    @contextmanager
    def blamed(self, near: object = None) -> Iterator[None]:
        """Give this place to any error raised inside."""
        try:
            yield
        except TercetError as error:
            self.refuse(str(error), near)

    def table(self, value: object, known: Collection[str] | None = None) -> dict[str, Any]:
        """The table here, with its keys in their plain spelling."""
        if not isinstance(value, dict):
            name = self.path[0]
            heading = f"[[{name}]]" if len(self.path) > 1 else f"[{name}]"
            self.refuse(f"Write {heading} on a line of its own, with its settings below it.")
        table = {}
        for written, item in value.items():
            key = plain_key(written)
            if known is not None and key not in known:
                self.at(key).refuse(f"There is no key {quoted(written)}. {remedy(key, known)}")
            if key in table:
                self.at(key).refuse(f"{quoted(key)} is given twice: remove one.")
            table[key] = item
        return table

    def text(self, value: object, limit: int, *, required: bool = False) -> str:
        """The text here, on one line. A whole number counts as text."""
        name = next(step for step in reversed(self.path) if isinstance(step, str))
        if type(value) is int and abs(value) < 10**limit:
            value = str(value)
        if not isinstance(value, str):
            self.refuse(f"“{name}” takes text: put it in quotes.")
        text = " ".join(unicodedata.normalize("NFC", value).split())
        if any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in text):
            self.refuse(_("{text} holds a control character: remove it.", text=quoted(text)))
        if len(text) > limit:
            self.refuse(
                _(
                    "{text} is too long: use at most {most} characters.",
                    text=quoted(text),
                    most=limit,
                )
            )
        if required and not text:
            self.refuse(_("Something here is blank: fill it in."))
        return text

    def one_of(self, value: object, known: Collection[str]) -> str:
        word = plain_word(self.text(value, 80)).replace("color", "colour")
        if word not in known:
            self.refuse(f"“{self.path[-1]}” cannot be {quoted(value)}. {remedy(word, known)}")
        return word

    def items(self, value: object, most: int) -> list[Any]:
        name = self.path[-1]
        if not isinstance(value, list):
            self.refuse(f'“{name}” takes a list: write {name} = ["…", "…", "…"].')
        if len(value) > most:
            self.refuse(_("This list is too long: keep at most {most}.", most=most))
        return value

    def _line(self) -> int | None:
        """The line of this key, or else of the nearest table round it. TOML's parser keeps none."""
        lines: dict[tuple[str | int, ...], int] = {}
        table: tuple[str | int, ...] = ()
        counts: dict[object, Iterator[int]] = defaultdict(count)
        for number, (line, quoting) in enumerate(_lines(self.source), 1):
            heading = re.match(r"\s*(\[\[?)\s*([\w-]+)\s*\]", line)
            key = re.match(r"""\s*["']?([\w-]+)["']?\s*=""", line)
            if heading and not quoting:
                table = (plain_key(heading[2]),)
                lines.setdefault(table, number)
                if heading[1] == "[[":
                    table += (next(counts[table]),)
                    lines[table] = number
            elif key and not quoting:
                lines.setdefault((*table, plain_key(key[1])), number)
        nearest = (self.path[:n] for n in range(len(self.path), 0, -1))
        return next((lines[path] for path in nearest if path in lines), None)


def plain_key(key: str) -> str:
    return key.casefold().replace("-", "_")


def plain_word(word: str) -> str:
    """A keyword without capitals, wide letters or a full stop."""
    return unicodedata.normalize("NFKC", word).casefold().strip(" .")


def plain_value(value: object) -> object:
    """A setting without the quotes that people put round numbers and truth values."""
    if not isinstance(value, str):
        return value
    word = plain_word(value)
    return int(word) if re.fullmatch(r"\d{1,9}", word) else _TRUTHS.get(word, word)


def parse_toml(place: Place) -> dict[str, Any]:
    """The whole file's table, as written."""
    nested = "This is nested far too deeply for a game: start again from “tercet design new”."
    if place.source.count(".") >= 30 and re.search(_DEEP_KEY, place.source):
        place.refuse(nested)
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(place.source)
        return tomllib.loads("\n".join(starmap(_straightened, _lines(place.source))))
    except RecursionError:
        place.refuse(nested)
    except tomllib.TOMLDecodeError as error:
        lines = place.source.rstrip().split("\n")
        found = re.search(r"at line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        advice = next(words for sign, words in _SYNTAX if re.search(sign, str(error)))
        shown = quoted(lines[number - 1].strip())
        raise FileError(f"{place.file}, line {number}: {shown} cannot be read. {advice}") from None
    except ValueError:
        place.refuse("A number here is far too long: shorten it.")


def _lines(source: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it starts inside a string of several lines."""
    opened = ""
    for line in source.split("\n"):
        yield line, bool(opened)
        for mark in re.findall("\"{3}|'{3}", line):
            opened = "" if mark == opened else opened or mark


def _straightened(line: str, quoting: bool) -> str:
    if quoting:
        return line
    if line.startswith("```"):  # Copied from a web page or a chat, fence and all.
        return ""
    line = line.translate(_SPACES)
    return line if '"' in line else line.translate(_QUOTES)
