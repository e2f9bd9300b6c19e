"""Play, print and study the card games in which three cards match.

>>> import tercet
>>> bool(tercet.check(1, 4, 7))
True
>>> print(tercet.complete("1 red solid oval", "2 green solid ovals"))
3 purple solid ovals
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tercet.errors import TercetError

if TYPE_CHECKING:
    from tercet.cards.rule import Verdict
    from tercet.games.files import load_game
    from tercet.games.game import Game
    from tercet.library import (
        Card,
        Match,
        Table,
        UnsurePhotoError,
        check,
        complete,
        deal,
        read_cards,
        solve,
    )
    from tercet.odds import Odds, Share, game_odds

__all__ = [
    "Card",
    "Game",
    "Match",
    "Odds",
    "Share",
    "Table",
    "TercetError",
    "UnsurePhotoError",
    "Verdict",
    "check",
    "complete",
    "deal",
    "game_odds",
    "load_game",
    "read_cards",
    "solve",
]

# Every command passes through this module, so a name is imported only when it is first used.
_HOMES = {
    "Game": "games.game",
    "load_game": "games.files",
    "Verdict": "cards.rule",
    **dict.fromkeys(("Odds", "Share", "game_odds"), "odds"),
}

if not TYPE_CHECKING:  # Or a type checker would accept any name at all.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'library')}"), name)

    def __dir__() -> list[str]:
        return __all__
