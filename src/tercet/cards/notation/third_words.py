"""Reading a word that the deck lacks, such as "blue", where only one value is left for it."""

from difflib import get_close_matches
from itertools import permutations

from tercet.cards.deck import Deck
from tercet.cards.notation.codes import Order
from tercet.cards.notation.lines import Line
from tercet.cards.notation.reading import Reading
from tercet.cards.notation.vocabulary import Meaning, forms

_MOST_WORDS = 3
_NO_VALUE = {"nan", "null", "none", "undefined", "unknown", "missing", "lost", "error", "ref"}


def best_reading(
    deck: Deck, numbered: bool, order: Order | None, text: str, lines: list[Line]
) -> Reading:
    """A reading with no fault, if all such give the same cards; or else the plain one."""
    first = Reading(deck, numbered, order, {}).read(text, lines)
    features, meanings = deck.features, first.known.meanings
    strange = {word for word in first.said if word not in meanings and len(word) > 2}
    strange = {word for word in strange if word.isalpha() and word not in _NO_VALUE}
    strange -= {plural for word in strange for plural in forms(word)[1:]}
    too_many = len(first.entries) > len(features) * len(deck.cards)
    if not first.faults or too_many or len(strange) > _MOST_WORDS:
        return first
    known = {word: meanings[word] for word in first.said if word in meanings}
    vague = {word: meant for word, meant in known.items() if len(dict(meant)) < len(meant)}
    named = {meaning for word in known.keys() - vague for meaning in known[word]}
    settled = {word: min(meant - named) for word, meant in vague.items() if len(meant - named) == 1}
    left: list[Meaning] = []
    for i, feature in enumerate(features):
        unnamed = {(i, value) for value in range(deck.base)} - named - {*settled.values()}
        if len(unnamed) == 1 and feature.draw != "number":
            left += unnamed

    def could_be(word: str, meaning: Meaning) -> bool:
        """Not if it looks like a slip for another of the feature's values."""
        feature = features[meaning[0]]
        words = [word.casefold() for word in (*feature.values, *feature.words)]
        near = get_close_matches(word[:80], words, n=1)
        return not near or words.index(near[0]) % len(feature.values) == meaning[1]

    guesses = (
        settled | dict(zip(sorted(strange), values, strict=True))
        for values in permutations(left, len(strange))
        if all(map(could_be, sorted(strange), values))
    )
    again = (Reading(deck, numbered, order, taken).read(text, lines) for taken in guesses if taken)
    sound = [reading for reading in again if not reading.faults]
    agreed = len({tuple(entry.card for entry in reading.entries) for reading in sound}) == 1
    return sound[0] if agreed else first
