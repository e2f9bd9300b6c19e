"""Whole games between browsers, from the home page to the result, and every variant."""

import datetime
import re
from itertools import combinations

from playwright.sync_api import expect

from tercet.cards.rule import third
from tests.harness import people as do
from tests.harness.browsers import PHONE, Visitors
from tests.harness.people import button
from tests.harness.servers import Server

KEY = "123 147 159 168 249 258 267 348 357 369 456 789"


def test_two_browsers_play_a_whole_race_and_then_another(visit):
    ann = visit("/", host=True)
    button(ann, "With friends: Set 27").click()
    do.sit(ann, "Ann")
    assert "#" not in ann.url, "the host's token must not be in the link that is shared"
    expect(button(ann, "Let phones join")).to_be_visible()
    ben = visit("/", **PHONE)
    ben.get_by_label("Room code").fill(ann.locator(".code").inner_text())
    button(ben, "Join").click()
    do.sit(ben, "Ben")

    do.open_options(ann)
    ann.get_by_label("Lose one point").check()
    expect(ben.locator(".agreement > summary")).to_contain_text("Lose one point")
    expect(ben.locator(".steps")).to_contain_text("Lose one point")
    do.start(ann, ben)
    assert do.table(ann) == do.table(ben)
    first, second = do.play_out(ann, ben)

    assert first + second in (6, 7, 9)
    result = f"Ann wins with {first} points." if first > second else "It is a draw"
    for page in ann, ben:
        expect(do.result(page)).to_contain_text(result)
        expect(page.locator(".standings b")).to_have_text([str(first), str(second)])
        expect(page.locator(".questions li")).to_have_count(3)
    expect(button(ben, "Play again")).to_have_count(0)
    button(ben, "Review the game").click()
    expect(ben.get_by_role("heading", name="What Ben found")).to_be_visible()
    do.start(ann)
    do.expect_scores(ben, 0, 0)


def test_three_browsers_play_a_whole_circle_that_the_group_judges(visit):
    ann = do.open_room(visit, "trios")
    ben, cat = do.join(visit, ann, "Ben", **PHONE), do.join(visit, ann, "Cat")
    expect(ben.locator("main h2").first).to_have_text("First, read the features together")
    do.start(ann, ben, cat)
    expect(do.numbered(cat, 2)).to_have_text("21 triangle, double frame")

    do.propose(ann, [7, 1, 4])
    expect(cat.get_by_role("heading", name="Ann proposes 1, 4 and 7")).to_be_visible()
    expect(cat.locator(".said")).to_contain_text("Shape: all the same.")
    expect(button(ann, "Agreed")).to_have_count(0)
    button(cat, "Agreed").click()
    do.propose(ben, [1, 2, 4])
    button(ann, "Agreed").click()
    do.propose(cat, [1, 5, 9])
    button(ben, "Not this time").click()
    expect(ben.locator(".titles")).to_contain_text("Circuit 2 of 2")
    do.propose(ann, [1, 4, 7])
    expect(cat.locator(".news")).to_contain_text("on the list already")
    button(ben, "Pass").click()
    expect(cat.locator(".ticks li")).to_have_text(["1–4–7", "1–2–4"])
    expect(cat.locator(".score, .key")).to_have_count(0)
    button(cat, "Pass").click()

    for page in ann, ben, cat:
        expect(page.locator(".lead")).to_contain_text("this is a complete game")
    expect(ben.locator(".key .numbers")).to_have_text(["–".join(t) for t in [*KEY.split(), "124"]])
    expect(ben.locator(".folded", has_text="1–5–9")).to_contain_text("Turned down, but it holds")
    expect(ben.locator(".folded", has_text="1–2–4")).to_contain_text("but it fails")
    ben.goto("/")
    ben.get_by_text("Your games").click()
    expect(ben.locator(".past li")).to_have_text(
        re.compile(r"^Trios\d+ \w+ \d{4}The group’s list: 1–4–7, 1–2–4\.$")
    )


def test_the_screen_introduces_a_trio_then_judges_kindly(visit):
    page = do.open_room(visit, "trios", **PHONE)
    do.open_options(page)
    page.get_by_label("Begin with a gentle introduction").check()
    do.start(page)
    expect(page.locator(".card.lit .caption b")).to_have_text(["1", "4", "7"])
    for step in 1, 2, 3:
        button(page, "Next").click()
        expect(page.locator(".checks li")).to_have_count(step)
    button(page, "Begin").click()

    do.propose(page, [1, 2, 4])
    expect(page.locator(".checks li", has_text="Count has two alike")).to_be_visible()
    do.propose(page, [1, 2, 3], ["All the same"] * 3)
    expect(page.locator(".side").get_by_text("Look again at shape")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("button", name="Propose")).to_be_in_viewport(ratio=0.99)
    do.give_checks(page, do.true_checks(page, [1, 2, 3]))
    expect(page.locator("main.over .ticks li")).to_have_text(["1–2–3"])


def open_variant(visit, title, **context):
    page = visit("/", **context)
    page.get_by_text("More games").click()
    do.play_alone(page, title)
    return page


def test_the_largest_deck_is_played_on_fifteen(visit):
    page = open_variant(visit, "Set 243", **PHONE)
    assert len(do.table(page)) >= 15
    do.take_set(page, touch=True)
    do.expect_scores(page, 1)


def test_a_chain_goes_on_from_a_card_of_the_last_set(visit):
    page = open_variant(visit, "Chain")
    first = do.take_set(page)
    do.settled(page)
    assert set(do.table(page, ".carried")) == set(first)
    pair = next(two for two in combinations(do.table(page), 2) if third(*two) in first)
    do.choose(page, [third(*pair), *pair])
    do.expect_scores(page, 2)


def test_an_ultra_claim_is_four_cards(visit):
    page = open_variant(visit, "Ultra")
    pairs = combinations(combinations(do.table(page), 2), 2)
    four = next(a + b for a, b in pairs if third(*a) == third(*b))
    do.choose(page, four[:3])
    expect(do.chosen(page)).to_have_count(3)
    do.choose(page, four[3:])
    do.expect_scores(page, 1)


def test_a_hunt_lists_what_is_found_until_all_is(visit):
    page = open_variant(visit, "Hunt")
    cards = do.table(page)
    *early, last = do.sets_among(cards)
    for count, found in enumerate(early, 1):
        do.choose(page, found)
        expect(page.locator(".found button")).to_have_count(count)
        expect(do.chosen(page)).to_have_count(0)
    do.choose(page, early[0])
    expect(page.locator(".news")).to_contain_text("already")
    expect(do.chosen(page)).to_have_count(0)
    assert do.table(page) == cards
    do.choose(page, last)
    expect(do.result(page)).to_have_text("Your score is 6.")


def test_the_daily_puzzle_is_that_of_the_devices_own_date(visit):
    noon = datetime.datetime(2031, 3, 14, 12, tzinfo=datetime.UTC)
    page = open_variant(
        visit,
        "Daily puzzle",
        timezone_id="Pacific/Kiritimati",
        before=lambda page: page.clock.install(time=noon),
    )
    same = do.open_room(visit, "daily", options={"date": "2031-03-15"})
    do.start(same)
    assert do.table(page) == do.table(same)
    expect(do.numbered(page, 12)).to_be_in_viewport(ratio=1)
    page.goto("/")
    link = page.get_by_role("link", name="Paper kit: Daily puzzle")
    link.click()
    expect(page.locator("input[type=date]")).to_have_value("2031-03-15")


def test_a_design_goes_from_a_new_file_to_paper_and_to_the_browser(tercet, browser, tmp_path):
    file = tmp_path / "sky.toml"
    assert tercet("design", "new", "-o", file).status == 0
    text = file.read_text("utf-8").replace('"My game"', '"Night <sky>"')
    file.write_text(text.replace('"red", "green", "purple"', '"blue", "orange", "black"'), "utf-8")
    assert tercet("print", file, "-o", tmp_path).status == 0
    assert (tmp_path / "sky-kit.pdf").read_bytes().startswith(b"%PDF")

    with (
        Server("--data", tmp_path / "games.sqlite", "--game", file) as server,
        Visitors(browser, server.url) as visitors,
    ):
        page = visitors.visit("/")
        kit = page.get_by_role("link", name="Paper kit: Night <sky>").get_attribute("href")
        assert page.request.get(kit).body().startswith(b"%PDF")
        do.play_alone(page, "Night <sky>")
        names = re.compile(r"Card \d+: \d (blue|orange|black) (star|heart|cross)")
        expect(page.get_by_role("button", name=names)).to_have_count(12)
        do.take_set(page)
        do.give_up(page)
        expect(do.result(page)).to_have_text("Your score is 1.")


def test_a_cover_is_a_match_and_a_circles_is_its_worked_example(visit):
    page = visit("/")
    covers = page.locator(".cover")
    expect(covers.locator(".hand")).to_have_count(4)
    trios, race = (page.request.get(f"/api/games/{id}/guide").json() for id in ("trios", "set81"))
    assert trios["cover"] == trios["examples"][0]["cards"]
    assert third(*race["cover"][:2]) == race["cover"][2]
