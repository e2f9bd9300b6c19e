"""The "Race this deal" link, in a browser."""

from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, axe_findings
from tests.harness.people import button


def link_of(page):
    button(page, "Race this deal").click()
    return page.locator(".invite-url").inner_text()


def test_a_friend_races_the_deal_and_never_learns_the_room(visit):
    ann = do.open_room(visit, "set27")
    code = ann.url[-8:]
    do.start(ann)
    table = do.table(ann)
    do.take_set(ann)
    do.give_up(ann)
    link, asked = link_of(ann), []
    bo = visit(link, before=lambda page: page.on("request", asked.append), **PHONE)
    expect(bo.locator(".cloth")).to_contain_text("Ann\u2069 played this deal on")
    expect(bo.locator(".cloth")).to_contain_text("That run did not count")
    assert axe_findings(bo) == []
    bo.get_by_label("Your name").fill("<b>Bo</b>")
    button(bo, "Start").click()
    bo.wait_for_selector(".arena")
    do.settled(bo)
    assert do.table(bo) == table
    do.give_up(bo)
    expect(bo.locator(".race-outcome")).to_have_text("\u2068Ann\u2069 wins")
    runs = bo.locator(".runs table").first
    expect(runs.get_by_role("columnheader")).to_have_text(["<b>Bo</b>", "Ann"])
    expect(runs.get_by_role("row", name="Score").get_by_role("cell")).to_have_text(["0", "1"])
    assert code not in link + "".join(request.url for request in asked)

    ann.goto("/")
    ann.get_by_label("Room code").fill(link_of(bo))
    button(ann, "Join").click()
    expect(ann.get_by_text("You have seen these cards")).to_be_visible()


def test_a_link_that_is_cut_short_or_names_a_room_opens_nothing(visit):
    ann = do.open_room(visit, "set27")
    room = ann.url
    do.start(ann)
    do.give_up(ann)
    link, asked = link_of(ann), []
    bo = visit(
        f"{room}?race=1",
        before=lambda page: page.on("request", asked.append),
        failing_requests=True,
    )
    expect(bo.get_by_role("alert")).to_contain_text("no longer works")
    assert room[-8:] not in bo.url
    assert [request.url for request in asked if "/api/rooms" in request.url] == []
    bo.goto(link[:-20])
    expect(bo.get_by_role("alert")).to_contain_text("cut short")
    bo.get_by_label("Paste").fill(link)
    button(bo, "Open the link").click()
    expect(bo.get_by_role("columnheader")).to_have_text("Ann")


def test_a_reviews_address_names_no_room_and_still_reloads(visit):
    ann = do.open_room(visit, "set27")
    room = ann.url
    do.start(ann)
    do.give_up(ann)
    button(ann, "Review the game").click()
    ann.wait_for_selector("main.review")
    assert room[-8:] not in ann.url
    expect(visit(ann.url).get_by_text("A review opens only")).to_be_visible()
    ann.reload()
    ann.wait_for_selector("main.review")
    ann.go_back()
    expect(button(ann, "Review the game")).to_be_visible()
    ann.goto(f"{room}?review=1")
    ann.wait_for_selector("main.review")
    assert room[-8:] not in ann.url


def test_a_nameless_player_signs_her_link_and_tomorrows_puzzle_waits_for_its_day(visit):
    ann = visit(timezone_id="Pacific/Kiritimati")
    button(ann, "Play alone: Daily puzzle").click()
    ann.wait_for_selector(".arena")
    do.give_up(ann)
    nameless = link_of(ann)
    ann.get_by_label("Your name").fill("Ann")
    expect(link := ann.locator(".invite-url")).not_to_have_text(nameless)
    bo = visit(link.inner_text(), timezone_id="Pacific/Pago_Pago")  # 25 hours behind.
    expect(bo.get_by_role("columnheader")).to_have_text("Ann")
    expect(bo.get_by_text("Open the link then.")).to_be_visible()
    expect(button(bo, "Start")).to_have_count(0)
