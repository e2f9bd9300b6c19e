"""What every screen shares: one shell, its own files, and one way of drawing a verdict."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings

ASKED = "performance.getEntriesByType('resource').map(e => new URL(e.name).pathname)"


def test_a_link_opens_its_first_screen_with_what_the_page_names_or_holds(visit):
    host = do.open_room(visit, "set81")
    room_shell = host.request.get(host.url).text()
    for path, shown in [("/?lang=ar", "main.home"), (host.url, ".lobby")]:
        page = visit(path)
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator("#opening")).to_have_count(0)
        shell, asked = page.request.get(path).text(), page.evaluate(ASKED)
        unnamed = [n for n in asked if n.endswith((".js", ".css")) and n not in shell]
        # Once it shows, the home page fetches a room's scripts ahead of need.
        assert all(n.endswith(".js") and n in room_shell for n in unnamed)
        again = {name for name in asked if name.startswith("/api") and f'"{name}"' in shell}
        assert all(name.endswith("/guide") for name in again)  # A room checks it, once it shows.
        assert "/api/words" not in asked


def test_the_shell_is_worded_for_a_browser_without_scripts(visit):
    page = visit(java_script_enabled=False)
    expect(page.locator("#opening")).to_be_visible()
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
