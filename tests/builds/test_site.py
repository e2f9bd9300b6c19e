"""The static site as it was built, in a subfolder of a stock nginx."""

import gzip
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.site.build import TARGET
from scripts.site.hosting import hosted
from tercet.games.files import builtin_ids, load_game
from tests.harness import people
from tests.harness.browsers import Visitors, axe_findings, chromium
from tests.harness.people import button
from tests.harness.photos import CARDS, ROWS, photo_of, take_photo
from tests.harness.servers import Server
from tests.web.test_challenge import link_of

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@contextmanager
def visiting(browser, folder=TARGET, **context):
    asked = []
    with hosted(folder) as url, Visitors(browser, url) as visitors:
        page = visitors.visit(
            url, before=lambda page: page.context.on("request", asked.append), **context
        )
        page.asked, page.home = asked, url
        yield page
    assert [r.url for r in asked if not r.url.startswith((url, "data:", "blob:"))] == []


def kept_for_offline(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def packed(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths)


def test_the_home_page_is_light_and_the_rules_load_behind_it(browser):
    with visiting(browser) as page:
        expect(page.locator(".cover svg").first).to_be_visible()
        names = {request.url.removeprefix(page.home) or "index.html" for request in page.asked}
        assert packed(TARGET / name for name in names if "/python/" not in name) < 200_000
        assert packed(TARGET.glob("*/python/*")) < 8_500_000
        kept_for_offline(page)
        assert axe_findings(page) == []
        expect(page.get_by_text("With friends")).to_have_count(0)
        page.get_by_text("install Tercet itself").click()
        wheel = page.get_by_text("pipx install").inner_text().split()[-1]
        assert page.request.get(wheel).body().startswith(b"PK")


def test_a_game_is_played_offline_resumed_and_reviewed(browser):
    with visiting(browser, failing_requests=True) as page:
        kept_for_offline(page)
        page.context.set_offline(True)
        page.reload()
        people.play_alone(page, "Set 27")
        people.take_set(page)
        people.settled(page)
        table = people.table(page)
        page.reload()
        people.settled(page)
        assert people.table(page) == table
        people.play_out(page)
        expect(people.result(page)).to_contain_text("interrupted, so this time does not count")
        page.get_by_text("Review").first.click()
        expect(page.locator("main.review [data-card], main.review svg").first).to_be_visible()
        page.goto(f"{page.home}?page=/print")
        kit = page.get_by_role("link", name="Kit (A4): Trios", exact=True)
        assert page.evaluate(STARTS, kit.get_attribute("href")) == "%PDF"


def test_the_camera_loads_at_the_first_photograph_and_then_works_offline(browser):
    def reads(page):
        take_photo(page, photo_of(ROWS))
        expect(people.announcer(page)).to_have_text("Yes, there is a set.")
        assert f"cards={','.join(CARDS)}" in page.url.replace("%2C", ",")

    with visiting(browser, failing_requests=True) as page:
        kept_for_offline(page)
        page.get_by_role("link", name="With real cards: Set 81").click()
        expect(button(page, "Take a photograph")).to_be_visible()
        assert [path for path in page.evaluate(KEPT) if "/camera/" in path] == []
        assert not any("/camera/" in request.url for request in page.asked)
        reads(page)
        assert {request.method for request in page.asked} == {"GET"}
        page.evaluate(CAMERA_KEPT)
        page.context.set_offline(True)
        page.goto(f"{page.home}?page=/table&game=set81")
        reads(page)


KEPT = """async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
CAMERA_KEPT = """async () => {
    for (let tries = 0; tries < 600 && !(await caches.match("camera-kept")); tries++)
        await new Promise((done) => setTimeout(done, 100));
}"""
STARTS = "async url => (await (await fetch(url)).text()).slice(0, 4)"


def snapshot_is_kept(page):
    page.evaluate(SNAPSHOT)


SNAPSHOT = """async () => {
    for (let tries = 0; tries < 600; tries++) {
        const name = (await caches.keys()).find((name) => name.startsWith("tercet-snapshot"));
        const cache = name && await caches.open(name);
        const [key] = cache ? await cache.keys() : [];
        if (key) return void (window.spoil = () => cache.put(key, new Response("damaged!")));
        await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error("No snapshot was kept.");
}"""


def test_visits_from_one_snapshot_deal_afresh_and_a_damaged_one_is_dropped(browser):
    with visiting(browser) as page:
        snapshot_is_kept(page)
        tables = []
        for _ in range(2):
            page.goto(page.home)
            people.play_alone(page, "Set 81")
            tables.append(people.table(page))
        assert tables[0] != tables[1]
        snapshot_is_kept(page)
        page.evaluate("spoil()")
        page.reload()
        button(page, "Try again").click()
        people.take_set(page)


def test_a_snapshot_that_holds_a_large_catalogue_starts_again(browser):
    with visiting(browser, locale="ar") as page:
        snapshot_is_kept(page)
        page.goto(f"{page.home}?page=/practice")
        expect(page.locator("main svg").first).to_be_visible()


@pytest.mark.parametrize("name", ["packages.zip", "pyodide.asm.wasm"])
def test_a_file_that_does_not_load_is_reported(browser, tmp_path, name):
    site = shutil.copytree(TARGET, tmp_path / "site", ignore=shutil.ignore_patterns(name, "*.pdf"))
    with visiting(browser, site, failing_requests=True) as page:
        expect(page.get_by_text("The rules did not load")).to_be_visible()
        page.wait_for_load_state("networkidle")
        expect(page.get_by_text("Loading the rules")).to_have_count(0)


def test_a_browser_that_stores_nothing_is_told_what_to_do(browser, tmp_path):
    site = shutil.copytree(TARGET, tmp_path / "site")
    worker = next(site.rglob("worker.js"))
    deny = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); };"
    worker.write_text(deny + worker.read_text())
    with visiting(browser, site) as page:
        button(page, "Play alone: Set 27").click()
        expect(page.get_by_text("This browser cannot store games").first).to_be_visible()


def test_a_second_tab_takes_the_game_and_the_first_can_take_it_back(browser):
    with visiting(browser) as first:
        people.play_alone(first, "Set 27")
        second = first.context.new_page()
        second.goto(first.url)
        expect(first.get_by_text("open in another tab")).to_be_visible()
        people.take_set(second)
        button(first, "Play here").click()
        expect(second.get_by_text("open in another tab")).to_be_visible()
        people.take_set(first)
        people.expect_scores(first, 2)


def test_a_new_version_replaces_the_old_and_keeps_the_game(browser, tmp_path):
    site = shutil.copytree(TARGET, tmp_path / "site")
    with visiting(browser, site) as page:
        people.play_alone(page, "Set 27")
        people.take_set(page)
        kept_for_offline(page)
        old = next(site.glob("v-*"))
        old.rename(site / "v-newer")
        for file in (site / "index.html", site / "keeper.js"):
            file.write_text(file.read_text().replace(old.name, "v-newer"))
        page.evaluate(UPDATE)
        page.asked.clear()
        page.reload()
        people.take_set(page)
        people.expect_scores(page, 2)
        assert any("v-newer/python" in request.url for request in page.asked)
        assert not any(old.name in request.url for request in page.asked)


UPDATE = """async () => {
    const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
    await (await navigator.serviceWorker.ready).update();
    await changed;
}"""


def test_every_game_has_the_answers_that_a_server_gives(browser, tmp_path):
    paths = [f"/api/games/{id}/{part}" for id in builtin_ids() for part in ("guide", "art")]
    with visiting(browser) as page, Server("--data", tmp_path / "games.db") as server:
        for path in ["/api/games", *paths]:
            assert page.evaluate(ASK, [path]) == page.request.get(server.url + path).json(), path
        for id in builtin_ids():
            room = page.evaluate(ASK, ["/api/rooms", {"game": id}])
            about = page.evaluate(ASK, [f"/api/rooms/{room['code']}"])
            assert about["title"] == load_game(id).title


def test_the_daily_puzzle_is_the_one_that_a_server_deals(browser, tmp_path):
    with visiting(browser) as page, Server("--data", tmp_path / "games.db") as server:
        tables = []
        for url in (page.home, server.url):
            page.goto(url)
            people.play_alone(page, load_game("daily").title)
            tables.append(people.table(page))
        page.asked.clear()
    assert tables[0] == tables[1] != []


ASK = """async (asked) => {
    const main = document.querySelector("script[type=module]").src;
    return (await import(main)).request(...asked);
}"""


def test_every_screen_works_offline_in_the_browsers_language(browser):
    with visiting(browser, locale="fr-FR", failing_requests=True) as page:
        kept_for_offline(page)
        assert not any("/de/" in request.url for request in page.asked)
        page.context.set_offline(True)
        for query, shown in [
            ("page=/practice", "main svg"),
            ("page=/board", "[data-card]"),
            ("page=/table&game=trios", "[data-card]"),
            ("lesson=quads", "main svg"),
            ("page=/progress", "main.progress"),
        ]:
            page.goto(f"{page.home}?{query}")
            expect(page.locator(shown).first).to_be_visible()
            expect(page.locator("html")).to_have_attribute("lang", "fr")
        page.goto(page.home)
        page.locator(".begin button.primary").first.click()
        people.take_set(page)
        expect(people.announcer(page)).to_contain_text("trouvé")


def test_rooms_that_version_1_stored_still_open(browser):
    kept = json.loads((Path(__file__).parents[1] / "fixtures/site-rooms-1.json").read_text("utf-8"))
    with visiting(browser) as page:
        page.evaluate(RESTORE, kept)
        page.goto(f"{page.home}?page=/r/{kept['code']}")
        people.settled(page)
        assert people.table(page) == kept["table"]
        people.take_set(page)
        people.expect_scores(page, 2)


RESTORE = """async ({ code, epoch, steps, storage }) => {
    Object.assign(localStorage, storage);
    indexedDB.deleteDatabase("tercet.rooms");
    const opening = indexedDB.open("tercet.rooms", 1);
    opening.onupgradeneeded = () => {
        opening.result.createObjectStore("epochs").add(epoch, code);
        const store = opening.result.createObjectStore("steps");
        steps.forEach((step, seq) => store.add(step, [code, seq]));
    };
    await new Promise((done) => opening.onsuccess = done);
    opening.result.close();
}"""


def test_a_deal_is_raced_from_the_site_on_a_server_and_back(browser, tmp_path):
    def race(page, address, name):
        page.goto(address)
        page.get_by_label("Your name").fill(name)
        button(page, "Start").click()
        page.wait_for_selector(".arena")
        people.settled(page)
        assert people.table(page) == table
        people.give_up(page)

    with (
        visiting(browser) as ann,
        Server("--data", tmp_path / "games.sqlite") as server,
        Visitors(browser, server.url) as visitors,
    ):
        people.play_alone(ann, "Set 27")
        table = people.table(ann)
        people.give_up(ann)
        page, deal = link_of(ann).split("#")
        race(bo := visitors.visit(), f"/race#{deal}", "Bo")
        race(ann, f"{page}#{link_of(bo).split('#')[1]}", "Ann")
        expect(ann.locator(".race-outcome")).to_have_text("A draw")
        expect(ann.get_by_text("Cards seen before")).to_be_visible()
