"""Reading cards as people write them: in words, as ids, numbers or codes, or in a spreadsheet."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.notation.codes import Order
from tercet.cards.notation.lines import free_lines
from tercet.cards.notation.reading import Entry, Reading, UnknownWordError
from tercet.cards.notation.vocabulary import Vocabulary, phrase
from tercet.errors import AmbiguousCardError, CardError, listing, quoted

LONGEST_TEXT = 200_000


class Candidate(Struct, frozen=True):
    """A deck that some text may be about, and whether its cards bear numbers."""

    name: str
    deck: Deck
    numbered: bool = False


class Written(Struct, frozen=True):
    """Distinct cards of the named candidate, and the lines above them that were passed over."""

    name: str
    cards: Cards
    titles: tuple[int, ...]


def read(text: str, candidates: Sequence[Candidate], notation: str | None = None) -> Written:
    """Read cards of whichever deck makes most sense of the text; on a tie, the earlier one.

    `notation` names the features in the order that codes give them.
    """
    if len(text) > LONGEST_TEXT:
        raise CardError(f"That is over the limit of {LONGEST_TEXT:,} characters: give only cards.")
    lines = free_lines(text)
    readings = {}
    for candidate, order in _orders(candidates, notation):
        readings[candidate.name] = Reading(candidate.deck, candidate.numbered, order)
        readings[candidate.name].read(text, lines)
    rank = {name: (reading.sense, -reading.faults) for name, reading in readings.items()}
    name, *rivals = [name for name in rank if rank[name] == max(rank.values())]
    best = readings[name]
    many_lines = bool(lines) and lines[-1].number > 1
    if not best.sense and len(readings) > 1 and best.entries:
        fault = CardError("is not a card: write a number (4), an id (0120), a code (3DTG) or words")
        raise _error(best.entries[0], fault, many_lines)
    cards = _cards(best.entries, many_lines)
    if rivals and (coded := [entry for entry in best.entries if isinstance(entry.code, str)]):
        fault = AmbiguousCardError(f"could be a card of {listing([name, *rivals], 'or')}")
        raise _error(coded[0], fault, many_lines, "say which with --game")
    return Written(name, cards, tuple(best.titles))


def _orders(
    candidates: Sequence[Candidate], notation: str | None
) -> list[tuple[Candidate, Order | None]]:
    """The candidates whose features the notation names, each with the order it names them in."""
    if notation is None:
        return [(candidate, None) for candidate in candidates]
    parts = re.split("[,;]" if re.search("[,;]", notation) else r"\s", notation[:1000])
    names = list(filter(None, map(phrase, parts)))
    orders = {
        candidate: tuple(Vocabulary(candidate.deck).names.get(name, -1) for name in names[:20])
        for candidate in candidates
    }
    whole = [c for c, order in orders.items() if sorted(order) == [*range(len(c.deck.features))]]
    if not whole:
        nearest = min(orders, key=lambda c: len({*orders[c]} ^ {*range(len(c.deck.features))}))
        wanted = ",".join(feature.name for feature in nearest.deck.features)
        raise CardError(
            f"A notation names each feature once, as in {wanted}: not {quoted(notation)}."
        )
    return [(candidate, orders[candidate]) for candidate in whole]


def _cards(entries: list[Entry], many_lines: bool) -> Cards:
    if not entries:
        raise CardError("There are no cards here: write some, such as “2 red striped ovals”.")
    faults = [(entry, entry.card) for entry in entries if isinstance(entry.card, CardError)]
    if faults:
        # A misspelt word also leaves the rest of its card incomplete, and it is the cause.
        on_first_line = [fault for fault in faults if fault[0].line == faults[0][0].line]
        raise _error(
            *max(on_first_line, key=lambda fault: isinstance(fault[1], UnknownWordError)),
            many_lines,
            "write it in words, or name the features in order with --notation",
        )
    seen: dict[Card, Entry] = {}
    for entry in entries:
        first = seen.setdefault(str(entry.card), entry)
        if first is not entry:
            where = f"repeats the card on line {first.line}" if many_lines else "is named twice"
            raise _error(entry, CardError(f"{where}: give each card once"), many_lines)
    return tuple(seen)


def _error(entry: Entry, fault: CardError, many_lines: bool, way_out: str = "") -> CardError:
    sentence = f"{f'Line {entry.line}: ' if many_lines else ''}{quoted(entry.text, 60)} {fault}"
    if isinstance(fault, AmbiguousCardError):
        return AmbiguousCardError(f"{sentence}: {way_out}.")
    return CardError(sentence if sentence.endswith((".", "?")) else f"{sentence}.")
