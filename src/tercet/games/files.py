"""Reading game files, built in or a designer's own."""

import tomllib
from pathlib import Path

import msgspec

from tercet.cards.deck import Deck, Feature, every_card
from tercet.errors import GameError, quoted, remedy
from tercet.games.game import Game

BUILTIN = Path(__file__).parent / "builtin"


def builtin_ids() -> list[str]:
    return sorted(path.stem for path in BUILTIN.glob("*.toml"))


def load_game(name: str | Path) -> Game:
    """A built-in game by its id, or a game file by its path."""
    path = BUILTIN / f"{name}.toml" if name in builtin_ids() else Path(name)
    if not path.is_file():
        raise GameError(f"There is no game {quoted(name)}. {remedy(str(name), builtin_ids())}")
    data = tomllib.loads(path.read_text("utf-8"))
    features = tuple(
        Feature(f["name"], f["draw"], tuple(f["values"]), tuple(f.get("looks", f["values"])))
        for f in data["features"]
    )
    deck = Deck(features, tuple(data.get("cards", every_card(len(features)))))
    return msgspec.convert({**data, "id": path.stem, "deck": msgspec.to_builtins(deck)}, Game)
