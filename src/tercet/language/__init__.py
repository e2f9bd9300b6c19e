"""Words for people. Everything that a player, host or reader of a kit sees is looked up here.

A message is a whole English sentence, written where it is used, with named places:

    _("{name} got there first.", name=name)
    plural("{n} more card[s] [is|are] on the table.", more)
    _("{name} found {a_noun}.", name=name, noun=game.noun)

The last stands for one message for each thing that players find: translators get "{name} found a
set.", "{name} found a trio." and so on. See `nouns.py`.

Messages are worded for the reader that `speaking` names, and otherwise in English. So never call
these functions while a module loads (mark such a message with `N_`), and cache a worded result only
with `cached`.
"""

import os
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar

from msgspec import Struct

from tercet.language.english import ENGLISH, Language
from tercet.language.nouns import both_forms, with_noun

P = ParamSpec("P")
T = TypeVar("T")

LOCALES = Path(__file__).parent / "locales"
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


class Wording(Struct, frozen=True, cache_hash=True):
    """All that decides how something is put to one reader.

    `inks` name the colours that this reader sees in place of a deck's first, second and so on.
    """

    language: Language = ENGLISH
    inks: tuple[str, ...] = ()


PLAIN = Wording()
_wording = ContextVar("wording", default=PLAIN)


@cache
def catalogues() -> dict[str, Path]:
    """The .po file of each language but English. TERCET_LOCALES names a folder with more."""
    folders = (LOCALES, Path(os.environ.get("TERCET_LOCALES") or LOCALES))
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.po"))}


def wording(code: str | None) -> Wording:
    """For a reader of this language, or of English if there is no such catalogue."""
    return _translated(catalogues()[code]) if code and code in catalogues() else PLAIN


@cache
def _translated(path: Path) -> Wording:
    from tercet.language.translation import Translation  # Babel is slow to import.

    return Wording(Translation(path))


current = _wording.get


class speaking:  # noqa: N801 (every message enters one, and a generator costs four times as much)
    """Word everything in this block, and in tasks and threads started from it, for one reader."""

    def __init__(self, wording: Wording) -> None:
        self._reader = wording

    def __enter__(self) -> None:
        self._token = _wording.set(self._reader)

    def __exit__(self, *_error: object) -> None:
        _wording.reset(self._token)


def _(message: str, /, **places: object) -> str:
    return _worded("", message, places)


def pgettext(context: str, message: str, /, **places: object) -> str:
    """A message whose English could mean two things, or must agree with something."""
    return _worded(context, message, places)


def _worded(context: str, message: str, places: dict[str, object]) -> str:
    if "noun" in places:
        message = with_noun(message, str(places["noun"]))
    return _wording.get().language.translate(message, context).format_map(places)


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """A message that depends on a number, which fills the place `{n}`."""
    return npgettext("", one, many, n, **places)


def plural(message: str, n: int, /, **places: object) -> str:
    """A message that depends on a number, which fills `{n}` in figures and `{count}` in words."""
    return npgettext("", *both_forms(message), n, **{"count": spelled(n), **places})


def npgettext(context: str, one: str, many: str, n: int, /, **places: object) -> str:
    if "noun" in places:
        one, many = with_noun(one, str(places["noun"])), with_noun(many, str(places["noun"]))
    language = current().language
    return language.translate_plural(one, many, n, context).format(n=language.number(n), **places)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for this)
    """Put a message in the catalogues, to be passed to `_` later."""
    return message


def known(text: str) -> str:
    """A built-in game's text for the reader. Anyone else's is returned as it is."""
    return current().language.translate(text, "game")


def spelled(n: int) -> str:
    """A figure in a sentence: "five", "15". Translations get digits, which agree with any noun."""
    language = current().language
    return NUMBER_WORDS[n] if language is ENGLISH and 0 <= n <= 12 else language.number(n)


def listing(words: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """Join words as in "red, green and purple"."""
    return current().language.listing([str(word) for word in words], last)


def cached(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size)
        def worded(wording: Wording, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> T:
            return worded(_wording.get(), *args, **kwargs)  # type: ignore[arg-type]

        return call

    return decorate
