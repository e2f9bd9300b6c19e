"""`tercet check`: whether some cards match, and why."""

import json
from collections.abc import Iterator
from itertools import chain, repeat
from typing import Annotated

import typer
from msgspec import to_builtins

from tercet.cards.rule import Verdict
from tercet.cli import options
from tercet.cli.terminal import named, styled
from tercet.games.game import Game
from tercet.language import _, pgettext, speaking
from tercet.library import Card, check, read_cards


def command(
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD CARD CARD",
            help="Trios numbers (1 4 7), ids (0120), codes (3DTG) or words (“2 red solid ovals”).",
        ),
    ],
    game: options.GameOption = None,
    code: options.CodeOption = None,
    notation: options.NotationOption = None,
    as_json: options.JsonOption = False,
    lang: options.LanguageOption = None,
) -> None:
    options.refuse_game_as_card(cards, game)
    with speaking(options.reader(lang)):
        table = read_cards(cards, game, notation=notation, code=code)
        verdict = check(*table)
        if as_json:
            about = {"code": table.code} if table.code else {}
            print(json.dumps({"game": table.game.id, **about, **to_builtins(verdict)}))
        else:
            typer.echo("\n".join(_explained(table.game, verdict)))
            if table.code:
                typer.echo("\n" + options.whose_numbers(table.code, given=code is not None))
    if not verdict:
        raise typer.Exit(1)


def _explained(game: Game, verdict: Verdict) -> Iterator[str]:
    answer = _("{A_noun}.", noun=game.noun) if verdict else _("Not {a_noun}.", noun=game.noun)
    yield styled(answer, bold=True, colour="green" if verdict else "red")
    yield ""
    names = [_(name) for name in game.kind.group_names]
    margin = max((len(name) + 2 for name in names), default=0)
    for group, name in zip(
        verdict.groups or [verdict.cards], chain(names, repeat("")), strict=False
    ):
        for card in group:
            yield f"  {name if card == group[0] else '':{margin}}{named(Card(game, card))}"
    yield ""
    marks = {True: pgettext("a check passes", "yes"), False: pgettext("a check fails", "no")}
    for each in verdict.checks:
        mark = marks[each.holds].ljust(max(map(len, marks.values())))
        yield f"  {styled(mark, colour='green' if each.holds else 'red')}  {each.text}"
