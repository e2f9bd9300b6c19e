"""During play, a doubled tap or a held key acts once, and no control takes another's place."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET, axe_findings
from tests.harness.people import button

# However slow the machine, every event comes at `instant`.
SAME_INSTANT = """window.instant = 0;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => instant});"""


def test_the_buttons_keep_their_places_as_the_deck_empties_and_giving_up_asks_first(visit):
    page = do.open_room(visit, "set27", **PHONE)
    do.start(page)
    actions = page.locator(".side .actions button")

    def places():
        return [(each.text_content(), each.bounding_box()) for each in actions.all()]

    page.evaluate("document.fonts.ready.then(() => {})")
    before = places()
    do.grow(page, 21)
    while "· 0 in the deck" not in page.locator(".titles p").text_content():
        do.take_set(page)
        do.settled(page)
        if button(page, "More cards").is_enabled():
            do.grow(page, 21)
    assert places() == before
    expect(button(page, "More cards")).to_be_disabled()

    question = page.get_by_role("alertdialog")
    button(page, "Give up").dblclick()
    expect(button(question, "Cancel")).to_be_focused()
    assert axe_findings(page) == []
    page.keyboard.press("q")
    page.keyboard.press("Escape")
    expect(question).to_have_count(0)
    expect(do.chosen(page)).to_have_count(0)
    expect(button(page, "Give up")).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("main.over")).to_be_visible()


def test_a_held_key_or_a_doubled_tap_passes_one_turn(visit):
    page = do.open_room(visit, "trios", **PHONE)
    do.share(page, "Ben", "Cat", "Dan")
    do.start(page)
    turn = page.locator(".turn h2")
    button(page, "Pass").focus()
    page.keyboard.down("Enter")
    expect(turn).to_have_text("Ben’s turn")
    page.evaluate("""() => {
        window.clicks = 0;
        document.addEventListener("click", () => clicks++);
    }""")
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.evaluate("clicks") == 0

    # As a phone sends them: neither click is counted as a second one.
    button(page, "Pass").evaluate("""pass => {
        const tap = () => [
            new PointerEvent("pointerdown", {pointerType: "touch", bubbles: true}),
            new MouseEvent("click", {detail: 1, bubbles: true}),
        ].forEach(event => pass.dispatchEvent(event));
        tap();
        tap();
    }""")
    expect(turn).to_have_text("Cat’s turn")
    assert page.evaluate("clicks") == 1


def test_a_doubled_key_passes_one_turn_and_pauses_once(visit):
    page = do.open_room(visit, "trios", before=lambda page: page.add_init_script(SAME_INSTANT))
    do.share(page, "Ben", "Cat", "Dan")
    do.start(page)
    turn = page.locator(".turn h2")
    button(page, "Pass").focus()
    for key, name in ("Enter", "Ben"), ("Space", "Cat"):
        page.keyboard.press(key)
        expect(turn).to_have_text(f"{name}’s turn")
        page.keyboard.press(key)
    page.keyboard.press("p")
    expect(button(page, "Play on")).to_be_visible()
    page.keyboard.press("p")
    button(page, "Play on").click()
    expect(turn).to_have_text("Cat’s turn")

    button(page, "Pass").focus()
    page.keyboard.press("Enter")
    expect(turn).to_have_text("Dan’s turn")
    page.evaluate("instant += 500")
    page.keyboard.press("Enter")
    expect(turn).to_have_text("Ann’s turn")


def test_every_quick_tap_on_a_review_s_next_counts(visit):
    page = do.open_room(visit, "set81", **PHONE)
    do.start(page)
    for _ in range(4):
        do.take_set(page)
    do.give_up(page)
    page.get_by_role("button", name="Review").click()
    button(page, "Next").evaluate("""next => {
        for (let tap = 0; tap < 4; tap++) {
            const options = {pointerType: "touch", detail: 1, bubbles: true};
            next.dispatchEvent(new PointerEvent("pointerdown", options));
            next.dispatchEvent(new MouseEvent("click", options));
        }
    }""")
    expect(page.get_by_role("heading", name=re.compile(r"^Table 5 of"))).to_be_visible()


def test_a_pause_keeps_a_half_made_proposal(visit):
    page = do.open_room(visit, "trios")
    do.start(page)
    do.choose(page, do.table(page)[:3])
    same = page.get_by_role("radiogroup").first.get_by_label("All the same")
    same.check()
    button(page, "Pause").click()
    expect(button(page, "Play on")).to_be_visible()
    expect(do.chosen(page)).to_have_count(0)
    button(page, "Play on").click()
    expect(do.chosen(page)).to_have_count(3)
    expect(same).to_be_checked()


def leave(page, name):
    do.open_menu(page, "Players")
    button(page, f"Leave: {name}").click()
    do.confirm(page, "Leave")
    expect(button(page, f"Set! {name}")).to_have_count(0)
    button(page, "Close").click()


@pytest.mark.parametrize("device", [{}, TABLET], ids=["laptop", "tablet"])
def test_nobody_s_key_or_edge_moves_when_another_leaves_a_shared_screen(visit, device):
    page = do.open_room(visit, "set81", "Lia", options={"penalty": "none"}, **device)
    do.share(page, "Max", "Ned")
    do.start(page)

    def station(name):
        call = button(page, f"Set! {name}")
        edge = call.locator("..").get_attribute("class")
        return call.locator("kbd").text_content(), edge, device or call.bounding_box()

    before = station("Max"), station("Ned")
    leave(page, "Lia")
    assert (station("Max"), station("Ned")) == before
    page.reload()
    do.settled(page)
    assert (station("Max"), station("Ned")) == before
    page.keyboard.press("l")
    do.take_set(page)
    expect(button(page, "Set! Max").locator(".whose > b")).to_have_text("1")
    leave(page, "Max")
    assert station("Ned") == before[1]


def test_the_introduction_moves_one_step_however_many_press_and_can_go_back(visit):
    ann = do.open_room(visit, "trios", options={"intro": True})
    ben = do.join(visit, ann, "Ben", **PHONE)
    do.start(ann, ben)
    expect(button(ben, "Back")).to_be_disabled()
    place = button(ben, "Next").bounding_box()
    # Ben's finger is already on its way down when Ann's step arrives.
    button(ben, "Next").evaluate("next => { window.late = next.onclick; }")
    button(ann, "Next").click()
    expect(ben.locator(".checks li")).to_have_count(1)
    assert button(ben, "Next").bounding_box() == place
    ben.evaluate("late()")
    button(ben, "Back").click()
    for page in ann, ben:
        expect(page.locator(".checks li")).to_have_count(0)


def test_a_button_that_changes_under_a_finger_does_nothing(visit):
    ann = do.open_room(visit, "trios", options={"intro": True})
    ben = do.join(visit, ann, "Ben")
    do.start(ann, ben)
    button(ben, "Next").hover()
    ben.mouse.down()
    for step in 1, 2, 3:
        button(ann, "Next").click()
        expect(ben.locator(".checks li")).to_have_count(step)
        expect(ann.locator(".checks li")).to_have_count(step)
    expect(button(ben, "Begin")).to_be_visible()
    ben.mouse.up()
    button(ben, "Back").click()
    expect(ann.locator(".checks li")).to_have_count(2)


def test_a_proposer_is_not_left_waiting_for_someone_who_has_left(visit):
    ann = do.open_room(visit, "trios")
    ben = do.join(visit, ann, "Ben")
    do.start(ann, ben)
    do.propose(ann, [1, 4, 7])
    expect(ben.locator(".said .tile")).to_have_count(9)
    do.open_menu(ben, "Players")
    button(ben, "Leave: Ben").click()
    do.confirm(ben, "Leave")
    expect(ann.locator(".ticks li")).to_have_text(["1–4–7"])
    expect(button(ann, "Pass")).to_be_visible()


def test_the_arrows_move_from_the_focus_ring_after_a_typed_pick(visit):
    page = do.open_room(visit, "set27")
    do.start(page)
    page.keyboard.press("7")
    expect(do.chosen(page)).to_have_attribute("data-spot", "7")
    expect(page.locator('.grid [tabindex="0"]')).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(do.numbered(page, 2)).to_be_focused()
