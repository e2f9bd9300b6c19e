"""A school on one server: python -m benchmarks.classes [--classes 20] [--seconds 30]

Classes of 30 race at set81 in groups of five, all from one address. Each group takes a set every
`--pace` seconds on average. Spells without teachers alternate with spells in which each opens her
overview's socket, and the server's CPU in the two is compared. Lag runs from a claim's
being sent until an overview counts it. Then all teachers pause in the same instant, five times,
and the delay runs from sending that until a pupil has read the paused view.
"""

import argparse
import asyncio
import random
import resource
import tempfile
from collections.abc import AsyncIterator
from itertools import count
from pathlib import Path
from statistics import median
from time import monotonic

import aiohttp
import uvloop

from tests.harness.bots import Bot, Json, dismiss, sets_on
from tests.harness.school import Teacher
from tests.harness.servers import Server

PUPILS = 30
SPELLS = 3


async def race(bots: list[Bot], pace: float, sent: list[float], dice: random.Random) -> None:
    while True:
        await asyncio.sleep(dice.uniform(0, 2 * pace))
        bot, now = dice.choice(bots), monotonic()
        if bot.view["phase"] == "playing":
            sent.append(now)
            await bot.send("claim", cards=sets_on(bot.view)[0])


async def polled(teacher: Teacher, wait: float) -> AsyncIterator[Json]:
    for due in count(monotonic() + wait):
        await asyncio.sleep(due - monotonic())
        yield await teacher.ask()


async def watch(overviews: AsyncIterator[Json], sent: list[list[float]], lags: list[float]) -> None:
    seen = [0] * len(sent)
    async for overview in overviews:
        for number, group in enumerate(overview["groups"]):
            lags += [monotonic() - at for at in sent[number][seen[number] : group["found"]]]
            seen[number] = group["found"]


async def pause(teacher: Teacher, groups: list[list[Bot]]) -> list[float]:
    async def reached(bot: Bot) -> float:
        await bot.until(lambda view: view["classroom"]["paused"])
        return monotonic() - began

    began = monotonic()
    saying = asyncio.create_task(teacher.say("pause"))
    delays = await asyncio.gather(*(reached(bot) for bots in groups for bot in bots))
    await saying
    return delays


async def measure(server: Server, classes: int, seconds: float, pace: float, poll: bool) -> None:
    tasks: list[asyncio.Task[None]] = []
    lags, cpu = list[float](), {False: 0.0, True: 0.0}
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        teachers = [Teacher(http, server.url) for _ in range(classes)]
        began = monotonic()
        await asyncio.gather(*(teacher.open("set81", PUPILS) for teacher in teachers))
        print(f"{classes * PUPILS} pupils joined at once in {monotonic() - began:.2f} s")
        school = [await teacher.seat_pupils(tasks) for teacher in teachers]
        sent = [[list[float]() for _ in groups] for groups in school]

        async def spell(watched: bool, seed: int) -> None:
            dice = random.Random(seed)  # Both spells of a pair have the same claims.
            running = [
                race(bots, pace, times, random.Random(dice.random()))
                for groups, claims in zip(school, sent, strict=True)
                for bots, times in zip(groups, claims, strict=True)
            ]
            for teacher, claims in zip(teachers, sent, strict=True) if watched else ():
                overviews = polled(teacher, dice.random()) if poll else teacher.overviews()
                running.append(watch(overviews, claims, lags))
            before, started = server.cpu_seconds(), list(map(asyncio.create_task, running))
            await asyncio.sleep(seconds / SPELLS)
            cpu[watched] += server.cpu_seconds() - before
            await dismiss(started)

        for seed in range(SPELLS):
            for watched in (False, True):
                for command in ("end", "start"):
                    await asyncio.gather(*(teacher.say(command) for teacher in teachers))
                sent = [[list[float]() for _ in groups] for groups in school]
                await asyncio.sleep(1)
                await spell(watched, seed)
        delays: list[float] = []
        for _ in range(5):
            for each in await asyncio.gather(*map(pause, teachers, school)):
                delays += each
            await asyncio.gather(*(teacher.say("pause", on=False) for teacher in teachers))
            await asyncio.sleep(0.5)
        await dismiss(tasks)
    print(f"Overview's lag: median {median(lags):.2f} s, worst {max(lags):.2f} s of {len(lags)}")
    print(f"Pause: median {median(delays):.3f} s, worst {max(delays):.3f} s of {len(delays)}")
    print(
        f"CPU: {cpu[False] / seconds:.1%} of a core unwatched, {cpu[True] / seconds:.1%} watched. "
        f"Watching adds {cpu[True] / cpu[False] - 1:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=30, help="watched, and as many unwatched")
    parser.add_argument("--pace", type=float, default=5, help="seconds between a group's sets")
    parser.add_argument("--poll", action="store_true", help="ask every second, with no socket")
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory() as folder, Server("--data", Path(folder) / "db") as server:
        uvloop.run(measure(server, asked.classes, asked.seconds, asked.pace, asked.poll))


if __name__ == "__main__":
    main()
