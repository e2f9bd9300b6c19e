"""Running many games in batches, each with a seed of its own, on as many threads as help."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from itertools import islice, starmap
from typing import Literal, TypeAlias

from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.odds import counts
from tercet.odds.counts import Counts

Engine: TypeAlias = Literal["rules", "kernel"]

_ENOUGH_BATCHES = 200  # For a sound interval and a smooth progress bar.
_QUEUED = 25  # Batches for each thread, so that memory does not grow with the games.
_LARGEST_BATCH = {"rules": 50, "kernel": 20_000}  # So that Ctrl-C is heard at once.


def suits_kernel(game: Game) -> bool:
    return game.claim == "set" and game.way.suits_kernel


def fastest_engine(game: Game) -> Engine:
    if not suits_kernel(game):
        return "rules"
    try:
        import_module("tercet.odds.kernel")
    except ImportError:  # No numba, or one that does not suit this NumPy.
        return "rules"
    return "kernel"


def usual_games(game: Game, engine: Engine, claims: float = 0) -> int:
    """A round number that takes a few seconds. No clock decides it, so a seed can be repeated.

    `claims` is how many a table usually holds.
    """
    table = max(game.options.table, 12)  # A small one is no quicker, because it keeps growing.
    search = table**2 * 2 ** max(0, game.kind.size - 4)  # Pairs find claims of up to four cards.
    search += int(claims) if claims > search else 0
    work = (search + 100) * (5 if _player(game, engine) is counts.deal else len(game.deck.cards))
    return _rounded(min(1_000_000, {"rules": 30_000_000, "kernel": 30_000_000_000}[engine] // work))


def usual_races(game: Game, players: int, claims: float = 0) -> int:
    """The same for games between players, each of whom searches every table."""
    return _rounded(max(10, min(usual_games(game, "rules", claims), 1500) // (players + 1)))


def _rounded(games: int) -> int:
    unit: int = 10 ** (len(str(games)) - 1)
    return games // unit * unit


def batches(
    game: Game, games: int, seed: int | str, engine: Engine, threads: int | None
) -> Iterator[Counts]:
    """Counts for so many games. How they are split and seeded does not depend on `threads`."""
    size = max(1, min(games // _ENOUGH_BATCHES, _LARGEST_BATCH[engine]))
    jobs = ((game, min(size, games - n), Dice(f"{seed} {n}")) for n in range(0, games, size))
    play = _player(game, engine)
    if engine == "rules":  # Pure Python gains nothing from threads.
        yield from starmap(play, jobs)
        return
    allowed = getattr(os, "sched_getaffinity", None)
    threads = threads or (len(allowed(0)) if allowed else os.cpu_count()) or 1
    with ThreadPoolExecutor(threads) as pool:
        while some := list(islice(jobs, _QUEUED * threads)):
            yield from pool.map(lambda job: play(*job), some)


def _player(game: Game, engine: Engine) -> Callable[[Game, int, Dice], Counts]:
    if engine == "kernel":
        from tercet.odds.kernel import play

        return play
    return counts.deal if game.way.chooses_tables else counts.play
