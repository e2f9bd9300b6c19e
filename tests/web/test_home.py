"""The home page: the way into a game, and the way back to one."""

import json

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TALL_PHONE, axe_findings
from tests.harness.people import button
from tests.paper.helpers import page_texts


def test_a_phones_first_screen_has_the_main_games_and_the_daily_puzzle(visit):
    page = visit("/", **TALL_PHONE)
    first = page.locator("main > .tiles > li")
    expect(first.locator("h2")).to_have_text(["Trios", "Set 27", "Set 81", "Daily puzzle"])
    expect(first.first.locator(".begin > *")).to_have_text(["Paper kit", "On one screen"])
    key = page.get_by_role("link", name="Key: Trios", exact=True)
    expect(key).to_have_attribute("href", "/api/print/trios/key.pdf")
    for width, height in (390, 844), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "Play alone: Daily puzzle")).to_be_in_viewport(ratio=1)


def test_the_ready_made_kits_each_have_their_key_beside_them(visit):
    page = visit("/", **PHONE)
    page.get_by_text("Ready-made kits").tap()
    for file, pages in ("Kit", 15), ("Key", 12):
        link = page.get_by_role("link", name=f"{file} (Letter): Trios, for twelve weeks")
        pdf = page.request.get(link.evaluate("link => link.href")).body()
        assert len(page_texts(pdf)) == pages


def test_one_tap_deals_alone_and_the_home_page_leads_back_until_the_game_is_over(visit):
    page = visit("/", **PHONE)
    do.play_alone(page, "Set 27")
    cards = do.table(page)
    page.go_back()
    expect(page.locator(".daily .card")).to_have_count(3)
    assert axe_findings(page) == []
    page.get_by_role("link", name="Back to Set 27").click()
    expect(page.locator(".arena")).to_be_visible()
    do.settled(page)
    assert do.table(page) == cards

    do.give_up(page)
    button(page, "Leave").click()
    expect(page.locator(".past li")).to_have_count(1)
    expect(page.locator(".way-back")).to_have_count(0)


def test_trios_on_one_screen_asks_for_one_name_after_another(visit):
    page = visit("/", **TALL_PHONE)
    button(page, "On one screen: Trios").click()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_in_viewport()
    expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.locator(".code")).to_be_hidden()
    for name in "Ann", "Ben":
        page.keyboard.type(f"{name}\n")
        expect(button(page, f"Leave: {name}")).to_be_visible()
        expect(page.get_by_label("Another player on this screen")).to_be_focused()
        expect(page.get_by_label("Another player on this screen")).to_be_empty()
    page.reload()
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    expect(page.locator(".code")).to_be_hidden()


def test_one_tap_seats_a_rival_whose_pace_follows_the_players(visit):
    paces = []

    def note(frame):
        if '"rival"' in frame:
            paces.append(json.loads(frame)["pace"])

    page = visit("/", before=lambda page: page.on("websocket", lambda ws: ws.on("framesent", note)))
    button(page, "Play the computer: Set 27").click()
    expect(page.locator(".scores li").last.locator(".name")).to_have_text(["Pip", "computer"])
    do.take_set(page)
    do.take_set(page)
    do.give_up(page)
    expect(page.locator(".chart .pillar")).to_have_count(2)
    button(page, "Play again").click()
    expect(page.locator(".scores li")).to_have_count(2)
    assert paces[0] == 30 > paces[1]
