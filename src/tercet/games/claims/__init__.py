"""Kinds of claim. Each is a module here, named as game files name it, that defines `KIND`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import import_module

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import Verdict


class ClaimKind(Struct, frozen=True, kw_only=True):
    """What a player must find.

    `find(cards, last)` yields each legal claim once, given the cards on the table and the last
    claim taken. `judge` explains `size` distinct cards. A claim takes exactly `reuse` of its
    cards from the last one, once there is one, and the rest from the table. `rule` says what a
    claim is, and `note` what sets this kind apart from the plain one.
    """

    noun: str
    size: int
    reuse: int = 0
    rule: str
    note: str = ""
    find: Callable[[Sequence[Card], Cards], Iterator[Cards]]
    judge: Callable[[Deck, Sequence[Card]], Verdict]


def claim_names() -> list[str]:
    from pkgutil import iter_modules  # Slow to import, and plain games never need it.

    return sorted(module.name for module in iter_modules(__path__))


@cache
def claim_kind(name: str) -> ClaimKind:
    kind: ClaimKind = import_module(f"{__name__}.{name}").KIND
    return kind
