"""The arguments and options by which commands name a game or its cards."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option

from tercet.errors import CardError
from tercet.games.files import builtin_ids
from tercet.language import Wording, listing, wording
from tercet.language.choosing import nearest, required

GAMES = f"A game file, or one of {listing(builtin_ids(), 'or')}."

GameName = Annotated[str, Argument(metavar="GAME", help=GAMES)]
GameOption = Annotated[
    str | None, Option("--game", metavar="GAME", help=f"{GAMES} Usually the cards tell.")
]
NotationOption = Annotated[
    str | None,
    Option(
        metavar="FEATURE,...",
        help="The order of the features in a code, such as number,colour,shading,shape.",
    ),
]
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON, for programs.")]
LanguageOption = Annotated[
    str | None,
    Option("--lang", metavar="CODE", help="The language of the words, such as es, uk or zh."),
]


def reader(lang: str | None, game_language: str = "") -> Wording:
    """For the language that `--lang` names, or else the game's own, or else English."""
    return wording(nearest([game_language]) if lang is None else required(lang))


def refuse_game_as_card(words: Sequence[str], game: str | None) -> None:
    """Other commands take the game first, so people try that with `check` and `solve` too."""
    if words and not game and (words[0] in builtin_ids() or words[0].endswith(".toml")):
        raise CardError(f"Name a game as --game {words[0]}, and then give the cards.")
