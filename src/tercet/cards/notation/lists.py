"""Lists as programs write them, in JSON or YAML, put as the lines of a spreadsheet."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tercet.cards.notation.lines import LONGEST_ROW, MOST_COLUMNS
from tercet.errors import DoubtError, quoted
from tercet.language import _, listing

_MOST_ITEMS = 300  # No deck has so many cards.
_HOLDS_CARDS = {"cards", "board", "table", "layout"}
# Fences from a chat, lines of comment, and the comma that may follow a last item.
_ASIDES = re.compile(r"^[ \t]*+(?:```|//|#).*\n?|,(?=\s*+[\]}])", re.MULTILINE)
_YAML_ITEM = re.compile(r"^( *)- +(\w+:.*(?:\n\1 +\w+:.*)+)", re.MULTILINE)
_YAML_PAIR = re.compile(r"(\w+):(.*?)(?: #.*)?$", re.MULTILINE)
_YAML_HEADING = re.compile(r"\s*(?:---\s*)?(?:\w+:\s*)?")


def as_lines(text: str) -> tuple[str, int]:
    """A line for each item, and the number of the first. Other text comes back whole, with 0."""
    try:
        items = _items(_parsed(text))
        if len(items) > _MOST_ITEMS:
            return text, 0
        if items and all(isinstance(item, dict) for item in items):
            records = [dict(_flat(item)) for item in items]
            keys = list({key: None for record in records for key in record})[:MOST_COLUMNS]
            rows: list[list[Any]] = [
                keys,
                *([record.get(key, "") for key in keys] for record in records),
            ]
            return "\n".join(", ".join(map(_cell, row)) for row in rows), 2
        return ("\n".join(map(_line, items)), 1) if items else (text, 0)
    except RecursionError:
        return text, 0


def _parsed(text: str) -> object:
    text = _ASIDES.sub("", text)
    if (found := _YAML_ITEM.findall(text)) and _YAML_HEADING.fullmatch(_YAML_ITEM.sub("", text)):
        return [dict(_YAML_PAIR.findall(item)) for _indent, item in found]
    one_a_line = re.sub(r"\}[ \r]*\n\{", "},{", text)
    try:
        data = json.loads(text if one_a_line == text else f"[{one_a_line}]")
    except ValueError:
        return None
    plain = isinstance(data, list) and not any(isinstance(item, list | dict) for item in data)
    return None if plain else data


def _items(data: object) -> list[Any]:
    """The one list that holds the cards. If it holds short rows of them, it is a table laid out."""
    lists = list(_lists(data, ""))
    named = [(key, items) for key, items in lists if key.casefold() in _HOLDS_CARDS]
    lists = named or (lists[:1] if isinstance(data, list) else lists)
    if len(lists) > 1:
        keys = listing(quoted(key) for key, _list in lists[:6])
        raise DoubtError(_("There are several lists here: {keys}. Keep only one.", keys=keys))
    items = lists[0][1] if lists else []
    if all(isinstance(row, list) and row and isinstance(row[0], dict) for row in items):
        short = all(len(row) <= LONGEST_ROW for row in items) or len(items) == 1
        return [item for row in items for item in row] if short else []
    return items


def _lists(data: object, key: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _lists(value, name)
    elif isinstance(data, list) and data:
        yield key, data
        for item in data:
            if isinstance(item, dict):
                yield from _lists(item, key)


def _flat(record: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """An inner key gives way to an outer one. A switch such as "selected" is no feature."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from ((name, inner) for name, inner in _flat(value) if name not in record)
        elif value is not None and str(value).strip().lower() not in ("true", "false"):
            yield key, value


def _cell(value: object) -> str:
    return re.sub(r"""[,;|#/"'\s]+""", " ", str(value)).strip()


def _line(item: object) -> str:
    if not isinstance(item, list):
        return " ".join(str(item).split())
    return (" " if all(isinstance(part, int) for part in item) else ", ").join(map(_line, item))
