"""Screens pass axe and need no scrolling sideways. A race's are in the pseudo-language's walk."""

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET, axe_findings, sound_screen
from tests.harness.people import button


def test_the_screens_of_a_circle_pass_axe_on_a_phone(visit):
    page = do.open_room(visit, "trios", options={"intro": True}, **PHONE)
    do.share(page, "Ben")
    page.get_by_text("How to play").click()
    button(page, "Learn in a minute").click()
    expect(page.locator(".lesson-steps")).to_be_visible()
    sound_screen(page)
    do.start(page)
    sound_screen(page)
    for step in 1, 2, 3:
        button(page, "Next").click()
        expect(page.locator(".checks li")).to_have_count(step)
    button(page, "Begin").click()
    expect(button(page, "Pass")).to_be_visible()
    do.choose(page, do.table(page)[:3])
    sound_screen(page)
    do.give_checks(page, do.true_checks(page, [1, 2, 3]))
    expect(button(page, "Agreed")).to_be_visible()
    sound_screen(page)
    button(page, "Agreed").click()
    do.give_up(page)
    sound_screen(page)


@pytest.mark.parametrize("game", ["hunt", "chain"])
def test_a_shared_screen_passes_axe(visit, game):
    page = do.open_room(visit, game, **TABLET)
    do.share(page, "Ben", "Cat")
    do.start(page)
    button(page, "Set! Cat").tap()
    do.choose(page, do.sets_among(do.table(page))[0])
    do.expect_scores(page, 0, 0, 1)
    do.settled(page)
    sound_screen(page)


def test_the_other_screens_pass_axe_which_can_tell(visit):
    page = do.open_room(visit, "set27", options={"countdown": 30}, failing_requests=True, **PHONE)
    button(page, "Start alone").click()
    expect(page.get_by_role("heading", name="Get ready")).to_be_visible()
    sound_screen(page)
    for path in "/?lesson=set27", "/r/00000000":
        page.goto(path)
        expect(page.locator("h1")).to_be_visible()
        sound_screen(page)

    page.locator("h1").evaluate("heading => heading.style.color = '#222'")
    assert [finding[:2] for finding in axe_findings(page)] == [("dark", "color-contrast")]
