"""Every screen, walked in a pseudo-language, shows and says only what came from the catalogues.

Each page notes all the text that it ever holds, so a walk has only to get there. For a new
screen, add a function marked `@walk`. Give people names without a plain vowel.
"""

import pytest
from playwright.sync_api import expect

from scripts.pseudo import disguised
from tests.harness import people as do
from tests.harness.browsers import PHONE, sound_screen
from tests.language.pseudo import english_in

NOTING = """
    const noted = new Set(), fresh = [];
    const note = (text) => text && !noted.has(text) && noted.add(text) && fresh.push(text);
    const report = () => fresh.length && noteTexts(fresh.splice(0));
    const told = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription",
        "title", "alt", "placeholder", "label"];
    function read(node) {
        if (node.matches?.("script, style, noscript, #too-old, kbd")) return;
        if (node.nodeType === Node.TEXT_NODE) note(node.data);
        for (const name of told) note(node.getAttribute?.(name));
        node.childNodes.forEach(read);
    }
    new MutationObserver(() => {
        if (!document.querySelector("main")) return;
        read(document.body);
        note(document.title);
        report();
    }).observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
    speechSynthesis.speak = ({text}) => note(text) && report();
"""
HALF_A_DESKTOP = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}
WALKS = []


def walk(function):
    WALKS.append(function)
    return function


class Walker:
    """Opens pages in the pseudo-language, and gathers their text."""

    def __init__(self, visit, code="qps"):
        self._visit, self.code, self.texts = visit, code, set()

    def visit(self, path, **context):
        def listen(page):
            page.expose_function("noteTexts", lambda texts: self.texts.update(texts))
            page.add_init_script(NOTING)

        def in_language(page):
            address, mark, fragment = (path(page) if callable(path) else path).partition("#")
            return f"{address}{'&' if '?' in address else '?'}lang={self.code}{mark}{fragment}"

        page = self._visit(in_language, before=listen, failing_requests=True, **context)
        do.until(page, "main")
        return page

    def room(self, game, *names, device=None, **options):
        """A page for each of these people, seated. The first is the host."""

        def create(page):
            room = page.request.post("/api/rooms", data={"game": game, "options": options}).json()
            return "/r/{code}#host={host_token}".format(**room)

        pages = []
        for name in names:
            path = pages[0].url.partition("?")[0] if pages else create
            pages.append(self.visit(path, **(device or {})))
            sit(pages[-1], name)
        return pages


def sit(page, name):
    page.get_by_label(disguised("Your name")).fill(name)
    press(page, "Take a seat")
    expect(page.get_by_label(disguised("Your name"))).to_have_count(0)


def sound_unfolded(page):
    page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")
    sound_screen(page)


def press(page, *buttons):
    for english in buttons:
        do.button(page, disguised(english)).click()


def give_up(*pages):
    for page in pages:
        press(page, "Menu")
        page.locator(".drawer .give-up").click()
        page.locator(".asking .danger").click()
    for page in pages:
        do.until(page, "main.over")


def learn(page):
    """Go through the lesson, trying each answer in turn."""
    steps = page.locator(".lesson-steps:has(.hand) button:not([aria-disabled=true])")
    expect(steps.first).to_be_visible()
    for _ in range(100):
        if not steps.count():
            return
        before = page.locator(".lesson-steps").inner_html()
        steps.first.click()
        page.wait_for_function(
            "html => document.querySelector('.lesson-steps').innerHTML !== html", arg=before
        )
    raise AssertionError("The lesson does not end")


@walk
def home_lesson_and_refusals(walker):
    page = walker.visit("/")
    for code in "12", "00000000":
        page.get_by_label(disguised("Room code")).fill(code)
        press(page, "Join")
        expect(page.locator(".problem").first).not_to_be_empty()
    page.goto("/r/00000000")
    do.until(page, "main")
    page.goto("/?lesson=ultra")
    learn(page)
    page.locator("summary").click()
    page.locator(".ink-pickers input").first.fill("#ffffff")
    page.locator(".ink-pickers input").last.fill("#ffffff")
    expect(page.locator(".inks .problem")).to_have_count(2)


@walk
def practice_and_a_raced_deal(walker):
    (page,) = walker.room("set27", "Ánn")
    do.start(page)
    do.take_set(page)
    give_up(page)
    press(page, "Race this deal")
    page.goto(page.locator(".invite-url").inner_text())
    press(page, "Start")
    page.wait_for_selector(".arena")
    give_up(page)
    do.until(page, ".runs")
    page.goto("/practice")
    for drill, prompt in ("Complete", ".blank"), ("Find", ".offering:not(.giving)"):
        press(page, drill)
        do.until(page, prompt)
    for _ in range(12):
        do.hesitate(page)
        for key in "123":
            page.keyboard.press(key)
        if page.locator(".why").count():
            do.hesitate(page)
            page.keyboard.press("Enter")
    do.until(page, ".round-over")


@walk
def race_ending_review_and_past_games(walker):
    """On a display at double size and on a phone, where each screen must also pass axe."""
    [ann] = walker.room("set27", "Ánn", device=HALF_A_DESKTOP, late_join=True)
    ben = walker.visit(ann.url.partition("?")[0], **PHONE)
    expect(ben.get_by_label(disguised("Your name"))).to_be_visible()
    sound_screen(ben)
    press(ann, "Add a computer", "Share this screen")
    sound_unfolded(ann)
    do.start(ann, ben)
    sound_screen(ben)
    sit(ben, "Bén")
    do.take_set(ann, ben)
    do.settled(ann)
    do.choose(ann, do.non_set_among(do.table(ann)))
    do.expect_scores(ben, 0, 0)
    ann.locator(".claimed.wrong").click()
    sound_screen(ann)
    press(ann, "Menu")
    sound_unfolded(ann)
    press(ann, "Close", "Pause")
    expect(do.button(ann, disguised("Play on"))).to_be_visible()
    sound_screen(ann)
    press(ann, "Play on")
    press(ben, "More cards")
    do.take_set(ben, ann)
    give_up(ann, ben)
    sound_screen(ann)
    press(ben, "Ask for a rematch", "Review the game")
    do.until(ben, ".habits")
    sound_screen(ben)
    press(ben, "Next", "Next")
    ben.goto("/")
    do.until(ben, ".past li")
    expect(ben.locator(".cover .hand")).to_have_count(4)
    sound_unfolded(ben)
    ben.goto("/progress")
    do.until(ben, ".totals")
    ben.locator("[type=file]").set_input_files(__file__)
    do.until(ben, ".loaded")
    press(ann, "Leave", "Cancel", "Change game or players")
    do.until(ann, "main:not(.over) .start")


@walk
def calling_first_alone(walker):
    [page] = walker.room("ultra", "Ánn", call="first", even=True)
    do.start(page)
    press(page, "Hint", "Set!")
    do.choose(page, do.table(page)[:4])
    give_up(page)


@walk
def dots(walker):
    [page] = walker.room("projective", "Ánn")
    do.start(page)
    press(page, "Claim")
    do.choose(page, do.table(page)[:3])
    page.locator("button.claim").click()
    page.locator("button.claimed").click()


@walk
def hunt(walker):
    [page] = walker.room("hunt", "Ánn", penalty="none")
    do.start(page)
    found = do.sets_among(do.table(page))[0]
    do.choose(page, found)
    do.expect_scores(page, 1)
    do.choose(page, do.non_set_among(do.table(page)))
    page.locator(".claimed.wrong").click()
    press(page, "Close")
    do.choose(page, found)
    give_up(page)
    page.goto("/progress")
    do.until(page, ".kinds")


@walk
def circle(walker):
    ann, ben = walker.room("trios", "Ánn", "Bén")
    do.start(ann, ben)
    turns = (ann, ben, (1, 4, 7), "Agreed"), (ben, ann, (1, 5, 9), "Not this time")
    for proposer, judge, numbers, ruling in (*turns, (ann, ben, (1, 2, 4), "Agreed")):
        expect(do.button(proposer, disguised("Pass"))).to_be_visible()
        do.choose(proposer, [do.table(proposer)[number - 1] for number in numbers])
        for i, words in enumerate(do.true_checks(proposer, numbers)):
            proposer.get_by_role("radiogroup").nth(i).get_by_label(disguised(words)).check()
        proposer.get_by_role("button", name=disguised("Propose")).click()
        press(judge, ruling)
    press(ben, "Pass")
    do.until(ann, "main.over")
    ann.goto("/")
    do.until(ann, ".past li")


@walk
def printing(walker):
    page = walker.visit("/print?game=trios&seed=1")
    do.until(page, ".pages[aria-busy=false] img")
    page.goto("/print?game=set81&make=worksheet&seed=1")
    do.until(page, ".pages[aria-busy=false] img")
    page.get_by_label(disguised("Matches among them")).fill("15")
    expect(page.locator(".problem")).not_to_be_empty()


@walk
def a_class_and_the_board(walker):
    teacher = walker.visit("/class")
    teacher.click("[data-game=set27]")
    teacher.locator(".agreement").wait_for()
    pupil = walker.visit(teacher.url.partition("?")[0])
    press(pupil, "Share this screen", "Join")
    do.until(pupil, ".lobby")
    teacher.locator(".pupil").first.click()
    press(teacher, "Close", "Start")
    teacher.click("[data-room]")
    teacher.locator(".cards-only .grid").wait_for()
    press(teacher, "Back", "Eyes to the front")
    do.until(pupil, ".eyes-front")
    press(teacher, "End the round")
    teacher.click(".asking .danger")
    do.until(pupil, "main.over")
    press(teacher.locator(".steering"), "Summary")
    teacher.locator("main.class-summary").get_by_role("checkbox").check()

    board = walker.visit("/board")
    board.keyboard.type("12")
    board.keyboard.press("PageDown")
    do.until(board, ".shown")
    for _check in range(3):
        board.keyboard.press("PageDown")
    press(board, "Show every trio", "Load cards")


@walk
def real_cards(walker):
    page = walker.visit("/table?game=set27&cards=000,111,222,001", **PHONE)
    sound_unfolded(page)
    press(page, "Is there a set?", "Show one card", "Show the set", "Show every set")
    page.click(".every-claim button")
    do.until(page, ".explanation")
    press(page, "Scores")
    page.get_by_label(disguised("Name"), exact=True).fill("Ánn")
    press(page, "Start")
    page.locator(".tallies button").first.click()
    sound_screen(page)
    press(page, "Finish now")
    do.until(page, ".questions")

    page = walker.visit("/table?game=trios", **PHONE)
    page.get_by_label(disguised("Name"), exact=True).fill("Ánn")
    press(page, "Start", "Pass")
    sound_screen(page)
    press(page, "Finish now")
    page.click(".asking .danger")
    do.until(page, ".key")
    sound_screen(page)


@walk
def designing(walker):
    page = walker.visit("/design", host=True)
    do.until(page, ".whole .card")
    press(page, "Start from…", "Add a feature")
    page.locator("select").first.select_option("picture")
    for value in "0.0", "2.0":
        page.locator(f'[data-value="{value}"]').click()
    expect(page.locator(".whole .card")).to_have_count(81)
    press(page, "A new deck")
    expect(page.locator(".whole .card")).to_have_count(27)
    press(page, "Start from…")
    do.until(page, ".shelved")
    page.locator(".comparison summary").click()
    press(page, "Compare")
    do.until(page, ".comparison table")


@pytest.mark.parametrize("steps", WALKS)
def test_no_text_bypasses_the_catalogues(visit, steps):
    walker = Walker(visit)
    steps(walker)
    assert len(walker.texts) > 30
    assert not (found := english_in(walker.texts)), "\n".join(found)


def test_english_is_noticed_and_fetches_no_catalogue(visit):
    walker = Walker(visit, "en")
    page = walker.visit("/")
    expect(do.button(page, "Play alone: Set 27")).to_be_visible()
    assert "Play alone: Set 27" in english_in(walker.texts)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert not [url for url in fetched if "lang=" in url]


@pytest.mark.parametrize(
    ("code", "tag", "direction"), [("qps-rtl", "pl", "rtl"), ("xx", "en-GB", "ltr")]
)
def test_the_page_states_its_language_and_direction(visit, code, tag, direction):
    page = Walker(visit, code).visit("/", **PHONE)
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("html")).to_have_attribute("dir", direction)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
