"""The table keeps still, fits a phone, and has none of the faults reported of other programs."""

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.harness.people import button

# Without this, a table of the 81 cards would sometimes grow by itself.
STILL = {"auto_deal": False}


@pytest.fixture
def pair(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben", **PHONE)
    do.start(ann, ben)
    return ann, ben


def test_anothers_set_unchooses_only_its_own_cards_and_stays_in_view(pair):
    ann, ben = pair
    cards = do.table(ann)
    found = do.sets_among(cards)[0]
    other = next(card for card in cards if card not in found)
    do.choose(ben, [other, found[0]], touch=True)
    before = do.boxes(ben)

    do.take_set(ann, ben)
    expect(do.chosen(ben)).to_have_attribute("data-card", other)
    assert do.boxes(ben) == before
    assert [now for was, now in zip(cards, do.table(ben), strict=True) if was not in found] == [
        card for card in cards if card not in found
    ]
    last = ben.get_by_role("button", name="Last set")
    expect(last).to_contain_text("Ann")
    expect(last.get_by_role("img")).to_have_count(3)
    last.click()
    expect(ben.locator(".drawer .checks li")).to_contain_text(["Number", "Shape", "Colour"])

    button(ben, "Close").click()
    do.choose(ben, [other], touch=True)
    do.take_set(ben, ann)
    do.give_up(ann, ben)
    expect(ann.locator(".outcome")).to_contain_text("It is a draw: Ann and Ben have 1 set each.")


def test_a_wrong_claim_is_judged_by_the_server_explained_and_paid_for(pair):
    ann, ben = pair
    cards = do.table(ann)
    do.card(ann, cards[0]).dblclick()
    expect(do.chosen(ann)).to_have_count(1)
    do.hesitate(ann)
    do.choose(ann, [cards[0]])

    do.take_set(ann, ben)
    do.choose(ann, do.non_set_among(do.table(ann)))
    expect(ben.locator(".news")).to_contain_text("Ann gives back a set.")
    do.expect_scores(ben, 0, 0)
    expect(do.chosen(ann)).to_have_count(0)
    do.choose(ann, do.non_set_among(do.table(ann)))
    ann.get_by_text("Waiting").wait_for()
    do.choose(ann, do.table(ann)[:1])
    expect(ann.locator(".news")).to_have_text("After a wrong call, wait a moment.")

    ben.get_by_role("button", name="Not a set").click()
    expect(ben.locator(".drawer")).to_contain_text("has two alike and one not")


def test_more_cards_come_when_all_ask_and_no_card_moves_for_them(pair):
    ann, ben = pair
    before = do.boxes(ann), do.boxes(ben)
    button(ann, "More cards").click()
    expect(ben.locator(".scores li").first).to_contain_text("Wants more")
    assert len(do.table(ben)) == 12
    button(ben, "More cards").click()
    for page, boxes in zip(pair, before, strict=True):
        expect(page.locator(".cell")).to_have_count(15)
        assert do.boxes(page).items() > boxes.items()

    cards = do.table(ann)
    found = do.take_set(ann)
    moved = [i for i, card in enumerate(do.table(ann)) if card != cards[i]]
    assert all(cards[i] in found for i in moved)
    assert do.boxes(ann) == before[0]


def test_a_place_ignores_taps_just_after_it_changes(pair):
    ann, ben = pair
    ben.evaluate("""() => new MutationObserver(([{target}], observer) => {
        observer.disconnect();
        const tap = card => card.dispatchEvent(new PointerEvent("pointerdown"));
        tap(target);
        window.atOnce = target.ariaPressed;
        window.place = target;
    }).observe(document.querySelector(".grid"), {subtree: true, attributeFilter: ["data-card"]})""")
    do.take_set(ann, ben)
    assert ben.evaluate("atOnce") == "false"
    do.choose(ben, [ben.evaluate("place.dataset.card")])
    assert ben.evaluate("place.ariaPressed") == "true"


def test_a_card_is_chosen_as_the_pointer_goes_down_before_the_next_frame(visit):
    page = do.open_room(visit, "set27", reduced_motion="no-preference")
    do.start(page)
    page.evaluate("""addEventListener("pointerdown", ({target}) => {
        window.shown = target.closest("button").ariaPressed;
    })""")
    card = do.numbered(page, 6)
    card.hover()
    page.mouse.down()
    assert page.evaluate("shown") == "true"
    page.mouse.move(5, 5)
    page.mouse.up()
    expect(card).to_have_attribute("aria-pressed", "true")
    assert "pan" not in card.evaluate("card => getComputedStyle(card).touchAction")
    expect(card).not_to_have_css("touch-action", "auto")

    page.keyboard.press("Escape")
    page.evaluate("""() => {
        window.moving = new Set();
        const note = () => document.querySelector(".grid").getAnimations({subtree: true})
            .forEach(({effect}) => moving.add(effect.target.closest(".cell")));
        new MutationObserver(() => queueMicrotask(note))
            .observe(document.body, {subtree: true, childList: true});
    }""")
    do.take_set(page)
    do.settled(page)
    assert page.evaluate("moving.size") == 3


def test_hints_grow_to_two_cards_of_one_real_set(visit):
    page = do.open_room(visit, "set81")
    do.start(page)
    button(page, "Hint").click()
    do.until(page, ".cell :is(.among, .lit)")
    for count in (1, 2, 2) if page.locator(".among").count() else (2, 2):
        button(page, "Hint").click()
        expect(page.get_by_role("button", name="hinted")).to_have_count(count)
    hinted = set(do.table(page, ".cell:has(.lit)"))
    assert any(hinted < set(found) for found in do.sets_among(do.table(page)))


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on-its-side"])
def test_twelve_to_twenty_one_cards_fit_a_phone(visit, device):
    page = do.open_room(visit, "set81", options=STILL, **device)
    do.start(page)
    screen = device["viewport"]
    for size in 12, 15, 18, 21:
        do.grow(page, size)
        places = do.boxes(page).values()
        assert len(places) == size
        for left, top, width, height in places:
            assert min(width, height) >= 44
            assert 0 <= left <= screen["width"] - width
            assert 0 <= top <= screen["height"] - height
        scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(scrolled) == [screen["width"], screen["height"]]
    expect(page.locator(".cell .stripes-fine").first).to_have_css("display", "none")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_why_and_the_menu_open_in_view_and_shift_no_card(visit, device):
    page = do.open_room(visit, "set27", **device)
    do.start(page)
    before = do.boxes(page)
    do.take_set(page)
    uncovered = """cards => (scrollTo(0, 0), cards.every(card => {
        const {x, y, width, height} = card.getBoundingClientRect();
        return [[8, 8], [width / 2, height / 2], [width - 8, height - 8]]
            .every(([right, down]) => document.elementFromPoint(x + right, y + down) === card);
    }))"""
    for name in "Last set", "Menu":
        page.get_by_role("button", name=name).click()
        expect(page.locator(".drawer")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("scrollY") == 0
        do.settled(page)
        if (name, device) != ("Menu", PHONE):  # That one needs more room than the panel has.
            assert page.locator("[data-card]").evaluate_all(uncovered)
        assert do.boxes(page) == before
