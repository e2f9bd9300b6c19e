"""Translations are longer than English, and must fit a small phone all the same."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE

CUT_OFF = """() => {
    const page = document.documentElement;
    const parts = ".titles p, .about > *, .side, .caption, .check label, .panel, th";
    const cut = [page, ...document.querySelectorAll(parts)].filter(
        (part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1
            && part.checkVisibility() && getComputedStyle(part).clipPath === "none");
    return cut.map((part) => part.outerHTML.slice(0, 120));
}"""


def fits(page, selector):
    do.until(page, selector)
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.evaluate(CUT_OFF) == []


def new_room(page, game, company="friends"):
    room = page.request.post("/api/rooms", data={"game": game}).json()
    page.goto("/r/{code}#host={host_token}&with=".format(**room) + company)


def test_the_main_screens_fit_in_german(visit):
    page = visit(locale="de", **PHONE)
    fits(page, ".code-form")

    new_room(page, "trios", "alone")
    do.settled(page)
    do.choose(page, do.table(page)[:3])
    fits(page, ".checking")
    expect(page.locator(".checking .primary")).to_be_in_viewport(ratio=1)
    heights = page.locator(".cell .face").evaluate_all("all => all.map((f) => f.clientHeight)")
    assert len(set(heights)) == 1, "A long label has shrunk a picture"

    new_room(page, "set27")
    fits(page, ".lobby")
    expect(page.locator(".start")).to_be_in_viewport(ratio=1)
    do.start(page)
    for _ in range(5):
        do.take_set(page)
    do.settled(page)
    do.choose(page, do.non_set_among(do.table(page)))
    fits(page, ".claimed.wrong")
    page.locator(".bar .give-up").click()
    page.locator(".asking .danger").click()
    fits(page, "main.over")
    do.button(page, "Herausfordern").click()
    expect(do.button(page, "Link kopieren")).to_be_in_viewport(ratio=1)
    do.button(page, "Rückblick ansehen").click()
    fits(page, ".habits")

    screens = {"progress": ".totals", "practice": ".card", "design": ".naming", "print": "form"}
    for path, selector in screens.items():
        page.goto(f"/{path}")
        fits(page, selector)
