"""How soon the page opens on a slow link: python -m benchmarks.opening [--beside PYTHON]

Chromium reaches a server through a relay that delays and rations its bytes, and charges a round
trip for each new connection. It has no slow start, loss or TLS. A first visit has an empty cache.
A later one has the first's cache and no open connection, and goes to a new room or class.

Round trips are the longest chain of messages that were each sent after the one before was answered,
whether or not they waited for it. With requests and bytes, they are counted until the screen shows.
With many devices that chain runs across them all, and their browsers need cores of their own.
`--beside` names the Python of another installation of Tercet, which is measured in turn.
"""

import argparse
import asyncio
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from tests.harness import people
from tests.harness.browsers import PHONE, chromium
from tests.harness.servers import Server

PACKET = 1460
# Where each journey starts, and what ends it. A pupil gives a name the moment that it is asked for.
JOURNEYS = {
    "A room's link": ("/r/", "input[name=name]"),
    "The home page": ("/", ".game-tile"),
    "A class's link": ("/c/", "input[name=name]"),
    "A class's link to a seat": ("/c/", ".in-class .lobby"),
    "Play alone to the deal": ("/", "[data-card]"),
}
WATCH = """new MutationObserver(() => {
    const box = document.querySelector("input[name=name]");
    if (document.querySelector("GOAL")) window.shown ??= Date.now() / 1000;
    else if (box && !box.value && location.pathname.startsWith("/c/")) {
        box.value = `Pupil ${Math.floor(Math.random() * 1e6)}`;
        box.form.requestSubmit();
    }
}).observe(document, {subtree: true, childList: true})"""


class Cost(NamedTuple):
    seconds: float
    trips: float
    requests: float
    kilobytes: float


class Link:
    """One link to a server, which all its connections share."""

    def __init__(self, port: int, trip: float, megabits: float) -> None:
        self._port, self._trip, self._rate = port, trip, megabits * 1e6 / 8
        self._free = {"up": 0.0, "down": 0.0}
        self._writers: list[asyncio.StreamWriter] = []
        self._loop = asyncio.new_event_loop()
        self._arrived: list[tuple[float, int, int, int]] = []  # When, trips, requests and bytes.
        self._trips = 0
        Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._relay, "127.0.0.1", 0)
        self._door = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.url = f"http://127.0.0.1:{self._door.sockets[0].getsockname()[1]}"

    def hang_up(self) -> None:
        while self._writers:
            self._loop.call_soon_threadsafe(self._writers.pop().close)

    def start_counting(self) -> float:
        self._arrived, self._trips = [], 0
        return time.time()

    def cost(self, began: float, ended: float) -> Cost:
        _, trips, requests, sizes = zip(*(a for a in self._arrived if a[0] <= ended), strict=True)
        return Cost(ended - began, max(trips), sum(requests), sum(sizes) / 1000)

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        chain = self._trips + 1
        answers, server = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [writer, server]
        await asyncio.sleep(self._trip)
        self._trips = max(self._trips, chain)

        def arrive(way: str, data: bytes, trips: int, to: asyncio.StreamWriter) -> None:
            nonlocal chain
            if way == "up":
                chain = trips
                self._arrived.append((time.time(), 0, data.count(b" HTTP/1.1\r\n"), 0))
            else:
                self._trips = max(self._trips, trips)
                self._arrived.append((time.time(), trips, 0, len(data)))
            if not to.is_closing():
                to.write(data)

        async def carry(way: str, source: asyncio.StreamReader, to: asyncio.StreamWriter) -> None:
            with suppress(ConnectionError):
                while data := await source.read(PACKET):
                    trips, now = self._trips + 1 if way == "up" else chain, self._loop.time()
                    sent = self._free[way] = max(self._free[way], now) + len(data) / self._rate
                    self._loop.call_at(sent + self._trip / 2, arrive, way, data, trips, to)
                    # A little is queued ahead, so that a late wake-up leaves the link no gap.
                    await asyncio.sleep(sent - now - 0.02)
            self._loop.call_at(max(self._free[way], self._loop.time()) + self._trip, to.close)

        await asyncio.gather(carry("up", reader, server), carry("down", answers, writer))


def visit(pages: list[Page], server: Server, link: Link, journey: str) -> Cost:
    """Until the last of these pages has arrived."""
    path = JOURNEYS[journey][0]
    if kind := {"/r/": "rooms", "/c/": "classes"}.get(path):
        opened = pages[0].request.post(f"{server.url}/api/{kind}", data={"game": "set81"})
        path += opened.json()["code"]
    if journey.startswith("Play alone"):
        pages[0].goto(link.url, wait_until="networkidle")
        began = link.start_counting()
        people.button(pages[0], "Play alone: Set 81").dispatch_event("click")
    else:
        began = link.start_counting()
        for page in pages:
            page.evaluate("url => void setTimeout(() => location.assign(url))", link.url + path)
    ends = [page.wait_for_function("() => window.shown", timeout=200_000) for page in pages]
    cost = link.cost(began, max(end.json_value() for end in ends))
    time.sleep(1.5)  # Fonts and pictures arrive, as they would while someone reads.
    for page in pages:
        page.goto("about:blank")
    link.hang_up()
    return cost


def visits(browser: Browser, server: Server, journey: str, devices: int) -> tuple[Cost, Cost]:
    link = Link(server.port, 0.15, 1.6) if devices == 1 else Link(server.port, 0.02, 10)
    with ExitStack() as stack:
        pages = [stack.enter_context(browser.new_page(**PHONE)) for _ in range(devices)]
        for page in pages:
            page.add_init_script(WATCH.replace("GOAL", JOURNEYS[journey][1]))
        return visit(pages, server, link, journey), visit(pages, server, link, journey)


def report(title: str, runs: list[list[tuple[Cost, Cost]]]) -> None:
    for turn, name in enumerate(("first", "later")):
        shown = []
        for costs in zip(*runs, strict=True):
            cost = Cost(*map(median, zip(*(pair[turn] for pair in costs), strict=True)))
            shown.append("{:5.2f} s {:3.0f} trips {:4.0f} requests {:5.0f} kB".format(*cost))
        print(f"{f'{title}, {name}':36}", "  beside  ".join(shown), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=3, help="of each journey, for a median")
    parser.add_argument("--devices", type=int, default=30, help="that open a class together")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        servers = [
            stack.enter_context(Server("--data", folder / f"{number}.db", python=python))
            for number, python in enumerate(filter(None, (sys.executable, asked.beside)))
        ]
        browser = stack.enter_context(chromium())
        for server in servers:  # A server's first visitor waits for its art and fonts to be made.
            visits(browser, server, "A room's link", 1)
        for journey in JOURNEYS if asked.runs else ():
            runs = [[visits(browser, s, journey, 1) for s in servers] for _ in range(asked.runs)]
            report(journey, runs)
        if asked.devices:
            crowds = [
                visits(browser, s, "A class's link to a seat", asked.devices) for s in servers
            ]
            report(f"{asked.devices} devices to their seats", [crowds])


if __name__ == "__main__":
    main()
