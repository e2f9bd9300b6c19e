"""Every name that outside programs rely on. Add to these lists and to the manual; never remove."""

import re
from pathlib import Path
from typing import get_args

import pytest

from benchmarks.bots import sets_on
from tercet.games.log import events as e
from tercet.rooms.messages import Message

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
}
COMMANDS = """
    join:name,token,host_token,new_token,shared leave start:new_cards lobby options:options add_bot:level
    remove:player lock:on pause:on give_up:on claim:cards call hint more:on propose:cards,checks
    pass:circuit judge:agreed next:step back:step skip:player,circuit pulse rematch:on
    game:game,options
"""
EVENTS = """
    started:options,order,begins,seats
    laid:size,dealt,moved taken:seat,cards,points,lifted,links
    missed:seat,cards,points,until called:seat,until repeated:seat asked:seat,on gaveup:seat,on
    hinted:cards paused:on ended:why,winners,shown
"""
OPTIONS = """
    table sets call penalty auto_deal timed hints hide_scores fair date judge intro circuits
    minutes late_join countdown
"""

VIEW = """
    type seq phase game play round options table players host locked paused clock running began
    news result edition lineup why questions
"""
PLAYER = "name present gone bot shared giving_up rematch"
SCORED = """
    last last_seat last_verdict wrong_verdict links call hint hinted can_hint winners seconds
    finished missed asked_for_more timing
"""
ENTRY = "id title summary players time play traits more has_key"
GUIDE = """
    credit noun claim_size claim_size_words links seats cover features rules examples lesson
    questions choices
"""
VERDICT = "cards holds summary seat checks groups completing completing_note"
RECORD = "version game options players phase"


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def promised(found, names, manual="protocol.md"):
    """These are the names, and the manual has each of them."""
    assert set(found) == set(names.split())
    code = " ".join(re.findall("`([^`\n]+)`", page(manual)))
    assert set(re.findall(r"[\w-]+", names)) - set(re.findall(r"[\w-]+", code)) == set()


def shapes(kinds, common=()):
    for kind in kinds:
        fields = ",".join(field for field in kind.__struct_encode_fields__ if field not in common)
        yield f"{kind.__struct_config__.tag}:{fields}".rstrip(":")


async def fetch(site, path):
    return await (await site.http.get(path.replace("ROOM", f"/api/rooms/{site.code}"))).json()


async def give_up(*players):
    for player in players:
        await player.send("give_up")
    return players[-1].view


def test_the_events_of_a_record():
    recorded = e.Started | e.Laid | e.Paused | e.GaveUp | e.Ended | e.ScoringEvent
    promised(shapes(get_args(recorded)), EVENTS)


async def test_every_command_is_known_and_each_of_its_fields_is_read(site):
    await site.open()
    watcher = await site.watch()
    for command in COMMANDS.split():
        type, _, fields = command.partition(":")
        for field in ["seat", *filter(None, fields.split(","))]:
            refusal = await watcher.send(type, **{field: 0.5})  # No field takes a fraction.
            assert (refusal["reason"], f"$.{field}" in refusal["message"]) == ("bad-message", True)
    promised(shapes(get_args(Message), ("id", "seat")), COMMANDS)


async def test_every_option_is_offered_by_some_game(site):
    await site.open()
    games = await fetch(site, "/api/games")
    guides = [await fetch(site, f"/api/games/{game['id']}/guide") for game in games]
    promised((choice["name"] for guide in guides for choice in guide["choices"]), OPTIONS)


async def test_every_released_route_answers_and_every_route_is_in_the_manual(make_site):
    site = await make_site(metrics=True)
    await give_up(*await site.race())  # This uses the socket and POST /api/rooms.
    paths = {path.replace("CODE", site.code): kind for path, kind in ROUTES.items()}
    for path, kind in paths.items():
        response = await site.http.get(path)
        assert (path, response.status, response.content_type) == (path, 200, kind)
    manual = "".join(
        p.read_text("utf-8") for p in (Path(__file__).parents[2] / "docs").glob("*.md")
    )
    for resource in site.http.app.router.resources():
        assert re.search(
            re.sub(r"\{\w+\}", r"[A-Za-z]+", resource.canonical) + r"[`? .]", manual
        ), resource


async def test_the_fields_that_routes_give(site):
    opened = await site.http.post("/api/rooms", json={"game": "set27"})
    promised(await opened.json(), "code host_token")
    await site.open()
    promised(await fetch(site, "ROOM"), "code game title phase invite reachable")
    promised(await fetch(site, "/healthz"), "status")
    promised(await fetch(site, "/nothing"), "reason message")
    promised((await fetch(site, "/api/games"))[0], ENTRY)
    promised(
        (await fetch(site, "/api/games"))[0]["traits"], "scored fixed_table numbered computers"
    )
    promised(await fetch(site, "/api/print/trios"), "paper kit", "printing.md")
    promised(await fetch(site, "/api/print/trios/key.json"), "summary pages images", "printing.md")
    art = await fetch(site, "/api/games/set27/art")
    promised(art["012"], "label colour portrait landscape")
    guide = await fetch(site, "/api/games/set27/guide")
    promised(guide, f"{ENTRY} {GUIDE}")
    promised(guide["features"][0], "name label draw values words cards")
    promised(guide["rules"][0], "title text")
    promised(guide["examples"][0], VERDICT)
    promised(guide["examples"][0]["checks"][0], "feature values result text")
    promised(set().union(*guide["choices"]), "name kind label help values range basic")


@pytest.mark.parametrize(
    ("game", "own"), [("set27", "cards_left can_ask"), ("hunt", "taken sets_left")]
)
async def test_the_fields_of_a_race_and_a_hunt(site, game, own):
    ann, bo = await site.race(game, call="first")
    await ann.send("call")
    promised(ann.view["call"], "seat until")
    await ann.claim()
    await ann.send("pulse")
    promised(ann.all("pulse")[0], "type clock delays watchers")
    promised(ann.all("welcome")[0], "type protocol seat token")
    promised(await ann.send("clam"), "type reason message id")
    promised(ann.all("done")[0], "type id")
    view = await give_up(ann, bo)
    promised(view, f"{VIEW} {SCORED} {own}")
    promised(view["players"][0], f"{PLAYER} score asking wait_until wins")
    promised(view["timing"], "counts key labels deal")
    promised(view["last_verdict"], VERDICT)
    promised(await fetch(site, "ROOM/games/1"), f"{RECORD} events")
    review = await fetch(site, "ROOM/games/1/review")
    promised(review, "title players hinted moves kinds")
    promised(review["moves"][0], "table sets taken seat seconds")
    promised(review["moves"][0]["sets"][0], f"{VERDICT} kind")
    promised(review["kinds"][0][0], "kind label there taken seconds")


async def test_the_fields_of_a_circle(site):
    ann, bo = await site.race("trios", intro=True)
    promised(ann.view["intro"], "cards checks text step")
    for _ in range(4):
        await ann.send("next")
    checks = dict.fromkeys(["count", "shape", "frame"], "same")
    await ann.send("propose", cards=sets_on(ann.view)[0], checks=checks)
    promised(ann.view["proposal"], "cards checks")
    view = await give_up(ann, bo)
    own = "turn circuit found ends proposal verdict intro new_cards key comparison"
    promised(view, f"{VIEW} {own}")
    promised(view["players"][0], PLAYER)
    promised(view["comparison"][0], "numbers status verdict")
    promised(await fetch(site, "ROOM/games/1"), f"{RECORD} table found key")


async def test_the_metrics_that_operators_rely_on(make_site):
    site = await make_site(metrics=True)
    metrics = re.findall(r"# TYPE (tercet_\w+)", await (await site.http.get("/metrics")).text())
    counts = ["steps", "store_seconds", "store_failures", "fenced", "refusals"]
    assert metrics == ["tercet_rooms", "tercet_sockets", *(f"tercet_{n}_total" for n in counts)]
    assert [name for name in metrics if f"`{name}`" not in page("hosting.md")] == []
