"""`tercet odds`: a game's figures, as bar charts or JSON."""

import json
import math
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Annotated

import typer
from msgspec.structs import replace

from tercet.cli.options import GameName, JsonOption
from tercet.cli.terminal import in_terminal, styled
from tercet.errors import GameError, counted, quoted
from tercet.games.files import load_game
from tercet.games.game import Game
from tercet.games.options.changing import with_changes
from tercet.odds import Odds, Share, game_odds
from tercet.odds.contest import USUAL_PACES
from tercet.odds.shares import Mean
from tercet.odds.simulation import suits_kernel

_FASTER = (
    "The extra tercet[odds] plays far more games in the same time. "
    'To add it, install ".[odds]" in place of "." from Tercet’s source folder.'
)
_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_INTERRUPTED = 130  # What shells report for Ctrl-C.
_LABELS = 26
_COLUMN = 25
_OF_A_PLAYER = {
    "wins": "Games won",
    "sets": "Sets taken",
    "wrong": "Wrong calls a game",
    "longest_wait": "Longest wait, seconds",
}
_OF_THE_GAME = {"draws": "Draws", "margin": "Winning margin", "seconds": "Length, seconds"}


def command(
    game: GameName,
    games: int | None = typer.Option(
        None, metavar="N", help="Games to simulate. The default takes a few seconds."
    ),
    seed: str | None = typer.Option(None, metavar="S", help="Repeat an earlier run."),
    table: int | None = typer.Option(None, metavar="N", help="Try a table of another size."),
    players: str | None = typer.Option(
        None, metavar="8,24", help="Race players who need so many seconds for a set."
    ),
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set an option. Repeatable.")
    ] = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Compare with the same race, but for this option."),
    ] = None,
    threads: int | None = typer.Option(None, metavar="N", help="Cores to use, if not all."),
    rules: bool = typer.Option(
        False, "--rules", help="Play through the real rules, not the fast kernel."
    ),
    as_json: JsonOption = False,
) -> None:
    loaded = load_game(game)
    options, changes = _options(option), _options(versus)
    paces = _paces(players) if players is not None else USUAL_PACES if versus else None
    agreed = with_changes(loaded, loaded.options, options)
    with_changes(loaded, agreed, changes)  # A slip is refused before the wait.
    run = partial(game_odds, loaded, table=table, players=paces, rules=rules, threads=threads)
    try:
        with _progress() as progress:
            chosen = int(seed) if seed and seed.isdecimal() and len(seed) < 16 else seed
            columns = [odds := run(options=options, games=games, seed=chosen, progress=progress)]
            if changes:
                other = options | changes
                columns += [run(options=other, games=odds.games, seed=odds.seed, progress=progress)]
    except KeyboardInterrupt:
        print("Stopped. For a quicker answer, ask for fewer --games.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        compared = {"versus": columns[1].as_json()} if changes else {}
        print(json.dumps(odds.as_json() | compared))
    elif paces:
        before = {name: getattr(agreed, name) for name in changes}
        before |= {"table": odds.table} if "table" in changes else {}
        headings = [_heading(options | before), _heading(options | changes)]
        typer.echo("\n".join(_race_report(loaded, headings[: len(columns)], columns)))
    else:
        typer.echo("\n".join(_report(replace(loaded, options=agreed), odds)))
    if odds.games and odds.engine == "rules" and suits_kernel(loaded) and not (rules or paces):
        print(_FASTER, file=sys.stderr)


def _options(pairs: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, value = (part.strip() for part in pair.lower().partition("="))
        if not equals:
            raise GameError(f"Write an option as NAME=VALUE, like even=true, not {quoted(pair)}.")
        whole = value.isdecimal() and len(value) < 16
        options[name.replace("-", "_")] = int(value) if whole else _SWITCHES.get(value, value)
    return options


def _paces(text: str) -> list[float]:
    try:
        return [float(pace) for pace in text.replace(",", " ").split()]
    except ValueError:
        raise GameError(f"Give each player’s seconds, like 8,24, not {quoted(text)}.") from None


def _heading(options: Mapping[str, object]) -> str:
    return " ".join(f"{name}={value}".lower() for name, value in options.items()) or "As it is"


def _race_report(game: Game, headings: list[str], columns: list[Odds]) -> Iterator[str]:
    """The figures of `--players`, in a column for each set of options."""
    odds, contests = columns[0], [each.contest for each in columns if each.contest]
    width = max(_COLUMN, *(len(heading) + 2 for heading in headings))

    def row(label: str, cells: Sequence[str]) -> str:
        return (f"  {label}".ljust(_LABELS) + "".join(cell.ljust(width) for cell in cells)).rstrip()

    def rows(labels: dict[str, str], columns: Sequence[object]) -> Iterator[str]:
        for name, label in labels.items():
            yield row(label, [_cell(getattr(column, name)) for column in columns])

    yield styled(f"{game.title}: {odds.cards} cards", bold=True)
    yield "\n" + styled(row("", headings), bold=True)
    for number, players in enumerate(zip(*(each.players for each in contests), strict=True), 1):
        yield styled(f"Player {number}, {players[0].pace:g} seconds a set", bold=True)
        yield from rows(_OF_A_PLAYER, players)
    yield styled("The game", bold=True)
    yield from rows(_OF_THE_GAME, contests)
    played = counted(odds.games, "game")
    yield f"\nSimulated: {played} by the real rules, seed {odds.seed}. Brackets hold 95% intervals."
    yield "The players follow a model, which was not fitted to people."


def _cell(figure: Share | Mean) -> str:
    scale, unit = (100, "%") if isinstance(figure, Share) else (1, " ")
    low, high = figure.interval or (figure.value, figure.value)
    return f"{scale * figure.value:5.1f}{unit} [{scale * low:.1f}, {scale * high:.1f}]"


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Working", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _report(game: Game, odds: Odds) -> Iterator[str]:
    noun, nouns = game.noun, f"{game.noun}s"
    yield styled(f"{game.title}: {odds.cards} cards, {odds.table} on the table", bold=True)
    kinds = {
        counted(differing, "feature"): (count / odds.sets_in_deck, f"{count:,}")
        for differing, count in odds.kinds.items()
    }
    title = f"The deck’s {counted(odds.sets_in_deck, noun)}, by how many features differ"
    yield from _chart(title, "exact", kinds)
    if len(odds.sizes) > 1:
        sizes = {
            counted(n, "card"): (c / odds.sets_in_deck, f"{c:,}") for n, c in odds.sizes.items()
        }
        yield from _chart("The same, by size, up to that of the table", "exact", sizes)
    mean, tried = f"mean {odds.mean_sets_in_random_deal:.3g}", "deal"
    if sets := game.way.sets_held(game.options):
        yield f"\nEvery table holds exactly {counted(sets, noun)}, and its cards stay in place."
        if odds.table < odds.cards:
            title = f"{nouns.capitalize()} that a deal by chance would hold"
            yield from _shares(title, odds.sets_in_random_deal, mean)
    elif game.way.traits.endless:
        winner = f"the first to {counted(game.options.goal, noun)}"
        if game.options.seconds:
            winner = f"the highest score after {game.options.seconds} seconds"
        yield f"\nEvery table holds at least one {noun}, and {winner} wins."
        yield from _shares(f"{nouns.capitalize()} in the first deal", odds.sets_in_first_deal)
    else:
        tried = "game"
        yield from _shares(f"{nouns.capitalize()} in the first deal", odds.sets_in_first_deal, mean)
        yield from _shares(f"First deals with no {noun}", {odds.table: odds.no_set_in_first_deal})
        yield from _shares(f"Tables with no {noun} during play, by size", odds.no_set_in_play)
        yield from _shares("Games that need more cards", {"": odds.needs_more_cards})
        growing = (
            ("Times that more cards are needed", odds.extra_deals),
            ("Largest table of the game", odds.largest_table),
        )
        for title, shares in (
            *(growing if odds.needs_more_cards.value else ()),
            ("Cards left at the end", odds.cards_left),
            (f"Length of the game, in {nouns} taken", odds.sets_taken),
        ):
            average = sum(n * share.value for n, share in shares.items())
            yield from _shares(title, shares, f"mean {average:.3g}")
    if odds.games:
        played = counted(odds.games, tried)
        by = "the fast kernel" if odds.engine == "kernel" else "the real rules"
        yield f"\nSimulated: {played} by {by}, seed {odds.seed}. Brackets hold 95% intervals."


def _shares(
    title: str, shares: Mapping[int, Share] | Mapping[str, Share], mean: str = ""
) -> Iterator[str]:
    how = "exact" if all(share.exact for share in shares.values()) else "simulated"
    rows = {str(n): (share.value, _percent(share)) for n, share in shares.items()}
    return _chart(title, f"{how}; {mean}" if mean else how, rows)


def _chart(title: str, note: str, rows: dict[str, tuple[float, str]]) -> Iterator[str]:
    yield f"\n{styled(title, bold=True)} {styled(f'({note})', dim=True)}"
    margin = max(2, *map(len, rows))
    room = max(5, min(40, shutil.get_terminal_size().columns - margin - 42))
    for label, (value, figure) in rows.items():
        bar = ""
        if in_terminal():
            whole, eighths = divmod(round(value * room * 8), 8)
            bar = styled(("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(room), colour="cyan")
        yield f"  {label:>{margin}}  {bar}{figure}"


def _percent(share: Share) -> str:
    """To as many places as the interval can support, with the points in line."""
    low, high = share.interval or (0, min(1e-5, share.value / 10) or 1e-5)
    places = max(0, min(7, math.ceil(-math.log10(100 * (high - low)) + 0.7)))
    whole, point, rest = f"{100 * share.value:.{places}f}".partition(".")
    figure = f"{whole:>3}{point}{rest}%"
    if share.exact:
        return figure
    interval = f" [{100 * low:.{places}f}, {100 * high:.{places}f}]"
    return figure.ljust(11) + styled(interval, dim=True)
