"""The lesson of each kind of game, from its goal to its table."""

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button


def open_lesson(visit, game, **context):
    page = visit(f"/?lesson={game}", **context)
    return page, page.request.get(f"/api/games/{game}/guide").json()


def do_exercise(page, exercise):
    expect(page.locator(".lesson-steps h2")).to_have_text(exercise["question"])
    holds = [choice["holds"] for choice in exercise["choices"]]
    do.enter(page.locator(".offered").nth(holds.index(False)))
    expect(page.locator(".checks .fails").first).to_contain_text("two alike and one not")
    do.enter(page.locator(".offered").nth(holds.index(True)))
    do.enter(button(page, "Next"))


def learn(page, guide):
    exercise = guide["exercise"]
    if exercise and exercise["first"]:
        do_exercise(page, exercise)
    for verdict in guide["examples"]:
        cards = len(verdict["cards"]) + len(verdict["completing"])
        expect(page.locator(".lesson-cards .card")).to_have_count(cards)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        for check in verdict["checks"]:
            expect(page.locator(".lesson-steps h2")).to_contain_text(
                f"Look only at {check['feature']}"
            )
            do.enter(button(page, guide["answers"][check["result"]]))
        expect(page.locator(".lesson-steps h2")).to_have_text(verdict["summary"])
        do.enter(button(page, "Next"))
    if exercise and not exercise["first"]:
        do_exercise(page, exercise)


@pytest.mark.parametrize("game", ["chain", "ultra", "ghost", "quads", "projective"])
def test_a_lesson_goes_from_the_goal_through_its_own_claims_to_the_table(visit, game):
    page, guide = open_lesson(visit, game, **PHONE)
    expect(page.locator(".lesson-steps > :first-child")).to_contain_text(guide["goal"])
    learn(page, guide)
    expect(page.locator(".lesson-steps h2")).to_have_text(guide["goal"])
    if game == "ultra":
        button(page, "Play alone").click()
        expect(page.locator(".arena")).to_be_visible()


def test_a_game_that_cannot_open_is_refused_at_the_end_of_its_lesson(visit):
    page, guide = open_lesson(visit, "set27", failing_requests=True, **PHONE)
    learn(page, guide)
    page.context.set_offline(True)
    button(page, "Play alone").click()
    expect(page.locator(".lesson-steps .problem")).to_be_in_viewport()


def test_a_lobbys_lesson_leads_to_its_start_button(visit):
    page = do.open_room(visit, "trios")
    page.get_by_text("How to play").click()
    button(page, "Learn in a minute").click()
    button(page, "Two and one").click()
    expect(page.locator(".nudge")).to_contain_text("Not quite.")
    learn(page, page.request.get("/api/games/trios/guide").json())
    button(page, "Ready to play").click()
    expect(page.locator(".start")).to_be_focused()


def test_a_double_tap_answers_once(visit):
    page, guide = open_lesson(visit, "set81", **PHONE)
    answer = button(page, guide["answers"][guide["examples"][0]["checks"][0]["result"]])
    answer.scroll_into_view_if_needed()
    box = answer.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".checks li")).to_have_count(1)
    expect(page.locator(".nudge")).to_have_count(0)


def test_large_cards_words_and_inks_reach_the_lesson(visit):
    page, _ = open_lesson(visit, "ultra")
    first = page.locator(".lesson-cards .card").first
    usual = first.bounding_box()["width"]
    page.get_by_text("Display and sound").click()
    for label in "Large cards", "Words on cards":
        page.get_by_label(label).check()
    button(page, "Orange, blue and black").click()
    assert first.bounding_box()["width"] > 1.5 * usual
    expect(first.locator(".caption")).to_have_text("1 orange solid diamond")
    assert axe_findings(page) == []
