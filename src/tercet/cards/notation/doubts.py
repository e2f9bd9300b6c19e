"""What a reader should be told about text that may not mean what it was taken for."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from tercet.cards.notation.lines import Line
from tercet.cards.notation.reading import Entry, Reading, UnknownWordError
from tercet.cards.notation.vocabulary import tokens
from tercet.errors import CardError, quoted
from tercet.language import _, listing, ngettext

_LONGEST_ROW = 7  # No table is laid out wider, so a longer line is a table in itself.
_MOST_NAMED = 20


def notes(reading: Reading) -> tuple[str, ...]:
    """A sentence for each thing that was passed over or joined."""
    said = []
    if titles := reading.titles:
        said.append(
            ngettext(
                "Took line {lines} for a title.",
                "Took lines {lines} for a title.",
                len(titles),
                lines=listing(titles[:_MOST_NAMED]),
            )
        )
    if reading.unused:
        said.append(
            _(
                "These columns were left out: {columns}. If one is a feature, the answer may be "
                "wrong: give it the deck's own name and words.",
                columns=listing(map(quoted, reading.unused[:_MOST_NAMED])),
            )
        )
    return (*said, *several_tables(reading.entries))


def several_tables(entries: list[Entry]) -> list[str]:
    """A sentence, if the cards fall into groups that are set further apart than their lines are."""
    cards = Counter(entry.line for entry in entries)
    usual = min((below - above for above, below in pairwise(cards)), default=0)
    groups: Counter[int] = Counter()
    start = above = 0
    for line, count in cards.items():
        if not start or line - above > usual or min(count, cards[above]) > _LONGEST_ROW:
            start = line
        groups[start] += count
        above = line
    starts = [start for start, count in groups.items() if count >= 3]
    if len(starts) < 2:
        return []
    return [
        _(
            "The groups that start on lines {lines} were read as one table. If they are separate "
            "tables, give them one at a time.",
            lines=listing(starts[:_MOST_NAMED]),
        )
    ]


def strange_words(
    best: Reading, readings: Iterable[Reading], lines: list[Line]
) -> tuple[Entry, CardError] | None:
    """Advice about the deck that some text resembles, when little but its digits was understood."""
    unknown = [entry for entry in best.entries if isinstance(entry.card, UnknownWordError)]
    words = {word for line in lines for word in tokens(line.text) if not word.isdigit()}
    if len(unknown) < 2 or words & best.known.meanings.keys():
        return None
    chunks = [tokens(chunk) for line in lines for chunk in re.split(r"[\s,;]+", line.text)]
    cards = [chunk for chunk in chunks if len(chunk) > 1] or [tokens(line.text) for line in lines]
    width = Counter(map(len, cards)).most_common(1)[0][0]
    deck = next((reading.deck for reading in readings if reading.width == width), None)
    if deck is None:
        return None
    wanted = listing(f"{f.name} ({listing(f.values, 'or')})" for f in deck.features)
    return unknown[0], CardError(
        f"is not a word of the {len(deck.cards)}-card deck, which these cards resemble. Give each "
        f"card's {wanted}, or write a letter for each and give their order with --notation"
    )
