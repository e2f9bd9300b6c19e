"""The layout of a list of cards: its lines and cells, and a spreadsheet's header if it has one."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from tercet.cards.notation.vocabulary import Vocabulary, phrase, tokens
from tercet.errors import CardError
from tercet.language import _

_DELIMITERS = ",;\t|"
_CELL = re.compile(f"[^{_DELIMITERS}]+")
# A hash also starts a card's number, a column's name, a colour and errors such as #N/A and #REF!.
_NO_COMMENT = r"[0-9,;\t]|(?:[0-9a-fA-F]{3}){1,2}\b|N/A|[A-Z/0]+[!?]"
_COMMENT = re.compile(rf"(^|\s)(#(?!{_NO_COMMENT})|//).*|^\"?sep=.*")
_THEN_A_CARD = r"(?=.*([^\W\d]|[0-9:]{3}))"
_BULLET = re.compile(r"^\W*(card\s*)?[0-9]{1,3}([.:]\s|\))" + _THEN_A_CARD, re.IGNORECASE)
_LEADING_NUMBER = re.compile(r"\W*([0-9]+)\W+" + _THEN_A_CARD)
# One card may be spread over lines: between brackets, as in JSON, or as an item of YAML.
_SPREAD = re.compile(r"\{[^{}]*\}|\[[^\[\]{}]*\]|^ *- +\w+:.*(?:\n +\w+:.*)+", re.MULTILINE)
_WHOLE_CARDS = {"card", "cards", "code", "id", "card id", "card code", "label", "description"}
_LINES_ABOVE_A_HEADER = 20
MOST_COLUMNS = 200
LONGEST_ROW = 7  # No table is laid out wider, so a longer line is a table in itself.


class Line(Struct, frozen=True):
    """Something written. Under a header that names the features, there is a cell for each."""

    number: int
    text: str
    cells: Sequence[str]


class Column(Struct, frozen=True):
    heading: str
    cells: list[str]


class Sheet(Struct, frozen=True):
    """The lines under a header. `by_feature` says that their cells are in the deck's order."""

    above: list[Line]
    lines: list[Line]
    by_feature: bool
    named: int  # How many of the deck's features the header names.
    unused: list[Column]  # The other columns that could be features.


def free_lines(text: str, base: int = 3) -> list[Line]:
    """The lines that say something, less comments and any numbering down the side."""
    text = "\n".join(_COMMENT.sub("", line) for line in text.split("\n"))
    text = _SPREAD.sub(lambda card: card[0].replace("\n", " ") + "\n" * card[0].count("\n"), text)
    said = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if tokens(line)]
    leads = {n: lead for n, line in said if (lead := _LEADING_NUMBER.match(line[:200]))}
    # A feature has only `base` values, so a count beyond them cannot be part of the cards.
    counted = len(leads) > max(3, base) and all(
        lead[1] == str(i) for i, lead in enumerate(leads.values(), 1)
    )
    lines = []
    for n, line in said:
        rest = line[leads[n].end() :] if counted and n in leads else _BULLET.sub("", line)
        lines.append(Line(n, rest, _CELL.findall(rest)))
    return lines


def sheet(text: str, free: list[Line], known: Vocabulary) -> Sheet | None:
    """The columns that describe cards, if one of the first lines is a header."""
    lines = text.split("\n")
    for i, line in enumerate(free[:-1][:_LINES_ABOVE_A_HEADER]):
        header = lines[line.number - 1]
        delimiter = max(" " + _DELIMITERS, key=lambda d: header.count(d) if d != " " else 0)
        headings = next(_rows([header], delimiter, 0)).cells
        names = list(map(phrase, headings))
        if any(name in known.meanings and name not in known.names for name in names):
            return None
        named = len({known.names[name] for name in names if name in known.names})
        by_feature = named > 1
        whole = [n for n, name in enumerate(names) if name in _WHOLE_CARDS]
        if not by_feature and not (whole and delimiter != " " and _are_headings(names)):
            continue
        rows = list(_rows(lines[line.number :], delimiter, line.number))
        rows = [row for row in rows if list(map(phrase, row.cells)) != names]
        widths = {len(row.cells) for row in rows}
        if (delimiter == " " or not by_feature) and widths != {len(names)}:
            continue  # It only looked like a header.
        if by_feature:
            columns = _columns(names, rows, known)
        else:  # Of "id" and "card", one may be a mere count.
            columns = [max(whole, key=lambda n: sum(len(_cell(row, n)) for row in rows))]
        picked = [Line(row.number, row.text, [_cell(row, n) for n in columns]) for row in rows]
        filled = [row for row in picked if tokens(" ".join(row.cells))]
        kept = {row.number for row in filled}
        unused = _unused(headings, [row for row in rows if row.number in kept], columns)
        return Sheet(free[:i], filled, by_feature, named, unused)
    return None


def _unused(headings: Sequence[str], rows: list[Line], used: Sequence[int | None]) -> list[Column]:
    """The other columns that, as features, could spoil a match: some cells alike, but not all."""
    columns = zip_longest(*(row.cells[:MOST_COLUMNS] for row in rows), fillvalue="")
    folded = ([cell.strip().casefold() for cell in cells] for cells in columns)
    return [
        Column((headings[n].strip() if n < len(headings) else "") or str(n + 1), cells)
        for n, cells in enumerate(folded)
        if n not in used and 1 < len(set(cells)) < len(rows)
    ]


def _are_headings(names: list[str]) -> bool:
    """Not "card, card, card" or "Cards, week 4", under which every column may hold cards."""
    filled = list(filter(None, names))
    return len(set(filled)) == len(filled) > 1 and not re.search("[0-9]", "".join(filled))


def _rows(lines: list[str], delimiter: str, before: int) -> Iterator[Line]:
    if delimiter == " ":
        lines = [" ".join(line.split()) for line in lines]
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            text = lines[start].strip()
            if not before or tokens(_COMMENT.sub("", text)):
                yield Line(before + start + 1, text, cells)
            start = reader.line_num
    except csv.Error:
        message = _("Line {number} is too long: look for a stray quote.", number=before + start + 1)
        raise CardError(message) from None


def _cell(row: Line, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def _columns(names: list[str], rows: list[Line], known: Vocabulary) -> list[int | None]:
    """Each feature's column: one that bears its name, or failing that one full of its words."""

    def sense(feature: int, column: int) -> int:
        cells = [phrase(_cell(row, column)) for row in rows[:50]]
        digits = set("0123"[: known.deck.base]) if "0" in cells else set()
        return sum(cell in digits or bool(known.values(feature, cell)) for cell in cells)

    columns: list[int | None] = []
    for i in range(len(known.deck.features)):
        named = [n for n, name in enumerate(names) if known.names.get(name) == i]
        unnamed = (n for n, name in enumerate(names) if name not in known.names)
        fitting = named or [
            n for n in unnamed if n not in columns and 2 * sense(i, n) > len(rows[:50])
        ]
        columns.append(max(fitting, key=lambda n: (sense(i, n), n), default=None))
    return columns
