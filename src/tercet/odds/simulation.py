"""Running many games in batches, each with a seed of its own, on as many threads as help."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from typing import Literal, TypeAlias

from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.odds import counts
from tercet.odds.counts import Counts

Engine: TypeAlias = Literal["rules", "kernel"]

_ENOUGH_BATCHES = 200  # For a sound interval and a smooth progress bar.
_LARGEST_BATCH = {"rules": 50, "kernel": 20_000}  # So that Ctrl-C is heard at once.


def fastest_engine(game: Game) -> Engine:
    if game.claim != "set":
        return "rules"
    try:
        import_module("tercet.odds.kernel")
    except ImportError:  # No numba, or one that does not suit this NumPy.
        return "rules"
    return "kernel"


def usual_games(game: Game, engine: Engine) -> int:
    """A round number that takes a few seconds. No clock decides it, so a seed can be repeated."""
    cards, table = len(game.deck.cards), game.options.table
    # A small table is no quicker to play, because it keeps growing.
    work = (max(table, 12) ** 2 + 100) * (cards if game.play == "race" or engine == "kernel" else 5)
    games = min(1_000_000, {"rules": 30_000_000, "kernel": 30_000_000_000}[engine] // work)
    unit: int = 10 ** (len(str(games)) - 1)
    return games // unit * unit


def batches(
    game: Game, games: int, seed: int | str, engine: Engine, threads: int | None
) -> Iterator[Counts]:
    """Counts for so many games. How they are split and seeded does not depend on `threads`."""
    size = max(1, min(games // _ENOUGH_BATCHES, _LARGEST_BATCH[engine]))
    jobs = ((game, min(size, games - n), Dice(f"{seed} {n}")) for n in range(0, games, size))
    if engine == "rules":  # Pure Python gains nothing from threads.
        yield from ((counts.play if game.play == "race" else counts.deal)(*job) for job in jobs)
        return
    play: Callable[..., Counts] = import_module("tercet.odds.kernel").play
    threads = threads or _cores()
    with ThreadPoolExecutor(threads) as pool:
        running: deque[Future[Counts]] = deque()
        try:
            for job in jobs:
                running.append(pool.submit(play, *job))
                if len(running) > 2 * threads:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
