"""The projector board, by keyboard and by touch."""

from playwright.sync_api import expect

from tercet import read_cards
from tercet.games.files import load_game
from tercet.paper.choices import WorksheetChoices
from tercet.paper.codes import write_code
from tercet.paper.worksheet_cards import sheets
from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button

CODE = "The code of a kit, a worksheet or a room"


def laid(page):
    do.until(page, ".laid button")
    return page.locator(".laid button").evaluate_all("all => all.map(each => each.dataset.card)")


def load(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    button(page, f"Show: {label}").click()


def test_in_arabic_the_table_stays_and_the_chosen_cards_run_with_their_words(visit):
    page = visit("/board?lang=ar")
    laid(page)
    page.keyboard.type("124")
    page.keyboard.press("PageDown")
    do.until(page, ".checks li")

    def lefts(selector):
        script = "all => all.slice(0, 3).map(each => each.getBoundingClientRect().left)"
        return page.locator(selector).evaluate_all(script)

    a, b, c = lefts(".laid button")
    assert a < b < c
    for selector in ".board-tray .card", ".values .tile":
        a, b, c = lefts(selector)
        assert a > b > c
    expect(page.locator(".laid .caption").last).to_have_css("direction", "rtl")


def test_checks_and_a_third_are_uncovered_one_at_a_time_by_keyboard(visit):
    page = visit("/board")
    cards, checks = laid(page), page.locator(".checks li")
    page.keyboard.type("124")
    for count in 1, 2, 3:
        expect(page.locator(".conclusion")).to_have_count(0)
        page.keyboard.down("Enter")
        page.keyboard.down("Enter")  # Held.
        page.keyboard.up("Enter")
        expect(checks).to_have_count(count)
    expect(page.locator(".conclusion")).to_contain_text("it fails on count and shape")
    assert axe_findings(page) == []
    page.keyboard.press("PageUp")
    expect(checks).to_have_count(2)

    page.keyboard.press("Escape")
    page.keyboard.type("15")
    expect(page.locator(".shown")).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(page.locator(".shown")).to_have_attribute("data-card", cards[8])
    expect(checks).to_have_count(0)

    button(page, "Show every trio").click()
    expect(page.locator(".every-claim button")).to_have_count(12)
    button(page, "2–4–9").click()
    expect(do.chosen(page).locator("b")).to_have_text(["2", "4", "9"])

    button(page, "New cards").click()
    expect(do.chosen(page)).to_have_count(0)
    fresh = laid(page)
    page.reload()
    assert laid(page) == fresh != cards


def test_a_phone_loads_a_worksheet_or_typed_cards_and_is_told_of_slips(visit):
    game = load_game("set27")
    [sheet] = sheets(game, WorksheetChoices(kind="missing", seed="x"))
    page = visit("/board?game=set81", failing_requests=True, **PHONE)
    laid(page)
    page.keyboard.type("12 1 ")
    expect(do.chosen(page).locator("b")).to_have_text(["1", "12"])

    button(page, "Load cards").click()
    load(page, CODE, "0000 0000")
    expect(page.get_by_role("alert")).to_contain_text("No room has that code")
    load(page, CODE, write_code(game.deck, sheet))
    button(page.get_by_role("group", name="Questions"), "2").click()
    assert laid(page) == list(sheet.cards[5:10])
    page.keyboard.press("b")
    expect(do.chosen(page).locator("b")).to_have_text(["1", "2", "B"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    button(page, "Load cards").click()
    load(page, "Cards, one a line", "1 red diamond\n2 green ovols")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean “oval”?")
    assert axe_findings(page) == []
    load(page, "Cards, one a line", "1 red diamond\n2 green ovals")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert laid(page) == ["000", "111"]


def test_a_daily_puzzle_loads_once_it_is_over_and_whoever_looked_has_seen_it(visit):
    ann = do.open_room(visit, "daily", options={"date": "2026-03-14"})
    do.start(ann)
    code, cards = ann.url.split("/r/")[1][:8], do.table(ann)
    page = visit(f"/board?room={code}", failing_requests=True)
    expect(page.locator(".problem")).to_contain_text("when the game is over")
    do.give_up(ann)
    button(page, "Load cards").click()
    load(page, CODE, code)
    expect(page.locator(".laid button")).to_have_count(12)
    assert laid(page) == cards
    watcher = visit(f"/r/{code}")
    expect(watcher.locator("main.over")).to_be_visible()
    for looker in (page, watcher):
        seen = do.stored(looker, "tables")
        assert seen == ["".join(sorted(cards))]


def test_a_kits_code_lays_its_cards_by_their_numbers(visit):
    page = visit("/board")
    laid(page)
    button(page, "Load cards").click()
    load(page, CODE, "2160j 5f17c")
    page.wait_for_url("**code=*")
    assert tuple(laid(page)) == read_cards(range(1, 10), code="2160J-5F17C").ids
