"""Servers on one PostgreSQL show each other's open rooms."""

import asyncio
import json

import aiohttp
import pytest

from tests.harness.servers import Server

pytestmark = pytest.mark.cluster


async def test_a_notice_is_replaced_and_lapses(url, opened):
    one, two = await opened(database=url), await opened(database=url)
    assert await one.swap_notices("one", b"old", 60) == []
    assert await one.swap_notices("one", b"new", 60) == []
    assert await two.swap_notices("two", b"other", 60) == [b"new"]
    assert await one.swap_notices("one", b"lapsed", 0) == [b"other"]
    assert await two.swap_notices("two", b"other", 60) == []


async def test_a_room_listed_on_one_server_shows_on_another_until_it_is_left(url):
    async def listed(http, wanted):
        async with asyncio.timeout(30):
            while [r["code"] for r in await (await http.get(there)).json()] != wanted:  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    with Server("--database", url) as one, Server("--database", url) as two:
        there = f"{two.url}/api/open-rooms"
        async with aiohttp.ClientSession() as http:
            room = await (await http.post(f"{one.url}/api/rooms", json={"game": "trios"})).json()
            async with http.ws_connect(f"{one.url}/api/rooms/{room['code']}/socket") as socket:
                join = {"type": "join", "name": "Ann", "host_token": room["host_token"]}
                for message in join, {"type": "list"}:
                    await socket.send_str(json.dumps(message))
                await listed(http, [room["code"]])
            await listed(http, [])
