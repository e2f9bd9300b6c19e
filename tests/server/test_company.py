"""Someone to play: racing a finished game's deal, and the list of open rooms."""

from itertools import count

import pytest
from msgspec.structs import replace

from tercet.cards.dice import Dice
from tercet.rooms import listing
from tests.server.clients import Site


@pytest.fixture(autouse=True)
def always_fresh(monkeypatch):
    monkeypatch.setattr(listing, "FRESH_SECONDS", 0)


async def get(site: Site, path):
    return await (await site.http.get(path)).json()


async def played(site, game, **options):
    """Ann takes a set alone and gives up. Gives the game's path and her first two tables."""
    seeds = count()
    site.rooms.runtime = replace(site.rooms.runtime, dice=lambda: Dice(next(seeds)))
    await site.open(game, **options)
    return f"/api/rooms/{site.code}/games/1", await run(site, "Ann")


async def run(site, name):
    site.player = player = await site.join(name=name, host_token=site.host_token)
    await player.send("start")
    first = player.view["table"]
    await player.claim()
    second = player.view["table"]
    await player.send("give_up")
    return first, second


async def link_to(site, game):
    return {"deal": (await (await site.http.post(f"{game}/link", json={"seat": 0})).json())["deal"]}


async def challenge(site, link):
    response = await site.http.post("/api/race/room", json=link)
    assert response.status == 201
    site.code, site.host_token = (await response.json()).values()


@pytest.mark.parametrize(
    ("game", "options"), [("set81", {"table": 15}), ("sprint", {"shuffle": True}), ("hunt", {})]
)
async def test_a_friend_gets_the_same_shuffle_even_once_the_first_room_is_gone(
    site, store, game, options
):
    path, tables = await played(site, game, **options)
    assert "raced" not in site.player.view
    link = await link_to(site, path)
    await store.delete([site.code])
    page = await (await site.http.post("/api/race", json=link)).json()
    assert (page["game"], page["sender"], page["counts"]) == (game, 0, False)
    assert page["at"] == int(site.room.state.at)
    await challenge(site, link)
    assert await run(site, "Bo") == tables
    assert site.player.view["raced"]
    compared = await get(site, f"/api/rooms/{site.code}/games/1/runs")
    for name, (ran,) in ("Bo", compared["runs"]), ("Ann", compared["rivals"]):
        facts = ran["name"], ran["score"], len(ran["taken"]), ran["wrong"], ran["finished"]
        assert facts == (name, 1, 1, [], False)
    await site.player.send("start")
    assert site.player.view["table"] != tables[0]
    await site.player.send("give_up")
    assert "raced" not in site.player.view


@pytest.mark.parametrize(
    "change", [{"type": "game", "game": "set27"}, {"type": "options", "options": {"sets": 4}}]
)
async def test_changing_the_game_or_its_options_calls_the_race_off(site, change):
    path, (table, _) = await played(site, "hunt")
    await challenge(site, await link_to(site, path))
    host = await site.join(host_token=site.host_token)
    assert (await host.send(**change))["type"] == "done"
    assert (await run(site, "Bo"))[0] != table
    assert "raced" not in site.player.view


@pytest.mark.parametrize(("game", "reason"), [("set27", "in-play"), ("trios", "not-in-this-game")])
async def test_a_game_in_play_and_a_circle_cannot_be_raced(site, game, reason):
    await site.race(game)
    path = f"/api/rooms/{site.code}/games/1"
    assert (await get(site, f"{path}/runs"))["reason"] == reason
    assert (await (await site.http.post(f"{path}/link")).json())["reason"] == reason


async def test_an_old_link_to_race_a_deal_does_not_even_say_whether_its_room_exists(site):
    for code in await site.open(), "00000000":
        assert (await site.http.get(f"/r/{code}?race=1")).status == 410


async def test_a_room_is_listed_only_while_its_host_wants_it_and_a_seat_can_be_had(site):
    async def free():
        return [room["free"] for room in await get(site, "/api/open-rooms")]

    await site.open("set27")
    ann, bo = await site.join(name="Ann", host_token=site.host_token), await site.join(name="Bo")
    assert await free() == []
    assert (await bo.send("list"))["reason"] == "not-host"
    await ann.send("list")
    assert ann.view["listed"]
    (room,) = await get(site, "/api/open-rooms")
    assert room == {"code": site.code, "game": "set27", "title": "Set 27", "free": 4}
    for type, fields, expected in [
        ("lock", {}, []),
        ("lock", {"on": False}, [4]),
        ("list", {"on": False}, []),
        ("list", {}, [4]),
        ("start", {}, []),
        ("options", {"options": {"late_join": True}}, [4]),
        *[("add_bot", {}, seats) for seats in ([3], [2], [1], [])],
        ("remove", {"player": 5}, [1]),
    ]:
        assert (await ann.send(type, **fields))["type"] == "done"
        assert (type, await free()) == (type, expected)
    watcher = await site.watch()
    for player in ann, bo:
        await player.socket.close()
    await watcher.send("pulse")
    assert await free() == []


async def test_a_server_can_keep_no_list(make_site):
    site = await make_site(lists_rooms=False)
    await site.open()
    ann = await site.join(name="Ann", host_token=site.host_token)
    assert (await ann.send("list"))["reason"] == "bad-option"
    assert (await get(site, f"/api/rooms/{site.code}"))["can_list"] is False
    assert await get(site, "/api/open-rooms") == []


async def test_a_group_of_a_class_can_be_neither_listed_nor_raced(site):
    made = await (await site.http.post("/api/classes", json={"game": "set27"})).json()
    path = f"/api/classes/{made['code']}"
    pupil = await (await site.http.post(f"{path}/pupils", json={"name": "Ann"})).json()
    bearer = {"Authorization": f"Bearer {pupil['token']}"}
    seat = await (await site.http.get(f"{path}/seat", headers=bearer)).json()
    site.code = seat["room"]
    ann = await site.join(token=seat["token"])
    assert (await ann.send("list"))["reason"] == "not-host"
    assert await get(site, "/api/open-rooms") == []
    teacher = {"Authorization": f"Bearer {made['teacher_token']}"}
    for type in "start", "end":
        await site.http.post(f"{path}/commands", json={"type": type}, headers=teacher)
    assert (await site.http.post(f"/api/rooms/{site.code}/games/1/link")).status == 403


@pytest.mark.parametrize(
    ("game", "wish", "reason"),
    [
        ("set81", {"drill": "guess"}, "bad-message"),
        ("set81", {"habits": [[{"kind": 1, "there": -1, "taken": 0}]]}, "bad-message"),
        ("quads", {}, "not-in-this-game"),
        ("chess", {}, "not-found"),
    ],
)
async def test_a_drill_that_cannot_be_made_is_refused(site, game, wish, reason):
    response = await site.http.post(f"/api/practice/{game}", json=wish)
    assert (await response.json())["reason"] == reason
