"""The end of a game, and an evening of games in one room."""

import re

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button

ADJUST = """seconds => {
    const key = Object.keys(localStorage).find(key => key.endsWith(".games"));
    const games = JSON.parse(localStorage[key]);
    games[1].seconds = games[0].seconds + seconds;
    localStorage[key] = JSON.stringify(games);
}"""


def test_alone_the_time_is_the_headline_and_is_set_beside_the_best(visit):
    page = do.open_room(visit, "hunt", options={"table": 6, "sets": 1}, **PHONE)
    for _ in range(2):
        do.start(page)
        do.choose(page, do.sets_among(do.table(page))[0])
        expect(do.headline(page)).to_have_text(re.compile(r"^\d:\d\d\.\d$"))
    expect(page.locator(".questions", has_text="beaten")).to_have_count(0)
    page.evaluate(ADJUST, 12.5)
    page.reload()
    expect(page.locator(".record")).to_have_text("A new best, by 12.5 s!")
    assert axe_findings(page) == []
    page.evaluate(ADJUST, -0.01)
    page.reload()
    expect(do.result(page)).to_contain_text("Your best is")
    expect(page.locator(".record")).to_have_count(0)


def test_a_game_given_up_says_so_and_back_from_its_review_is_its_result(visit):
    page = do.open_room(visit, "set27")
    do.start(page)
    do.give_up(page)
    room = page.url
    for back in page.go_back, button(page, "Back to the result").click:
        button(page, "Review the game").click()
        expect(do.headline(page)).to_have_count(0)
        back()
        expect(do.headline(page)).to_have_text("Given up")
        assert page.url == room
    expect(page.locator(".questions li")).to_have_count(2)


def test_an_evening_keeps_its_seats_and_tally_through_rematches_and_other_games(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben", **PHONE)
    do.start(ann, ben)
    do.take_set(ben, ann)
    do.give_up(ann, ben)
    expect(do.headline(ben)).to_have_text("You win!")
    expect(do.headline(ann)).to_have_text("Ben wins")
    expect(do.result(ann)).to_contain_text("The game was given up.")
    do.join(visit, ann, "Cat").close()
    expect(ann.locator(".standings li")).to_have_text(["Ben1", "AnnYou0"])

    ben.wait_for_timeout(800)  # Keys that were meant for the last cards are ignored.
    ben.keyboard.press("n")
    expect(ann.locator(".wishes")).to_have_text("Ready to play again: Ben")
    ann.keyboard.press("n")
    do.expect_scores(ben, 0, 0, 0)
    do.take_set(ben, ann)
    do.open_menu(ann, "Players")
    button(ann, "Remove: Cat").click()
    do.confirm(ann, "Remove")
    button(ann, "Close").click()
    do.give_up(ann, ben)
    expect(ann.locator(".tally li")).to_have_text(["Ben2", "Ann0"])

    button(ann, "Change game or players").click()
    expect(ann.get_by_label("Change the game").locator("optgroup option")).to_have_count(10)
    assert axe_findings(ann) == []
    do.change_game(ann, "Trios")
    expect(ben.locator("h1")).to_have_text("Trios")
    do.start(ann, ben)
    first = do.table(ben)
    do.give_up(ann, ben)
    button(ann, "Start with nine new cards").click()
    expect(ben.locator(".arena")).to_be_visible()
    do.settled(ben)
    assert set(do.table(ben)) != set(first)
    assert len(do.sets_among(do.table(ben))) == 12

    ben.goto(f"{ben.url}?review=1")
    expect(ben.locator(".spread .card").first).to_have_accessible_name(
        re.compile("red|green|purple")
    )


def test_a_game_that_ended_while_its_player_was_away_is_among_their_games(visit):
    ann = do.open_room(visit, "hunt", options={"table": 6, "sets": 1})
    ben, cat = do.join(visit, ann, "Ben"), do.join(visit, ann, "Cat")
    dev = do.join(visit, ann, "Dev")
    dev.goto("about:blank")
    do.start(ann, ben, cat)
    for away in ben, cat:
        away.goto("about:blank")
    do.choose(ann, do.sets_among(do.table(ann))[0])
    expect(do.headline(ann)).to_have_text("You win!")
    dev.goto(ann.url)
    expect(do.headline(dev)).to_have_text("Ann wins")
    dev.goto("/")
    do.start(ann)

    with cat.expect_response("**/games/1/result"):
        cat.goto(ann.url)
    do.settled(cat)
    for page in ben, cat, dev:
        page.goto("/")
        expect(page.locator(".past li")).to_contain_text(["Ann wins with 1 set."])
        expect(page.locator(".past li")).to_have_count(1)
