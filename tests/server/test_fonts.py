"""The typeface that the page is sent."""

import asyncio
import threading
import time
from importlib.resources import files
from io import BytesIO

from fontTools.ttLib import TTFont

from tercet.server.routes import pages


async def test_the_pages_font_is_small_and_has_every_character(site):
    response = await site.http.get("/static/fonts/bold.woff2")
    assert response.content_type == "font/woff2"
    body = await response.read()
    assert len(body) < 17_000
    whole = files("fontpkg_atkinson_hyperlegible") / "files" / "AtkinsonHyperlegible-Bold.ttf"
    characters = TTFont(BytesIO(whole.read_bytes())).getBestCmap().keys()
    assert TTFont(BytesIO(body)).getBestCmap().keys() == characters
    assert (await site.http.get("/static/fonts/other.woff2")).status == 404


async def test_the_two_weights_are_never_packed_at_the_same_time(site, monkeypatch):
    threads = set()

    def pack(weight):
        threads.add(threading.current_thread())
        time.sleep(0.05)
        return weight.encode()

    monkeypatch.setattr(pages, "web_font", pack)
    asked = (site.http.get(f"/static/fonts/{weight}.woff2") for weight in ("regular", "bold"))
    assert [await each.read() for each in await asyncio.gather(*asked)] == [b"regular", b"bold"]
    assert len(threads) == 1
