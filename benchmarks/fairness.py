"""Who wins a close race between a fast link and a slow one: python -m benchmarks.fairness

Two players reach a real server through loopback proxies that delay every chunk, pings included:
round trips of 20 and 200 ms, each with 10 ms of jitter (up to 5 ms more or less each way). Each
player claims the same set a fixed time after reading the new table on their own link, one of them
`--gap` sooner than the other. The run is made with the rule on and off, and with each link as the
quicker. Then it times the hold between two players with no proxy, as on a local network.
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from statistics import median
from time import monotonic

import aiohttp

from tests.harness.bots import Bot, dismiss, open_room, seat_bots, sets_on
from tests.harness.servers import Server

ROUND_TRIPS = (0.020, 0.200)
JITTER, REACTION = 0.010, 0.100
ROOMS = 5


async def relay(
    port: int, trip: float, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    dice = random.Random(f"{trip} {writer.get_extra_info('peername')}")

    async def pipe(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while chunk := await source.read(65536):
            delay = (trip + dice.uniform(-JITTER, JITTER)) / 2
            due = max(due + 1e-6, loop.time() + delay)  # TCP never reorders.
            loop.call_at(due, sink.write, chunk)
        loop.call_at(due + 1e-6, sink.close)

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    with suppress(ConnectionError, asyncio.CancelledError):
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))


async def race(bots: list[Bot], quicker: int, gap: float) -> tuple[bool, int | None]:
    """Whether the quicker player won the next table, and the margin that the loser was told."""
    # A third player, on no proxy, changes the table, so that both racers meet it afresh.
    dealer = bots[2]
    if dealer.view["phase"] == "playing" and dealer.view["cards_left"] < 6:
        for bot in bots:
            await bot.send("give_up")
    if (await dealer.until(bool))["phase"] != "playing":
        await bots[0].send("start")
    await asyncio.sleep(max(ROUND_TRIPS))
    seq = dealer.view["seq"]

    async def react(seat: int) -> dict[str, object]:
        view = await bots[seat].until(lambda view: view["seq"] > seq)
        await asyncio.sleep(REACTION + (0 if seat == quicker else gap))
        return await bots[seat].send("claim", cards=sets_on(view)[0])

    *answers, _ = await asyncio.gather(
        react(0), react(1), dealer.send("claim", cards=sets_on(dealer.view)[0])
    )
    margin = answers[1 - quicker].get("margin_ms")
    return answers[quicker]["type"] == "done", margin if isinstance(margin, int) else None


async def measure(server: Server, races: int, gap: float, trips: list[float]) -> None:
    tasks: list[asyncio.Task[None]] = []
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())
        urls = []
        for trip in trips:
            proxy = await asyncio.start_server(partial(relay, server.port, trip), "127.0.0.1", 0)
            stack.callback(proxy.close)
            urls.append(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        stack.push_async_callback(dismiss, tasks)

        async def run(fair: bool, quicker: int) -> list[tuple[bool, int | None]]:
            room = await open_room(http, server.url, "set81", fair=fair)
            bots = await seat_bots(http, [*urls, server.url], room, tasks)
            await asyncio.sleep(10 * max(ROUND_TRIPS))  # The first burst of pings.
            return [await race(bots, quicker, gap) for _ in range(races // ROOMS)]

        for fair in (True, False):
            for quicker, link in enumerate(("first", "second")):
                runs = await asyncio.gather(*(run(fair, quicker) for _ in range(ROOMS)))
                results = [result for one in runs for result in one]
                won = sum(won for won, _ in results)
                margins = [margin for _, margin in results if margin is not None]
                told = f"; loser told {median(margins):.0f} ms (median)" if margins else ""
                rule = "on" if fair else "off"
                print(f"Rule {rule}, {link} link is sooner: wins {won} of {len(results)}{told}")

        for fair in (True, False):
            room = await open_room(http, server.url, "set243", fair=fair)
            bots = await seat_bots(http, [server.url] * 2, room, tasks)
            await bots[0].send("start")
            delays = []
            for turn in range(60):
                await asyncio.sleep(0.05)
                bot, sent = bots[turn % 2], monotonic()
                await bot.send("claim", cards=sets_on(bot.view)[0])
                delays.append(monotonic() - sent)
            rule = "on" if fair else "off"
            print(f"Rule {rule}, no proxy: a claim is answered in {median(delays) * 1e3:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200, help="for each of the four runs")
    parser.add_argument("--gap", type=float, default=50, help="between the reactions, in ms")
    parser.add_argument("--equal", action="store_true", help="give both the fast link")
    asked = parser.parse_args()
    trips = [ROUND_TRIPS[0], ROUND_TRIPS[not asked.equal]]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server("--data", Path(folder, "fair.db")) as server,
    ):
        asyncio.run(measure(server, asked.races, asked.gap / 1000, trips))


if __name__ == "__main__":
    main()
