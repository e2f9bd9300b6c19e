"""What a browser that has never been here must fetch. With `pytest -s`, this prints the figures."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.harness import people as do
from tests.harness.browsers import PHONE, Visitors


@pytest.fixture
def stranger(browser, server):
    with Visitors(browser, server.url) as visitors:
        yield visitors.visit


def transferred(page):
    do.settled(page)
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.evaluate("performance.getEntries().reduce((n, e) => n + (e.transferSize ?? 0), 0)")


@pytest.mark.parametrize(("game", "languages"), [("set81", ["en", "ar", "uk"]), ("set243", ["en"])])
def test_a_first_visit_is_under_200_kb_from_one_host_and_a_second_is_cached(
    stranger, game, languages
):
    host = do.open_room(stranger, game)
    do.start(host)
    asked = []

    def listen(page):
        page.on("request", lambda request: asked.append(urlsplit(request.url).netloc))

    for language in languages:
        page = stranger(host.url, locale=language, before=listen, **PHONE)
        first = transferred(page)
        print(f"\n{game} in {language}: {first} bytes on a first visit")
        assert 50_000 < first < 200_000
        assert page.locator("html").get_attribute("lang").startswith(language)
    assert set(asked) == {urlsplit(host.url).netloc}
    page.reload()
    second = transferred(page)
    print(f"{second} on a second")
    assert second < first / 4


def test_a_name_can_be_given_before_the_socket_opens(stranger):
    host = do.open_room(stranger, "set27")
    never_opens = """const Real = WebSocket;
        WebSocket = class {
            constructor() { window.mend = () => { WebSocket = Real; this.onclose(); }; }
            close() {}
        }"""
    guest = stranger(host.url, before=lambda page: page.add_init_script(never_opens))
    guest.get_by_label("Your name").fill("Bo")
    guest.keyboard.press("Enter")
    guest.evaluate("() => mend()")
    expect(host.locator(".lobby")).to_contain_text("Bo")


def test_the_home_page_becomes_a_room_and_back_and_forward_still_work(stranger):
    page = stranger("/")
    do.play_alone(page, "Set 27")
    cards = do.table(page)
    assert page.evaluate("performance.getEntriesByType('navigation')[0].name").endswith("/")
    page.go_back()
    expect(page.locator(".way-back")).to_be_visible()
    page.go_forward()
    expect(page.locator(".arena")).to_be_visible()
    do.settled(page)
    assert do.table(page) == cards
