"""A phone at a bad moment: the table shifts, a wait runs out, the link drops or a seat is lost."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TALL_PHONE, axe_findings
from tests.harness.people import button
from tests.web.test_connection import holding

# The most cards that have ignored taps at one time.
COUNT_SETTLING = """window.most = 0;
    new MutationObserver(() => most = Math.max(most, document.querySelectorAll(".settling").length))
        .observe(document, {subtree: true, childList: true, attributes: true})"""


def test_cards_that_shift_to_make_room_ignore_taps_and_those_that_stay_do_not(visit):
    page = do.open_room(visit, "set27", **TALL_PHONE)
    do.start(page)
    page.evaluate(COUNT_SETTLING)
    do.take_set(page, touch=True)
    do.settled(page)
    assert page.evaluate("most") == 3
    before = do.boxes(page)["1"]
    do.grow(page, 15)
    assert do.boxes(page)["1"] != before
    assert page.evaluate("most") == 15


def test_no_card_is_ringed_on_a_phone_until_a_key_is_pressed_and_a_wait_is_not_outstayed(visit):
    page = visit(**PHONE)
    do.play_alone(page, "Set 27")
    focused = page.locator("[data-card]:focus")
    expect(focused).to_have_css("outline-style", "none")
    page.keyboard.press("ArrowRight")
    expect(focused).to_have_css("outline-style", "dashed")

    cards = do.non_set_among(do.table(page))
    do.choose(page, cards, touch=True)
    expect(page.locator(".news")).to_contain_text("not a set")
    do.choose(page, [next(id for id in do.table(page) if id not in cards)], touch=True)
    expect(page.locator(".news")).to_have_text("After a wrong call, wait a moment.")
    expect(page.locator(".news")).to_contain_text("not a set")


def test_start_is_in_view_on_a_small_phone_and_whoever_is_removed_sees_why(visit):
    ann = do.open_room(visit, "trios", **PHONE)
    expect(ann.locator(".start")).to_be_in_viewport(ratio=1)
    assert axe_findings(ann) == []
    ben = do.join(visit, ann, "Ben", **PHONE)
    button(ann, "Remove: Ben").tap()
    do.confirm(ann, "Remove")
    expect(ben.locator(".seating").get_by_text("The host removed Ben.")).to_be_in_viewport()


def test_impatient_taps_on_a_stalled_link_act_once(visit):
    page = do.open_room(visit, "set27", before=holding)
    do.start(page)
    for name, effect in ("More cards", '[data-spot="15"]'), ("Hint", ".cell .among"):
        page.evaluate("window.held = []")
        for _ in range(2):
            do.enter(button(page, name))
        page.evaluate("for (const send of held.splice(0)) send(); held = null")
        do.until(page, effect)
    do.enter(button(page, "Pause"))
    do.enter(button(page, "Play on"))
    do.settled(page)
    assert len(do.table(page)) == 15
    expect(page.locator(".cell .lit")).to_have_count(0)  # A second hint would show a card.


def test_a_review_or_lesson_asked_for_while_the_link_is_down_opens_once_it_is_back(visit):
    page = do.open_room(visit, "set27", failing_requests=True)

    def ask_twice(name, shown):
        page.route("**/static/**", lambda route: route.abort())
        do.enter(button(page, name))
        expect(page.locator(".problem")).to_contain_text("The server is not answering.")
        page.unroute("**/static/**")
        do.enter(button(page, name))
        expect(page.locator(shown)).to_be_visible()
        expect(page.locator(".problem")).to_have_count(0)

    page.get_by_text("How to play").click()
    ask_twice("Learn in a minute", ".lesson-steps")
    do.start(page)
    do.give_up(page)
    ask_twice("Review the game", "main.review")
