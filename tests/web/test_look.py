"""The table is large, tells what happened in pictures, and can be read by everyone at it."""

from itertools import combinations

from playwright.sync_api import expect

from tercet.cards.rule import third
from tests.harness import people as do
from tests.harness.browsers import PHONE, TALL_PHONE
from tests.harness.people import button

LAPTOP_AT_DOUBLE_SIZE = {"viewport": {"width": 683, "height": 330}}
STILL = {"auto_deal": False, "penalty": "none"}


def test_twelve_cards_cover_half_a_phone_and_bear_the_same_numbers_on_a_desktop(visit):
    ann = do.open_room(visit, "set81", options=STILL, **TALL_PHONE)
    ben = do.join(visit, ann, "Ben")
    do.start(ann, ben)
    assert sum(width * height for *_, width, height in do.boxes(ann).values()) > 390 * 844 / 2

    def names(page):
        return sorted(page.locator("[data-card]").evaluate_all("all => all.map(c => c.ariaLabel)"))

    for page in ann, ben:
        button(page, "More cards").click()
    for page in ann, ben:
        expect(page.locator("[data-card]")).to_have_count(15)
    assert names(ann) == names(ben)
    expect(ben.locator(".side")).not_to_contain_text(" ms")


def test_a_phone_at_double_size_gives_each_field_and_answer_a_row(visit):
    page = visit("/", viewport={"width": 180, "height": 320})
    assert page.get_by_label("Room code").bounding_box()["width"] > 70
    page.goto("/practice")
    for control in page.get_by_label("Game"), button(page, "Complete"):
        assert control.bounding_box()["width"] == 148


def test_a_shrinking_table_leaves_every_place_where_it_was(visit):
    page = do.open_room(visit, "set27")
    do.start(page)
    do.grow(page, 21)
    places = do.boxes(page)
    for size in 18, 15:
        cards = do.table(page)
        do.take_set(page)
        assert len(do.table(page)) == size
        assert do.boxes(page).items() < places.items()
        assert sum(was != now for was, now in zip(cards, do.table(page), strict=False)) <= 3


def test_a_set_travels_to_its_taker_unless_motion_is_unwanted(visit):
    ann = do.open_room(visit, "set27")
    ben = do.join(visit, ann, "Ben", reduced_motion="no-preference")
    do.start(ann, ben)
    for page in ann, ben:
        page.evaluate("""() => {
            window.landings = [];
            new MutationObserver(() => document.querySelectorAll(".flying").forEach(card => {
                const [flight] = card.getAnimations();
                flight.currentTime = flight.effect.getTiming().duration - 0.01;
                const {x, y, width, height} = card.getBoundingClientRect();
                landings.push(document.elementFromPoint(x + width / 2, y + height / 2)
                    .closest("li").querySelector(".name").textContent);
                card.className = "";
            })).observe(document.body, {childList: true});
        }""")
    do.take_set(ann, ben)
    assert ben.evaluate("landings") == ["Ann"] * 3
    assert ann.evaluate("[landings, document.getAnimations()]") == [[], []]


def test_a_wrong_call_shows_the_values_of_the_feature_that_fails(visit):
    page = do.open_room(visit, "set27", options=STILL)
    do.start(page)
    cards = do.non_set_among(do.table(page))
    do.choose(page, cards)
    at = next(i for i in range(3) if len({card[i] for card in cards}) == 2)
    wrong = page.get_by_role("button", name="Not a set")
    expect(wrong).to_contain_text(["Number", "Shape", "Colour"][at])
    tiles = wrong.locator(".tile").evaluate_all("all => all.map(tile => tile.innerHTML)")
    assert [tiles.index(tile) for tile in tiles] == [
        [card[at] for card in cards].index(card[at]) for card in cards
    ]
    wrong.click()
    expect(page.locator(".drawer .tile")).to_have_count(9)


def test_a_circles_checks_can_be_given_from_pictures_alone(visit):
    page = do.open_room(visit, "trios", **PHONE)
    do.start(page)
    do.choose(page, [do.table(page)[number - 1] for number in (1, 4, 7)])
    kinds = """(rows, part) => rows.map(row => new Set([...row.querySelectorAll(part)]
        .map(one => one.innerHTML)).size)"""
    assert page.locator(".check").evaluate_all(kinds, ".tile") == [3, 1, 3]
    assert page.locator(".check label").evaluate_all(kinds, ".signs svg") == [1, 3, 2] * 3


def test_a_small_phone_shows_every_check_with_its_refusal_and_propose(visit):
    page = do.open_room(visit, "trios", **{**PHONE, "viewport": {"width": 360, "height": 600}})
    do.start(page)
    do.choose(page, [do.table(page)[number - 1] for number in (1, 5, 9)])
    page.get_by_role("button", name="Propose").click()
    refusal = page.locator(".turn .problem")
    expect(refusal).to_have_text("Give your check for count.")
    page.get_by_label("Two and one").first.check()
    expect(refusal).to_have_count(0)
    do.give_checks(page, ["Two and one", "Two and one", "All the same"])
    expect(refusal).to_contain_text("Look again at shape")
    for part in refusal, *page.locator(".check label, .checking button, [data-card]").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_six_look_alike_names_can_be_told_apart_on_a_small_phone(visit):
    page = do.open_room(visit, "set27", "Alexandra Smith")
    do.share(page, "Alexandra Jones", "Alexander", "Alexandria", "山田太郎左衛門", "山田太郎右衛門")
    watcher = visit(page.url, **PHONE)
    do.start(page, watcher)
    names = watcher.locator(".scores .who .name")
    assert len(set(names.all_text_contents())) == 6
    assert names.evaluate_all("all => all.filter(n => n.scrollWidth > n.clientWidth)") == []
    looks = "all => all.map(one => [one.innerHTML, getComputedStyle(one).backgroundColor])"
    emblems, colours = zip(*watcher.locator(".scores .emblem").evaluate_all(looks), strict=True)
    assert len(set(emblems)) == len(set(colours)) == 6
    expect(watcher.locator(".scores li").nth(1)).to_contain_text("Alexandra Jones")


def test_large_cards_all_stay_in_view_on_a_zoomed_laptop_and_reach_the_last_set(visit):
    page = do.open_room(visit, "set27", **LAPTOP_AT_DOUBLE_SIZE)
    do.start(page)
    do.take_set(page)
    last = page.get_by_role("button", name="Last set").get_by_role("img").first
    usual = last.bounding_box()["width"]
    do.open_menu(page, "Display and sound")
    page.get_by_label("Large cards").check()
    button(page, "Close").click()
    page.wait_for_function("document.querySelector('.cell').offsetWidth >= 120")
    for left, top, width, height in do.boxes(page).values():
        assert 0 <= left <= 683 - width
        assert 0 <= top <= 330 - height
    assert last.bounding_box()["width"] > 1.25 * usual
    last.click()
    assert page.locator(".drawer .card").first.bounding_box()["width"] >= 80


def test_ultra_shows_its_pairs_and_fifth_card_and_chain_labels_its_band(visit):
    page = do.open_room(visit, "ultra")
    do.start(page)
    pairs = combinations(combinations(do.table(page), 2), 2)
    do.choose(page, next(one + other for one, other in pairs if third(*one) == third(*other)))
    last = page.get_by_role("button", name="Last ultra set")
    expect(last.locator(".hand")).to_have_count(2)
    expect(last.get_by_role("img", name="Completed by")).to_have_count(1)

    page = do.open_room(visit, "chain", **PHONE)
    do.start(page)
    do.take_set(page)
    expect(page.locator(".band")).to_have_text("Last set: use one of its cards")
    do.give_up(page)
    button(page, "Review the game").click()
    button(page, "Next").click()
    band = page.get_by_role("group", name="Last set")
    expect(band.get_by_role("img")).to_have_count(3)
    expect(band.locator(".lit")).to_have_count(1)


def test_choosing_a_card_closes_the_last_verdict(visit):
    page = do.open_room(visit, "set27", **PHONE)
    do.start(page)
    do.take_set(page)
    page.get_by_text("Why?").click()
    expect(page.locator(".drawer")).to_contain_text("This is a set")
    page.locator(".cell .card").first.tap()
    expect(page.locator(".drawer")).to_have_count(0)


def test_doubled_text_on_a_phone_keeps_the_tiles_buttons_and_every_card_in_view(visit):
    def doubled(page):
        sizes = {"fontSizes": {"standard": 32}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)

    page = visit("/", before=doubled, **PHONE)
    box = button(page, "On one screen: Trios").bounding_box()
    assert box["x"] + box["width"] <= 360
    do.play_alone(page, "Set 81")
    expect(page.locator(".cell .card").last).to_be_in_viewport(ratio=1)
