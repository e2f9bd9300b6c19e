"""The host's own buttons. Listening is tested in tests/server, so here that answer is a mock."""

from playwright.sync_api import expect

from tests.harness.browsers import PHONE, Visitors, axe_findings
from tests.harness.people import button, confirm, open_room
from tests.harness.servers import Server

ADDRESSES = {"127.0.0.2": "Wi-Fi", "127.0.0.3": "Cable"}


def test_letting_phones_join_shows_a_qr_code_and_a_choice_of_addresses(visit):
    opened = []

    def let_in(route):
        opened.append(route.request.post_data_json["address"] or "127.0.0.2")
        address = f"http://{opened[-1]}:1"
        route.fulfill(json={"here": True, "address": address, "addresses": ADDRESSES})

    def invite(route):
        changes = {"reachable": True, "invite": f"http://{opened[-1]}:1/r/"}
        route.fulfill(json=route.fetch().json() | changes)

    page = open_room(visit, "set27", host=True)
    page.route("**/api/host/open", let_in)
    page.route("**/api/rooms/*", invite)
    button(page, "Let phones join").click()
    expect(page.locator("img.qr")).to_be_visible()
    page.get_by_text("If no phone arrives").click()
    page.get_by_label("try another address").select_option("127.0.0.3")
    expect(page.locator(".invite-url")).to_contain_text("127.0.0.3")
    assert opened == list(ADDRESSES)


def test_a_pasted_tunnel_gives_a_link_and_its_qr_code(browser, tmp_path):
    with Server("--data", tmp_path / "games.db") as server, Visitors(browser, server.url) as people:
        page = open_room(people.visit, "set27", failing_requests=True, **PHONE)
        page.request.get(f"/host?secret={server.secret}")
        page.reload()
        page.get_by_text("Invite a friend far away").click()
        box = page.get_by_label("The address that the tunnel shows")
        box.fill(server.url)
        box.press("Enter")
        expect(page.locator(".ways-in .problem")).to_contain_text("Paste the public address")
        box.evaluate("box => box.scrollIntoView()")  # From under the Start button.
        assert axe_findings(page) == []
        box.fill("friends.example")
        button(page, "Use this address").click()
        expect(page.locator(".invite-url")).to_contain_text("https://friends.example/r/")
        expect(page.locator("img.qr")).to_be_visible()


def test_stop_asks_first_and_ends_the_server(browser, tmp_path):
    with Server("--data", tmp_path / "games.db") as server, Visitors(browser, server.url) as people:
        page = people.visit(f"/host?secret={server.secret}", failing_requests=True)
        button(page, "Stop Tercet").click()
        assert server.process.poll() is None
        confirm(page, "Stop Tercet")
        expect(page.get_by_role("heading", level=1)).to_contain_text("has stopped")
        assert server.process.wait(30) == 0


def test_the_host_reopens_a_class_and_can_forget_it_on_a_shared_computer(visit):
    spy = "navigator.storage.persist = async () => (window.askedToKeep = true)"
    page = visit("/", host=True, before=lambda page: page.add_init_script(spy), **PHONE)
    code = page.request.post("/api/classes", data={"game": "trios"}).json()["code"]
    page.request.post(f"/api/classes/{code}/pupils", data={"name": "Ann"})
    page.goto("/class")
    link = page.locator(f"a[href*='{code}']")
    expect(link).to_be_visible()
    assert not page.evaluate("window.askedToKeep")
    link.click()
    expect(page.locator(".pupil .name")).to_have_text("Ann")
    assert page.evaluate("window.askedToKeep")

    page.goto("/")
    expect(button(page, "Stop Tercet")).to_be_visible()
    page.get_by_text("Your games").click()
    button(page, "Forget my games").click()
    page.get_by_label("Also forget the classes").check()
    button(page, "Yes, forget them").click()
    expect(button(page, "Stop Tercet")).to_have_count(0)
    assert code not in page.evaluate("JSON.stringify(localStorage)")
    assert page.request.get("/api/host/classes").status == 403
