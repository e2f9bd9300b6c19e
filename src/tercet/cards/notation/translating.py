"""Putting the card words of the reader's language into English, which the notations then read."""

import re
import unicodedata
from collections.abc import Iterator

from tercet.cards import labels
from tercet.cards.deck import Deck
from tercet.language import PLAIN, cached, current, speaking

_SIGNS = {"、": ",", "،": ",", ",": ",", "؛": ";", ";": ";", "。": "."}
_LETTER = r"[^\W\d_\u2e80-\u9fff]"  # Chinese has no spaces, so its words need no edges.
_PUT = "\ue000"  # Marks where English was put in.


def in_english(text: str, decks: tuple[Deck, ...]) -> str:
    """Case and accents do not matter. Lines stay as they are, and so does any other word."""
    if current().language is PLAIN.language:
        return text
    english, pattern = _dictionary(decks)
    text = "".join(map(_plain_sign, text))
    origins = [at for at, character in enumerate(text) for _ in _folded(character)] + [len(text)]
    parts, done = [], 0
    for match in pattern.finditer("".join(map(_folded, text))):
        start, end = origins[match.start()], origins[match.end()]
        word = english[" ".join(match[0].split())]
        parts += [text[done:start], text[start:end] if word is None else f"{_PUT}{word}{_PUT}"]
        done = end
    # A noun that implies its number may have the figure before it too.
    whole = re.sub(rf"([1-6])[ {_PUT}]+\1(?= [a-z])", r"\1", "".join(parts) + text[done:])
    return re.sub(f" *{_PUT}[ {_PUT}]*", " ", whole)


def _plain_sign(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    return _SIGNS.get(unicodedata.normalize("NFKC", character), character)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


@cached(8)
def _dictionary(decks: tuple[Deck, ...]) -> tuple[dict[str, str | None], re.Pattern[str]]:
    """The English for each phrase, or None for a designer's own, and a pattern that finds them."""
    english: dict[str, str | None] = {}
    for said, meaning in _phrases(decks):
        key = " ".join(_folded("".join(map(_plain_sign, said))).split())
        if len(key) > 1 or not key.isascii():  # A Latin letter alone is part of a code.
            english[key] = meaning
    choices = (
        (f"(?<!{_LETTER})" if re.match(_LETTER, key) else "")
        + r"[^\S\n]+".join(map(re.escape, key.split()))
        + (f"(?!{_LETTER})" if re.match(_LETTER, key[-1]) else "")
        for key in sorted(english, key=len, reverse=True)
    )
    return english, re.compile("|".join(choices) or "(?!)")


def _phrases(decks: tuple[Deck, ...]) -> Iterator[tuple[str, str | None]]:
    """Where a phrase comes twice, the later meaning holds."""
    features = {feature: None for deck in decks for feature in deck.features}
    yield from ((word, "") for word in labels.fillers())
    yield from ((feature.label, feature.name) for feature in features)
    for feature in features:
        for look in feature.looks:
            yield from labels.spellings(feature.draw, look)
    for feature in features:
        if feature.values != feature.looks or feature.draw in ("word", "picture"):
            yield from ((word, None) for word in (feature.name, *feature.values))
    # A language may leave a label's figure out, and let the noun say how many.
    for deck in decks:
        if deck.dotted or any(feature.values != feature.looks for feature in deck.features):
            continue
        for card in deck.cards:
            said = deck.label(card)
            with speaking(PLAIN):
                meaning = deck.label(card)
            if meaning[0].isdigit() and meaning[0] not in said:
                yield said, meaning
