"""Every reason for a refusal, drawn from a running server, in English and translated."""

import re
from functools import partial

import pytest

from tercet.rooms.runtime import RoomLimits
from tercet.server.limits import AddressLimits
from tercet.store import StoreError
from tests.harness.bots import sets_on
from tests.server.test_manual import page

REASONS = """
    bad-message bad-name bad-option bad-cards bad-checks bad-token not-seated not-host forbidden
    no-room no-game not-found room-full locked in-play not-playing paused not-now not-your-turn
    not-in-this-game too-late already-found called call-first locked-out no-more misstated
    too-large too-fast busy store-failed
"""
NAMES_AND_IDS = "Ann clam claim triose trios table count shape frame"
UPGRADE = {
    "Connection": "upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


async def in_a_lobby(site):
    await site.open()
    ann, bo = await site.join(name="Ann", host_token=site.host_token), await site.join(name="Bo")
    late = await site.watch()
    yield "bad-message", await ann.send("clam")
    yield "bad-name", await late.send("join", name=" ")
    yield "bad-token", await late.send("join", token="x" * 32)
    yield "bad-option", await ann.send("options", options={"table": 99})
    yield "not-host", await bo.send("lock")
    yield "not-playing", await bo.send("hint")
    await ann.send("lock")
    yield "locked", await late.send("join", name="Cy")
    for _ in range(4):
        await ann.send("add_bot", level="easy")
    yield "room-full", await ann.send("add_bot", level="easy")


async def in_a_race(site):
    ann, bo = await site.race(call="first", table=21, fair=False)
    cards = sets_on(ann.view)[0]
    yield "not-seated", await (await site.watch()).send("call")
    yield "in-play", await ann.send("options", options={"hints": True})
    yield "not-in-this-game", await ann.send("pass")
    yield "no-more", await ann.send("more")
    yield "call-first", await ann.claim()
    await ann.send("call")
    yield "called", await bo.send("call")
    yield "bad-cards", await ann.send("claim", cards=cards[:2])
    await ann.send("claim", cards=cards)
    yield "too-late", await bo.send("claim", cards=cards)
    await ann.send("pause")
    yield "paused", await bo.send("call")


async def in_a_hunt(site):
    ann, bo = await site.race("hunt")
    await ann.claim()
    yield "already-found", await bo.claim()
    yield "not-now", await bo.send("call")
    first, second, _ = found = sets_on(bo.view)[0]
    wrong = next(card for card in bo.view["table"] if card not in found)
    await bo.send("claim", cards=[first, second, wrong])
    yield "locked-out", await bo.send("claim", cards=sets_on(bo.view)[1])


async def in_a_circle(site):
    ann, bo = await site.race("trios", judge="screen")
    cards, checks = sets_on(ann.view)[0], dict.fromkeys(["count", "shape", "frame"], "same")
    yield "not-your-turn", await bo.send("pass")
    yield "bad-checks", await ann.send("propose", cards=cards, checks={})
    yield "misstated", await ann.send("propose", cards=cards, checks=checks)


async def over_http(site, lang):
    async def ask(status, path, method="GET", **more):
        response = await site.http.request(method, path, params={"lang": lang}, **more)
        assert (response.status, response.charset) == (status, "utf-8")
        return await response.json()

    new_room = partial(ask, path="/api/rooms", method="POST")
    yield "forbidden", await ask(403, "/api/games", headers={"Origin": "null"})
    yield "no-room", await ask(404, "/api/rooms/22222222")
    yield "not-found", await ask(404, "/nothing")
    yield "bad-option", await ask(400, "/api/print/set81/key.pdf")  # The print worker's answer.
    yield "no-game", await new_room(400, json={"game": "triose"})
    yield "too-large", await new_room(413, data="x" * 9000)
    code = await site.open()
    yield "too-fast", await new_room(429, json={"game": "set27"})
    yield "busy", await ask(503, f"/api/rooms/{code}/socket", headers=UPGRADE)


async def with_a_failing_store(site, store):
    async def fail(append):
        raise StoreError("The disk is full.")

    ann, _ = await site.race()
    store.meddle = fail
    yield "store-failed", await ann.claim()


@pytest.mark.parametrize("lang", ["en", "qps"])
async def test_each_reason_is_given_for_its_cause_in_the_readers_language(make_site, store, lang):
    site = await make_site()
    site.watch = partial(site.watch, params={"lang": lang})
    strict = await make_site(
        address_limits=AddressLimits(rooms_a_minute=1), limits=RoomLimits(rooms=0)
    )
    scenes = [scene(site) for scene in (in_a_lobby, in_a_race, in_a_hunt, in_a_circle)]
    scenes += [over_http(strict, lang), with_a_failing_store(site, store)]
    refusals = [refusal for scene in scenes async for refusal in scene]
    assert [answer.get("reason") for _, answer in refusals] == [reason for reason, _ in refusals]
    assert {reason for reason, _ in refusals} == set(REASONS.split())
    if lang == "qps":
        # It accents every vowel. Only names, and ids that a program sent or must send, stay plain.
        words = {word for _, answer in refusals for word in re.findall(r"\w\w+", answer["message"])}
        plain = {word for word in words if re.search("[aeiou]", word, re.I)}
        assert sorted(plain - set(NAMES_AND_IDS.split())) == []


def test_the_manual_lists_these_reasons_and_no_others():
    table = page("protocol.md").split("| `reason` |")[1].split("\n\n")[0]
    first_column = " ".join(row.split("|")[1] for row in table.splitlines()[2:])
    assert set(re.findall("`(.+?)`", first_column)) == set(REASONS.split())
