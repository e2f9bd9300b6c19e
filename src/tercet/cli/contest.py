"""The figures of `tercet odds --players`, in a column for each set of options."""

from collections.abc import Iterator, Sequence

from tercet.cli.terminal import styled
from tercet.odds.contest import Contest
from tercet.odds.shares import Mean, Share

_LABELS = 26
_COLUMN = 25
_OF_A_PLAYER = {
    "wins": "Games won",
    "sets": "Sets taken",
    "wrong": "Wrong calls a game",
    "longest_wait": "Longest wait, seconds",
}
_OF_THE_GAME = {"draws": "Draws", "margin": "Winning margin", "seconds": "Length, seconds"}


def comparison(headings: Sequence[str], contests: Sequence[Contest]) -> Iterator[str]:
    width = max(_COLUMN, *(len(heading) + 2 for heading in headings))

    def row(label: str, cells: Sequence[str]) -> str:
        return (f"  {label}".ljust(_LABELS) + "".join(cell.ljust(width) for cell in cells)).rstrip()

    def rows(labels: dict[str, str], columns: Sequence[object]) -> Iterator[str]:
        for name, label in labels.items():
            yield row(label, [_cell(getattr(column, name)) for column in columns])

    yield "\n" + styled(row("", headings), bold=True)
    for number, players in enumerate(zip(*(each.players for each in contests), strict=True), 1):
        yield styled(f"Player {number}, {players[0].pace:g} seconds a set", bold=True)
        yield from rows(_OF_A_PLAYER, players)
    yield styled("The game", bold=True)
    yield from rows(_OF_THE_GAME, contests)


def _cell(figure: Share | Mean) -> str:
    scale, unit = (100, "%") if isinstance(figure, Share) else (1, " ")
    low, high = figure.interval or (figure.value, figure.value)
    return f"{scale * figure.value:5.1f}{unit} [{scale * low:.1f}, {scale * high:.1f}]"
