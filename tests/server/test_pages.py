"""The answers that a page brings with it."""

import json
import re

import pytest

PARTS = "", "/guide", "/art", "/samples", "/socket"


async def sent_ahead(site, path, **headers):
    page = await (await site.http.get(path, headers=headers)).text()
    return dict(json.loads(re.search('id="answers">([^<]*)</script>', page)[1]))


@pytest.mark.parametrize(("language", "query"), [("en-US", ""), ("ar,en;q=0.5", "?lang=ar")])
async def test_a_page_holds_the_answers_that_its_routes_give(site, language, query):
    room = await site.open("set81")
    made = await (await site.http.post("/api/classes", json={"game": "trios"})).json()
    for path, needs in {
        "/": ["games", "open-rooms"],
        f"/r/{room}": [f"rooms/{room}{part}" for part in PARTS],
        f"/c/{made['code']}": [f"classes/{made['code']}/door"],
        "/r/00000000": [],
    }.items():
        answers = await sent_ahead(site, path, **{"Accept-Language": language})
        wanted = [*needs, "words"] if query else needs
        assert set(answers) == {f"/api/{need}{query}" for need in wanted}
        for address, answer in answers.items():
            await check_answer(site, address, answer)


async def check_answer(site, address, answer):
    if "/socket" in address:
        async with site.http.ws_connect(address) as socket:
            assert answer[-1] == await socket.receive_json()
    else:
        assert answer == await (await site.http.get(address)).json()


async def test_a_reply_brings_a_rooms_answers_only_to_a_page_of_this_release(site):
    script = re.search('src="(.*main.js)"', await (await site.http.get("/")).text())[1]

    async def post(path, page, **body):
        return await (await site.http.post(path, json=body, headers={"Tercet-Page": page})).json()

    assert "ahead" not in await post("/api/rooms", "/static/older/js/main.js", game="set81")
    room = await post("/api/rooms", script, game="set81")
    assert set(dict(room["ahead"])) == {f"/api/rooms/{room['code']}{part}" for part in PARTS}
    door = f"/api/classes/{(await post('/api/classes', script, game='set81'))['code']}"
    await post(f"{door}/pupils", script, name="Ann")
    pupil = await post(f"{door}/pupils", script, name="Bo")
    answers = dict(pupil["ahead"])
    group = answers.pop(f"{door}/seat")["room"]
    welcome, _view = answers[f"/api/rooms/{group}/socket"]
    assert (welcome["seat"], welcome["token"]) == (1, pupil["token"])
    for address, answer in [*room["ahead"], *answers.items()]:
        await check_answer(site, address, answer)


async def test_cards_in_play_are_never_sent_ahead(site):
    room = await site.open("set81")
    await (await site.join(name="Ann", host_token=site.host_token)).send("start")
    assert (await sent_ahead(site, f"/r/{room}"))[f"/api/rooms/{room}/socket"] == []
