"""How long finding every claim takes on the largest tables, and laying a hunt for each kind.

Run with `python -m benchmarks.claims`. Times are CPU time.
"""

from collections.abc import Callable
from functools import partial
from time import process_time

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.files import load_game
from tercet.games.files.play import default_options
from tercet.games.game import Game
from tercet.games.tables import arrange

TABLES = 20


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def claims(game: Game, table: Cards) -> int:
    return len(list(game.kind.find(table, ())))


def main() -> None:
    for game in map(load_game, ("set243", "ultra", "ghost", "quads", "projective")):
        deck, size = game.deck.cards, game.kind.largest_table
        tables = [tuple(Dice(seed).shuffled(deck)[:size]) for seed in range(TABLES)]
        slowest = max(milliseconds(partial(claims, game, table)) for table in tables)
        # The first cards of a deck lie in its smallest corner, and so hold the most claims.
        corner = partial(claims, game, deck[:size])
        hunt = replace(game, play="hunt")
        survey = milliseconds(partial(default_options, hunt, game.options.table))
        options = default_options(hunt, game.options.table)
        deals = (
            partial(arrange, hunt, options.table, options.sets, Dice(n)) for n in range(TABLES)
        )
        print(
            f"{game.id:11}{slowest:5.1f} ms at most for a dealt table, {milliseconds(corner):.1f} "
            f"for the {corner():,} claims of a corner. A hunt: {survey:.0f} ms to load, "
            f"{max(map(milliseconds, deals)):.0f} at most to deal."
        )


if __name__ == "__main__":
    main()
