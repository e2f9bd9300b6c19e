"""A player's own colours: their names, their warnings, and their keeping."""

import json
import re

from playwright.sync_api import expect

from tercet.cards.looks import COLOURS
from tests.harness import people as do
from tests.harness.people import button

USUAL = re.compile(r"\b(red|green|purple)\b")


def open_settings(page):
    page.get_by_text("Display and sound").click()
    expect(page.locator(".inks")).to_be_visible()
    return page


def test_words_follow_inks_that_are_changed_in_play_for_that_player_alone(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben")
    do.start(ann, ben)
    taken = do.take_set(ben, ann)
    do.open_menu(ann, "Display and sound")
    button(ann, "Orange, blue and black").click()
    ann.keyboard.press("Escape")
    id = do.table(ann)[0]
    for page, names in (ann, ("orange", "blue", "black")), (ben, ("red", "green", "purple")):
        name = names[int(id[2])]
        expect(do.card(page, id)).to_have_accessible_name(re.compile(name))
        ink = "rgb({}, {}, {})".format(*bytes.fromhex(COLOURS[name][1:]))
        expect(do.card(page, id).locator(".ink")).to_have_css("color", ink)
    ann.get_by_role("button", name="Why?").click()
    checks = ann.locator(".drawer .checks")
    expect(checks).to_contain_text(("orange", "blue", "black")[int(taken[0][2])])
    assert not USUAL.search(ann.locator(".room").aria_snapshot())
    ann.keyboard.press("Escape")
    do.take_set(ann, ben)
    do.expect_scores(ben, 1, 1)


def test_the_first_releases_ink_is_kept_and_called_by_its_nearest_name(visit):
    stored = json.dumps({"labels": True, "inks": [None, "#ff8c1a", None]})
    script = f"localStorage.setItem('tercet.1.preferences', {json.dumps(stored)})"
    page = do.open_room(visit, "set27", before=lambda page: page.add_init_script(script))
    page.get_by_text("How to play").click()
    expect(page.locator(".features")).to_contain_text("red, orange, purple")
    expect(page.locator(".features .ink-1")).to_have_css("color", "rgb(255, 140, 26)")


def test_white_and_twin_inks_are_warned_of_and_the_sets_on_offer_are_neither(visit):
    page = open_settings(visit())
    warning = page.locator(".inks .problem")
    page.get_by_label("In place of red").fill("#fdfdfd")
    expect(warning).to_have_text("A colour this pale is hard to see on a white card.")
    page.get_by_label("In place of red").fill("#20a060")
    expect(warning).to_have_text("Two of these colours are too alike.")
    for offered in page.locator(".ink-sets button").all():
        offered.click()
        expect(offered).to_have_attribute("aria-pressed", "true")
        expect(warning).to_have_count(0)


def test_two_tabs_keep_each_others_choices(visit):
    one = open_settings(visit())
    other = one.context.new_page()
    other.goto("/?lesson=set27")
    open_settings(other)
    one.get_by_label("In place of red").fill("#0044aa")
    expect(other.locator(".lesson-cards .card").first).to_have_accessible_name("1 blue diamond")
    other.get_by_label("Large cards").check()
    one.get_by_label("Sounds").uncheck()
    other.reload()
    open_settings(other)
    expect(other.get_by_label("Large cards")).to_be_checked()
    expect(other.get_by_label("Sounds")).not_to_be_checked()
    expect(other.get_by_label("In place of red")).to_have_value("#0044aa")
