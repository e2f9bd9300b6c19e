"""Help with real cards, from the home page's tile."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button
from tests.harness.photos import CARDS, ROWS, photo_of, take_photo


def test_cards_are_named_by_pictures_and_the_answer_comes_in_steps(visit):
    page = visit("/", **PHONE)
    page.get_by_role("link", name="With real cards: Set 27").click()
    for number, card in enumerate(["1 red diamond", "2 red diamonds", "3 green diamonds"], 1):
        button(page, f"Number: {number}. Shape: diamond.").click()
        button(page, card).click()
    button(page, "Is there a set?").click()
    expect(do.announcer(page)).to_have_text("No: lay three more.")

    button(page, "Card 3: 3 green diamonds").click()
    button(page, "3 red diamonds").click()
    page.reload()
    button(page, "Is there a set?").click()
    expect(do.announcer(page)).to_have_text("Yes, there is a set.")
    for step, marked in ("Show one card", 0), ("Show the set", 1), ("Show every set", 3):
        expect(page.locator(".laid .shown")).to_have_count(marked)
        button(page, step).click()

    button(page, "Card 1: 1 red diamond").focus()
    for key in "Enter", "ArrowRight", "Space", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".explanation")).to_contain_text("This is a set")
    button(page, "Remove").click()
    expect(page.get_by_role("heading", name="Add card 1")).to_be_focused()


def test_a_photograph_is_answered_at_once_unless_it_is_doubtful(visit):
    page = visit("/", **PHONE)
    page.get_by_role("link", name="With real cards: Set 81").click()
    take_photo(page, photo_of(ROWS, on_its_side=True))
    expect(do.announcer(page)).to_have_text("Yes, there is a set.")
    expect(button(page, "Show one card")).to_be_focused()
    laid = page.locator(".laid .card").all()
    assert [card.get_attribute("data-card") for card in laid] == CARDS
    assert len({card.bounding_box()["y"] for card in laid[:3]}) == 1
    assert laid[3].bounding_box()["x"] == laid[0].bounding_box()["x"]

    take_photo(page, photo_of([]))
    expect(page.locator("p.problem")).to_contain_text("No cards were found")

    doubtful = {"cards": CARDS[1:], "rows": [6], "doubtful": [2], "missed": True}
    page.route("**/api/photo/*", lambda route: route.fulfill(json=doubtful), times=1)
    take_photo(page, photo_of([]))
    expect(page.locator(".laid .doubtful")).to_have_attribute("data-card", CARDS[2])
    assert axe_findings(page) == []
    button(page, "Yes").click()
    expect(do.announcer(page)).to_have_text("There are 6 cards here. Is that all?")
    button(page, "Yes").click()
    expect(do.announcer(page)).to_have_text("No: lay three more.")


def test_a_rest_is_said_aloud_and_so_is_its_end(visit):
    def listen(page):
        page.clock.install()
        page.add_init_script("said = []; speechSynthesis.speak = ({text}) => said.push(text)")

    page = visit("/table?game=set81", before=listen)
    page.get_by_label("Keep it close").check()
    for name in "Ann", "Ben":
        page.get_by_label("Name", exact=True).fill(name)
        button(page, "Add").click()
    for name in "Start", *["Set!: Ann"] * 4:
        button(page, name).click()
    expect(page.locator(".tallies .figure")).to_have_text(["4", "0"])
    page.clock.fast_forward(10_000)
    assert page.evaluate("said.slice(-2).map(text => text.replace(/\\p{Cf}/gu, ''))") == [
        "Ann found a set. Ann rests for 10 seconds.",
        "Ann can call again.",
    ]


def test_the_score_survives_a_reload_until_the_games_are_forgotten(visit):
    page = visit("/table?game=set27", **PHONE)
    button(page, "Scores").click()
    page.get_by_label("Name", exact=True).fill("Ann")
    page.keyboard.press("Enter")
    page.get_by_label("Name", exact=True).fill("Ben")
    for name in "Start", "Set!: Ann", "Set!: Ben", "A wrong call: Ben":
        button(page, name).click()
    expect(do.announcer(page)).to_have_text("Ben gives back a set.")
    page.reload()
    expect(page.locator(".tallies .figure")).to_have_text(["1", "0"])
    for name in "Undo", "Finish now":
        button(page, name).click()
    expect(do.announcer(page)).to_have_text("It is a draw: Ann and Ben have 1 set each.")

    page.goto("/")
    page.get_by_text("Your games").click()
    for name in "Forget my games", "Yes, forget them":
        button(page, name).click()
    assert "Ann" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_tall_table_leaves_its_question_in_view_and_a_phantom_leaves_no_gap(visit):
    cards = "0000,0001,0002,0010,0011,0012,0020,0021,0022,0100,0101,0102,0110,0111,0112,0120"
    page = visit(f"/table?game=set81&across=3&rows=1&doubtful=0&cards={cards}", **PHONE)
    yes, bar = (found.bounding_box() for found in (button(page, "Yes"), page.locator(".parts")))
    assert yes["y"] + yes["height"] <= bar["y"]
    page.locator(".laid .doubtful").click()
    button(page, "Remove").click()
    expect(do.announcer(page)).to_have_text("Yes, there is a set.")
    expect(page.locator(".laid > *")).to_have_count(15)


def test_the_recorder_refuses_beside_the_cause_and_its_answers_fit_a_low_phone(visit):
    low = {**PHONE, "viewport": {"width": 360, "height": 600}}
    page = visit("/table?game=trios", failing_requests=True, **low)
    page.get_by_label("Kit code").fill("2P3AA-EPV91")
    button(page, "Show").click()
    expect(page.locator("form .problem")).to_contain_text("has a slip")
    expect(page.locator(".panel .problem")).to_have_count(0)
    button(page, "Add").click()
    expect(page.locator(".panel .problem")).to_contain_text("Type a name")
    page.get_by_label("Name", exact=True).fill("Ann")
    button(page, "Start").click()
    expect(button(page, "Agreed")).to_be_in_viewport(ratio=1)
    page.get_by_text("Read the cards aloud").click()
    expect(page.get_by_role("button", name="Row")).to_have_text(
        ["Every row", "Row 1", "Row 2", "Row 3"]
    )
