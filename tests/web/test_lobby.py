"""The lobby: one screen, true pictures, and no slip that costs anyone a seat."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TALL_PHONE, axe_findings
from tests.harness.people import button


def test_a_full_lobby_is_one_screen_and_a_double_tap_removes_nobody(visit):
    ann = do.open_room(visit, "set27", **TALL_PHONE)
    start = button(ann, "Start alone").bounding_box()
    do.join(visit, ann, "Ben")
    assert button(ann, "Start").bounding_box() == start, "an arrival moves nothing"
    do.share(ann, "Cat", "Dev", "Eve", "Fay")
    expect(ann.locator(".agreement > summary")).to_contain_text("Give back one set.")
    assert ann.evaluate("document.documentElement.scrollHeight") == 844
    assert axe_findings(ann) == []

    box = button(ann, "Remove: Ben").bounding_box()
    for _ in range(2):
        ann.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(ann.get_by_role("alertdialog", name="Remove Ben?")).to_be_visible()
    expect(ann.locator(".players .name")).to_have_count(6)
    button(ann.get_by_role("alertdialog"), "Remove").dblclick()
    expect(ann.locator(".players .name")).to_have_text(["Ann", "Cat", "Dev", "Eve", "Fay"])


def test_trios_pictures_one_feature_at_a_time_and_numbers_its_examples(visit):
    page = do.open_room(visit, "trios", **TALL_PHONE)
    assert page.evaluate("document.documentElement.scrollHeight") == 844
    count, shape, frame = (
        row.locator(".face").evaluate_all("faces => faces.map(face => face.innerHTML)")
        for row in page.locator(".reading li").all()
    )
    # Each row leaves one card, a plain circle, in a direction of its own.
    assert count[0] == shape[0] == frame[0]
    assert len({*count, *shape, *frame}) == 7
    assert [[svg.count("translate(") for svg in row] for row in (count, shape, frame)] == [
        [1, 2, 3],
        [1, 1, 1],
        [1, 1, 1],
    ]
    page.get_by_text("How to play").click()
    expect(page.locator(".by-number > div > b")).to_have_text(
        ["Cards 1, 4 and 7", "Cards 1, 2 and 4"]
    )
    expect(page.locator(".by-number .caption b")).to_have_text(list("147124"))


def test_a_refused_name_is_told_beside_its_box_on_a_small_phone(visit):
    page = do.open_room(visit, "trios", None, **PHONE)
    refusal = page.locator(".name-form .problem")
    for name, press, words in ("", "Take a seat", "Type a name"), ("x" * 99, "Start alone", "24"):
        page.get_by_label("Your name").fill(name)
        expect(refusal).to_have_count(0)
        button(page, press).click()
        expect(refusal).to_contain_text(words)
        expect(refusal).to_be_in_viewport(ratio=1)
        expect(page.get_by_label("Your name")).to_be_focused()


def test_a_returning_host_who_presses_start_is_in_her_own_game(visit):
    ann = do.open_room(visit, "set27")
    ann.goto("/")
    button(ann, "With friends: Set 27").click()
    expect(ann.get_by_label("Your name")).to_have_value("Ann")
    do.join(visit, ann, "Ben")
    expect(button(ann, "Start, with this screen as the table")).to_be_visible()
    do.start(ann)
    expect(ann.locator(".scores .who .name")).to_have_text(["Ben", "Ann"])


def test_a_host_who_leaves_hands_the_room_on_even_with_her_tab_open(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben")
    button(ann, "Leave: Ann").click()
    do.confirm(ann, "Leave")
    expect(button(ben, "Start alone")).to_be_visible()
    ann.reload()
    expect(ann.get_by_text("Ben will start the game.")).to_be_visible()
    do.start(ben)


def test_a_host_who_stands_in_is_not_offered_the_founder_s_removal(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben")
    do.join(visit, ann, "Cat")
    ann.close()
    expect(button(ben, "Remove: Cat")).to_be_visible()
    expect(button(ben, "Remove: Ann")).to_have_count(0)


def test_the_ways_in_lie_under_the_code_and_a_shared_screen_is_promised_no_clues(visit):
    ann = do.open_room(visit, "set27")
    code, ways = (ann.locator(part).bounding_box() for part in (".code", ".ways-in"))
    assert ways["y"] >= code["y"] + code["height"]
    do.share(ann, "Cat")
    expect(ann.locator(".agreement + .options small")).to_have_text(
        "Short rests and head starts keep everyone in the race."
    )
