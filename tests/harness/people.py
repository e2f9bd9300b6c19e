"""What people do in the page, and what they can see there."""

import json
from itertools import combinations

from playwright.sync_api import expect

from tercet.cards.rule import third
from tests.harness.browsers import PATIENCE_MS

# Playwright's own waiting polls less and less often, and its click waits for frames. Over whole
# games, that is most of the time taken.
UNTIL = """([selector, wanted, patience]) => new Promise((resolve, reject) => {
    const look = () => {
        const found = document.querySelector(selector);
        if (Boolean(found) !== wanted) return;
        observer.disconnect();
        if (found?.dataset.card) found.scrollIntoView({block: "nearest"});
        resolve(found?.getBoundingClientRect().toJSON());
    };
    const observer = new MutationObserver(look);
    observer.observe(document, {subtree: true, childList: true, attributes: true});
    setTimeout(() => reject(Error(`Still waiting on ${selector}`)), patience);
    look();
})"""


def until(page, selector, there=True):
    """Wait until an element is there, and give its box; or until none is."""
    return page.evaluate(UNTIL, [selector, there, PATIENCE_MS])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def announcer(page):
    return page.get_by_role("status")


def open_room(visit, game, name="Ann", options=None, **context):
    """The host's page in a new room's lobby, seated unless `name` is None."""

    def create(page):
        room = page.request.post("/api/rooms", data={"game": game, "options": options or {}})
        assert room.ok, room.text()
        return "/r/{code}#host={host_token}".format(**room.json())

    page = visit(create, **context)
    expect(page.get_by_label("Your name")).to_be_visible()
    return sit(page, name) if name else page


def play_alone(page, title):
    """From the home page to the cards."""
    button(page, f"Play alone: {title}").click()
    expect(page.locator(".arena")).to_be_visible()
    settled(page)


def open_options(page):
    page.locator(".agreement > summary").click()


def change_game(page, title):
    """In the lobby."""
    game = page.locator(".change-game option", has_text=title).get_attribute("value")
    page.locator(".change-game").select_option(game)


def confirm(page, verb):
    button(page.get_by_role("alertdialog"), verb).click()


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    return page


def join(visit, host, name, **context):
    return sit(visit(host.url, **context), name)


def share(page, *names):
    """Seat more people at this screen."""
    button(page, "Share this screen").click()
    for name in names:
        page.get_by_label("Another player on this screen").fill(name)
        button(page, "Add").click()
        expect(button(page, f"Leave: {name}")).to_be_visible()
        until(page, '.name-form[aria-busy="true"]', there=False)


def start(host, *others):
    host.locator(".start").click()
    for page in (host, *others):
        until(page, ".arena")
        settled(page)


def settled(page):
    """Wait until cards can be chosen, or the game is over."""
    until(page, ".arena:not(:has(.settling, .unmeasured)) .grid, main.over")


def is_over(page):
    settled(page)
    return page.locator("main.over").count() > 0


def table(page, where=".cell:not(.carried)"):
    """The ids of the cards in view, in the order of their numbers."""
    script = """cards => cards.sort((a, b) => a.dataset.spot - b.dataset.spot)
        .map(card => card.dataset.card)"""
    return page.locator(f"{where} [data-card]").evaluate_all(script)


def sets_among(cards):
    return [three for three in combinations(cards, 3) if third(*three[:2]) == three[2]]


def non_set_among(cards):
    return next(three for three in combinations(cards, 3) if third(*three[:2]) != three[2])


def card(page, id):
    return page.locator(f'[data-card="{id}"]')


def choose(page, cards, touch=False):
    for id in cards:
        box = until(page, f'[data-card="{id}"]:not(.settling)')
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        (page.touchscreen.tap if touch else page.mouse.click)(*middle)


def hesitate(page):
    """Let enough time pass that the next tap in the same place is not half of a double tap."""
    page.wait_for_timeout(260)


def enter(control):
    """Press Enter on a control. Another key comes first, so that this is never a doubled press."""
    control.press("Shift")
    control.press("Enter")


def gone(page, cards):
    """Wait until some taken cards have left this page's table."""
    until(page, f'.cell:not(.carried) [data-card="{cards[-1]}"]', there=False)


def take_set(page, *watching, touch=False):
    settled(page)
    cards = sets_among(table(page))[0]
    choose(page, cards, touch)
    for each in (page, *watching):
        gone(each, cards)
    return cards


def scores(page):
    return [int(text) for text in page.locator(".score").all_text_contents()]


def expect_scores(page, *points):
    expect(page.locator(".score")).to_have_text([str(point) for point in points])


def open_menu(page, fold=None):
    button(page, "Menu").click()
    if fold:
        page.locator(".drawer summary", has_text=fold).click()


def give_up(*pages):
    for page in pages:
        open_menu(page)
        page.locator(".drawer .give-up").click()
        page.locator(".asking .danger").click()
    for page in pages:
        expect(page.locator("main.over")).to_be_visible()


def numbered(page, number):
    return page.get_by_role("button", name=f"Card {number}:")


def true_checks(page, numbers):
    ids = [table(page)[number - 1] for number in numbers]
    words = {1: "All the same", 2: "Two and one", 3: "All different"}
    return [words[len(set(digits))] for digits in zip(*ids, strict=True)]


def propose(page, numbers, checks=None):
    """Take a turn in a circle, giving the true checks unless others are given."""
    expect(button(page, "Pass")).to_be_visible()
    choose(page, [table(page)[number - 1] for number in numbers])
    give_checks(page, checks or true_checks(page, numbers))


def give_checks(page, checks):
    for i, words in enumerate(checks):
        page.get_by_role("radiogroup").nth(i).get_by_label(words).check()
    page.get_by_role("button", name="Propose").click()


def boxes(page):
    """Where each place of the table is: number → (left, top, width, height)."""
    script = """cards => Object.fromEntries(cards.map(card => {
        const {x, y, width, height} = card.closest(".cell").getBoundingClientRect();
        return [card.dataset.spot, [x, y, width, height]];
    }))"""
    return page.locator("[data-spot]").evaluate_all(script)


def chosen(page):
    return page.locator('[data-card][aria-pressed="true"]')


def grow(page, size):
    """Ask, alone, until the table has so many cards."""
    while (count := len(table(page))) < size:
        button(page, "More cards").click()
        until(page, f'[data-spot="{count + 3}"]')
    settled(page)


def play_out(*pages, take=take_set):
    """Take sets by turns until the game ends, and say how many each took."""
    taken = [0] * len(pages)
    while not is_over(pages[0]):
        turn = sum(taken) % len(pages)
        take(pages[turn], *(page for page in pages if page is not pages[turn]))
        taken[turn] += 1
    return taken


def headline(page):
    return page.locator("main.over h1")


def result(page):
    """The sentences under the headline."""
    return page.locator("main.over .lead")


def stored(page, name):
    """What the browser has in storage under this name, in the newest version."""
    kept = page.evaluate("({...localStorage})")
    return json.loads(kept[max(key for key in kept if key.endswith(f".{name}"))])
