"""The static site's speed, after `make site`: python -m benchmarks.static_site

A visit runs from opening the home page to a table of cards, pressing "Play alone" at once. A cold
one has an empty browser and loads over loopback, so a real one adds the download. A warm one is the
next visit. A claim runs from the page sending it until it has the new table.

Chromium's own throttle does not slow a worker, so the slow runs stop the whole browser for three
quarters of every 20 ms.
"""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median
from threading import Event, Thread

import psutil
from playwright.sync_api import Page

from scripts.site.build import TARGET
from scripts.site.hosting import hosted
from tests.harness import people
from tests.harness.browsers import Visitors, chromium

RUNS = 3
TIME_CLAIMS = """
    window.claims = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        const sent = performance.now();
        const heard = ({ data }) => {
            if (!data.text.includes('"view"')) return;
            claims.push(performance.now() - sent);
            this.removeEventListener("message", heard);
        };
        if (String(message[2]).includes('"claim"')) this.addEventListener("message", heard);
        post.call(this, message);
    };
"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    done = Event()

    def stutter() -> None:
        while times > 1 and not done.is_set():
            ours = [p for p in psutil.Process().children(True) if "chrom" in p.name()]
            for _ in range(10):
                for sent, share in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                    for process in ours:
                        with suppress(psutil.NoSuchProcess):
                            process.send_signal(sent)
                    time.sleep(0.02 * share / times)

    thread = Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(page: Page, url: str) -> float:
    began = time.monotonic()
    page.goto(url)
    people.button(page, "Play alone: Set 81").click()
    page.locator("[data-card]").first.wait_for(timeout=120_000)
    return time.monotonic() - began


def main() -> None:
    with chromium() as browser, hosted(TARGET) as url:
        for times in (1, 4):
            cold, warm, claims = [], [], []
            for _ in range(RUNS):
                with Visitors(browser, url) as visitors:
                    page = visitors.visit("about:blank")
                    page.add_init_script(TIME_CLAIMS)
                    with slowed(times):
                        cold.append(visit(page, url))
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                    with slowed(times):
                        warm.append(visit(page, url))
                        for _ in range(8):
                            people.take_set(page)
                    claims += page.evaluate("claims")
            print(
                f"Slowed {times}x: cold {median(cold):.1f} s, warm {median(warm):.1f} s; "
                f"a claim {median(claims):.0f} ms, at worst {max(claims):.0f} ms"
            )


if __name__ == "__main__":
    main()
