"""The shipped site under load loses a server, or its database, and no player loses a claim."""

import json
import signal
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace

import psycopg
import pytest
from playwright.sync_api import expect

from tests.harness import people
from tests.harness.browsers import Visitors, chromium
from tests.harness.cluster import metric, site
from tests.harness.crowd import Witness, audit, crowd, wait_until
from tests.harness.postgres import PASSWORD

pytestmark = pytest.mark.cluster

ROOMS = 16


def ask(running, method, path, body=None, **headers):
    """Go through nginx, and give the status and the body."""
    link = HTTPSConnection(running.url.removeprefix("https://"), timeout=60, context=running.trust)
    with closing(link):
        link.request(method, path, body and json.dumps(body), headers)
        response = link.getresponse()
        return response.status, response.read()


@pytest.fixture
def running(url):
    with site(url) as started:
        yield started
        assert "traceback" not in started.logs()
        assert PASSWORD not in started.logs()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def play(browser, running, url):
    """Bots, and Ann in a browser. Afterwards, all that they were told must be what is stored."""

    @contextmanager
    def playing():
        ann, loads = Witness(""), []

        def listen(page):
            page.on("load", loads.append)
            page.on("websocket", lambda socket: socket.on("framereceived", hear))

        def hear(frame):
            ann.hear(json.loads(frame))

        def claim():
            """Choose a set. Gives a function that waits until the page has shown her point."""
            people.settled(page)
            cards = people.sets_among(people.table(page))[0]
            people.choose(page, cards)

            def scored():
                people.gone(page, cards)
                ann.scored.append(time.monotonic())
                people.expect_scores(page, len(ann.scored))

            return scored

        with Visitors(browser, running.url) as visitors:
            context = {"before": listen, "failing_requests": True, "ignore_https_errors": True}
            page = people.open_room(visitors.visit, "set81", **context)
            page.set_default_timeout(60_000)  # It takes a page a while to give up on a server.
            ann.code = page.url.rpartition("/")[2][:8]
            people.start(page)
            claim()()
            [hers] = [server for server in running.servers if metric(server, "rooms")]
            with crowd(running, ROOMS, seats=2, pause=0.2) as bots:
                held = [metric(server, "rooms") for server in running.servers]
                assert sum(held) == ROOMS + 1
                assert min(held) > 0
                yield SimpleNamespace(bots=bots, ann=ann, page=page, claim=claim, server=hers)
                claim()()
                all_play_on(bots)
        assert len(loads) == 1
        assert audit(url, [ann, *bots]) == []

    return playing


def all_play_on(bots):
    now = time.monotonic()
    wait_until(lambda: all(bot.scored_since(now) for bot in bots))


def test_a_server_is_killed(play, running):
    with play() as game:
        game.server.kill()
        game.claim()()
        all_play_on(game.bots)
        assert any(len(bot.welcomed) > 1 for bot in game.bots)
        assert len(game.ann.welcomed) > 1


def test_a_server_freezes_and_returns_as_a_stale_owner(play):
    with play() as game:
        game.server.process.send_signal(signal.SIGSTOP)
        try:
            game.claim()()
            # Half of each room has moved on. The other half waits, its claims unread.
            all_play_on(game.bots[::2])
        finally:
            game.server.process.send_signal(signal.SIGCONT)
        all_play_on(game.bots)
        assert metric(game.server, "fenced_total") > 1


def test_the_database_crashes_and_restarts(play, postgres, running):
    with play() as game:
        postgres.stop(crash=True)
        try:
            people.choose(game.page, people.sets_among(people.table(game.page))[0])
            expect(game.page.get_by_text("cannot save moves").first).to_be_visible()
            people.expect_scores(game.page, 1)
            wait_until(lambda: all(bot.troubles for bot in game.bots))
            assert ask(running, "GET", "/healthz")[0] == 503
        finally:
            postgres.start()
        expect(game.page.get_by_text("cannot save moves").first).to_be_hidden()
        all_play_on(game.bots)
        assert ask(running, "GET", "/healthz")[0] == 200


def test_commits_whose_outcome_is_unknown_count_once(running, url):
    def await_standby(name):
        admin.execute(f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        admin.execute("SELECT pg_reload_conf()")

    with psycopg.connect(url, autocommit=True) as admin:
        with crowd(running, ROOMS, seats=2, pause=0.1) as bots:
            # These commits are made, but stall unanswered for want of a standby.
            await_standby("absent")
            try:
                wait_until(lambda: all(bot.troubles for bot in bots))
            finally:
                await_standby("")
            all_play_on(bots)
            assert "commit in doubt: The store did not answer" in running.logs()

            # And these are cut off before they are made.
            admin.execute("""
                CREATE FUNCTION tercet.nap() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN PERFORM pg_sleep(0.02); RETURN NULL; END';
                CREATE TRIGGER nap AFTER INSERT ON tercet.steps EXECUTE FUNCTION tercet.nap()""")
            cut = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE application_name = 'tercet' AND wait_event = 'PgSleep'"""
            wait_until(
                lambda: admin.execute(cut) and "doubt: The database failed" in running.logs()
            )
            all_play_on(bots)
        assert audit(url, bots) == []

        admin.execute("DELETE FROM tercet.steps WHERE seq > 3")  # The audit must be able to fail.
    faults = " ".join(audit(url, bots))
    assert "is not the stored one" in faults
    assert "was told of" in faults


def test_nginx_shows_the_public_site_and_hides_the_rest(running):
    status, body = ask(running, "POST", "/api/rooms", {"game": "set27"}, Origin=running.url)
    assert status == 201
    code = json.loads(body)["code"]
    assert json.loads(ask(running, "GET", f"/api/rooms/{code}")[1])["invite"] == (
        f"{running.url}/r/{code}"
    )
    assert ask(running, "GET", "/api/games", Origin="https://elsewhere.example")[0] == 403
    assert ask(running, "GET", "/metrics")[0] == 404
    status, body = ask(running, "POST", "/api/design/open", {"text": "#" * 100_000})
    assert status != 413
    assert json.loads(body)  # Tercet's own answer, not nginx's.
    # Claiming a new address each time does not escape the limit on guessing codes.
    guesses = (
        ask(running, "GET", f"/api/rooms/{n:08}", **{"X-Forwarded-For": f"192.0.2.{n}"})[0]
        for n in range(200)
    )
    assert 429 in guesses
    with closing(HTTPConnection("127.0.0.1", running.plain_port, timeout=60)) as plain:
        plain.request("GET", f"/r/{code}")
        assert plain.getresponse().headers["Location"] == f"https://tercet.example.org/r/{code}"
