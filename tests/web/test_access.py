"""Any body: the keyboard, screen readers, one's own display and forced colours."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET
from tests.harness.people import announcer, button

LETTERS = "qwerasdfzxcv"


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("target => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def listening(page):
    page.add_init_script("""window.spoken = []; window.notes = 0;
        speechSynthesis.speak = ({text}) => spoken.push(text);
        OscillatorNode.prototype.start = () => notes++;
        OscillatorNode.prototype.stop = () => {};""")


def places(page):
    return {card: int(do.card(page, card).get_attribute("data-spot")) for card in do.table(page)}


def test_a_whole_race_by_keyboard_alone(visit):
    page = visit("/")
    press = page.keyboard.press
    tab_to(page, button(page, "With friends: Set 27"))
    press("Enter")
    tab_to(page, page.get_by_label("Your name"))
    page.keyboard.type("Ann\n")
    expect(button(page, "Leave: Ann")).to_be_visible()
    tab_to(page, button(page, "Start alone"))
    press("Enter")
    expect(do.numbered(page, 1)).to_be_focused()

    def by_arrows(place):
        row, column = divmod(place - 1, 4)
        for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * column, "Enter"]:
            press(key)

    ways = [by_arrows, lambda n: press(LETTERS[n - 1]), lambda n: page.keyboard.type(f"{n} ")]
    taken = 0
    while not do.is_over(page):
        at = places(page)
        found = do.sets_among(list(at))[0]
        for card in found:
            ways[taken % 3](at[card])
        do.gone(page, found)
        taken += 1
    expect(do.result(page)).to_have_text(f"Your score is {taken}.")
    expect(do.headline(page)).to_be_focused()


def test_a_whole_circle_by_keyboard_alone(visit):
    page = do.open_room(visit, "trios")
    do.start(page)
    page.keyboard.type("147")
    expect(announcer(page)).to_contain_text("Now give your checks.")
    tab_to(page, page.get_by_role("radio").first)
    for key in "ArrowRight", "Tab", "Space", "Tab", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".ticks li")).to_have_text(["1–4–7"])
    expect(page.get_by_role("heading", name="Your turn")).to_be_focused()
    tab_to(page, button(page, "Pass"))
    page.keyboard.press("Enter")
    expect(announcer(page)).to_contain_text("found 1 of the 12")


def test_a_whole_race_by_roles_names_and_announcements(visit):
    page = visit("/")
    page.get_by_role("button", name="With friends: Set 27").click()
    page.get_by_role("textbox", name="Your name").fill("Ann")
    page.get_by_role("button", name="Start alone").click()
    expect(announcer(page)).to_contain_text("Card 12:")

    def heard():
        return dict(re.findall(r"Card (\d+): ([^.]+)\.", announcer(page).text_content()))

    def match(three):
        features = zip(*(known[place].removesuffix("s").split() for place in three), strict=True)
        return all(len(set(values)) != 2 for values in features)

    known, dealt = heard(), []
    while found := next(filter(match, combinations(known, 3)), None):
        for place in found:
            name = f"Card {place}: {known.pop(place)}"
            card = page.get_by_role("grid").get_by_role("button", name=name, exact=True)
            expect(card).to_have_attribute("aria-pressed", "false")
            card.click()
        expect(card).to_have_count(0)
        expect(announcer(page)).to_contain_text("Ann found a set.")
        assert set(heard()) in (set(found), set()), "only the new cards are named"
        dealt += heard()
        known |= heard()
    assert len(dealt) == 15
    expect(announcer(page)).to_contain_text("Ann ends with")


def test_the_grid_is_one_tab_stop_whose_buttons_outlast_their_cards(visit):
    page = do.open_room(visit, "set27")
    do.start(page)
    expect(page.locator('.grid [tabindex="0"]')).to_have_count(1)
    for key, number in [("End", 4), ("ArrowDown", 8), ("Home", 5), ("Control+End", 12)]:
        page.keyboard.press(key)
        expect(do.numbered(page, number)).to_be_focused()
    expect(do.numbered(page, 12)).to_have_css("outline-style", "dashed")
    page.keyboard.press("q")
    expect(do.chosen(page)).to_have_css("outline-style", "none")
    page.keyboard.press("Escape")

    at = places(page)
    found = do.sets_among(list(at))[0]
    focused = do.card(page, found[0]).element_handle()
    focused.focus()
    page.evaluate("""() => {
        window.said = [];
        new MutationObserver(changes => said.push(...changes.map(c => c.target.textContent)))
            .observe(document.getElementById("announcer"), {childList: true});
    }""")
    page.keyboard.type("".join(LETTERS[at[card] - 1] for card in found))
    do.gone(page, found)
    assert focused.evaluate("card => card === document.activeElement")
    clock = page.locator(".titles p")
    expect(clock).not_to_have_text(clock.text_content())
    assert ["found a set" in words for words in page.evaluate("said")] == [False] * 3 + [True]
    live = ":is([aria-live], [role=status], [role=alert], [role=timer]):not([hidden])"
    expect(page.locator(live)).to_have_count(1)


def test_plain_keys_go_by_position_and_modified_ones_are_the_browsers(visit):
    page = do.open_room(visit, "set27")
    do.start(page)

    def ours(**key):
        script = """key => !document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", {...key, bubbles: true, cancelable: true}))"""
        return page.evaluate(script, key)

    for modifier in "ctrlKey", "metaKey", "altKey":
        assert not ours(code="KeyR", key="r", **{modifier: True})
    expect(do.chosen(page)).to_have_count(0)
    assert ours(code="KeyQ", key="'")  # Dvorak, where it would open Firefox's search.
    assert ours(code="KeyS", key="ы")
    assert [card.get_attribute("data-spot") for card in do.chosen(page).all()] == ["1", "6"]

    do.open_menu(page, "Display and sound")
    page.get_by_label("Single-key shortcuts").uncheck()
    do.numbered(page, 1).focus()
    assert not ours(code="KeyW", key="w")
    assert not ours(code="Digit3", key="3")
    expect(do.chosen(page)).to_have_count(2)


def test_a_players_display_and_sound_are_their_own_and_remembered(visit):
    page = do.open_room(visit, "set27", before=listening, **PHONE)
    do.start(page)
    usual = do.boxes(page)["1"]
    expect(page.locator(".cell .cue").first).to_be_hidden()
    for _ in range(100):  # Sound is ready soon after the first gesture.
        do.numbered(page, 1).tap()
        if page.evaluate("notes"):
            break
    assert page.evaluate("[notes > 0, spoken]") == [True, []]

    do.open_menu(page, "Display and sound")
    for label in "Large cards", "Words on cards", "A corner mark", "Read a card aloud", "Sounds":
        page.get_by_label(label).click()
    for ink in "red", "green", "purple":
        page.get_by_label(f"In place of {ink}").fill("#0044aa")
    page.reload()
    do.settled(page)

    first = do.numbered(page, 1)
    assert do.boxes(page)["1"][2] > 1.5 * usual[2]
    expect(first.locator(".cue")).to_be_visible()
    expect(first.locator(".ink")).to_have_css("color", "rgb(0, 68, 170)")
    name = first.get_attribute("aria-label")
    expect(first.locator(".caption")).to_have_text(name.removeprefix("Card 1: "))
    do.take_set(page)
    assert page.evaluate("[notes, spoken.length]") == [0, 3]


def test_someone_who_cannot_read_the_cards_hears_a_whole_circle(visit):
    page = do.open_room(visit, "trios", options={"intro": True}, before=listening, **TABLET)
    page.get_by_text("Display and sound").click()
    for label in "Large cards", "Read a card aloud":
        page.get_by_label(label).check()

    def hear(words):
        page.wait_for_function("words => spoken.at(-1).includes(words)", arg=words)

    do.start(page)
    hear("Card 7: 3 circles, double frame.")
    for step in "Count is", "Shape is", "Frame is":
        button(page, "Next").click()
        hear(step)
    button(page, "Begin").click()
    hear("turn")
    for number, words in (1, "1 circle"), (1, "Put back"), (1, ""), (2, ""), (3, "your checks"):
        if number == 1:
            do.hesitate(page)
        do.numbered(page, number).tap()
        hear(words)
    do.numbered(page, 4).tap()
    hear("Card 4: 2 circles, dotted frame. That is one card too many.")
    lines = """name => {
        const range = new Range();
        range.selectNodeContents(name);
        return range.getClientRects().length;
    }"""
    assert [name.evaluate(lines) for name in page.locator(".check b").all()] == [1, 1, 1]
    page.get_by_role("radio").first.check()
    hear("Count: all the same.")
    do.give_checks(page, ["All the same"] * 3)
    hear("Look again at shape: circle, triangle and square. Look again at frame")
    do.give_checks(page, do.true_checks(page, [1, 2, 3]))
    hear("a tick for the group")
    do.give_up(page)
    button(page, "Read the key aloud").click()
    hear("1, 2 and 3. On your list. 1, 4 and 7. 1, 5 and 9.")


def test_forced_colours_keep_cards_white_and_add_the_cue(visit):
    page = do.open_room(visit, "set27", forced_colors="active", color_scheme="dark")
    do.start(page)
    do.numbered(page, 2).click()
    expect(do.numbered(page, 1)).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(do.numbered(page, 1).locator(".cue")).to_be_visible()
    rings = [do.numbered(page, n).evaluate("c => getComputedStyle(c).boxShadow") for n in (1, 2)]
    assert len({"none", *rings}) == 3
