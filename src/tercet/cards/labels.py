"""Cards and features in the reader's words.

The grammar belongs to the catalogue. A shape's entry names its gender. Colours, shadings and the
order of the words have an entry for each gender, with a form for each number. `messages` lists
all of these from `looks.py`, so a new shape or colour needs nothing here.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce

from tercet.cards import inks
from tercet.cards.looks import COLOURS, FRAMES, MOST_DOTS, NO_DOT, NUMBERS, SHADINGS, SHAPES, SIZES
from tercet.cards.picture_nouns import PLURALS
from tercet.language import PLAIN, current, listing, npgettext, pgettext

# The drawings that are said with the shape and agree with it, in their English order.
ADJECTIVES = {"size": SIZES, "colour": inks.NAMES, "shading": SHADINGS}
# The drawings that are said after it, as in "dotted frame".
PHRASES = {"frame": FRAMES, "background": tuple(COLOURS)}
FEATURE_NAMES = ("number", "count", "shape", *ADJECTIVES, *PHRASES, "picture", "word")
DOT_NAMES = tuple(f"dot {n + 1}" for n in range(MOST_DOTS))
GENDER = "gender"
TYPED = "typed"
_OTHER_TYPED = ("card", "and", "with")

_UNCOUNTED = " ".join(f"{{{draw}}}" for draw in (*ADJECTIVES, "shape"))
_COUNTED = f"{{n}} {_UNCOUNTED}"


def feature(name: str) -> str:
    return current().language.translate(name, "feature")


def seen(draw: str, looks: tuple[str, ...]) -> tuple[str, ...]:
    """A feature's looks, with the reader's own inks in the places of its colours."""
    own = current().inks if draw == "colour" else ()
    return (*own[: len(looks)], *looks[len(own) :]) if own else looks


def value(draw: str, look: str) -> str:
    """A look by itself, as in "Colour is all different: red, green and purple"."""
    draw = "colour" if draw in ("dot", "background") and look != NO_DOT else draw
    return current().language.translate(look, f"value of {draw}")


def dots(numbers: Sequence[int]) -> str:
    """A card of dots, by the numbers that they bear: "dots 1, 3 and 4"."""
    named = listing(numbers)
    return npgettext("card", "dot {numbers}", "dots {numbers}", len(numbers), numbers=named)


def card(looks: Mapping[str, str], words: Sequence[str]) -> str:
    """A card with these looks, by drawing, and these words printed on it."""
    phrases = [phrase(draw, looks[draw]) for draw in PHRASES if draw in looks]
    return joined(filter(None, (_picture(looks), *words, *phrases)))


def can_count(things: Iterable[str]) -> bool:
    """Whether a designer's names for pictures can stand where a shape's would."""
    return current().language is PLAIN.language and all(thing in PLURALS for thing in things)


def phrase(draw: str, look: str) -> str:
    return current().language.translate(f"{look} {draw}", "card")


def joined(parts: Iterable[str]) -> str:
    return reduce(lambda a, b: pgettext("card", "{first}, {second}", first=a, second=b), parts)


def _picture(looks: Mapping[str, str]) -> str:
    if not looks.keys() & {"number", "shape", "shading", "size"}:
        return value("colour", looks["colour"]) if "colour" in looks else ""
    language = current().language
    shape, n = looks.get("shape", "shape"), int(looks.get("number", 1))
    context = _agreeing(language.translate(shape, GENDER))
    places = {"shape": language.translate_plural(shape, _plural(shape), n, "card")}
    for draw in ADJECTIVES:
        look = looks.get(draw, "")
        places[draw] = language.translate_plural(look, look, n, context)
    if "number" in looks:
        order = language.translate_plural(_COUNTED, _COUNTED, n, context)
    else:
        order = language.translate(_UNCOUNTED, context)
    # Only plain spaces are squeezed: a translation's no-break ones are meant.
    return " ".join(filter(None, order.format(n=n, **places).split(" ")))


def _plural(shape: str) -> str:
    return PLURALS.get(shape) or shape + ("es" if shape.endswith("s") else "s")


def _agreeing(gender: str) -> str:
    return f"card, {gender}"


def spellings(draw: str, look: str) -> Iterator[tuple[str, str]]:
    """Each way in which the reader's language writes a look, with English that means the same."""
    language = current().language
    if draw == "number":
        yield from ((word, look) for word in language.translate(look, TYPED).split(","))
    elif draw not in ("word", "picture"):
        yield value(draw, look), look
    for (_context, english), forms in language.entries("card").items():
        if draw == "dot" and english == "dot {numbers}":
            yield from ((form.replace("{numbers}", ""), "dots") for form in forms)
        elif draw not in ("word", "picture") and english in (look, f"{look} {draw}"):
            yield from ((form, english) for form in forms)
    if draw == "shape":  # Arabic's dual needs no figure.
        order = _agreeing(language.translate(look, GENDER))
        if "{n}" not in language.translate_plural(_COUNTED, _COUNTED, 2, order):
            yield language.translate_plural(look, look, 2, "card"), f"2 {look}"


def fillers() -> Iterator[str]:
    """The words in and round labels that say nothing of a card, such as a measure word."""
    language = current().language
    for english in _OTHER_TYPED:
        yield from language.translate(english, TYPED).split(",")
    for (_context, english), forms in language.entries("card").items():
        if english in (_COUNTED, _UNCOUNTED, "{first}, {second}"):
            yield from re.findall(r"\w+", re.sub(r"\{\w+\}", " ", " ".join(forms)))


def messages(genders: Iterable[str]) -> Iterator[tuple[str, str | tuple[str, str], str]]:
    """Each context and message that is looked up here, with a note for the translator."""
    for name in (*FEATURE_NAMES, *DOT_NAMES):
        yield "feature", name, "The name of something that cards are compared by."
    for draw, looks in {"shape": SHAPES, **ADJECTIVES, "frame": FRAMES, "dot": (NO_DOT,)}.items():
        for look in looks:
            yield f"value of {draw}", look, "By itself, as in a list of a feature's values."
    for draw, looks in PHRASES.items():
        for look in looks:
            yield "card", f"{look} {draw}", "The end of a card's label."
    for shape in (*SHAPES, "shape"):
        yield "card", (shape, _plural(shape)), "After a number, in a card's label."
        note = "Not a translation: name this noun's gender or class, such as m or f, then update."
        yield GENDER, shape, note
    for word in (*NUMBERS, *_OTHER_TYPED):
        yield TYPED, word, "Only read, never shown: every way to type it as a word, with commas."
    for context in map(_agreeing, genders):
        yield context, (_COUNTED, _COUNTED), "The order of a label. Any place may be empty."
        yield context, _UNCOUNTED, "The same, in a deck whose cards all show one shape."
        for looks in ADJECTIVES.values():
            for look in looks:
                yield context, (look, look), "Agrees with a shape of this gender, and its number."
