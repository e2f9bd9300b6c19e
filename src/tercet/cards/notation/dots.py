"""Cards of dots, written as ids (101100) or by their dots' numbers or colours (dots 1 3 4, 134)."""

import re

from tercet.cards import labels
from tercet.cards.deck import Card, Deck
from tercet.cards.notation.faults import Entry, Fault, no_such_number
from tercet.cards.notation.lines import free_lines
from tercet.cards.notation.vocabulary import phrase, tokens
from tercet.language import N_

_OPENERS = ("dot", "dots")
_AND = re.compile("and|[a-z]")  # Translating leaves a word of one letter, as in "1 y 3".
_LISTED = re.compile(r"\bdots +[0-9]( *, *[0-9]\b)+", re.IGNORECASE)


def read_dots(deck: Deck, numbered: bool, text: str) -> list[Entry]:
    """A card is its number, or one id, or all that a cell holds, or all that follows "dots"."""
    # The commas of "dots 1, 3 and 4" are inside one card.
    lines = free_lines(_LISTED.sub(lambda card: card[0].replace(",", " "), text), base=2)
    said = [(line.number, word) for line in lines for word in tokens(line.text)]
    if numbered and all(word.isdecimal() and len(word) < 3 for _line, word in said):
        cards = {str(n): card for n, card in enumerate(deck.cards, 1)}
        return [Entry(line, word, cards.get(word) or no_such_number(deck)) for line, word in said]
    entries = []
    for line in lines:
        cells = [tokens(cell) for cell in line.cells]
        spread = [word for cell in cells for word in cell]
        if len(spread) == len(deck.features) and set(spread) <= {"0", "1"}:
            cells = [["".join(spread)]]
        for words in (words for cell in cells for words in _split(deck, cell)):
            entries.append(Entry(line.number, " ".join(words), _card(deck, words)))
    return entries


def _split(deck: Deck, cell: list[str]) -> list[list[str]]:
    if any(len(word) > 1 for word in cell) and all(word.isdigit() for word in cell):
        return [[word] for word in cell]
    cards: list[list[str]] = []
    for word in cell:
        if not cards or (word in _OPENERS and cell[0] in _OPENERS):
            cards.append([])
        cards[-1].append(word)
    return cards


def _card(deck: Deck, words: list[str]) -> Card | Fault:
    width = len(deck.features)
    if len(words) == 1 and len(words[0]) == width and set(words[0]) <= {"0", "1"}:
        card = words[0]
    else:
        places = {phrase(feature.values[1]): i for i, feature in enumerate(deck.features)}
        places |= {str(i + 1): i for i in range(width)}
        said = [word for word in words if word not in _OPENERS and not _AND.fullmatch(word)]
        named = [places.get(each) for word in said for each in (word if word.isdigit() else [word])]
        if None in named or len(set(named)) < len(named):
            message = N_(
                "{text} is not a card: write an id of {width} digits, each 0 or 1, or name each of "
                "its dots once, as in “{example}”."
            )
            return Fault(message, width=width, example=labels.dots((1, 3)))
        card = "".join("1" if i in named else "0" for i in range(width))
    return card if card in deck.cards else Fault(N_("{text} is not a card of this deck."))
