"""Changing a game's options: which it offers, and why a value is refused."""

import datetime
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from tercet.cards.arrange import arrange
from tercet.cards.dice import Dice
from tercet.errors import GameError, quoted, remedy
from tercet.games.game import Game
from tercet.games.options import CHOICES, Choice, Options
from tercet.language import listing


def choices(game: Game) -> list[Choice]:
    """The options that make sense for this game."""
    hidden = {"table", "sets"} if game.daily else {"date"}
    return [c for c in CHOICES if game.play in c.plays and c.name not in hidden]


@lru_cache(maxsize=256)
def in_force(game: Game, options: Options) -> Mapping[str, object]:
    """The values of those options."""
    return {choice.name: getattr(options, choice.name) for choice in choices(game)}


def agree(game: Game, options: Options, changes: Mapping[str, object]) -> Options:
    """The options with these changes made, if the game can be played that way."""
    offered = {choice.name: choice for choice in choices(game)}
    for name in changes:
        if name not in offered:
            raise GameError(f"{game.title} has no option {quoted(name)}. {remedy(name, offered)}")
    options = replace(options, **{k: _value(offered[k], v) for k, v in changes.items()})
    if changes.keys() & {"table", "sets"}:
        check_table(game, options)
    return options


def check_table(game: Game, options: Options) -> None:
    """Refuse a table that this deck cannot lay."""
    least, most = game.kind.size, len(game.deck.cards)
    if options.table > most:
        raise GameError(
            f"A table of {options.table} is larger than the deck: set “table” to {most} or fewer."
        )
    if options.table < least:
        raise GameError(f"A claim takes {least} cards: set “table” to {least} or more.")
    if game.play != "race":
        arrange(game.deck.cards, options.table, options.sets, Dice(0))


def _value(choice: Choice, value: object) -> object:
    if choice.values:
        if isinstance(value, str) and value in choice.values:
            return value
        wanted = listing(choice.values, "or")
    elif choice.range:
        least, most = choice.range
        if type(value) is int and least <= value <= most:
            return value
        wanted = f"a whole number from {least} to {most}"
    elif choice.kind == "date":
        try:
            return datetime.date.fromisoformat(str(value)).isoformat()
        except ValueError:
            wanted = "a date such as 2026-03-14"
    elif isinstance(value, bool):
        return value
    else:
        wanted = "true or false"
    raise GameError(f"The option “{choice.name}” must be {wanted}, not {quoted(value)}.")
