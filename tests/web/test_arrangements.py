"""Any arrangement of people: a shared screen, a big screen with phones, alone or with computers."""

import re

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, TABLET, Visitors, axe_findings
from tests.harness.people import button
from tests.harness.servers import Server


def test_a_flat_tablet_has_a_button_at_each_edge_and_plays_with_a_phone(visit):
    names = ["Ann", "Ben", "Cat", "Dev"]
    tablet = do.open_room(visit, "set27", **TABLET)
    do.share(tablet, *names[1:])
    phone = do.join(visit, tablet, "Eve", **PHONE)
    do.start(tablet, phone)

    felt = tablet.locator(".felt").bounding_box()
    ann, ben, cat, dev = (button(tablet, f"Set! {name}").bounding_box() for name in names)
    assert ben["y"] < felt["y"] < felt["y"] + felt["height"] <= ann["y"]
    assert cat["x"] < felt["x"] < felt["x"] + felt["width"] <= dev["x"]
    do.choose(tablet, do.table(tablet)[:1], touch=True)
    expect(tablet.locator(".news")).to_contain_text("Press “Set!” first")

    callers = [(tablet, f"Set! {name}") for name in names] + [(phone, "Set!")]
    for page, call in callers:
        do.settled(page)
        button(page, call).tap()
        do.until(page, ".calling")
        do.take_set(page, tablet, phone, touch=True)
    do.give_up(tablet, phone)
    expect(tablet.locator(".standings li")).to_have_text([f"{n}1" for n in [*names, "Eve"]])


def test_a_laptop_gives_each_player_a_key(visit):
    page = do.open_room(visit, "sprint", options={"goal": 3})
    do.share(page, "Ben")
    do.start(page)
    page.reload()
    expect(page.locator(".edge kbd")).to_have_text(["A", "L"])

    def ben_takes(page):
        page.keyboard.press("l")
        page.keyboard.press("a")
        expect(page.locator(".calling")).to_contain_text("Ben")
        do.take_set(page)

    [taken] = do.play_out(page, take=ben_takes)
    expect(do.result(page)).to_have_text(f"Ben wins with {taken} sets.")


def test_trios_on_one_screen_passes_the_turn_round(visit):
    page = do.open_room(visit, "trios", options={"circuits": 1}, **TABLET)
    do.share(page, "Ben", "Cat")
    do.start(page)
    for name, trio in [("Ann", [1, 2, 3]), ("Ben", [4, 5, 6]), ("Cat", [7, 8, 9])]:
        expect(page.get_by_role("heading", name=f"{name}’s turn")).to_be_visible()
        expect(page.get_by_role("button", name=re.compile("Hint|Set!"))).to_have_count(0)
        do.propose(page, trio)
        button(page, "Agreed").click()
    expect(page.locator(".lead")).to_contain_text("found 3 of the 12")


def test_a_big_screen_is_the_table_for_phones_that_join_by_its_qr_code(browser, tmp_path):
    arguments = "--data", tmp_path / "games.sqlite", "--public-url", "https://tercet.example"
    with Server(*arguments) as server, Visitors(browser, server.url) as visitors:
        options = {"late_join": True, "hide_scores": True}
        screen = do.open_room(visitors.visit, "set27", None, options)
        expect(screen.locator(".invite-url")).to_have_text(
            re.compile(r"https://tercet.example/r/\d{8}")
        )
        expect(screen.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
        ann = do.join(visitors.visit, screen, "Ann", **PHONE)
        button(screen, "Start, with this screen as the table").click()
        do.take_set(ann, screen)
        expect(screen.get_by_alt_text("QR code")).to_be_visible()
        assert axe_findings(screen) == []

        ben = visitors.visit(screen.url, **PHONE)
        do.settled(ben)
        assert do.table(ben) == do.table(screen)
        do.sit(ben, "Ben")
        expect(screen.locator(".scores .who .name")).to_have_text(["Ann", "Ben"])
        assert do.scores(screen) == do.scores(ann) == []
        late, early = do.play_out(ben, ann)
        expect(screen.locator(".standings li", has_text="Ann")).to_have_text(f"Ann{early + 1}")
        expect(screen.locator(".standings li", has_text="Ben")).to_have_text(f"Ben{late}")


def test_a_visitor_watches_at_once_and_a_pause_hides_the_cards_from_all(visit):
    ann = do.open_room(visit, "set81")
    do.start(ann)
    watcher = visit(ann.url)
    expect(watcher.get_by_text("You are watching")).to_be_visible()
    do.settled(watcher)
    cards = do.table(ann)
    do.choose(watcher, cards[:1])
    expect(watcher.locator(".news")).to_contain_text("cannot choose")

    button(ann, "Pause").click()
    expect(watcher.get_by_role("heading", name="Paused")).to_be_visible()
    expect(watcher.locator(".face")).to_have_count(0)
    button(ann, "Play on").click()
    do.settled(watcher)
    assert do.table(watcher) == cards


def test_alone_against_the_clock_there_is_a_best_time_a_review_and_forgetting(visit):
    page = do.open_room(visit, "set27")
    do.start(page)
    expect(page.locator(".titles p")).to_have_text(re.compile(r"0:\d\d · 15 in the deck"))
    first = do.table(page)
    [taken] = do.play_out(page)
    expect(page.locator(".record")).to_contain_text("That is your best time.")

    do.start(page)
    button(page, "Hint").click()
    do.until(page, ".cell :is(.among, .lit)")
    do.give_up(page)
    expect(page.locator(".lead")).to_contain_text("Hints were used.")
    expect(page.locator(".explanation")).to_contain_text("This is a set")

    page.goto("/")
    page.get_by_text("Your games").click()
    expect(page.locator(".bests li")).to_have_count(1)
    expect(page.locator(".past li")).to_contain_text(["With hints", f"Ann ends with {taken} sets"])
    page.get_by_role("link", name="Review").last.click()
    expect(page.locator(".sets button")).to_have_count(len(do.sets_among(first)))
    expect(page.locator('.sets [aria-pressed="true"]')).to_have_text("Taken")
    expect(page.locator(".spread .lit")).to_have_count(3)
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="Table 2 of")).to_be_visible()
    assert sum(map(int, page.locator(".habits td:nth-child(3)").all_text_contents())) == taken

    page.goto("/")
    page.get_by_text("Your games").click()
    button(page, "Forget my games").click()
    button(page, "Yes, forget them").click()
    expect(page.get_by_text("Your games", exact=True)).to_have_count(0)
    assert not re.search(r"Ann|\d{8}", page.evaluate("JSON.stringify(localStorage)"))


def test_an_untimed_game_shows_no_clock(visit):
    page = do.open_room(visit, "set27", options={"timed": False})
    do.start(page)
    expect(page.locator(".titles p")).to_have_text("15 in the deck")
    do.give_up(page)
    expect(page.locator(".outcome")).not_to_contain_text(re.compile(r"\d:\d\d"))


def test_computers_are_labelled_play_by_themselves_and_never_join_a_circle(visit):
    page = do.open_room(visit, "trios")
    expect(button(page, "Add a computer")).to_have_count(0)

    page = do.open_room(visit, "set27", options={"table": 21})
    button(page, "Add a computer").click()
    for level in "Easy", "Medium", "Hard":
        button(page, level).click()
    do.start(page)
    expect(page.locator(".scores li")).to_contain_text(["Ann", "easy", "medium", "hard"])
    expect(page.locator(".claimed")).to_contain_text("Computer")
    do.give_up(page)
    expect(do.headline(page)).to_contain_text("Computer")
