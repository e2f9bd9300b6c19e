"""`tercet check`: whether some cards match, and why."""

from typing import Annotated

import typer

from tercet.cli.options import GameOption, JsonOption, NotationOption, refuse_game_as_card
from tercet.cli.showing import named, print_json, styled


def command(
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARD CARD CARD",
            help="Trios numbers (1 4 7), ids (0120), codes (3DTG) or words (“2 red solid ovals”).",
        ),
    ],
    game: GameOption = None,
    notation: NotationOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether three cards match, feature by feature. Exits with 1 if they do not."""
    from msgspec import to_builtins

    from tercet.games.views.guide import one
    from tercet.library import Table, check, read_cards

    refuse_game_as_card(cards, game)
    table = read_cards(cards, game, notation=notation)
    verdict = check(*table)
    if as_json:
        print_json({"game": table.game.id, **to_builtins(verdict)})
    else:
        answer = f"{'' if verdict else 'not '}{one(table.game.noun)}.".capitalize()
        lines = [styled(answer, bold=True, colour="green" if verdict else "red"), ""]
        for i, card in enumerate(Table(table.game, verdict.cards)):
            pair = ("First pair:", "", "Second pair:", "")[i].ljust(14) if len(table) == 4 else ""
            lines.append(f"  {pair}{named(card)}")
        lines.append("")
        for each in verdict.checks:
            mark = styled("yes", colour="green") if each.holds else styled("no ", colour="red")
            lines.append(f"  {mark}  {each.text}")
        typer.echo("\n".join(lines))
    if not verdict:
        raise typer.Exit(1)
