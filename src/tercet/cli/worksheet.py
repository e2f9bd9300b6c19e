"""`tercet worksheet`: puzzles with nothing to cut, and their key."""

import json
import sys

from typer import Argument, Option

from tercet.cards.rule import matches
from tercet.cli.options import GAMES, LanguageOption, reader
from tercet.cli.printing import Folder, Ink, Large, Paper, Title, local_paper, write
from tercet.errors import TercetError
from tercet.games.files import builtin_ids, load_game
from tercet.language import speaking
from tercet.paper.choices import WorksheetChoices, read_choices
from tercet.paper.codes import reprint, write_code
from tercet.paper.worksheet import chosen_sheets, worksheet, worksheet_key


def command(
    name: str | None = Argument(
        None, metavar="GAME", help=f"{GAMES} A code finds a built-in one itself."
    ),
    folder: Folder = None,
    kind: str = Option(
        "",
        metavar="check|missing|find",
        help="Is this a set, which card is missing, or find them all (the default).",
    ),
    cards: str = Option("", metavar="N", help="How many cards to search, if not 12."),
    sets: str = Option("", metavar="N", help="Exactly how many sets they hold."),
    count: str = Option("", metavar="N", help="How many different sheets."),
    seed: str = Option("", metavar="S", help="Any word or number: other puzzles."),
    code: str = Option("", "--code", metavar="CODE", help="Print the sheet with this code again."),
    paper: Paper = None,
    ink: Ink = "colour",
    large: Large = False,
    title: Title = None,
    as_json: bool = Option(
        False, "--json", help="Show cards and answers as JSON. Writes PDFs only with -o."
    ),
    lang: LanguageOption = None,
) -> None:
    look = {"paper": paper or local_paper(), "ink": ink, "large": large, "title": title}
    puzzle = {"kind": kind, "cards": cards, "sets": sets, "count": count, "seed": seed}
    game = None if name is None else load_game(name)
    with speaking(reader(lang, game.language if game else "")):
        choices = read_choices(WorksheetChoices, look | puzzle | {"code": code})
        if not (game or choices.code):
            raise TercetError(
                "Name a game, as in “tercet worksheet trios”, or give a sheet’s --code."
            )
        game = game or load_game(reprint(choices.code, map(load_game, builtin_ids())).game.id)
        sheets = chosen_sheets(game, choices)
        if as_json and sheets[0].kind != "find":
            raise TercetError("Only the kind “find” can be given as JSON: leave out --json.")
        if folder or not as_json:
            # A lesson's kinds, and one pupil's reprint, must not replace each other.
            which = write_code(game.deck, sheets[0])[:5] if choices.code else sheets[0].kind
            stem = f"{game.id}-worksheet-{which}".removesuffix("-find")
            documents = {
                f"{stem}.pdf": worksheet(game, choices, sheets),
                f"{stem}-key.pdf": worksheet_key(game, choices, sheets),
            }
            print(*write(folder, documents), sep="\n", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        answered = [
            {"cards": sheet.cards, "sets": [[i + 1 for i in m] for m in matches(sheet.cards)]}
            for sheet in sheets
        ]
        print(json.dumps(answered))
