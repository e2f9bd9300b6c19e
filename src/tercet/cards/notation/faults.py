"""What was written as a card, what can be wrong with it, and saying so with its place."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tercet.cards.deck import Card, Deck, Feature
from tercet.errors import AmbiguousCardError, CardError, quoted, remedy
from tercet.language import N_, _, listing


class Fault:
    """A message about `{text}`, which is worded only if it is shown."""

    error = CardError

    def __init__(self, message: str, **places: object) -> None:
        self.message, self.places = message, places

    def about(self, text: str) -> str:
        return _(self.message, text=quoted(text, 60), **self.places)


class Ambiguity(Fault):
    error = AmbiguousCardError


class UnknownWord(Fault):
    def __init__(self, word: str, deck: Deck) -> None:
        super().__init__(N_("{text} is not a word of this deck."))
        self.word, self.deck = word, deck

    def about(self, text: str) -> str:
        words = [word for feature in self.deck.features for word in feature.words]
        return f"{super().about(text)} {remedy(self.word, words)}"


class Entry(Struct):
    """Something written as a card."""

    line: int
    text: str
    card: Card | Fault = ""
    code: Sequence[str] = ()


class Source(Struct, frozen=True):
    """The lines as they were typed, and as they were read, which is in English.

    If they were made from a list, such as JSON's, its first card is on `first_item`.
    """

    typed: list[str]
    read: list[str]
    first_item: int = 0

    @property
    def has_lines(self) -> bool:
        return not self.first_item and any(map(str.strip, self.typed[1:]))

    def refusal(self, entry: Entry, fault: Fault) -> CardError:
        text, typed = entry.text, self.typed[entry.line - 1]
        if typed != self.read[entry.line - 1] and text.casefold() not in typed.casefold():
            text = typed.strip()
        reason = fault.about(text)
        if 0 < self.first_item <= entry.line:
            number = entry.line - self.first_item + 1
            reason = _("Item {number}: {reason}", number=number, reason=reason)
        elif self.has_lines:
            reason = _("Line {number}: {reason}", number=entry.line, reason=reason)
        return fault.error(reason)


def one_of(deck: Deck, cards: set[Card]) -> Card | Ambiguity:
    """The card that something means, if it can mean only one."""
    if len(cards) == 1:
        return min(cards)
    labels = [f"“{deck.label(card)}”" for card in sorted(cards)]
    return Ambiguity(
        N_(
            "{text} could be {cards}: use the deck’s own words or, in a command, name the features "
            "in order with --notation."
        ),
        cards=listing(labels if len(labels) <= 6 else [*labels[:5], "…"], "or"),
    )


def no_such_number(deck: Deck) -> Fault:
    return Fault(N_("{text} is not a card: they are numbered 1 to {last}."), last=len(deck.cards))


def with_values(features: Iterable[Feature]) -> str:
    """As in "colour (red, green or purple) and shading (solid, striped or open)"."""
    return listing(f"{feature.label} ({listing(feature.words, 'or')})" for feature in features)
