"""What someone can ask of a printout, and the limits. The command and the server both read here."""

import datetime
import re
from collections.abc import Mapping
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin
from unicodedata import category

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import fields

from tercet.cards.term import DECKS
from tercet.errors import GameError, quoted, remedy
from tercet.games.options import LARGEST_TABLE
from tercet.language import N_, _, listing

Paper = Literal["a4", "letter"]


class Choices(Struct, frozen=True, kw_only=True, tag=True):
    """What every printout can be asked."""

    paper: Paper = "a4"
    ink: Literal["colour", "black", "outline"] = "colour"
    large: bool = False
    title: Annotated[str, Meta(max_length=80)] = ""
    seed: Annotated[str, Meta(max_length=24)] = ""


class KitChoices(Choices, frozen=True, kw_only=True):
    """No `players` means one kit, not a class pack."""

    size: Literal["default", "poker", "small"] = "default"
    backs: bool = False
    blank: bool = False
    board: bool = False
    tactile: bool = False
    weeks: Annotated[int, Meta(ge=1, le=len(DECKS))] | None = None
    players: Annotated[int, Meta(ge=1, le=260)] | None = None
    group_size: Annotated[int, Meta(ge=1, le=10)] | None = None
    date: str = ""


class WorksheetChoices(Choices, frozen=True, kw_only=True):
    """Whatever is None is left to suit the deck."""

    kind: Literal["check", "missing", "find"] | None = None
    cards: Annotated[int, Meta(ge=3, le=LARGEST_TABLE)] | None = None
    sets: Annotated[int, Meta(ge=0, le=999)] | None = None
    count: Annotated[int, Meta(ge=1, le=100)] | None = None
    code: Annotated[str, Meta(max_length=200)] = ""


C = TypeVar("C", bound=Choices)

_REFUSALS = {
    "paper": N_("The paper must be {allowed}, not {typed}."),
    "ink": N_("The ink must be {allowed}, not {typed}."),
    "size": N_("The size must be {allowed}, not {typed}."),
    "kind": N_("The kind must be {allowed}, not {typed}."),
    "players": N_("The number of players must be from {least} to {most}, not {typed}."),
    "group_size": N_("The size of a group must be from {least} to {most}, not {typed}."),
    "weeks": N_("The number of weeks must be from {least} to {most}, not {typed}."),
    "cards": N_("The number of cards must be from {least} to {most}, not {typed}."),
    "sets": N_("The number of sets must be from {least} to {most}, not {typed}."),
    "count": N_("The number of sheets must be from {least} to {most}, not {typed}."),
    "title": N_("A title has at most {most} characters, not {length}."),
    "seed": N_("A seed has at most {most} characters, not {length}."),
    "code": N_("A code has at most {most} characters, not {length}."),
    "date": N_("Write the date as 2030-12-31, not {typed}."),
}
_NOT_A_SWITCH = N_("The choice “{name}” must be true or false, not {typed}.")
_UNPRINTABLE = {
    "title": N_("The title holds {character}, which cannot be printed."),
    "seed": N_("The seed holds {character}, which cannot be printed."),
    "code": N_("The code holds {character}, which cannot be printed."),
}
_SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
_SWITCHES |= {"false": False, "no": False, "off": False, "0": False}

# Where offices stock Letter rather than A4.
_LETTER = re.compile(r"[-_](BZ|CA|CL|CO|CR|DO|GT|MX|NI|PA|PH|PR|SV|US|VE)(?![a-z])", re.IGNORECASE)


def paper_for(locale: str) -> Paper:
    """The usual paper for "en_US.UTF-8", or for the first language of "es-MX,es;q=0.9"."""
    return "letter" if _LETTER.search(locale.split(",")[0]) else "a4"


def read_choices(kind: type[C], given: Mapping[str, object]) -> C:
    """Choices from text as it was typed. Whatever is None or empty keeps its default."""
    types = {field.name: field.type for field in fields(kind)}
    for name in given:
        if name not in types:
            unknown = _("There is no choice {name}.", name=quoted(name))
            raise GameError(f"{unknown} {remedy(name, types)}")
    typed = {name: str(value).strip() for name, value in given.items() if value is not None}
    return kind(**{name: _read(name, types[name], text) for name, text in typed.items() if text})


def _read(name: str, expected: Any, text: str) -> Any:
    if NoneType in get_args(expected):
        expected = get_args(expected)[0]
    if name in _UNPRINTABLE:
        text = _one_line(name, text)
    try:
        return convert(_normalised(name, text), expected)
    except (ValidationError, ValueError):
        places = {"name": name, "typed": quoted(text), "length": len(text)} | _limits(expected)
        raise GameError(_(_REFUSALS.get(name, _NOT_A_SWITCH), **places), name) from None


def _normalised(name: str, text: str) -> object:
    """Forgives what people type and msgspec would refuse, such as “Yes”, “Color” and “05”."""
    if name in _UNPRINTABLE:
        return text
    if name == "date":
        return datetime.date.fromisoformat(text).isoformat()
    if name not in _REFUSALS:
        return _SWITCHES.get(text.casefold())
    return int(text) if text.isdecimal() else text.casefold().replace("color", "colour")


def _limits(expected: Any) -> dict[str, object]:
    if get_origin(expected) is Annotated:
        meta = get_args(expected)[1]
        return {"least": meta.ge, "most": meta.le or meta.max_length}
    return {"allowed": listing(get_args(expected), "or")}


def _one_line(name: str, text: str) -> str:
    text = re.sub(r"[\t\r\n]+", " ", text)
    for character in text:
        if category(character) in ("Cc", "Cs", "Zl", "Zp") or character in "\ufffe\uffff":
            code = f"U+{ord(character):04X}"
            raise GameError(_(_UNPRINTABLE[name], character=code), name)
    return text
