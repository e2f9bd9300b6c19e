"""When links fail, people come and go, or what is typed is wrong."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.frozen import FIXTURES
from tests.harness import people as do
from tests.harness.bots import PULSE
from tests.harness.browsers import PHONE, Visitors
from tests.harness.people import announcer, button, open_room
from tests.harness.servers import Server

# While `held` is a list, what the page sends goes there and no further.
HOLDING = """const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        window.socket = this;
        if (window.held) held.push(() => send.call(this, text));
        else send.call(this, text);
    };"""


def holding(page):
    page.add_init_script(HOLDING)


def test_browsers_play_on_by_themselves_after_the_server_is_killed(browser, tmp_path):
    with (
        Server("--data", tmp_path / "games.sqlite") as server,
        Visitors(browser, server.url) as visitors,
    ):
        ann = do.open_room(visitors.visit, "set27", failing_requests=True)
        ben = do.join(visitors.visit, ann, "Ben", failing_requests=True)
        do.start(ann, ben)
        do.take_set(ann, ben)
        server.kill()
        expect(ben.locator(".news")).to_have_text("The connection is lost. Reconnecting…")
        found = do.sets_among(do.table(ben))[0]
        do.choose(ben, found)
        assert do.scores(ben) == [1, 0], "nothing scores until the server says so"

        server.start()
        for page in ann, ben:
            do.expect_scores(page, 1, 1)
        do.take_set(ann, ben)
        do.expect_scores(ben, 2, 1)


def test_a_stalled_link_is_shown_and_then_replaced_and_the_claim_counts_once(visit):
    page = do.open_room(visit, "set27", before=lambda page: (holding(page), page.clock.install()))
    do.start(page)
    # Nothing comes in either, or one of the server's pulses could end the stall.
    page.evaluate("window.held = []; socket.onmessage = null")
    do.choose(page, do.sets_among(do.table(page))[0])
    page.clock.fast_forward(2000)
    expect(page.locator(".news")).to_contain_text("The connection has stalled")
    expect(announcer(page)).to_contain_text("stalled")
    assert do.scores(page) == [0]

    page.evaluate("window.held = null")
    with page.expect_websocket():
        page.clock.fast_forward(6000)
    do.expect_scores(page, 1)
    expect(page.locator(".interrupted")).to_have_count(0)

    tell = "message => socket.onmessage({data: JSON.stringify({type: 'trouble', message})})"
    page.evaluate(tell, "Moves cannot be saved.")
    expect(page.locator(".interrupted .news")).to_have_text("Moves cannot be saved.")
    page.evaluate(tell, None)
    expect(page.locator(".interrupted")).to_have_count(0)


@pytest.mark.parametrize("game", ["set27", "trios"])
@pytest.mark.parametrize("playing", [False, True])
def test_a_newcomer_watches_until_the_view_with_her_seat_arrives(visit, game, playing):
    ann = do.open_room(visit, game, options={"late_join": True})
    if playing:
        do.start(ann)
    ben = visit(ann.url, before=lambda page: (holding(page), page.clock.install()))
    expect(ben.get_by_label("Your name")).to_be_visible()
    ben.evaluate("""() => {
        const [hear, late, marks] = [socket.onmessage, [], document.body.classList];
        socket.onmessage = message => {
            if (marks.contains("welcomed")) return late.push(message);
            hear(message);
            marks.toggle("welcomed", JSON.parse(message.data).type === "welcome");
        };
        window.tell = message => hear({data: JSON.stringify({type: "trouble", message})});
        window.catchUp = () => {
            socket.onmessage = hear;
            late.forEach(hear);
        };
    }""")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Take a seat").click()
    expect(ben.locator("body.welcomed")).to_be_attached()
    ben.clock.run_for(500)
    ben.evaluate("tell('Any news draws the page.')")
    expect(ben.locator("#screen")).to_contain_text("Any news draws the page.")
    ben.evaluate("tell(null)")
    expect(ben.get_by_label("Your name")).to_have_value("Ben")

    ben.evaluate("catchUp()")
    expect(ben.get_by_label("Your name")).to_have_count(0)


def test_a_player_who_joined_after_a_restored_backup_can_sit_again(browser, tercet, tmp_path):
    data, backup = tmp_path / "games.sqlite", tmp_path / "backup.sqlite"
    with Server("--data", data) as server, Visitors(browser, server.url) as visitors:
        ann = do.open_room(
            visitors.visit, "set27", options={"late_join": True}, failing_requests=True
        )
        do.start(ann)
        assert tercet("store", "backup", backup, "--data", data).status == 0
        ben = do.join(visitors.visit, ann, "Ben", failing_requests=True)
        do.take_set(ben, ann)
        server.kill()

        server.arguments = ["--data", str(backup)]
        server.start()
        do.expect_scores(ben, 0)
        why = ben.locator(".side").get_by_text("restored from a backup made before you joined")
        expect(why).to_be_visible()
        do.sit(ben, "Ben")
        expect(why).to_have_count(0)
        do.take_set(ben, ann)
        do.expect_scores(ann, 0, 1)


def test_an_answer_that_is_sent_again_does_not_decide_a_later_proposal(visit):
    ann = do.open_room(visit, "trios")
    do.share(ann, "Bea")
    cy = do.join(visit, ann, "Cy", before=holding)
    do.start(ann, cy)
    do.propose(ann, [1, 5, 9])
    expect(button(cy, "Agreed")).to_be_visible()
    cy.evaluate("window.held = []")
    button(cy, "Agreed").click()
    button(ann, "Agreed").click()
    do.propose(ann, [4, 5, 9])
    expect(button(ann, "Agreed")).to_be_visible()
    cy.evaluate("window.held = null; socket.close()")
    expect(cy.locator(".news")).to_have_text("The game had moved on, so that did nothing.")
    button(cy, "Not this time").click()
    expect(cy.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(cy.locator(".ticks li")).to_have_text(["1–5–9"])


def test_a_set_claimed_by_two_scores_once_and_the_loser_hears_how_close_it_was(visit):
    ann = do.open_room(visit, "set27", before=holding)
    ben = do.join(visit, ann, "Ben", before=holding)
    do.start(ann, ben)
    found = do.sets_among(do.table(ann))[0]
    for page in ann, ben:
        page.evaluate("window.held = []")
        do.choose(page, found)
    release = """at => void setTimeout(() => {
        held.forEach(send => send());
        window.held = null;
    }, at - Date.now())"""
    together = time.time() * 1000 + 300
    for page in ann, ben:
        page.evaluate(release, together)
    for page in ann, ben:
        do.gone(page, found)
    assert do.scores(ann) == do.scores(ben)
    assert sorted(do.scores(ann)) == [0, 1]
    loser = (ann, ben)[do.scores(ann).index(0)]
    expect(loser.locator(".news")).to_have_text(re.compile(r"first.*\d\.\d\d seconds behind"))


def test_every_delay_is_in_the_menu_and_one_that_matters_is_by_its_name(visit):
    reporting = """const parse = JSON.parse;
        JSON.parse = text => {
            const message = parse(text);
            return message.type === "pulse" ? {...message, delays: window.delays ?? []} : message;
        };"""
    ann = do.open_room(visit, "set27")
    do.share(ann, "Cat", "Dev")
    ben = do.join(visit, ann, "Ben", before=lambda page: page.add_init_script(reporting), **PHONE)
    do.start(ann, ben)
    report = "delays => { window.delays = delays; dispatchEvent(new Event('online')); }"

    ben.evaluate(report, [0, 0, 0, 3])
    do.open_menu(ben, "Players")
    notes = ["Host · 0 ms", "0 ms", "0 ms", "You · 3 ms"]
    expect(ben.locator(".players small")).to_have_text(notes)
    expect(ben.locator(".doing")).to_have_text([""] * 4)
    button(ben, "Close").click()
    ben.evaluate(report, [0, 0, 0, 120])
    expect(ben.locator(".doing")).to_have_text([""] * 3 + ["120 ms"])
    expect(ben.locator(".doing").last).to_be_visible()


def test_starting_seats_whoever_has_only_typed_their_name(visit):
    ann = do.open_room(visit, "set27", None)
    do.join(visit, ann, "Ben")
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Start").click()
    expect(ann.locator(".scores .who .name")).to_have_text(["Ben", "Ann"])

    cat = do.open_room(visit, "trios", "Cat")
    button(cat, "Share this screen").click()
    cat.get_by_label("Another player on this screen").fill("Dev")
    button(cat, "Start").click()
    expect(cat.locator(".order li")).to_have_text(["Cat", "Dev"])


def test_the_host_removes_and_locks_and_hosting_passes_on(visit):
    ann = do.open_room(visit, "trios")
    ben = do.join(visit, ann, "Ben")
    expect(button(ben, "Remove: Ann")).to_have_count(0)
    do.open_options(ann)
    ann.get_by_text("More options").click()
    ann.get_by_label("Lock the room").click()
    button(ann, "Remove: Ben").click()
    do.confirm(ann, "Remove")
    expect(ben.get_by_text("The room is locked. You can watch.")).to_be_visible()
    ann.get_by_label("Lock the room").click()
    do.sit(ben, "Benjamin")
    do.start(ann, ben)

    ann.close()
    button(ben, "Pass their turn").click()
    expect(ben.get_by_role("heading", name="Your turn")).to_be_visible()
    ben.reload()
    expect(ben.get_by_role("heading", name="Your turn")).to_be_visible()


def test_a_new_tab_returns_to_the_seat_and_two_tabs_can_be_two_people(visit):
    ann = do.open_room(visit, "set27", None)
    ben = ann.context.new_page()
    ben.goto(ann.url)
    expect(ben.get_by_label("Your name")).to_be_visible()
    do.sit(ann, "Ann")
    do.sit(ben, "Ben")
    ann.reload()
    expect(ann.locator(".players li", has_text="You")).to_contain_text(["Ann"])
    expect(button(ann, "Remove: Ben")).to_be_visible()
    again = ann.context.new_page()
    again.goto(ann.url)
    expect(button(again, "Leave: Ann")).to_be_visible()


def test_names_in_any_script_stay_text_and_cannot_break_the_layout(visit):
    names = ["<img src=x onerror=a()>", "محمد عبد الله", "李小龙", "W" * 24, "﷽" * 24, "👩‍👩‍👧 Zoë"]
    host = do.open_room(visit, "set27", names[0], **PHONE)
    do.share(host, *names[1:])
    seventh = visit(host.url, **PHONE)
    expect(seventh.get_by_text("Every seat is taken. You can watch.")).to_be_visible()
    for page in host, seventh:
        expect(page.get_by_role("textbox")).to_have_count(0)
    expect(seventh.locator(".players .name")).to_have_text(names)

    def widths():
        return [page.evaluate("document.documentElement.scrollWidth") for page in (host, seventh)]

    assert widths() == [360, 360]
    do.start(host, seventh)
    expect(seventh.locator(".scores .player")).to_contain_text(names)
    assert widths() == [360, 360]
    do.give_up(host)
    expect(seventh.locator(".standings .name")).to_have_text(names)
    assert widths() == [360, 360]


def test_a_code_can_be_typed_or_pasted_and_a_wrong_one_gets_a_sentence(visit):
    host = do.open_room(visit, "set27")
    page = visit("/", failing_requests=True)
    for typed, answer in [("1234", "eight digits"), ("0000-0000", "room")]:
        page.get_by_label("Room code").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".problem")).to_contain_text(answer)
    page.goto("/r/00000000")
    expect(page.get_by_role("heading", name="Nothing here")).to_be_visible()
    page.get_by_label("Room code").fill(f" Come and play: {host.url} ")
    page.keyboard.press("Enter")
    expect(page.locator(".players .name")).to_have_text(["Ann"])


def test_a_class_s_code_works_in_the_join_box(visit):
    page = visit("/", failing_requests=True)
    code = page.request.post("/api/classes", data={"game": "trios"}).json()["code"]
    page.get_by_label("Room code").fill(f"{code[:4]} {code[4:]}")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/c/{code}")


def test_options_that_must_change_together_can(visit):
    page = do.open_room(visit, "trios")
    do.open_options(page)
    page.get_by_text("More options").click()
    page.get_by_label("Cards on the table").fill("8")
    page.keyboard.press("Tab")
    expect(page.locator(".options .problem")).to_be_visible()
    page.get_by_label("Trios or sets among them").fill("8")
    page.keyboard.press("Tab")
    expect(page.locator(".steps")).to_contain_text("All 8 cards")
    expect(page.locator(".options .problem")).to_have_count(0)


def test_the_page_works_without_storage_or_a_secure_context(visit):
    forbidding = """Object.defineProperty(window, "localStorage", {get() { throw Error("no"); }});
        delete Navigator.prototype.clipboard;
        delete Navigator.prototype.keyboard;
        delete Crypto.prototype.randomUUID;"""
    page = visit("/", before=lambda page: page.add_init_script(forbidding))
    button(page, "With friends: Set 27").click()
    button(page, "Copy the link").click()
    assert page.evaluate("getSelection().toString().trim()") == page.url
    button(page, "Start alone").click()
    do.take_set(page)
    do.expect_scores(page, 1)


def test_what_the_first_release_kept_in_a_browser_is_still_read(visit):
    kept = (FIXTURES / "browser-storage-1.json").read_text("utf-8")
    restore = f"for (const [k, v] of Object.entries({kept})) localStorage[k] = JSON.stringify(v)"
    page = visit("/", before=lambda page: page.add_init_script(restore), failing_requests=True)
    page.get_by_text("Your games").click()
    expect(page.locator(".bests li")).to_have_text(["1:35.4Set 27"])
    expect(page.locator(".past li")).to_contain_text(["With hints", "1–4–7", "Zoë ends with 7"])
    expect(page.locator(".cover .cue").first).to_be_visible()
    button(page, "With friends: Trios").click()
    expect(page.get_by_label("Your name")).to_have_value("Zoë")


def test_an_idle_page_is_kept_alive_by_the_server_and_sends_what_the_benchmarks_bots_do(visit):
    sent, pulses = [], []

    def watch(socket):
        socket.on("framesent", lambda text: sent.append(text))
        socket.on("framereceived", lambda text: '"pulse"' in text and pulses.append(text))

    page = open_room(visit, "set27", before=lambda page: page.on("websocket", watch))
    for _ in range(600):
        asked = [text for text in sent if '"pulse"' in text]
        if len(pulses) > len(asked):
            break
        page.wait_for_timeout(100)
    assert (set(asked), len(pulses) > len(asked)) == ({PULSE}, True)
