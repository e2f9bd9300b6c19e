"""A teacher runs a class from one screen, and her pupils follow it on theirs."""

import re
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET, axe_findings
from tests.harness.people import button


def open_class(visit, game, **context):
    page = visit("/", failing_requests=True, **context)
    page.get_by_role("link", name="A class").click()
    page.locator(f"[data-game={game}]").dblclick()
    expect(page.locator(".agreement")).to_be_visible()
    return page


def arrive(visit, teacher, name):
    page = visit(teacher.url, failing_requests=True, **PHONE)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").dblclick()
    return page


def enrol(teacher, *names):
    """Pupils with no page."""
    for name in names:
        path = teacher.url.replace("/c/", "/api/classes/")
        assert teacher.request.post(f"{path}/pupils", data={"name": name}).ok


def expect_group(teacher, number, *names):
    group = teacher.locator(".class-group").nth(number - 1)
    expect(group.locator(".pupil .name")).to_have_text(list(names))


def end_round(teacher):
    button(teacher, "End the round").click()
    do.confirm(teacher, "End the round")
    expect(button(teacher, "Next round")).to_be_visible()


def test_a_race_from_the_code_to_the_spreadsheet(visit):
    teacher = open_class(visit, "set27")
    assert "#" not in teacher.url
    button(teacher, "3").click()
    expect(button(teacher, "3")).to_have_attribute("aria-pressed", "true")
    enrol(teacher, "Ann", "=1+1")
    cat = arrive(visit, teacher, "<b>Cat")
    expect(cat.locator(".own-group")).to_have_text("Group 1")
    enrol(teacher, "Dan")
    expect_group(teacher, 2, "Dan")
    assert axe_findings(teacher) == []

    # Start evens the groups out, and a moved pupil's page follows.
    button(teacher, "Start").dblclick()
    expect_group(teacher, 1, "Ann", "=1+1")
    expect(cat.locator(".arena")).to_contain_text("Dan")
    do.take_set(cat)
    expect(teacher.locator(".group-finds")).to_have_text(["Found 0", "Found 1"])
    expect(cat.locator(".corner b").first).to_be_visible()
    expect(button(cat, "Pause")).to_have_count(0)
    expect(teacher.locator(".leaders li")).to_have_count(0)
    teacher.get_by_label("Show pupils’ scores").click()
    expect(teacher.locator(".leaders .name")).to_have_text(["<b>Cat"])
    do.settled(cat)
    cards = do.table(cat)
    do.choose(cat, do.non_set_among(cards))
    expect(teacher.locator(".mistakes .most").first).to_be_visible()
    assert axe_findings(teacher) == []

    button(teacher, "Group 2").click()
    expect(teacher.locator(".cards-only [data-card]")).to_have_count(len(cards))
    assert do.table(teacher) == cards
    expect(teacher.locator(".score")).to_have_count(0)

    button(teacher, "Eyes to the front").click()
    cat.reload()
    expect(cat.get_by_role("heading")).to_have_text("Eyes to the front")
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Show on the board").click()
    expect(opened.value.locator(".laid button").nth(4)).to_have_attribute("data-card", cards[4])
    opened.value.close()
    button(teacher, "Play on").click()
    do.settled(cat)

    end_round(teacher)
    expect(cat.locator(".awaiting")).to_have_text("Wait for your teacher.")
    button(cat, "Review the game").click()
    button(cat, "Back to the result").click()
    expect(cat.locator("main.over")).to_be_visible()
    assert cat.url == teacher.url

    button(teacher.locator(".steering"), "Summary").click()
    expect(teacher.locator(".one-pupil")).to_have_count(4)
    assert axe_findings(teacher) == []
    with teacher.expect_download() as saved:
        button(teacher, "Spreadsheet").click()
    with Path(saved.value.path()).open("rb") as file:
        assert any("=1+1" in row for row in load_workbook(file).active.values)
    teacher.go_back()
    teacher.get_by_role("combobox").select_option("trios")
    expect(cat.get_by_role("heading", level=1)).to_have_text("Trios")
    button(teacher, "Next round").click()
    expect(do.numbered(cat, 9)).to_be_visible()


def test_the_teacher_alone_has_the_round_s_cards_until_every_group_has_finished(visit):
    teacher = open_class(visit, "trios")
    button(teacher, "1").click()
    expect(button(teacher, "1")).to_have_attribute("aria-pressed", "true")
    ann = arrive(visit, teacher, "Ann")
    expect_group(teacher, 1, "Ann")
    enrol(teacher, "Bo")
    button(teacher, "Start").click()
    end_round(teacher)
    button(teacher, "Next round").click()
    expect(do.numbered(ann, 9)).to_be_visible()
    cards = do.table(ann)
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Board").click()
    places = opened.value.locator(".laid button")
    expect(places).to_have_count(9)
    assert places.evaluate_all("all => all.map((place) => place.dataset.card)") == cards
    peeking = visit(opened.value.url, failing_requests=True)
    expect(peeking.locator(".problem")).to_contain_text("only the teacher")

    do.give_up(ann)
    expect(ann.locator(".awaiting")).to_contain_text("when every group has finished")
    expect(ann.get_by_role("heading", name="The key")).to_have_count(0)
    end_round(teacher)
    expect(ann.locator(".key .numbers")).to_have_count(12)


def test_pupils_are_renamed_moved_removed_and_kept_out(visit):
    teacher = open_class(visit, "trios")
    enrol(teacher, "Ann")
    ben = arrive(visit, teacher, "Bne")
    button(teacher, "Bne").click()
    teacher.get_by_label("Name", exact=True).fill("Ben")
    teacher.keyboard.press("Enter")
    expect(button(teacher, "Ben")).to_be_focused()
    expect(ben.locator(".players .name")).to_have_text(["Ann", "Ben"])
    button(teacher, "Ben").click()
    button(teacher, "A new group").click()
    expect(ben.locator(".own-group")).to_have_text("Group 2")

    tablet = visit(teacher.url, **TABLET)
    button(tablet, "Share this screen").click()
    tablet.get_by_label("Player 2").fill("Eve")
    button(tablet, "2").click()
    assert axe_findings(tablet) == []
    button(tablet, "Join").click()
    expect_group(teacher, 3, "Player 1", "Eve")

    button(teacher, "Start").click()
    do.propose(tablet, [1, 2, 3])
    button(tablet, "Agreed").click()
    expect(teacher.locator(".group-finds")).to_have_text(["Found 1 of 12"])  # Not a group of one's.
    expect(teacher.get_by_label("Show pupils’ scores")).to_have_count(0)

    teacher.get_by_label("Close the door").click()
    button(teacher, "Ben").click()
    button(teacher, "Remove").click()
    do.confirm(teacher, "Remove")
    expect(ben.get_by_role("alert")).to_contain_text("no longer yours")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Join").click()
    expect(ben.get_by_role("alert")).to_contain_text("closed")

    # A finished group has the key on its screen, and the projector does not.
    end_round(teacher)
    button(teacher, "Group 3").click()
    expect(teacher.locator(".cards-only [data-card]")).to_have_count(9)
    expect(teacher.locator(".over")).to_have_count(0)
    teacher.get_by_label("Show answers and scores").click()
    expect(teacher.locator(".over")).to_be_visible()


def test_a_moved_pupil_keeps_her_points_which_are_shown_only_when_asked_for(visit):
    teacher = open_class(visit, "set81")
    ann = arrive(visit, teacher, "Ann")
    expect_group(teacher, 1, "Ann")
    enrol(teacher, "Ben", "Cy")
    button(teacher, "Start").click()
    do.take_set(ann)
    for name in ("Ann", "Ben"):
        teacher.locator(".pupil", has_text=name).click()
        button(teacher, "A new group").click()
    expect_group(teacher, 3, "Ben")
    expect(ann.locator(".arena")).not_to_contain_text("Cy")
    expect(ann.locator(".titles")).to_contain_text("Points in other groups: 1")
    do.take_set(ann)
    expect(teacher.locator(".class-group .meter, .group-finds")).to_have_count(0)
    teacher.locator(".pupil", has_text="Ben").click()
    button(teacher, "Remove").click()
    do.confirm(teacher, "Remove")
    end_round(teacher)
    expect(ann.locator(".outcome")).to_contain_text("Points in other groups: 1")
    button(teacher.locator(".steering"), "Summary").click()
    expect(teacher.locator("tbody th")).to_have_text([re.compile("^Working alone.Ann.*Ben.*Cy.$")])
    teacher.get_by_label("Show pupils’ scores").click()
    expect(teacher.locator(".one-pupil")).to_have_text(
        ["\u2068Cy\u2069", "\u2068Ann\u2069", "\u2068Ben\u2069 (removed)"]
    )
    expect(teacher.locator("tr:has(.one-pupil) td:nth-child(4)")).to_have_text(["0", "2", "0"])


def test_a_round_in_which_nothing_happens_says_nothing_twice_or_untrue(visit):
    teacher = open_class(visit, "set27")
    ann = arrive(visit, teacher, "Ann")
    enrol(teacher, "Ben")
    expect_group(teacher, 1, "Ann", "Ben")
    button(teacher, "Start").click()
    expect(ann.locator(".news")).to_have_text("The cards are on the table.")

    # The browser's Back leaves a group's table, and not the class.
    button(teacher, "Group 1").click()
    expect(teacher.locator(".cards-only [data-card]")).to_have_count(12)
    teacher.go_back()
    expect(button(teacher, "Group 1")).to_be_focused()

    end_round(teacher)
    expect(do.headline(ann)).to_have_text("A draw")
    expect(ann.locator("main.over")).not_to_contain_text("It is a draw")


def test_each_setting_holds_and_a_refusal_stands_in_its_own_panel(visit):
    teacher = open_class(visit, "set27", **PHONE)
    for label in ("Keep it close", "Close the door"):
        teacher.get_by_label(label).click()
        expect(teacher.get_by_label(label)).to_be_checked()
    teacher.get_by_label("The same deal").click()
    expect(teacher.get_by_label("The same deal")).not_to_be_checked()
    teacher.reload()
    expect(teacher.get_by_label("Keep it close")).to_be_checked()

    refusal = {"reason": "not-now", "message": "Not now."}
    teacher.route("**/commands*", lambda route: route.fulfill(status=409, json=refusal))
    for label in ("The same deal", "Close the door"):
        teacher.get_by_label(label).click()
        expect(teacher.locator(".panel", has_text=label)).to_contain_text("Not now.")
        expect(teacher.locator(".problem", has_text="Not now.")).to_have_count(1)


def test_a_class_outlasts_its_server_and_is_deleted_by_the_private_link(visit, server):
    teacher = open_class(visit, "set27", permissions=["clipboard-read"])
    ann = arrive(visit, teacher, "Ann")
    expect_group(teacher, 1, "Ann")
    server.kill()
    expect(teacher.locator(".problem")).to_contain_text("Reconnecting")
    server.start()
    expect(teacher.locator(".problem")).to_have_count(0)
    button(teacher, "Start").click()
    do.settled(ann)

    # From the home page, each finds the way back.
    ann.goto("/")
    ann.locator(".way-back").click()
    expect(ann).to_have_url(teacher.url)
    teacher.goto("/class")
    teacher.get_by_role("link", name="Set 27").click()
    button(teacher, "Copy the private link").click()
    link = teacher.evaluate("navigator.clipboard.readText()")

    phone = visit(link[:-1], failing_requests=True, **PHONE)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Nothing here")
    phone.goto(link)
    expect_group(phone, 1, "Ann")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    button(phone, "Delete the class").click()
    do.confirm(phone, "Delete")
    expect(phone.get_by_text("This class has been deleted.")).to_be_visible()
    expect(ann.get_by_text("This class is over.")).to_be_visible()
    expect(teacher.get_by_text("This class has been deleted.")).to_be_visible()
    teacher.reload()
    expect(teacher.get_by_text("No class has that code.")).to_be_visible()
    teacher.goto("/class")
    expect(teacher.locator(".class-game").first).to_be_visible()
    expect(teacher.get_by_text("Your classes")).to_have_count(0)
