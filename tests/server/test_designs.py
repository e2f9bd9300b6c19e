"""The editor's routes, and who may use them."""

import asyncio
import gc
import re
from base64 import b64encode
from io import BytesIO
from itertools import count

import pytest
from msgspec import to_builtins

from tercet.cards.deck import Feature
from tercet.designs import comparing
from tercet.designs.forms import blank_form, form_of
from tercet.designs.writing import game_file
from tercet.errors import GameError
from tercet.games.files import parse_game
from tercet.server.designs import DesignLimits
from tests.pictures.samples import COLOUR, COLOURED, DISC, game_of, polygon, svg
from tests.server.clients import HOST

VISITOR = {"Authorization": ""}

BLANK = to_builtins(blank_form())


@pytest.fixture
def make_site(make_site):
    """Here a request is the host's, unless it says otherwise."""

    async def make(**settings):
        site = await make_site(**settings)
        site.http.session.headers.update(HOST)
        return site

    return make


def upload(name, data):
    return {"name": name, "data": b64encode(data).decode()}


async def post(site, path, body, headers=None):
    path = path if path.startswith("/") else f"/api/design/{path}"
    response = await site.http.post(path, json=body, headers=headers)
    return response.status, await response.json()


async def test_a_design_is_played_taught_and_listed_with_no_restart(site):
    status, game = await post(site, "offer", BLANK | {"title": "Étoiles / 2"})
    assert status == 201
    assert game["id"].startswith("etoiles-2-")
    ann, _bo = await site.race(game["id"])
    assert (await ann.claim())["type"] == "done"
    code = (await post(site, "/api/classes", {"game": game["id"]}))[1]["code"]
    guide = await site.http.get(f"/api/classes/{code}/guide", headers=VISITOR)
    assert (await guide.json())["title"] == "Étoiles / 2"
    assert (await post(site, "/api/board", {"game": game["id"]}))[0] == 200
    assert game not in await (await site.http.get("/api/games")).json()
    assert game in await (await site.http.get("/api/games", params={"with": game["id"]})).json()
    assert (await post(site, "offer", BLANK))[1]["id"] != game["id"]


async def test_a_visitor_may_design_and_save_but_not_play_print_or_send_pictures(site):
    pets = game_of(COLOURED, COLOUR)
    pictured = to_builtins(form_of(pets))
    for route, body in [
        ("offer", BLANK),
        ("picture", upload("a.png", polygon(3))),
        ("proof", pictured),
        ("file", pictured),
        ("open", upload("pets.toml", game_file(pets).encode())),
    ]:
        assert (await post(site, route, body, VISITOR))[0] == 403, route
        assert (await post(site, route, body))[0] < 300, route
    assert (await post(site, "proof", BLANK, VISITOR))[1]["figures"]["cards"] == 27
    saved = (await post(site, "file", BLANK, VISITOR))[1]["text"]
    assert parse_game(saved, "saved").title == "My game"

    id = (await post(site, "offer", BLANK))[1]["id"]
    assert (await post(site, "/api/rooms", {"game": id}, VISITOR))[1]["reason"] == "no-game"
    assert (await site.http.get(f"/api/print/{id}/kit.pdf", headers=VISITOR)).status == 404


@pytest.mark.parametrize("path", ["/api/rooms", "/api/classes"])
async def test_opened_to_all_designs_have_a_limit_on_storage(make_site, path):
    limits = DesignLimits(stored_bytes_a_day=(100, 10**9))
    site = await make_site(open_designs=True, design_limits=limits)
    wish = {"game": (await post(site, "offer", BLANK, VISITOR))[1]["id"]}
    assert [(await post(site, path, wish, VISITOR))[0] for _ in range(2)] == [201, 429]
    assert (await post(site, path, {"game": "set27"}, VISITOR))[0] == 201
    assert (await post(site, path, wish))[0] == 201


async def test_racing_a_designs_deal_counts_as_storing_it(make_site):
    limits = DesignLimits(stored_bytes_a_day=(100, 10**9))
    site = await make_site(open_designs=True, design_limits=limits)
    for player in await site.race((await post(site, "offer", BLANK))[1]["id"]):
        await player.send("give_up")
    path = f"/api/rooms/{site.code}/games/1"
    link = {"deal": (await post(site, f"{path}/link", {}))[1]["deal"]}
    assert [(await post(site, "/api/race/room", link, VISITOR))[0] for _ in range(2)] == [201, 429]


async def test_a_visitor_has_an_allowance_of_work_and_the_host_needs_none(make_site):
    site = await make_site(
        design_limits=DesignLimits(work_burst_ms=(10, 99), work_ms_a_second=(0, 0))
    )
    assert [(await post(site, "proof", BLANK, VISITOR))[0] for _ in range(2)] == [200, 429]
    answers = await asyncio.gather(*(post(site, "proof", BLANK) for _ in range(10)))
    assert {status for status, _body in answers} == {200}


async def test_the_design_unused_for_longest_is_forgotten(make_site):
    site = await make_site(design_limits=DesignLimits(kept_bytes=50_000))
    ids = [(await post(site, "offer", BLANK | {"title": title}))[1]["id"] for title in "ABC"]
    assert [(await site.http.get(f"/api/print/{id}")).status for id in ids] == [404, 200, 200]


async def test_no_cache_holds_a_forgotten_design(make_site):
    site = await make_site(design_limits=DesignLimits(kept_bytes=30_000))
    first, *others = BLANK["features"]
    form = BLANK | {"play": "hunt", "features": [first | {"name": "forgettable"}, *others]}
    id = (await post(site, "offer", form))[1]["id"]
    for path in (f"games/{id}/guide", f"games/{id}/art", f"print/{id}/key.json"):
        assert (await site.http.get(f"/api/{path}")).status == 200
    assert (await post(site, "/api/board", {"game": id}))[0] == 200

    def is_held():
        gc.collect()
        found = gc.get_referents(*gc.get_objects())
        for _depth in range(6):  # The collector lists no value that holds only constants.
            if any(type(each) is Feature and each.name == "forgettable" for each in found):
                return True
            found = gc.get_referents(*(each for each in found if not gc.is_tracked(each)))
        return False

    gc.unfreeze()  # Or the caches themselves would not be listed.
    assert is_held()
    await post(site, "offer", BLANK)
    assert not is_held()
    gc.freeze()


async def test_a_picture_comes_back_as_pixels(site):
    _status, body = await post(site, "picture", upload("a.svg", svg(f"<script>1</script>{DISC}")))
    assert body["picture"].startswith("data:image/png;base64,")


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("picture", upload("cat.png", b"not a picture"), "“cat.png”"),
        ("picture", {"name": "cat.png", "data": "?"}, "not as expected"),
        ("open", upload("cat.toml", polygon(3)), "is neither a game file"),
        ("open", upload("zoo.toml", b'title = "Zoo\n'), "zoo.toml, line 1"),
        ("open", upload("empty.md", b""), "empty.md"),
        ("proof", {"features": 3}, "not as expected"),
        ("offer", BLANK | {"features": []}, "2 to 5 features"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(site, route, body, cause):
    status, problem = await post(site, route, body)
    assert status == 400
    assert cause in problem["message"]


async def test_a_body_past_the_limit_is_refused(site):
    response = await site.http.post("/api/design/proof", data=BytesIO(b" " * 4_100_000))
    assert response.status == 413


async def test_a_design_is_compared_with_a_change_to_it(site, monkeypatch):
    monkeypatch.setattr(comparing, "MOST_GAMES", 20)
    monkeypatch.setattr(comparing, "SECONDS_EACH", float("inf"))
    wish = {"form": BLANK, "paces": [8, 24]}
    status, (own, same) = await post(site, "compare", wish | {"versus": {}}, VISITOR)
    assert (status, own["games"], own) == (200, 20, same)
    quick, slow = own["contest"]["players"]
    assert quick["sets"]["value"] > 0.6 > slow["sets"]["value"]
    _, (again, changed) = await post(site, "compare", wish | {"versus": {"penalty": "none"}})
    assert again == own != changed


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"versus": {"table": "99"}}, "from 3 to 21"),
        ({"paces": [0, 8]}, "from 2 to 600"),
        ({"form": BLANK | {"play": "circle"}}, "only join a race"),
        ({"form": BLANK | {"pictures": {"a": "b"}}}, "ask the host"),
    ],
)
async def test_a_comparison_that_cannot_be_made_says_why(site, change, cause):
    wish = {"form": BLANK, "paces": [8, 24], "versus": {}} | change
    status, problem = await post(site, "compare", wish, VISITOR)
    assert status in (400, 403)
    assert cause in problem["message"]


async def test_a_comparison_names_the_field_at_fault_as_the_form_does(site):
    wish = {"form": BLANK, "paces": [8, 24], "versus": {"table": "٩٩"}}
    _, problem = await post(site, "compare", wish)
    assert problem["field"] == "table"
    assert (
        "“Cards on the table” must be a whole number from 3 to 21, not “99”" in problem["message"]
    )
    _, problem = await post(site, "compare", wish | {"paces": [0, 8]})
    assert problem["field"] == "paces"


def test_a_comparison_stops_when_its_time_is_up():
    wanted = comparing.Comparing(blank_form(), {}, [8, 24])
    trials = comparing.compare(wanted, count(step=0.01).__next__)
    assert all(comparing.FEWEST_GAMES <= trial.games < 50 for trial in trials)
    with pytest.raises(GameError, match="too long"):
        comparing.compare(wanted, count().__next__)


async def test_only_the_host_lets_other_devices_play_their_designs(site):
    assert (await post(site, "rights", {"open": True}, VISITOR))[0] == 403
    for on, status in (True, 201), (False, 403):
        assert (await post(site, "rights", {"open": on}))[0] == 200
        assert (await post(site, "offer", BLANK, VISITOR))[0] == status
        told = await site.http.get("/api/design/rights", headers=VISITOR)
        assert await told.json() == {"allowed": on, "open": on, "host": False}


@pytest.mark.parametrize(
    "change",
    [
        {"title": "x" * 200},
        {"questions": ["Why?"] * 50},
        {"options": {"table": 28}},
        {"options": {"table": "many"}},
        {"play": "hunt", "options": {"sets": "many"}},
        {"play": "hunt", "options": {"sets": 99}},
        {"cards": ["000", "001", "010"]},
        {
            "features": [
                *BLANK["features"],
                {"name": "", "draw": "word", "looks": [], "words": [""] * 3},
            ]
        },
    ],
)
@pytest.mark.parametrize("language", ["en", "uk"])
async def test_a_mistake_names_no_key_of_the_file(site, change, language):
    proof = (await post(site, f"proof?lang={language}", BLANK | change))[1]
    stray = "“[a-z_]+”" if language == "en" else "[a-z]"
    assert not re.search(stray, re.sub("many|x+", "…", proof["mistake"]["message"]))


async def test_a_design_is_saved_for_boardgame_builder_in_english(site):
    form = BLANK | {"title": "Stars"}
    text = (await post(site, "export?lang=uk", form, VISITOR))[1]["text"]
    assert text == (await post(site, "export", form))[1]["text"]
    opened = (await post(site, "open", upload("stars.md", text.encode())))[1]["form"]
    assert (opened["title"], opened["features"]) == ("Stars", BLANK["features"])
    assert (await post(site, "export", opened))[1]["text"] == text
