"""Drills and open rooms, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, Visitors, axe_findings
from tests.harness.people import button
from tests.harness.servers import Server

TWICE = "code => [1, 2].forEach(() => dispatchEvent(new KeyboardEvent('keydown', {code})))"


def drill(page, act):
    """Do what starts a round, and give its questions and what was asked for."""
    with page.expect_response("**/api/practice/*") as answer:
        act()
    expect(page.get_by_role("img", name="Question 1 of 12")).to_be_visible()
    return answer.value.json(), answer.value.request.post_data_json


def keys_for(question, right=True):
    if not question["choices"]:
        return ["1" if question["verdicts"][0]["holds"] == right else "2"]
    cards = next(v["cards"] for v in question["verdicts"] if v["holds"] == right)
    return [str(n) for n, card in enumerate(question["choices"], 1) if card in cards]


def press(page, keys):
    do.hesitate(page)
    for key in keys:
        page.keyboard.press(key)


def test_a_round_by_keyboard_needs_no_server_and_the_next_leans_on_its_mistakes(visit):
    page = visit("/", failing_requests=True)
    questions, _ = drill(page, page.get_by_role("link", name="Practice").click)
    page.context.set_offline(True)
    for number, question in enumerate(questions):
        if number == 0:
            do.hesitate(page)
            page.evaluate(TWICE, f"Digit{keys_for(question)[0]}")
        else:
            press(page, keys_for(question, right=question["kind"] != 2))
        if question["kind"] == 2:
            pictured = 4 if question["verdicts"][0]["holds"] else 1
            expect(page.locator(".why .values")).to_have_count(pictured)
            expect(do.announcer(page)).to_contain_text(question["verdicts"][0]["summary"])
            expect(button(page, "Next")).to_be_focused()
            press(page, ["Enter"])
        if number == 0:
            expect(page.get_by_role("img", name="Question 2 of 12")).to_be_visible()
    expect(page.get_by_role("heading", name="9 of 12")).to_be_focused()
    button(page, "Play again").click()
    expect(page.locator(".problem")).to_contain_text("not answering")
    assert axe_findings(page) == []
    page.context.set_offline(False)
    page.wait_for_timeout(500)
    questions, _ = drill(page, button(page, "Play again").click)
    assert sum(question["kind"] == 2 for question in questions) >= 5

    page.goto("/progress")
    with page.expect_download() as saving:
        button(page, "Save to a file").click()
    elsewhere = visit("/progress")
    elsewhere.locator("input[type=file]").set_input_files(saving.value.path())
    expect(do.announcer(elsewhere)).not_to_be_empty()
    _, wish = drill(elsewhere, lambda: elsewhere.goto("/practice"))
    assert {habit["kind"] for habit in wish["habits"][0] if not habit["taken"]} == {2}


@pytest.mark.parametrize("name", ["Complete", "Find"])
def test_choosing_cards_on_a_phone(visit, name):
    page = visit("/practice?game=set27", **PHONE)
    expect(button(page, "Yes")).to_be_visible()
    (first, second, *_), _ = drill(page, button(page, name).tap)
    expect(button(page, name)).to_have_attribute("aria-pressed", "true")

    def tap(question, right):
        page.wait_for_timeout(500)
        do.choose(page, [question["choices"][int(n) - 1] for n in keys_for(question, right)], True)

    assert page.locator(".laid").bounding_box()["height"] < 480
    tap(first, right=True)
    expect(do.announcer(page)).to_contain_text("Correct.")
    tap(second, right=False)
    expect(page.locator(".why .fails").first).to_be_visible()
    lit = page.locator(".lit").evaluate_all("all => all.map(card => card.dataset.card)")
    assert len(do.sets_among(second["given"] + lit)) == 1
    expect(button(page, "Next")).to_be_in_viewport()
    assert axe_findings(page) == []


def test_the_review_leads_to_practice(visit):
    ann = do.open_room(visit, "set27")
    do.start(ann)
    do.take_set(ann)
    do.give_up(ann)
    button(ann, "Review the game").click()
    _, wish = drill(ann, ann.get_by_role("link", name="Practice").click)
    expect(ann.get_by_label("Game")).to_have_value("set27")
    assert sum(habit["taken"] for habit in wish["habits"][1]) == 1
    ann.goto("/practice?kind=2")
    expect(ann.get_by_text("Extra practice: Different on 2 features")).to_be_visible()
    assert "kind=2" in ann.url


def test_a_stranger_finds_a_listed_room_on_the_home_page(browser, tmp_path):
    public = "--public-url", "http://tercet.example"
    with (
        Server("--data", tmp_path / "games.sqlite", *public) as server,
        Visitors(browser, server.url) as visitors,
    ):
        ann = do.open_room(visitors.visit, "set27")
        ann.get_by_label("List as an open room").click()
        expect(ann.get_by_label("List as an open room")).to_be_checked()
        bo = visitors.visit("/", **PHONE)
        expect(bo.locator(".open-rooms a")).to_have_text("Set 27 5 free seats")
        bo.locator(".open-rooms a").click()
        do.sit(bo, "Bo")
        expect(bo.get_by_text("Anyone who opens the home page can join.")).to_be_visible()
