"""How a game file says that its game is played: its way, its kind of claim and its options."""

from typing import Any

from msgspec.structs import replace

from tercet.games.files.source import Place, plain_value
from tercet.games.game import Game, all_ways
from tercet.games.options import Options
from tercet.games.options.changing import table_size, with_changes
from tercet.games.options.choices import all_choices
from tercet.language import _


def default_options(game: Game, table: int | None = None) -> Options:
    """The options of a file that gives none, or only the size of its table."""
    return game.way.fitted(game, replace(game.way.defaults, table=table or _default_table(game)))


def _default_table(game: Game) -> int:
    return min(game.way.defaults.table, len(game.deck.cards))


def check_play(game: Game, file: Place) -> None:
    if not isinstance(game.daily, bool):
        file.at("daily").refuse("“daily” must be true or false.")
    if game.daily and "date" not in game.way.options:
        names = [play for play, way in all_ways().items() if "date" in way.options]
        file.at("daily").refuse(
            f'Only a {" or a ".join(names)} can be daily: write play = "{names[0]}", or remove '
            "“daily”."
        )
    if game.claim == "set":
        return
    if not game.way.takes(game.kind):
        other = next(play for play, way in all_ways().items() if way.takes(game.kind))
        file.at("claim").refuse(
            f"A {game.play} cannot be played with the claim “{game.claim}”: write "
            f'play = "{other}", or remove “claim”.'
        )
    if not any(game.kind.find(game.deck.cards, ())):
        file.at("cards").refuse(_("These cards hold no match: list more, or use every card."))


def option_names() -> tuple[str, ...]:
    return tuple(choice.name for choice in all_choices())


def read_options(game: Game, stated: dict[str, Any], place: Place, proved: bool) -> Options:
    """`proved` says that the stated table is known to be possible, which spares the search."""
    # Players cannot change a daily puzzle's table, but its designer can.
    game = replace(game, daily=False)
    for name in (name for name in option_names() if name in stated):
        if name == "date":
            place.at(name).refuse("Players choose the date, not the file: remove “date”.")
        if name not in game.way.options:
            ways = " or a ".join(play for play, way in all_ways().items() if name in way.options)
            place.at(name).refuse(
                f"“{name}” is an option of a {ways}, and this game is a {game.play}: remove it, "
                "or change “play”."
            )
    stated = {name: plain_value(value) for name, value in stated.items()}
    with place.at("table").blamed():
        table = table_size(game, stated.pop("table", _default_table(game)))
        if proved and "sets" in stated:
            options = replace(game.way.defaults, table=table, sets=stated.pop("sets"))
        else:
            options = default_options(game, table)
    for name, value in stated.items():
        with place.at(name).blamed():
            options = with_changes(game, options, {name: value})
    return options
