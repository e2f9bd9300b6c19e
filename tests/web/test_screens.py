"""What every screen shares: one shell, its own files, and one way of drawing a verdict."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings


def test_a_screen_loads_no_other_screens_files(visit):
    page = visit()
    shared = {"cards", "fonts", "language", "storage", "ui"}
    for path, folder in [("/", "home"), ("/?lesson=trios", "lesson"), ("/print", "print")]:
        page.goto(path)
        expect(page.locator(f"main.{folder}")).to_be_visible()
        urls = page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        files = [url.partition("/static/")[2] for url in urls]
        assert f"{folder}/{folder}.css" in files
        assert {name.split("/")[0] for name in files if "/" in name} - shared == {folder}


def test_the_shell_is_worded_for_a_browser_without_scripts(visit):
    page = visit(java_script_enabled=False)
    assert page.locator("noscript p").inner_text().startswith("Tercet needs JavaScript.")
    page.goto("/print?lang=qps-rtl")
    assert page.locator("html").get_attribute("dir") == "rtl"
    assert "needs JavaScript" not in page.content()
    assert "Print kits" not in page.content()


def test_each_group_of_a_verdict_is_followed_by_its_completing_card(visit):
    page = do.open_room(visit, "ultra", **PHONE)
    page.get_by_text("How to play").click()
    art = page.request.get("/api/games/ultra/art").json()
    examples = page.request.get("/api/games/ultra/guide").json()["examples"]
    expect(page.locator(".explanation .groups")).to_have_count(2)
    shown = page.locator(".explanation .hand").evaluate_all(
        "hands => hands.map(hand => [...hand.children].map(card => card.ariaLabel))"
    )
    assert shown == [
        [*(art[card]["label"] for card in group), f"Completed by: {art[completing]['label']}"]
        for verdict in examples
        for group, completing in zip(verdict["groups"], verdict["completing"], strict=True)
    ]
    assert axe_findings(page) == []


def test_right_to_left_words_leave_cards_in_order_and_a_new_room_its_host(visit):
    page = visit("/?lang=qps-rtl")
    cards = page.locator(".game-tile").first.locator(".card")
    expect(cards).to_have_count(3)
    assert cards.first.bounding_box()["x"] < cards.last.bounding_box()["x"]
    tiles = page.locator(".game-tile")
    assert tiles.nth(0).bounding_box()["x"] > tiles.nth(1).bounding_box()["x"]
    tiles.first.get_by_role("button").first.click()
    expect(page.locator("button.start")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
