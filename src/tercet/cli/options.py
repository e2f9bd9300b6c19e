"""The arguments and options by which commands name a game or its cards."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option

from tercet.errors import CardError, TercetError, quoted
from tercet.games.files import builtin_ids
from tercet.language import Wording, _, listing, wording
from tercet.language.choosing import nearest, own_names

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
CodeOption = Annotated[
    str | None,
    Option("--code", metavar="CODE", help="The code on a kit or worksheet, to use its numbers."),
]
JsonOption = Annotated[bool, Option("--json", help="Answer in JSON, for programs.")]
LanguageOption = Annotated[
    str | None,
    Option("--lang", metavar="CODE", help="The language of the words, such as es, uk or zh."),
]


def reader(lang: str | None, game_language: str = "") -> Wording:
    """For the language that `--lang` names, or else the game's own, or else English."""
    if lang is None:
        return wording(nearest([game_language]))
    names = own_names()  # A language may be named by its tag or by its own name.
    named = (code for code, name in names.items() if name.casefold() == lang.strip().casefold())
    if code := nearest([lang, *named]):
        return wording(code)
    offered = listing((f"{code} ({name})" for code, name in names.items()), "or")
    raise TercetError(f"There is no language {quoted(lang)}. Use {offered}.")


def whose_numbers(code: str, *, given: bool) -> str:
    """Which cards an answer is about, since a number means another card in another kit."""
    if given:
        return _("This is about the cards printed with the code {code}.", code=code)
    return _(
        "This is about the usual cards, printed with the code {code}. If your kit has another "
        "code, give it with --code.",
        code=code,
    )


def refuse_game_as_card(words: Sequence[str], game: str | None) -> None:
    """Other commands take the game first, so people try that with `check` and `solve` too."""
    if words and not game and (words[0] in builtin_ids() or words[0].endswith(".toml")):
        raise CardError(_("Name a game as --game {game}, and then give the cards.", game=words[0]))
