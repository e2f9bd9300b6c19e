"""Changing a game's options, and why a value is refused."""

import datetime
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from tercet.cards.caching import weakly
from tercet.errors import GameError, quoted, remedy
from tercet.games.game import Game
from tercet.games.options import Options
from tercet.games.options.choices import Choice, choices, table_choice
from tercet.language import _, known, listing, plural


@weakly(lru_cache(maxsize=256))
def in_force(game: Game, options: Options) -> dict[str, str | int | bool]:
    """The values of the options that this game offers. Callers share the result."""
    return {choice.name: getattr(options, choice.name) for choice in choices(game)}


def with_changes(game: Game, options: Options, changes: Mapping[str, object]) -> Options:
    """The options with these changes made, if the game can be played that way."""
    offered = {choice.name: choice for choice in choices(game)}
    for name in changes:
        if name not in offered:
            unknown = _("{title} has no option {name}.", title=known(game.title), name=quoted(name))
            raise GameError(f"{unknown} {remedy(name, offered)}")
    options = replace(options, **{k: _value(offered[k], v) for k, v in changes.items()})
    if changes.keys() & {"table", "sets"}:
        table_size(game, options.table)
        game.way.check_table(game, options)
    return options


def first_options(game: Game, options: Options, changes: Mapping[str, object]) -> Options:
    """A daily puzzle is today's, unless `changes` names a date."""
    today = {"date": datetime.date.today().isoformat()} if game.daily else {}
    return with_changes(game, options, {**today, **changes})


def table_size(game: Game, value: object) -> int:
    """The value, if this deck can lay a table of that many cards, whatever they hold."""
    size: int = _value(table_choice(game), value)
    least, most = game.kind.size, len(game.deck.cards)
    if size > most:
        raise GameError(
            _(
                "A table of {size} is larger than the deck: set “table” to {most} or fewer.",
                size=size,
                most=most,
            )
        )
    if size < least:
        raise GameError(plural("A claim takes {n} card[s]: set “table” to {n} or more.", least))
    return size


def _value(choice: Choice, value: object) -> Any:
    places = {"name": choice.name, "value": quoted(value)}
    if choice.values:
        if isinstance(value, str) and value in choice.values:
            return value
        places["values"] = listing(choice.values, "or")
        raise GameError(_("The option “{name}” must be {values}, not {value}.", **places))
    if choice.range:
        least, most = choice.range
        if type(value) is int and (least <= value <= most or value in choice.times):
            return value
        raise GameError(
            _(
                "The option “{name}” must be a whole number from {least} to {most}, not {value}.",
                least=least,
                most=most,
                **places,
            )
        )
    if choice.kind == "date":
        try:
            return datetime.date.fromisoformat(str(value)).isoformat()
        except ValueError:
            raise GameError(
                _("The option “{name}” must be a date such as 2026-03-14, not {value}.", **places)
            ) from None
    if isinstance(value, bool):
        return value
    raise GameError(_("The option “{name}” must be true or false, not {value}.", **places))
