"""How fast `tercet odds` plays the 81-card game, and how soon `check` and `solve` answer.

Speed is games per CPU-second on one thread, through `game_odds`, so batching and tallying count but
compiling does not. Give the path of a yardstick, a C file or a program that takes a number of games
as its argument, and the two take turns; the ratio is the median of the rounds. Scaling is wall time
on one thread over wall time on two, and needs a quiet machine. Memory is the peak of a whole
`tercet odds` process. Start-up is the median wall time of a whole piped command.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tercet import deal, game_odds

TERCET = [sys.executable, "-m", "tercet"]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float = 0


def process(*command: str) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{command} failed.")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def simulation(games: int, threads: int, *, rules: bool = False) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    odds = game_odds("set81", games=games, threads=threads, rules=rules)
    if odds.engine == "rules" and not rules:
        raise SystemExit('Install the kernel first: pip install ".[odds]"')
    return Cost(time.perf_counter() - wall, time.process_time() - cpu)


def start_up() -> None:
    for arguments in (["check", "1", "4", "7"], ["solve", *map(str, deal("set81", seed=1))]):
        costs = [process(*TERCET, *arguments) for _ in range(11)]
        wall, cpu = median(c.wall for c in costs), median(c.cpu for c in costs)
        print(f"tercet {arguments[0]}: {wall:.3f} s ({cpu:.3f} s of CPU)")


def memory(most: int) -> None:
    process(*TERCET, "odds", "set81", "--games", "1")  # Compiling has a peak of its own.
    for games in (most // 100, most):
        cost = process(*TERCET, "odds", "set81", "--games", str(games))
        print(f"{games:,} games: {cost.megabytes:.0f} MB at most, {cost.wall:.1f} s")


def speed(games: int, rounds: int, yardstick: Path | None) -> None:
    simulation(1, 1)
    rates, scaling, ratios = [], [], []
    for _ in range(rounds):
        one, two = simulation(games, 1), simulation(games, 2)
        rates.append(games / one.cpu)
        scaling.append(one.wall / two.wall)
        if yardstick:
            ratios.append(process(str(yardstick.resolve()), str(games)).cpu / one.cpu)
    print(f"Kernel: {median(rates):,.0f} games per CPU-second")
    if ratios:
        print(f"Of the yardstick: {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    print(f"Two threads: {median(scaling):.2f} times as fast as one")
    print(f"Real rules: {500 / simulation(500, 1, rules=True).cpu:,.0f} games per CPU-second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yardstick", nargs="?", type=Path, help="a C file or a program")
    parser.add_argument("--games", type=int, default=1_000_000, help="in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--memory-games", type=int, default=10_000_000)
    given = parser.parse_args()
    # A child's peak starts from its parent's size, so these come before numba is loaded here.
    start_up()
    memory(given.memory_games)
    with TemporaryDirectory() as folder:
        yardstick = given.yardstick
        if yardstick and yardstick.suffix == ".c":
            yardstick = Path(folder, "yardstick")
            subprocess.run(["cc", "-O3", "-o", yardstick, given.yardstick], check=True)
        speed(given.games, given.rounds, yardstick)


if __name__ == "__main__":
    main()
