"""Every name that outside programs rely on is still there, and is in the manual.

The fields written here are the first release's. Later ones are in `fixtures/promises-2.txt`.
"""

import re
from pathlib import Path
from typing import get_args

import pytest

from benchmarks.bots import sets_on
from tercet.games.log import events as e
from tercet.rooms.messages import Message
from tests.frozen import hold

ROOT = Path(__file__).parents[2]

JSON, HTML = "application/json", "text/html"
ROUTES = {
    "/": HTML,
    "/print": HTML,
    "/r/CODE": HTML,
    "/static/icon.svg": "image/svg+xml",
    "/healthz": JSON,
    "/metrics": "text/plain",
    "/api/words": JSON,
    "/api/games": JSON,
    "/api/games/trios/guide": JSON,
    "/api/games/trios/art": JSON,
    "/api/print/trios": JSON,
    "/api/print/trios/kit.pdf": "application/pdf",
    "/api/print/trios/key.json": JSON,
    "/api/print/set27/worksheet.pdf": "application/pdf",
    "/api/print/set27/worksheet-key.pdf": "application/pdf",
    "/api/rooms/CODE": JSON,
    "/api/rooms/CODE/guide": JSON,
    "/api/rooms/CODE/art": JSON,
    "/api/rooms/CODE/qr.svg": "image/svg+xml",
    "/api/rooms/CODE/games/1": JSON,
    "/api/rooms/CODE/games/1/review": JSON,
    "/api/rooms/CODE/games/1/result": JSON,
    "/api/rooms/CODE/games/1/art": JSON,
    "/api/rooms/CODE/samples": JSON,
    "/api/games/trios/samples": JSON,
    "/api/host": JSON,
}
COMMANDS = """
    join:name,token,host_token,new_token,shared leave start lobby options:options add_bot:level
    remove:player lock:on pause:on give_up:on claim:cards call hint more:on propose:cards,checks
    pass judge:agreed next skip pulse
"""
EVENTS = """
    started:options,order,begins laid:size,dealt,moved taken:seat,cards,points,lifted,links
    missed:seat,cards,points,until called:seat,until repeated:seat asked:seat,on gaveup:seat,on
    hinted:cards paused:on ended:why,winners,shown
"""
GAMES = "trios set27 set81 set243 chain ultra hunt daily"
OPTIONS = """
    table sets call penalty auto_deal timed hints hide_scores fair date judge intro circuits
    minutes late_join countdown
"""

VIEW = """
    type seq phase game play round options table players host locked paused clock running began
    news result
"""
PLAYER = "name present gone bot shared giving_up"
SCORED = """
    last last_seat last_verdict wrong_verdict links call hint hinted can_hint winners seconds
    finished missed
"""
ENTRY = "id title summary players time play more has_key"
GUIDE = "credit noun claim_size links seats cover features rules examples lesson questions choices"
VERDICT = "cards holds summary seat checks"
RECORD = "version game options players phase"


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def promised(subject, found, released=""):
    found = set(found)
    hold(subject, found, spelt_out(released))
    code = " ".join(re.findall("`([^`\n]+)`", page("protocol.md")))
    missing = set(re.findall(r"[\w-]+", " ".join(found))) - set(re.findall(r"[\w-]+", code))
    assert not missing, f"protocol.md does not mention these, of {subject}"


def spelt_out(names):
    """`a:b,c` stands for the message `a` and its fields `a.b` and `a.c`."""
    for name in names.split():
        type, _, fields = name.partition(":")
        yield type
        yield from (f"{type}.{field}" for field in fields.split(",") if field)


def shapes(kinds, common=()):
    for kind in kinds:
        yield (type := kind.__struct_config__.tag)
        yield from (f"{type}.{f}" for f in kind.__struct_encode_fields__ if f not in common)


async def fetch(site, path):
    return await (await site.http.get(path.replace("ROOM", f"/api/rooms/{site.code}"))).json()


async def give_up(*players):
    for player in players:
        await player.send("give_up")
    return players[-1].view


def test_the_events_of_a_record():
    recorded = e.GameEvent | e.Laid | e.Taken | e.ScoringEvent
    promised("events", shapes(get_args(recorded)), EVENTS)


async def test_every_command_is_known_and_each_of_its_fields_is_read(site):
    await site.open()
    watcher = await site.watch()
    commands = list(shapes(get_args(Message), ("id", "seat")))
    for command in commands:
        type, _, field = (command if "." in command else f"{command}.seat").partition(".")
        refusal = await watcher.send(type, **{field: 0.5})  # No field takes a fraction.
        assert (refusal["reason"], f"$.{field}" in refusal["message"]) == ("bad-message", True)
    promised("commands", commands, COMMANDS)


async def test_every_option_is_offered_by_some_game(site):
    await site.open()
    games = await fetch(site, "/api/games")
    guides = [await fetch(site, f"/api/games/{game['id']}/guide") for game in games]
    hold("games", (game["id"] for game in games), GAMES.split())
    promised("options", (c["name"] for guide in guides for c in guide["choices"]), OPTIONS)


async def test_every_promised_route_answers(make_site):
    site = await make_site(metrics=True)
    await give_up(*await site.race())  # This uses the socket and POST /api/rooms.
    paths = {path.replace("CODE", site.code): kind for path, kind in ROUTES.items()}
    for path, kind in paths.items():
        response = await site.http.get(path)
        assert (path, response.status, response.content_type) == (path, 200, kind)


async def test_every_route_is_in_the_manual(make_site):
    site = await make_site(metrics=True)
    manual = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    routes = [resource.canonical for resource in site.http.app.router.resources()]
    written = {route: re.sub(r"\{\w+\}", "[A-Za-z]+", route) + "[`? .]" for route in routes}
    assert [route for route in routes if not re.search(written[route], manual)] == []


async def test_the_fields_that_routes_give(site):
    opened = await site.http.post("/api/rooms", json={"game": "set27"})
    promised("new room", await opened.json(), "code host_token")
    await site.open()
    promised("room", await fetch(site, "ROOM"), "code game title phase invite reachable")
    promised("health", await fetch(site, "/healthz"), "status")
    promised("error", await fetch(site, "/nothing"), "reason message")
    promised("host", await fetch(site, "/api/host"))
    entry, *_ = await fetch(site, "/api/games")
    promised("entry", entry, ENTRY)
    promised("traits", entry["traits"])
    promised("printouts", await fetch(site, "/api/print/trios"))
    promised("preview", await fetch(site, "/api/print/trios/key.json"))
    art = await fetch(site, "/api/games/set27/art")
    promised("art", art["012"], "label colour portrait landscape")
    guide = await fetch(site, "/api/games/set27/guide")
    promised("guide", guide, f"{ENTRY} {GUIDE}")
    promised("feature", guide["features"][0], "name draw values cards")
    promised("rule", guide["rules"][0], "title text")
    promised("verdict", guide["examples"][0], VERDICT)
    promised("check", guide["examples"][0]["checks"][0], "feature values result text")
    promised("choice", set().union(*guide["choices"]), "name kind label help values range basic")


@pytest.mark.parametrize(
    ("game", "own"), [("set27", "cards_left can_ask"), ("hunt", "taken sets_left")]
)
async def test_the_fields_of_a_race_and_a_hunt(site, game, own):
    ann, bo = await site.race(game, call="first")
    await ann.send("call")
    promised("call", ann.view["call"], "seat until")
    await ann.claim()
    await ann.send("pulse")
    promised("pulse", ann.all("pulse")[0], "type clock delays watchers")
    promised("welcome", ann.all("welcome")[0], "type protocol seat token")
    promised("refused", await ann.send("clam"), "type reason message id")
    promised("done", ann.all("done")[0], "type id")
    view = await give_up(ann, bo)
    promised(f"view of {game}", view, f"{VIEW} {SCORED} {own}")
    promised("player with a score", view["players"][0], f"{PLAYER} score asking wait_until")
    promised("timing", view["timing"])
    promised("verdict", view["last_verdict"], VERDICT)
    promised("record with scores", await fetch(site, "ROOM/games/1"), f"{RECORD} events")
    promised("result", await fetch(site, "ROOM/games/1/result"))
    review = await fetch(site, "ROOM/games/1/review")
    promised("review", review, "title players hinted moves kinds")
    promised("move reviewed", review["moves"][0], "table sets taken seat seconds")
    promised("set reviewed", review["moves"][0]["sets"][0], f"{VERDICT} kind")
    promised("kind reviewed", review["kinds"][0][0], "kind label there taken seconds")


async def test_the_fields_of_a_circle(site):
    ann, bo = await site.race("trios", intro=True)
    promised("intro", ann.view["intro"], "cards checks text")
    for _ in range(4):
        await ann.send("next")
    checks = dict.fromkeys(["count", "shape", "frame"], "same")
    await ann.send("propose", cards=sets_on(ann.view)[0], checks=checks)
    promised("proposal", ann.view["proposal"], "cards checks")
    view = await give_up(ann, bo)
    own = "turn circuit found ends proposal verdict intro key comparison"
    promised("view of trios", view, f"{VIEW} {own}")
    promised("player in a circle", view["players"][0], PLAYER)
    promised("comparison", view["comparison"][0], "numbers status verdict")
    promised("record of a circle", await fetch(site, "ROOM/games/1"), f"{RECORD} table found key")


async def test_the_fields_of_a_class(site):
    opened = await (await site.http.post("/api/classes", json={"game": "set27"})).json()

    async def ask(part, token=opened["teacher_token"], json=None):
        path, headers = f"/api/classes/{opened['code']}{part}", {"Authorization": f"Bearer {token}"}
        response = await site.http.request(
            "POST" if json else "GET", path, headers=headers, json=json
        )
        assert response.ok
        return await response.json()

    promised("new class", opened)
    promised("door", await ask("/door"))
    promised("new pupil", pupil := await ask("/pupils", json={"name": "Ann"}))
    promised("pupil's seat", await ask("/seat", pupil["token"]))
    await ask("/commands", json={"type": "start"})
    promised("overview", overview := await ask("?ranking=1"))
    promised("overview's group", overview["groups"][0])
    promised("overview's pupil", overview["groups"][0]["players"][0])
    promised("ranking", overview["ranking"][0])
    await ask("/commands", json={"type": "end"})
    promised("class's results", results := await ask("/results"))
    promised("round's results", round := results["rounds"][0])
    promised("group's results", round["groups"][0])
    promised("pupil's results", round["groups"][0]["pupils"][0])


async def test_the_metrics_that_operators_rely_on(make_site):
    site = await make_site(metrics=True)
    metrics = re.findall(r"# TYPE (tercet_\w+)", await (await site.http.get("/metrics")).text())
    counts = ["steps", "store_seconds", "store_failures", "fenced", "refusals"]
    released = ["tercet_rooms", "tercet_sockets", *(f"tercet_{n}_total" for n in counts)]
    hold("metrics", metrics, released)
    assert [name for name in metrics if f"`{name}`" not in page("hosting.md")] == []
