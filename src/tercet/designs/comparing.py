"""The editor's comparison: unequal players race a design under two sets of options."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from tercet.designs.forms import Form, game_of, in_form_words
from tercet.errors import GameError
from tercet.games.commands import QUICKEST_PACE, SLOWEST_PACE
from tercet.games.files.source import FileError
from tercet.games.game import Game
from tercet.language import _
from tercet.odds.contest import Contest, contest

MOST_GAMES = 400
FEWEST_GAMES = 5
SECONDS_EACH = 3


class Comparing(Struct, forbid_unknown_fields=True):
    """`versus` are changes to the form's options, and `paces` mean seconds for a set."""

    form: Form
    versus: dict[str, str | int | bool]
    paces: Annotated[list[float], Meta(max_length=6)]


class Trial(Struct):
    games: int
    contest: Contest


def compare(wanted: Comparing, now: Callable[[], float]) -> list[Trial]:
    """The design and then its changed form, each played as often as its time allows."""
    least, most = QUICKEST_PACE, SLOWEST_PACE
    if not all(least <= pace <= most for pace in wanted.paces):
        message = _("A player needs from {least} to {most} seconds.", least=least, most=most)
        raise GameError(message, "paces")
    changed = replace(wanted.form, options=wanted.form.options | wanted.versus)
    try:
        games = game_of(wanted.form), game_of(changed)
    except FileError as error:
        raise GameError(in_form_words(error), "table") from None
    return [_trial(game, wanted.paces, now) for game in games]


def _trial(game: Game, paces: list[float], now: Callable[[], float]) -> Trial:
    until, played = now() + SECONDS_EACH, 0

    def count(games: int, _of: int) -> None:
        nonlocal played
        played = games

    def out_of_time() -> bool:
        if now() < until:
            return False
        if played < FEWEST_GAMES:
            raise GameError(
                _("This game takes too long to simulate here. Save it, and use “tercet odds”.")
            )
        return True

    figures = contest(game, paces, MOST_GAMES, "editor", count, out_of_time)
    return Trial(played, figures)
