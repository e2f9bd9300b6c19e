"""`tercet check`: whether some cards match, and why."""

from typing import Annotated

import typer

from tercet.cli.showing import GameOption, JsonOption, NotationOption, named, print_json, styled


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

    from tercet.library import Table, check, read_cards

    table = read_cards(cards, game, notation=notation)
    verdict = check(*table)
    if as_json:
        print_json({"game": table.game.id, **to_builtins(verdict)})
    else:
        noun = table.game.noun
        a = "an" if noun[0] in "aeiou" else "a"
        answer = f"{a.title()} {noun}." if verdict else f"Not {a} {noun}."
        typer.echo(styled(answer, bold=True, colour="green" if verdict else "red") + "\n")
        for i, card in enumerate(Table(table.game, verdict.cards)):
            pair = ("First pair:", "", "Second pair:", "")[i].ljust(14) if len(table) == 4 else ""
            typer.echo(f"  {pair}{named(card)}")
        typer.echo()
        for each in verdict.checks:
            mark = styled("yes", colour="green") if each.holds else styled("no ", colour="red")
            typer.echo(f"  {mark}  {each.text}")
    if not verdict:
        raise typer.Exit(1)
