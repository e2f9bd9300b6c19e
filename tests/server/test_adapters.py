"""The server and the static site, on one store, give the same answers to the same requests."""

import json
import subprocess
import sys

import pytest

from tercet.api.routes import ROUTES
from tercet.offline.engine import Engine

NEED_OTHER_DEVICES = {"invite": "", "reachable": False, "can_list": False}
# The server is sent a photograph, and the site what the model found in it.
ALIKE = [route for route in ROUTES if not route.path.startswith("/api/photo/")]
BY_CHANCE = {"/api/rooms", "/api/race/room", "/api/practice/{id}"}


@pytest.fixture
async def ask(site, store):
    """Gives the server's status and answer, and then the static site's."""
    posted = []
    engine = Engine(store, lambda _id, status, text: posted.append((int(status), json.loads(text))))

    async def ask(path, body=""):
        body = body if isinstance(body, str) else json.dumps(body)
        response = await site.http.request("POST" if body else "GET", path, data=body or None)
        await engine.request(1, path, body)
        return (response.status, await response.json()), posted.pop()

    yield ask
    engine._maintaining.cancel()


def fields(answer):
    return fields(answer[0]) if isinstance(answer, list) else list(answer)


@pytest.mark.parametrize("query", ["", "?lang=de&inks=orange,blue,black"])
async def test_every_route_gives_the_same_answer(site, ask, query):
    players = await site.race()
    await players[0].claim()
    for player in players:
        await player.send("give_up")
    (_, link), _ = await ask(f"/api/rooms/{site.code}/games/1/link", {})
    bodies = {
        "open_room": {"game": "set27"},
        "describe_link": {"deal": link["deal"]},
        "race_link": {"deal": link["deal"]},
        "lay": {"game": "set27", "text": "000 111 222"},
        "uncover": {"room": site.code, "cards": ["000", "111"]},
        "score": {"game": "trios", "names": ["Ann"], "notes": [{"type": "start"}, {"type": "end"}]},
    }
    for route in ALIKE:
        path = route.path.format(id="set27", code=site.code, number=1)
        body = bodies.get(route.handler.__name__, {}) if route.method == "POST" else ""
        (status, served), (own_status, own) = await ask(path + query, body)
        assert status == own_status == route.status, path
        if route.path in BY_CHANCE:
            assert fields(own) == fields(served), path
        else:
            assert own == (served | NEED_OTHER_DEVICES if "invite" in served else served), path


async def test_every_mistake_gets_the_same_refusal(site, ask):
    await site.race()
    game = f"/api/rooms/{site.code}/games"
    for path, body, status, reason in [
        ("/api/nothing", "", 404, "not-found"),
        ("/api/games/s%C3%A9t/guide?lang=fr", "", 404, "not-found"),
        ("/api/rooms", {"game": "triose"}, 400, "no-game"),
        ("/api/rooms", {"game": "set27", "colour": "red"}, 400, "bad-message"),
        ("/api/rooms", {"game": "set27", "options": {"table": 99}}, 400, "bad-option"),
        ("/api/rooms", {"game": "x" * 5000}, 413, "too-large"),
        ("/api/race", {"deal": "nonsense"}, 400, "bad-message"),
        (f"{game}/first", "", 404, "not-found"),
        (f"{game}/2", "", 404, "not-found"),
        (f"{game}/1/review", "", 409, "in-play"),
        ("/api/board", {"room": site.code}, 409, "in-play"),
        *(
            (route.path.format(id="set27", code=site.code, number=1), body, 400, "bad-message")
            for route in ALIKE
            for body in ("[]", "{")
            if route.method == "POST"
        ),
    ]:
        served, own = await ask(path, body)
        assert own == served, path
        assert (own[0], own[1]["reason"]) == (status, reason), path


async def test_a_missing_room_is_explained_for_where_it_was_sought(ask):
    (status, served), (own_status, own) = await ask("/api/rooms/22222222")
    assert (status, served["reason"]) == (own_status, own["reason"]) == (404, "no-room")
    assert "whoever invited you" in served["message"]
    assert "not on this device" in own["message"]


def test_the_static_site_starts_without_the_board():
    program = "import sys, tercet.offline.engine; assert 'tercet.board' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)
