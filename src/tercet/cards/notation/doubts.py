"""Refusing text that may not mean what it would be taken for, and noting what was passed over."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from tercet.cards.deck import Cards
from tercet.cards.notation.faults import Entry, Fault, UnknownWord, with_values
from tercet.cards.notation.lines import LONGEST_ROW, Column, Line
from tercet.cards.notation.reading import Reading
from tercet.cards.notation.vocabulary import phrase, tokens
from tercet.cards.rule import matches
from tercet.errors import DoubtError, quoted
from tercet.language import N_, _, listing, plural

_MOST_NAMED = 20
_NAMES_A_TABLE = re.compile(r"(board|table|deal|round|puzzle|game|sheet) ?(id|no|number)?")
_NO_FEATURE = re.compile(r"row|col|column|pos|position|x|y|notes?|comments?|date|day|player")


def notes(reading: Reading) -> tuple[str, ...]:
    """A sentence for each thing that was passed over, or taken for another."""
    said = []
    if titles := reading.titles:
        said.append(
            plural(
                "Took line[s] {lines} for a title.",
                len(titles),
                lines=listing(titles[:_MOST_NAMED]),
            )
        )
    if reading.unused:
        headings = [quoted(column.heading) for column in reading.unused[:_MOST_NAMED]]
        said.append(_("These columns were left out: {columns}.", columns=listing(headings)))
    if taken := reading.taken:
        features = reading.deck.features
        values = listing(quoted(features[i].words[value]) for i, value in sorted(taken.values()))
        said.append(_("Took {word} for {value}.", word=listing(map(quoted, taken)), value=values))
    if reading.from_one:
        said.append(_("Counted the digits from 1."))
    return tuple(said)


def refuse_columns(reading: Reading, cards: Cards, guessed: bool) -> None:
    """No answer may depend on leaving out a column that could be a feature, or name a table."""
    for column in reading.unused:
        if _NAMES_A_TABLE.fullmatch(phrase(column.heading)):
            raise DoubtError(
                _(
                    "The column {column} seems to name several tables. Give one table at a time, "
                    "or delete the column to join them.",
                    column=quoted(column.heading),
                )
            )
        if guessed and _could_spoil(column, cards):
            raise DoubtError(
                _(
                    "The column {column} would change the answer if it is a feature. If it is, "
                    "give it the deck’s own name and words. If not, delete it.",
                    column=quoted(column.heading),
                )
            )


def _could_spoil(column: Column, cards: Cards) -> bool:
    """Whether it has three values, but for a slip or two, and some match has two and one."""
    cells = column.cells
    usual = sum(count for _cell, count in Counter(cells).most_common(3))
    if _NO_FEATURE.fullmatch(phrase(column.heading)) or 4 * usual < 3 * len(cells):
        return False
    if len(cells) != len(cards):  # Its rows cannot be paired with the cards.
        return True
    return any(len({cells[i] for i in match}) == 2 for match in matches(cards))


def refuse_several_tables(entries: list[Entry]) -> None:
    """Cards may not fall into groups that are set further apart than their lines are."""
    cards = Counter(entry.line for entry in entries)
    usual = min((below - above for above, below in pairwise(cards)), default=0)
    groups: Counter[int] = Counter()
    start = above = 0
    for line, count in cards.items():
        if not start or line - above > usual or min(count, cards[above]) > LONGEST_ROW:
            start = line
        groups[start] += count
        above = line
    starts = [start for start, count in groups.items() if count >= 3]
    if len(starts) > 1:
        raise DoubtError(
            _(
                "The groups that start on lines {lines} look like separate tables. Give one at a "
                "time or, to join them, put a card on each line with no line between.",
                lines=listing(starts[:_MOST_NAMED]),
            )
        )


def strange_words(
    best: Reading, readings: Iterable[Reading], lines: list[Line]
) -> tuple[Entry, Fault] | None:
    """Advice about the deck that some text resembles, when little but its digits was understood."""
    unknown = [entry for entry in best.entries if isinstance(entry.card, UnknownWord)]
    words = {word for line in lines for word in tokens(line.text) if not word.isdigit()}
    if len(unknown) < 2 or words & best.known.meanings.keys():
        return None
    chunks = [tokens(chunk) for line in lines for chunk in re.split(r"[\s,;]+", line.text)]
    cards = [chunk for chunk in chunks if len(chunk) > 1] or [tokens(line.text) for line in lines]
    width = Counter(map(len, cards)).most_common(1)[0][0]
    deck = next((reading.deck for reading in readings if reading.width == width), None)
    if deck is None:
        return None
    message = N_(
        "{text} is not a word of the {size}-card deck, which these cards resemble. Give each "
        "card's {features}, or write a letter for each and give their order with --notation."
    )
    return unknown[0], Fault(message, size=len(deck.cards), features=with_values(deck.features))
