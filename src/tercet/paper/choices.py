"""What someone can ask of a printout, and the limits. The command and the server both read here."""

import datetime
import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import Literal, TypeVar
from unicodedata import category

from msgspec import Struct

from tercet.errors import GameError, quoted, remedy
from tercet.games.game import Game
from tercet.games.options import LARGEST_TABLE
from tercet.language import listing

Paper = Literal["a4", "letter"]

DECK_LETTERS = ascii_uppercase
MOST_CARDS = 1500
MOST_LARGE_CARDS = 500  # Typesetting one takes several times the memory.


class Choices(Struct, frozen=True, kw_only=True, tag=True):
    """What every printout can be asked."""

    paper: Paper = "a4"
    ink: Literal["colour", "black", "outline"] = "colour"
    large: bool = False
    title: str = ""
    seed: str = ""


class KitChoices(Choices, frozen=True, kw_only=True):
    """No `players` means one kit, not a class pack."""

    size: Literal["default", "poker", "small"] = "default"
    backs: bool = False
    blank: bool = False
    board: bool = False
    players: int | None = None
    group_size: int | None = None
    date: str = ""


class WorksheetChoices(Choices, frozen=True, kw_only=True):
    """Whatever is None is left to suit the deck."""

    kind: Literal["find", "check", "missing"] | None = None
    cards: int | None = None
    sets: int | None = None
    count: int | None = None
    code: str = ""


C = TypeVar("C", bound=Choices)

_WORDS = {
    "paper": ("a4", "letter"),
    "ink": ("colour", "black", "outline"),
    "size": ("default", "poker", "small"),
    "kind": ("check", "missing", "find"),
}
_NUMBERS = {
    "players": ("The number of players", 1, 260),
    "group_size": ("The size of a group", 1, 10),
    "cards": ("The number of cards", 3, LARGEST_TABLE),
    "sets": ("The number of sets", 0, 999),
    "count": ("The number of sheets", 1, 100),
}
_LENGTHS = {"title": 80, "seed": 24, "code": 200}
_SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
_SWITCHES |= {"false": False, "no": False, "off": False, "0": False}

# Where offices stock Letter rather than A4.
_LETTER = re.compile(r"[-_](BZ|CA|CL|CO|CR|DO|GT|MX|NI|PA|PH|PR|SV|US|VE)(?![a-z])", re.IGNORECASE)


def paper_for(locale: str) -> Paper:
    """The usual paper for "en_US.UTF-8", or for the first language of "es-MX,es;q=0.9"."""
    return "letter" if _LETTER.search(locale.split(",")[0]) else "a4"


def kit_offers(game: Game) -> list[str]:
    """The choices that this game's kit takes, of those that only some games' do."""
    cut = ["size", "backs", "blank"]
    dealt = ["date" if game.daily else "seed"]
    return {"race": cut, "circle": [*cut, "board", *dealt], "hunt": dealt}[game.play]


def read_choices(kind: type[C], given: Mapping[str, object]) -> C:
    """Choices from text as it was typed. Whatever is None or empty keeps its default."""
    for name in given:
        if name not in kind.__struct_fields__:
            known = kind.__struct_fields__
            raise GameError(f"There is no choice {quoted(name)}. {remedy(name, known)}")
    typed = {name: str(value).strip() for name, value in given.items() if value is not None}
    return kind(**{name: _read(name, text) for name, text in typed.items() if text})  # type: ignore[arg-type]


def _read(name: str, text: str) -> object:
    if name in _WORDS:
        word = text.casefold().replace("color", "colour")
        if word not in _WORDS[name]:
            words = listing(_WORDS[name], "or")
            raise GameError(f"The {name} must be {words}, not {quoted(text)}.")
        return word
    if name in _NUMBERS:
        what, least, most = _NUMBERS[name]
        if not re.fullmatch(r"\d{1,6}", text) or not least <= int(text) <= most:
            raise GameError(f"{what} must be from {least} to {most}, not {quoted(text)}.")
        return int(text)
    if name in _LENGTHS:
        return _line(name, text)
    if name == "date":
        try:
            return datetime.date.fromisoformat(text).isoformat()
        except ValueError:
            raise GameError(f"Write the date as 2030-12-31, not {quoted(text)}.") from None
    if text.casefold() not in _SWITCHES:
        raise GameError(f"The choice “{name}” must be true or false, not {quoted(text)}.")
    return _SWITCHES[text.casefold()]


def _line(name: str, text: str) -> str:
    text = re.sub(r"[\t\r\n]+", " ", text)
    if len(text) > _LENGTHS[name]:
        raise GameError(f"A {name} has at most {_LENGTHS[name]} characters, not {len(text)}.")
    for character in text:
        if category(character) in ("Cc", "Cs", "Zl", "Zp") or character in "\ufffe\uffff":
            raise GameError(f"The {name} holds U+{ord(character):04X}, which cannot be printed.")
    return text
