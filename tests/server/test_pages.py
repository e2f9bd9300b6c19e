"""The answers that a page brings with it."""

import json
import re

import pytest


async def sent_ahead(site, path, **headers):
    page = await (await site.http.get(path, headers=headers)).text()
    return dict(json.loads(re.search('id="answers">([^<]*)</script>', page)[1]))


@pytest.mark.parametrize(("language", "query"), [("en-US", ""), ("ar,en;q=0.5", "?lang=ar")])
async def test_a_page_holds_the_answers_that_its_routes_give(site, language, query):
    room = await site.open("set81")
    made = await (await site.http.post("/api/classes", json={"game": "trios"})).json()
    for path, needs in {
        "/": ["games", "open-rooms"],
        f"/r/{room}": [f"rooms/{room}{part}" for part in ("", "/guide", "/art", "/samples")],
        f"/c/{made['code']}": [f"classes/{made['code']}/door"],
        "/r/00000000": [],
    }.items():
        answers = await sent_ahead(site, path, **{"Accept-Language": language})
        wanted = [*needs, "words"] if query else needs
        assert set(answers) == {f"/api/{need}{query}" for need in wanted}
        for address, answer in answers.items():
            assert answer == await (await site.http.get(address)).json()
