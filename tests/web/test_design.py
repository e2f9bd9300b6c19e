"""Making a deck in the browser."""

import json
import re
from base64 import b64encode

import pytest
from msgspec import convert, to_builtins
from playwright.sync_api import expect

from tercet.designs.forms import Form, form_of, game_of
from tercet.designs.writing import game_file
from tercet.games.files import load_game
from tests.designs.samples import NIGHT
from tests.frozen import FIXTURES
from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET, axe_findings
from tests.harness.servers import Server
from tests.paper.helpers import text_of
from tests.pictures.samples import photograph, saved

DROP = """(target, [name, data]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""
SHELVE = """(design) => new Promise((done) => {
    indexedDB.open("tercet.designs", 1).onsuccess = ({target}) => {
        const transaction = target.result.transaction("designs", "readwrite");
        transaction.objectStore("designs").put(design);
        transaction.oncomplete = () => done();
    };
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server("--data", tmp_path_factory.mktemp("server") / "games.sqlite") as running:
        yield running


def drop(page, name, data, on="h1"):
    page.locator(on).evaluate(DROP, [name, b64encode(data).decode()])


def shows(page, count, last):
    expect(page.locator(".whole .card")).to_have_count(count)
    expect(page.locator(".whole .card").last).to_have_attribute("aria-label", last)


def downloaded(page, label, folder):
    with page.expect_download() as download:
        do.button(page, label).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_three_photographs_are_saved_printed_played_and_taught(visit, tmp_path):
    page = visit("/", host=True, **TABLET)
    page.get_by_role("link", name="Design a deck").tap()
    photos = [
        {"name": name, "mimeType": "image/jpeg", "buffer": saved(photograph().rotate(turn), "JPEG")}
        for name, turn in [("IMG_2041.jpg", 0), ("sea.jpg", 90), ("red_sky.jpg", 180)]
    ]
    with page.expect_file_chooser() as chooser:
        page.locator(".dropzone").tap()
    chooser.value.set_files(photos)
    expect(page.get_by_label("Word 1").first).to_be_focused()
    page.keyboard.type("dawn")
    page.get_by_label("Title").fill("Skies <b>")
    page.reload()
    shows(page, 27, "red sky, 3, pink background")
    assert axe_findings(page) == []

    game = load_game(downloaded(page, "Save", tmp_path))
    assert (game.title, game.deck.features[0].values) == ("Skies <b>", ("dawn", "sea", "red sky"))
    assert "dawn" in text_of(downloaded(page, "Print", tmp_path).read_bytes())

    do.button(page, "Kits, keys and worksheets").tap()
    expect(page.locator("form select").first).to_have_value(re.compile("skies-b-"))
    page.goto("/design")
    do.button(page, "A class").tap()
    page.wait_for_url("**/c/*")
    expect(page.locator("main")).to_contain_text("Skies <b>")
    page.goto("/design")
    do.button(page, "Play").tap()
    do.sit(page, "Ann")
    do.start(page)
    do.take_set(page)


def test_by_keyboard_a_mistake_stands_beside_its_field_until_it_is_undone(visit):
    page = visit("/design", host=True)
    page.get_by_label("Change: cross").press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    shows(page, 27, "3 purple squiggles")
    expect(page.get_by_label("Change: squiggle")).to_be_focused()

    colour = page.get_by_role("group", name="Colour")
    colour.get_by_label("Word 2").fill("red")
    expect(colour.locator(".problem")).to_contain_text("has “red” twice")
    do.button(page, "Play").press("Enter")
    expect(colour.get_by_label("Word 1")).to_be_focused()
    do.button(page, "Undo").press("Enter")
    expect(page.locator(".problem")).to_have_count(0)

    do.button(page, "Add a feature").press("Enter")
    expect(page.locator(".figures")).to_have_text(re.compile("81.*1080.*≈ 3%.*12 cards"))


def test_neither_another_design_nor_a_bad_file_loses_one(visit):
    page = visit("/design", failing_requests=True, **PHONE)
    do.button(page, "Start from…").tap()
    do.button(page, "Trios").tap()
    shows(page, 9, "3 squares, plain frame")
    page.get_by_label("Title").fill("Ours")
    drop(page, "broken.toml", b"title = ")
    expect(page.locator(".problem")).to_contain_text("broken.toml, line 1")
    drop(page, "night.md", NIGHT.encode())
    shows(page, 27, "3 black crosses")
    page.get_by_label("Title").fill("Dusk")
    page.reload()
    do.button(page, "Start from…").tap()
    page.get_by_role("button", name=re.compile("^Ours")).tap()
    shows(page, 9, "3 squares, plain frame")
    do.button(page, "Start from…").tap()
    expect(page.locator(".shelved bdi")).to_have_text(["Dusk"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe_findings(page) == []
    page.get_by_label("Remove: Dusk").tap()
    do.confirm(page, "Remove")
    expect(page.locator(".shelved")).to_have_count(0)


def test_it_asks_before_replacing_a_design_that_it_cannot_keep(visit):
    forbid = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    page = visit("/design", before=lambda page: page.add_init_script(forbid))
    page.get_by_label("Title").fill("Ours")
    drop(page, "night.md", NIGHT.encode())
    do.button(page, "Cancel").click()
    expect(page.get_by_label("Title")).to_have_value("Ours")


def test_listed_cards_and_options_outlast_edits(visit, tmp_path):
    trios = to_builtins(form_of(load_game("trios")))
    options = {"table": 6, "sets": 2, "penalty": "none"}
    game = game_of(convert(trios | {"play": "hunt", "daily": True, "options": options}, Form))
    page = visit("/design")
    drop(page, "ours.toml", game_file(game).encode())
    shows(page, 9, "3 squares, plain frame")
    page.get_by_label("Take equal turns").check()
    do.button(page, "Add a feature").click()
    expect(page.locator(".whole .card")).to_have_count(27)
    page.locator(".feature").last.get_by_label("Remove").click()
    page.get_by_label("Find them all").check()
    saved = load_game(downloaded(page, "Save", tmp_path))
    assert (saved.deck, saved.options, saved.daily) == (game.deck, game.options, True)


def test_a_shelf_of_version_1_opens(visit):
    page = visit("/design")
    do.button(page, "Start from…").click()
    expect(do.button(page, "A new deck")).to_be_visible()
    page.evaluate(SHELVE, json.loads((FIXTURES / "design-shelf-1.json").read_text("utf-8")))
    page.reload()
    do.button(page, "Start from…").click()
    page.locator(".shelved").get_by_text("Trios").click()
    shows(page, 9, "3 squares, plain frame")


def test_a_draft_of_version_1_opens_and_a_damaged_one_gives_a_blank(visit):
    page = visit("/design", host=True)
    draft = (FIXTURES / "design-draft-1.json").read_text("utf-8")
    for kept, last in [
        (draft, "poisson, trois, green"),
        (json.dumps({"version": 1, "form": {"features": [7]}}), "3 purple crosses"),
    ]:
        page.evaluate("text => localStorage.setItem('tercet.design', text)", kept)
        page.reload()
        shows(page, 27, last)


def test_a_tablet_prints_a_circle_and_its_key_once_the_host_allows_it(visit, tmp_path):
    page = visit("/design", failing_requests=True, **TABLET)
    host = visit("/design", host=True)
    page.get_by_label("Take equal turns").check()
    page.get_by_label("Black and white").check()
    page.reload()
    expect(page.get_by_label("Black and white")).to_be_checked()
    expect(do.button(page, "Play")).to_be_disabled()
    expect(page.locator(".doing")).to_contain_text("tick “Allow other devices”")
    assert "My game" in downloaded(page, "Save for boardgameBuilder", tmp_path).read_text("utf-8")
    host.get_by_label("Allow other devices").check()
    assert "Key" in text_of(downloaded(page, "The key", tmp_path).read_bytes()).title()
    do.button(page, "Kits, keys and worksheets").click()
    page.get_by_role("button", name="Puzzles with nothing to cut").click()
    sheet = downloaded(page, "Download the worksheets", tmp_path).read_bytes()
    page.goto("/print?code=" + re.search(r"code (\S+)", text_of(sheet))[1])
    expect(page.locator(".summary")).to_contain_text("1 worksheet")
    expect(page.locator("[name=game] :checked")).to_have_text("My game")
    with host.expect_response("**/rights*"):
        host.get_by_label("Allow other devices").uncheck()
