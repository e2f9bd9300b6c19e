"""Each device has its own language: from its browser, its game file, or the globe."""

import os
import shutil

import pytest
from playwright.sync_api import expect

from scripts.pseudo import disguised
from tercet.games.files import load_game
from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.servers import Server
from tests.language.test_choosing import POLISH

HEADING = "All the same, or all different."
SET = load_game("set81").title
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => %s.map((lang) => ({lang, localService: true}));
    speechSynthesis.speak = ({voice}) => spoken.push(voice.lang);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, pseudo_languages):
    """It has the pseudo-languages as Polish and Persian, which a browser can ask for."""
    folder = tmp_path_factory.mktemp("server")
    shutil.copy(pseudo_languages / "qps.po", folder / "pl.po")
    shutil.copy(pseudo_languages / "qps-rtl.po", folder / "fa.po")
    (folder / "own.toml").write_text(POLISH, "utf-8")
    arguments = ("--data", folder / "games.sqlite", "--game", folder / "own.toml")
    with Server(*arguments, env=os.environ | {"TERCET_LOCALES": str(folder)}) as running:
        yield running


def switch(page, name):
    page.locator(".languages > button").click()
    with page.expect_navigation(wait_until="load"):
        do.button(page, name).click()


def test_the_page_follows_the_browser_until_the_globe_is_used(visit):
    asked = []
    page = visit(
        locale="pl-PL",
        before=lambda page: page.on("request", lambda r: asked.append(r.url)),
        **PHONE,
    )
    expect(page.locator("h1")).to_have_text(disguised(HEADING))
    assert not [url for url in asked if "/api/words" in url]  # They came with the page.
    page.locator(".languages > button").click()
    assert axe_findings(page) == []
    page.keyboard.press("Escape")
    switch(page, "English")
    expect(page.locator("h1")).to_have_text(HEADING)
    tab = page.context.new_page()
    tab.goto("/")
    expect(tab.locator("h1")).to_have_text(HEADING)
    expect(tab.locator("html")).to_have_attribute("lang", "en-GB")
    for path, locale in (("/?lang=xx", "pl"), ("/", "fi")):
        expect(visit(path, locale=locale).locator("h1")).to_have_text(HEADING)


def test_a_room_is_in_its_games_language_and_its_address_forces_none(visit):
    def room(page):
        return "/r/" + page.request.post("/api/rooms", data={"game": "own"}).json()["code"]

    page = visit(room)
    expect(page.get_by_label(disguised("Your name"))).to_be_visible()
    assert "lang" not in page.locator(".wordmark").get_attribute("href")
    switch(page, "English")
    expect(page.get_by_label("Your name")).to_be_visible()


def test_a_change_of_game_brings_its_language_unless_the_reader_chose_one(visit):
    host = do.open_room(visit, "set27")
    guest = visit(f"{host.url}?lang=en")
    do.change_game(host, "Żółć")
    expect(host.locator(".start")).to_have_text(disguised("Start alone"))
    expect(host.locator("html")).to_have_attribute("lang", "pl")
    expect(guest.locator("h1")).to_have_text(host.locator("h1").inner_text())
    expect(guest.get_by_label("Your name")).to_be_visible()
    do.change_game(host, disguised(SET))
    expect(host.locator("h1")).to_have_text(SET)
    expect(host.locator(".start")).to_have_text("Start alone")


def test_a_switch_during_a_game_keeps_the_seat_and_rewords_the_past(visit):
    page = visit()
    do.play_alone(page, SET)
    places = page.locator("[data-card]").evaluate_all("all => all.map((c) => c.dataset.card)")
    do.button(page, "Menu").click()
    switch(page, "qps-rtl")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    do.settled(page)
    lefts = [page.locator(f'[data-card="{card}"]').bounding_box()["x"] for card in places[:3]]
    assert lefts == sorted(lefts)
    do.button(page, disguised("Menu", "rtl")).click()
    switch(page, "English")
    do.button(page, "Menu").click()
    page.locator(".drawer .give-up").click()
    do.confirm(page, "Give up")
    do.until(page, ".over")
    page.goto("/?lang=pl")
    expect(page.locator(".past b")).to_have_text(disguised(SET))
    expect(page.locator(".past p")).to_contain_text(disguised("ends with"))


def test_the_print_page_prints_in_the_language_chosen(visit):
    page = visit("/print?game=own")
    expect(page.locator("select[name=language]")).to_have_value("pl")
    expect(page.locator(".summary")).to_contain_text(disguised("paper"))
    page.locator(".workshop summary").click()
    page.locator("select[name=language]").select_option("en")
    expect(page.locator(".summary")).to_contain_text("paper")


@pytest.mark.parametrize(("voices", "spoken"), [(["en-US", "pl-PL"], ["pl-PL"]), (["en-US"], [])])
def test_speech_has_the_languages_voice_or_says_that_there_is_none(visit, voices, spoken):
    page = visit(locale="pl", before=lambda page: page.add_init_script(VOICES % voices))
    page.get_by_text(disguised("Display and sound")).click()
    page.get_by_label(disguised("Read a card aloud")).check()
    assert page.evaluate("spoken") == spoken
    expect(page.get_by_text(disguised("has no voice"))).to_have_count(1 - len(spoken))
