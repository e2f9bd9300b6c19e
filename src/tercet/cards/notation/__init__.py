"""Reading cards as people write them: in words, as ids, numbers or codes, or in a spreadsheet."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.notation import doubts
from tercet.cards.notation.codes import Order
from tercet.cards.notation.dots import dot_lines, read_dots
from tercet.cards.notation.lines import Line, free_lines
from tercet.cards.notation.reading import Entry, Reading, UnknownWordError
from tercet.cards.notation.translating import in_english
from tercet.cards.notation.vocabulary import Vocabulary, phrase, tokens
from tercet.errors import AmbiguousCardError, CardError, quoted
from tercet.language import listing

LONGEST_TEXT = 200_000
MOST_WORDS = 10_000
MOST_LINES = 2_000


class Candidate(Struct, frozen=True):
    """A deck that some text may be about, and whether its cards bear numbers."""

    name: str
    deck: Deck
    numbered: bool = False


class Written(Struct, frozen=True):
    """Distinct cards of the named candidate, and notes on what was passed over."""

    name: str
    cards: Cards
    notes: tuple[str, ...]


def read(
    text: str,
    candidates: Sequence[Candidate],
    notation: str | None = None,
    *,
    guessed: bool = False,
) -> Written:
    """Read cards of whichever deck makes most sense of the text; on a tie, the earlier one.

    `notation` names the features in the order that codes give them. If the deck is `guessed`, the
    cards may have a feature that it lacks.
    """
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES or len(tokens(text)) > MOST_WORDS:
        raise CardError(
            f"That is over the limit of {LONGEST_TEXT:,} characters, {MOST_WORDS:,} words or "
            f"{MOST_LINES:,} lines: give only the cards."
        )
    decks = tuple(candidate.deck for candidate in candidates)
    text, notation = in_english(text, decks), notation and in_english(notation[:1000], decks)
    if candidates[0].deck.dotted:  # Such a deck is never guessed, so it is the only candidate.
        return _dots(candidates[0], dot_lines(text), notation)
    lines = free_lines(text, candidates[0].deck.base)
    readings = {}
    for candidate, order in _orders(candidates, notation):
        readings[candidate.name] = Reading(candidate.deck, candidate.numbered, order)
        readings[candidate.name].read(text, lines)
    rank = {name: (reading.sense, -reading.faults) for name, reading in readings.items()}
    tied = {name: readings[name] for name in rank if rank[name] == max(rank.values())}
    name, best = next(iter(tied.items()))
    many_lines = bool(lines) and lines[-1].number > 1
    if len(readings) > 1 and (strange := doubts.strange_words(best, readings.values(), lines)):
        raise _error(*strange, many_lines)
    if not best.sense and len(readings) > 1 and best.entries:
        forms = "Trios numbers (4), ids of 0s, 1s and 2s (0120), codes (3DTG) or words"
        raise _error(best.entries[0], CardError(f"is not a card: use {forms}"), many_lines)
    cards = _cards(best.entries, many_lines)
    if len(tied) > 1 and all(isinstance(each.entries[0].code, str) for each in tied.values()):
        fits = [f"“{r.deck.label(str(r.entries[0].card))}” in {n}" for n, r in tied.items()]
        fault = AmbiguousCardError(f"could be {listing(fits, 'or')}: say which with --game")
        raise _error(best.entries[0], fault, many_lines)
    doubts.refuse_columns(best, cards, guessed)
    return Written(name, cards, doubts.notes(best))


def _dots(candidate: Candidate, lines: list[Line], notation: str | None) -> Written:
    if notation is not None:
        raise CardError("Dots go by their numbers, so leave the notation out.")
    many_lines = bool(lines) and lines[-1].number > 1
    cards = candidate.deck.cards
    numbers = {str(n): card for n, card in enumerate(cards, 1)} if candidate.numbered else {}
    words = [(line.number, word) for line in lines for word in tokens(line.text)]
    if all(word.isdecimal() and len(word) < 3 for _, word in words) and numbers:
        fault = CardError(f"is not a card: they are numbered 1 to {len(cards)}")
        entries = [Entry(line, word, numbers.get(word, fault)) for line, word in words]
    else:
        entries = read_dots(candidate.deck, lines)
    return Written(candidate.name, _cards(entries, many_lines), ())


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
        nearest = min(
            orders, key=lambda c: (abs(len(c.deck.features) - len(names)), orders[c].count(-1))
        )
        wanted = ",".join(feature.name for feature in nearest.deck.features)
        raise CardError(
            f"A notation names each feature once, as in {wanted}: not {quoted(notation)}."
        )
    return [(candidate, orders[candidate]) for candidate in whole]


def _cards(entries: list[Entry], many_lines: bool) -> Cards:
    if not entries:
        raise CardError("There are no cards here: write some, such as “2 red striped ovals”.")
    faults = [(entry, entry.card) for entry in entries if isinstance(entry.card, CardError)]
    # Causes come first: a slip can leave other codes ambiguous, or the rest of its card short.
    faults.sort(
        key=lambda fault: (
            isinstance(fault[1], AmbiguousCardError),
            fault[0].line,
            not isinstance(fault[1], UnknownWordError),
        )
    )
    if faults:
        raise _error(*faults[0], many_lines)
    doubts.refuse_several_tables(entries)
    seen: dict[Card, Entry] = {}
    for entry in entries:
        first = seen.setdefault(str(entry.card), entry)
        if first is not entry:
            where = f"repeats the card on line {first.line}" if many_lines else "is named twice"
            raise _error(entry, CardError(f"{where}: give each card once"), many_lines)
    return tuple(seen)


def _error(entry: Entry, fault: CardError, many_lines: bool) -> CardError:
    sentence = f"{f'Line {entry.line}: ' if many_lines else ''}{quoted(entry.text, 60)} {fault}"
    kind = AmbiguousCardError if isinstance(fault, AmbiguousCardError) else CardError
    return kind(sentence if sentence.endswith((".", "?")) else f"{sentence}.")
