"""A page can show several rooms at once, each with a state of its own."""

from playwright.sync_api import expect

from tests.web import people as do
from tests.web.people import button

EMBED = """async codes => {
    const { h } = await import("/static/ui/dom.js");
    const { show } = await import("/static/ui/screen.js");
    const { connectRoom, drawRoom } = await import("/static/room/open.js");
    window.rooms = await Promise.all(codes.map(code => connectRoom(code, {embedded: true})));
    document.title = "Our class";
    const heights = ["26rem", "34rem"];
    show(() => rooms.map((room, i) =>
        h("div", {id: `group-${i}`, vars: {"room-height": heights[i]}}, drawRoom(room))));
}"""


def test_two_tables_in_one_page_keep_apart(visit):
    ann, ben = do.open_room(visit, "set27"), do.open_room(visit, "trios", "Ben")
    # A room's own page brings the stylesheets, and this one is then drawn over.
    page = do.open_room(visit, "set27", name=None)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.evaluate(EMBED, [host.url.rsplit("/", 1)[1] for host in (ann, ben)])
    race, circle = page.locator("#group-0"), page.locator("#group-1")

    do.sit(race, "Cat")
    do.sit(circle, "Dan")
    button(race, "Share this screen").click()
    expect(page.get_by_label("Another player on this screen")).to_have_count(1)
    do.start(ann)
    expect(circle.locator(".lobby")).to_be_visible()
    do.start(ben)
    expect(page.locator(".grid:not(.unmeasured, :has(.settling))")).to_have_count(2)
    assert (do.table(race), do.table(circle)) == (do.table(ann), do.table(ben))
    for group in race, circle:
        felt, grid = (group.locator(part).bounding_box() for part in (".felt", ".grid"))
        assert 0.8 * felt["height"] < grid["height"] <= felt["height"]

    # Keys go to the room that has the focus, and the menu opens in one room alone.
    race.locator("[data-spot='1']").focus()
    page.keyboard.press("KeyW")
    expect(do.chosen(race)).to_have_count(1)
    expect(do.chosen(page)).to_have_count(1)
    page.keyboard.press("Escape")
    button(circle, "Menu").click()
    expect(circle.locator(".drawer h2")).to_be_focused()
    expect(race.locator(".drawer")).to_have_count(0)

    for card in do.sets_among(do.table(race))[0]:
        do.card(race, card).click()
    do.expect_scores(ann, 0, 1)
    do.expect_scores(race, 0, 1)
    assert do.table(circle) == do.table(ben)
    assert page.title() == "Our class"

    # A closed room hangs up for good, and the other plays on.
    page.evaluate("rooms[1].close()")
    expect(ben.locator(".order li", has_text="Dan")).to_contain_text("away")
    do.take_set(ann)
    do.expect_scores(race, 1, 1)
    assert sorted(socket.is_closed() for socket in sockets) == [False, True]
