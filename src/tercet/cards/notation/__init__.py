"""Reading cards as people write them: in words, as ids, numbers or codes, or in a spreadsheet."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.notation import doubts
from tercet.cards.notation.codes import Order
from tercet.cards.notation.dots import read_dots
from tercet.cards.notation.faults import Ambiguity, Entry, Fault, Source, UnknownWord
from tercet.cards.notation.lines import free_lines
from tercet.cards.notation.lists import as_lines
from tercet.cards.notation.third_words import best_reading
from tercet.cards.notation.translating import in_english
from tercet.cards.notation.vocabulary import Vocabulary, phrase, tokens
from tercet.errors import CardError, quoted
from tercet.language import N_, _, listing, spelled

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
            _(
                "That is over the limit of {characters} characters, {words} words or {lines} "
                "lines: give only the cards.",
                characters=spelled(LONGEST_TEXT),
                words=spelled(MOST_WORDS),
                lines=spelled(MOST_LINES),
            )
        )
    decks = tuple(candidate.deck for candidate in candidates)
    typed, first_item = as_lines(text)
    text, notation = in_english(typed, decks), notation and in_english(notation[:1000], decks)
    source = Source(typed.split("\n"), text.split("\n"), first_item)
    if (first := candidates[0]).deck.dotted:  # Such a deck is never guessed, so there is no other.
        if notation is not None:
            raise CardError(_("Dots go by their numbers, so leave the notation out."))
        return Written(first.name, _cards(read_dots(first.deck, first.numbered, text), source), ())
    lines = free_lines(text, first.deck.base)
    readings = {
        candidate.name: best_reading(candidate.deck, candidate.numbered, order, text, lines)
        for candidate, order in _orders(candidates, notation)
    }
    rank = {name: (reading.sense, -reading.faults) for name, reading in readings.items()}
    tied = {name: readings[name] for name in rank if rank[name] == max(rank.values())}
    name, best = next(iter(tied.items()))
    if len(readings) > 1 and (strange := doubts.strange_words(best, readings.values(), lines)):
        raise source.refusal(*strange)
    if not best.sense and len(readings) > 1 and best.entries:
        message = N_(
            "{text} is not a card: use Trios numbers (4), ids of 0s, 1s and 2s (0120), codes "
            "(3DTG) or words."
        )
        raise source.refusal(best.entries[0], Fault(message))
    cards = _cards(best.entries, source)
    if len(tied) > 1 and all(isinstance(each.entries[0].code, str) for each in tied.values()):
        fits = [
            _("“{card}” in {game}", card=each.deck.label(str(each.entries[0].card)), game=game)
            for game, each in tied.items()
        ]
        message = N_("{text} could be {cards}: say which with --game.")
        raise source.refusal(best.entries[0], Ambiguity(message, cards=listing(fits, "or")))
    best.titles = [line for line in best.titles if line >= first_item]  # Not a list's keys.
    doubts.refuse_columns(best, cards, guessed)
    return Written(name, cards, doubts.notes(best))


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
        wanted = ",".join(feature.label for feature in nearest.deck.features)
        raise CardError(
            _(
                "A notation names each feature once, as in {example}: not {typed}.",
                example=wanted,
                typed=quoted(notation),
            )
        )
    return [(candidate, orders[candidate]) for candidate in whole]


def _cards(entries: list[Entry], source: Source) -> Cards:
    if not entries:
        raise CardError(_("There are no cards here: write some, such as “2 red striped ovals”."))
    faults = [(entry, entry.card) for entry in entries if isinstance(entry.card, Fault)]
    # Causes come first: a slip can leave other codes ambiguous, or the rest of its card short.
    faults.sort(
        key=lambda fault: (
            isinstance(fault[1], Ambiguity),
            fault[0].line,
            not isinstance(fault[1], UnknownWord),
        )
    )
    if faults:
        raise source.refusal(*faults[0])
    doubts.refuse_several_tables(entries)
    seen: dict[Card, Entry] = {}
    for entry in entries:
        first = seen.setdefault(str(entry.card), entry)
        if first is not entry:
            message = (
                N_("{text} repeats the card on line {line}: give each card once.")
                if source.has_lines
                else N_("{text} is named twice: give each card once.")
            )
            raise source.refusal(entry, Fault(message, line=first.line))
    return tuple(seen)
