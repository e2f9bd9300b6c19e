"""The print page, in a browser against the real server."""

import re

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.paper.helpers import key_pdf, kit_pdf, text_of, worksheet_pdfs


def previewed(page, summary):
    """Wait until the pages on show are those of the present choices."""
    expect(page.locator(".summary")).to_contain_text(summary)
    first = page.locator(".pages[aria-busy=false] img").first
    assert first.evaluate("image => image.decode().then(() => image.naturalWidth)") > 800


def downloaded(page, what):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Download the {what}").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_teacher_previews_a_class_pack_and_downloads_kit_and_key_apart(visit):
    page = visit("/print?game=trios", locale="en-GB")
    previewed(page, "3 sheets of A4")
    expect(page.get_by_label("A class pack")).to_be_hidden()
    page.get_by_role("button", name="A class").click()
    page.get_by_text("More options").click()
    expect(page.get_by_label("Black and white")).to_be_checked()
    page.get_by_label("A title of your own").fill("<b>4Б</b> & co")
    page.get_by_label("Seed").fill("week 2")
    previewed(page, "30 players in 6 groups of 5: 18 sheets")
    assert axe_findings(page) == []
    choices = {"players": 30, "ink": "black", "title": "<b>4Б</b> & co", "seed": "week 2"}
    marks = "seed-week-2-players-30-black-b-4Б-b-co"
    assert downloaded(page, "kit") == (f"trios-kit-{marks}.pdf", kit_pdf("trios", **choices))
    assert downloaded(page, "key") == (f"trios-{marks}-key.pdf", key_pdf("trios", **choices))
    page.get_by_role("button", name="Show the key").click()
    previewed(page, "The key to 12 trios")
    page.reload()
    previewed(page, "30 players")
    expect(page.get_by_label("Seed")).to_have_value("week 2")


def test_a_term_a_tactile_kit_and_worksheets_are_one_press_each(visit):
    page = visit("/print", locale="en-GB")
    page.get_by_role("button", name="A term").click()
    previewed(page, "12 weeks")
    keys = key_pdf("trios", board=True, weeks=12)
    assert downloaded(page, "key") == ("trios-board-weeks-12-key.pdf", keys)
    page.get_by_role("button", name="By touch").click()
    assert downloaded(page, "kit") == ("trios-kit-tactile.pdf", kit_pdf("trios", tactile=True))
    page.get_by_label("Game").select_option("set81")
    expect(page.locator(".presets button")).to_have_count(4)
    previewed(page, "81 cards")
    page.get_by_role("button", name="Puzzles with nothing to cut").click()
    assert downloaded(page, "worksheets")[0] == "set81-worksheet.pdf"
    page.get_by_label("Game").select_option("quads")
    expect(page.locator(".presets button")).to_have_count(3)
    expect(page.locator(".presets [aria-pressed=true]")).to_contain_text("A family")


def test_choices_that_stop_applying_are_neither_shown_nor_sent(visit):
    page = visit("/print?game=trios&size=poker&backs=true&seed=1", locale="en-US")
    page.get_by_label("A board").check()
    previewed(page, "Rules and a board: 3 sheets of Letter")
    expect(page.get_by_label("Card size")).to_have_count(0)
    page.get_by_label("Game").select_option("set27")
    previewed(page, "27 cards: 6 sheets of Letter paper, printed on both sides")
    expect(page.get_by_role("button", name="Download the key")).to_have_count(0)
    page.get_by_label("Game").select_option("daily")
    page.get_by_label("The puzzle of").fill("2031-05-06")
    previewed(page, "Rules and a board: 2 sheets")
    assert downloaded(page, "key")[1] == key_pdf("daily", date="2031-05-06", paper="letter")


def test_a_time_on_a_daily_puzzle_that_was_seen_here_does_not_count(visit):
    page = visit("/print?game=daily")
    previewed(page, "Rules and a board")
    page.goto("/")
    do.play_alone(page, "Daily puzzle")
    do.give_up(page)
    page.wait_for_function("() => localStorage['tercet.3.games']")
    assert [game["repeat"] for game in do.stored(page, "games")] == [True]


def test_on_a_phone_a_refusal_is_explained_and_a_sheet_comes_back_from_its_code(visit):
    page = visit("/print?game=set81&make=worksheet", locale="en-GB", failing_requests=True, **PHONE)
    page.get_by_label("Matches among them").fill("15")
    expect(page.locator(".problem")).to_contain_text("0 to 14")
    field, problem = page.get_by_label("Matches among them"), page.locator(".problem")
    assert 0 < problem.bounding_box()["y"] - field.bounding_box()["y"] < 100
    expect(page.get_by_role("button", name="Download the key")).to_be_disabled()
    page.get_by_label("Different sheets").fill("0")
    page.get_by_label("Matches among them").fill("14")
    expect(page.get_by_label("Different sheets")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Different sheets").fill("1")
    previewed(page, "1 worksheet")
    assert axe_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    _, sheet = downloaded(page, "worksheets")
    page.get_by_label("Game").select_option("trios")
    page.get_by_label("A worksheet again").check()
    page.get_by_label("Reprint code").fill(re.search(r"code (\S+)", text_of(sheet))[1].lower())
    previewed(page, "1 worksheet")
    expect(page.get_by_label("Game")).to_have_value("set81")
    assert [sheet, downloaded(page, "key")[1]] == worksheet_pdfs("set81", sets=14)


def test_an_unknown_game_is_named_and_a_full_queue_is_waited_for(visit):
    page = visit("/print?game=chess", locale="en-GB", failing_requests=True)
    expect(page.locator(".problem")).to_have_text("This server has no game “chess”.")
    expect(page.get_by_role("button", name="Download the kit")).to_be_disabled()
    full = {"reason": "busy", "message": "Full."}
    page.route("**/kit.json*", lambda route: route.fulfill(status=503, json=full), times=1)
    page.get_by_label("Game").select_option("trios")
    previewed(page, "3 sheets of A4")
    expect(page.locator(".problem")).to_have_count(0)
    page.route("**/key.pdf*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Download the key").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Try again").click()
    assert download.value.suggested_filename == "trios-key.pdf"
    page.get_by_text("More options").click()
    page.get_by_label("Puzzles with nothing to cut").check()
    page.get_by_label("Game").select_option("quads")
    expect(page.get_by_label("Puzzles with nothing to cut")).to_have_count(0)
    previewed(page, "64 cards")
