"""The games with other decks and claims, played by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from tercet.games.files import load_game
from tests.harness import people as p
from tests.harness.browsers import PHONE, axe_findings


def longest_claim(page, name):
    p.settled(page)
    return max(load_game(name).kind.find(p.table(page), ()), key=len)


def alone(visit, name, options=None, **context):
    page = p.open_room(visit, name, options=options, **context)
    p.start(page)
    return page


@pytest.mark.parametrize("name", ["quads", "ghost"])
def test_the_last_card_touched_is_the_claim(visit, name):
    page = alone(visit, name, **PHONE)
    p.choose(page, longest_claim(page, name), touch=True)
    p.expect_scores(page, 1)


def test_dots_are_claimed_by_a_button_or_a_key(visit):
    page = alone(visit, "projective", **PHONE)
    first = longest_claim(page, "projective")
    p.choose(page, first[:2], touch=True)
    p.button(page, "Claim").tap()
    expect(p.announcer(page)).to_contain_text("Choose at least 3 cards.")
    p.choose(page, first[2:], touch=True)
    expect(p.chosen(page)).to_have_count(len(first))
    assert axe_findings(page) == []
    p.button(page, f"Claim {len(first)} cards").tap()
    p.expect_scores(page, len(first))

    second, table = longest_claim(page, "projective"), p.table(page)
    page.keyboard.type("".join(str(table.index(card) + 1) for card in second) + "0")
    p.expect_scores(page, len(first) + len(second))


def test_a_shuffled_sprint_ends_at_its_goal(visit):
    page = alone(visit, "sprint", {"goal": 3, "shuffle": True})
    expect(page.get_by_text("First to 3")).to_be_visible()
    assert p.play_out(page) == [3]


def test_more_games_are_under_one_heading_with_the_nearest_to_set_first(visit):
    page = visit("/")
    page.get_by_text("More games").click()
    expect(p.button(page, "Play alone: Sprint")).to_be_visible()
    expect(page.locator(".more-games .tag")).to_have_text(["Harder"] * 4 + ["Other cards"] * 2)
    assert axe_findings(page) == []
