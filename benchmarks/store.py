"""What the store alone costs: CPU and waiting for each appended step, as the store grows.

Steps of 200 bytes arrive evenly at `--rate` a second, spread over `--rooms` rooms. CPU is the whole
process's, less that of the same loop with nothing stored. Between rounds `--grow` finished rooms
are added, so a cost that depends on the size of the store shows as a rising column. With
`--postgres` the store is a scratch PostgreSQL, whose own CPU is shown too.
"""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import uvloop

from tercet.store.database import StoredRoom
from tercet.store.location import connect, open_store
from tests.harness.postgres import scratch_postgres

FIRST, STEP = b"f" * 2000, b"s" * 200


async def drive(
    append: Callable[[], Awaitable[None]], rate: int, steps: int
) -> tuple[float, float]:
    """CPU seconds a step, and the median wait."""
    waits = []

    async def one() -> None:
        asked = time.perf_counter()
        await append()
        waits.append(time.perf_counter() - asked)

    began, cpu = time.perf_counter(), time.process_time()
    async with asyncio.TaskGroup() as group:
        for number in range(steps):
            if (early := began + number / rate - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            group.create_task(one())
    return (time.process_time() - cpu) / steps, statistics.median(waits)


async def measure(
    options: argparse.Namespace, data: Path | None, url: str | None, other_cpu: Callable[[], float]
) -> None:
    store = await open_store(data, url)
    dice = random.Random(1)
    codes = (f"{number * 48_271_117 % 10**8:08}" for number in count(1))
    idle: list[tuple[str, int]] = []
    steps = options.rate * options.seconds

    async def append() -> None:
        code, seq = idle.pop(dice.randrange(len(idle)))
        await store.append(code, 0, seq, STEP)
        idle.append((code, seq + 1))

    async def nothing() -> None:
        pass

    empty, _ = await drive(nothing, options.rate, steps)
    print("finished rooms  CPU a step  median wait  memory  PostgreSQL's CPU a step")
    with closing(connect(data, url)) as beside:
        for turn in range(options.rounds):
            for _ in range(options.grow // 100 if turn else 0):
                beside.put(
                    [StoredRoom(next(codes), 1, 0, [FIRST, *[STEP] * 30]) for _ in range(100)]
                )
            idle[:] = [(next(codes), 15) for _ in range(options.rooms)]
            beside.put([StoredRoom(code, 0, 0, [FIRST, *[STEP] * 14]) for code, _ in idle])
            before = other_cpu()
            cpu, wait = await drive(append, options.rate, steps)
            print(
                f"{turn * options.grow:14}  {(cpu - empty) * 1e6:7.0f} µs  {wait * 1e3:8.1f} ms"
                f"  {psutil.Process().memory_info().rss / 1e6:3.0f} MB"
                + (f"  {(other_cpu() - before) / steps * 1e6:20.0f} µs" if url else "")
            )
    await store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"rate": 1000, "rooms": 500, "seconds": 4, "rounds": 3}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--grow", type=int, default=10_000)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.postgres:
            postgres = stack.enter_context(scratch_postgres())
            uvloop.run(measure(options, None, postgres.new_database(), postgres.cpu_seconds))
        else:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            uvloop.run(measure(options, folder / "tercet.db", None, float))


if __name__ == "__main__":
    main()
