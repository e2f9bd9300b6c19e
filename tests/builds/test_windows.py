"""The Windows download as it was built, under Wine."""

import asyncio
import shutil
import zipfile
from pathlib import Path

import aiohttp
import pytest

from scripts.windows.build import TARGET
from tests.builds.wine import Wine
from tests.harness.bots import dismiss, open_room, seat_bots, sets_on
from tests.harness.photos import CARDS, ROWS, photo_of


@pytest.fixture
def wine(tmp_path):
    wine = Wine(tmp_path)
    yield wine
    wine.kill()


def unzip(wine, name):
    with zipfile.ZipFile(TARGET) as download:
        download.extractall(wine.drive / name)
    (wine.drive / name / "Tercet/python/DLLs/_wmi.pyd").unlink()  # It crashes Wine 8.
    shutil.copy(wine.c_library, wine.drive / name / "Tercet/python")
    return wine.drive / name / "Tercet/Tercet.exe"


async def double_click(wine, program):
    """Start it, and give the process and the address that it opens in the browser."""
    wine.opened.unlink(missing_ok=True)
    process = wine.start("wine", program)
    async with asyncio.timeout(240):
        while not (wine.opened.exists() and wine.opened.read_text().endswith("\n")):
            assert not process.poll(), process.stderr.read1()
            await asyncio.sleep(0.2)
    return process, wine.opened.read_text().strip()


def test_it_is_small_and_has_a_licence_for_each_package():
    assert TARGET.stat().st_size < 110_000_000
    with zipfile.ZipFile(TARGET) as download:
        paths = [Path(name) for name in download.namelist()]
        assert b"LESSER GENERAL" in download.read("Tercet/Licences/libheif and libde265.txt")

    def plain(name):
        return name.lower().replace("-", "_")

    licensed = {plain(path.stem) for path in paths if path.parent.name == "Licences"}
    packages = {plain(path.name.split("-")[0]) for path in paths if path.suffix == ".dist-info"}
    assert {"typst", "aiohttp"} <= packages
    assert packages | {"python", "openssl", "distlib"} <= licensed


async def test_it_plays_prints_and_resumes_in_a_newer_download_after_a_kill(wine):
    first = unzip(wine, "Téléchargements de Zoë")
    _, link = await double_click(wine, first)
    url = link.partition("/host?")[0]
    tasks = []
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        await http.get(link)
        second, same = await double_click(wine, first)
        assert (same, second.wait(60)) == (link, 0)
        room = await open_room(http, url, "set27")
        (bot,) = await seat_bots(http, [url], room, tasks)
        await bot.send("start")
        assert (await bot.send("claim", cards=sets_on(bot.view)[0]))["type"] == "done"
        kit = await http.get(f"{url}/api/print/trios/kit.pdf")
        assert (await kit.read()).startswith(b"%PDF")
        arabic = await http.get(f"{url}/api/print/set27/kit.pdf?lang=ar")
        assert b"/Lang(ar)" in (await arabic.read()).replace(b"/Lang (", b"/Lang(")
        assert (await http.get(f"{url}/static/fonts/bold.woff2")).status == 200
        reading = await http.post(f"{url}/api/photo/set81", data=photo_of(ROWS))
        assert (await reading.json())["cards"] == CARDS
        table = bot.view["table"]

        wine.kill()
        shutil.rmtree(first.parent)
        bot.view = {}
        process, again = await double_click(wine, unzip(wine, "newer"))
        assert again == link
        assert (await bot.until(bool))["table"] == table
        while bot.view["phase"] != "over":
            found = sets_on(bot.view)
            await (bot.send("claim", cards=found[0]) if found else bot.until(is_over_or_has_a_set))
        await dismiss(tasks)
        assert (await http.post(f"{url}/api/host/stop")).status == 200
    assert process.wait(60) == 0


def is_over_or_has_a_set(view):
    return view["phase"] == "over" or sets_on(view)
