"""Stores of every version of the schema open in this release. Never regenerate their fixtures.

store-N.sqlite holds games played through a real server, and store-N.sql the same in PostgreSQL.
store-N.json has what their players last saw and what was exported. Version 3 is SQLite's alone:
store-3.sqlite is store-2.sqlite upgraded, with one more room added and deleted.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import aiohttp
import psycopg
import pytest

from tercet.store.database import checksum
from tercet.store.location import connect
from tests.frozen import FIXTURES, without_additions
from tests.harness.bots import sets_on
from tests.harness.servers import Server

every_version = pytest.mark.parametrize("version", [1, 2])


@pytest.fixture
def version():
    return 1


@pytest.fixture
def frozen(version):
    return json.loads((FIXTURES / f"store-{version}.json").read_text("utf-8"))


@pytest.fixture
def old(place, version):
    """The option that names an old store."""
    if place["data"]:
        place["data"].parent.mkdir()
        return "--data", shutil.copy(FIXTURES / f"store-{version}.sqlite", place["data"])
    with psycopg.connect(place["database"]) as connection:
        connection.execute((FIXTURES / f"store-{version}.sql").read_text())
    return "--database", place["database"]


@every_version
def test_its_games_export_as_they_did(tercet, old, frozen):
    exports = [json.loads(line) for line in tercet("store", "export", *old).out.splitlines()]
    assert without_additions(exports, frozen["exports"]) == frozen["exports"]


@every_version
async def test_its_rooms_look_as_they_did_and_play_on(old, frozen):
    with Server(*old) as server:
        async with aiohttp.ClientSession(server.url) as http:
            for code, then in frozen["views"].items():
                async with http.ws_connect(f"/api/rooms/{code}/socket") as socket:
                    assert without_additions(await socket.receive_json(), then) == then

            [(code, then)] = [room for room in frozen["views"].items() if room[1]["round"] == 2]
            async with http.ws_connect(f"/api/rooms/{code}/socket") as socket:
                await socket.send_json({"type": "join", "token": frozen["token"]})
                await socket.send_json({"type": "claim", "cards": sets_on(then)[0], "id": "new"})
                heard = [await socket.receive_json(timeout=60)]
                while "id" not in heard[-1]:
                    heard.append(await socket.receive_json(timeout=60))
    assert heard[-1]["type"] == "done"
    assert heard[-2]["players"][0]["score"] == then["players"][0]["score"] + 1


async def test_a_command_that_it_stored_still_counts_once(old, frozen):
    """The first seat began the game in this room with the id 15."""
    code = "96295697"
    with Server(*old) as server:
        async with (
            aiohttp.ClientSession(server.url) as http,
            http.ws_connect(f"/api/rooms/{code}/socket") as socket,
        ):
            await socket.send_json({"type": "join", "token": frozen["token"]})
            await socket.send_json({"type": "start", "id": 15})
            while "id" not in (answer := await socket.receive_json(timeout=60)):
                pass
    assert answer == {"type": "done", "id": 15}


@pytest.mark.parametrize("version", [2])
async def test_its_teacher_has_the_same_results_and_its_pictures_are_drawn(old, frozen):
    token, then = frozen["class"]["teacher_token"], frozen["class"]["results"]
    [code] = [code for code, view in frozen["views"].items() if view["game"] == "game-file-2"]
    with Server(*old) as server:
        async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
            teacher = {"Authorization": f"Bearer {token}"}
            results = await http.get(f"/api/classes/{then['code']}/results", headers=teacher)
            assert without_additions(await results.json(), then) == then
            art = await (await http.get(f"/api/rooms/{code}/art")).json()
    assert art["000"]["shared"].count("data:image/png") >= 3


def tables(place):
    """The store's version, and each step's checksum if it has that column."""
    if place["data"]:
        connection, prefix, version = sqlite3.connect(place["data"]), "", "PRAGMA user_version"
    else:
        connection, prefix = psycopg.connect(place["database"]), "tercet."
        version = "SELECT max(version) FROM tercet.versions"
    with closing(connection):
        rows = connection.execute(f"SELECT * FROM {prefix}steps").fetchall()
        return connection.execute(version).fetchone()[0], [row[4:] for row in rows]


def test_reading_it_or_backing_it_up_does_not_upgrade_it(tercet, place, old):
    before = tables(place)
    for words in ("list", "export", "backup b.db", "prune --older-than 1"):
        assert tercet("store", *words.split(), *old).status == 0
    assert (before[0], tables(place)) == (1, before)
    assert tercet("store", "export", "--data", "b.db").out == tercet("store", "export", *old).out


def test_a_server_upgrades_it_and_gives_new_steps_a_checksum(place, old):
    with closing(connect(**place, reading=True)) as database:
        rooms = list(database.rooms())
    code, epoch, seq = rooms[0].code, rooms[0].epoch, len(rooms[0].steps)
    with closing(connect(**place, serving=True)) as database:
        assert list(database.rooms()) == rooms
        assert not database.append([(code, epoch, seq, b"new")])
        assert database.read(code) == [*rooms[0].steps, b"new"]
    version, checksums = tables(place)
    newest = 3 if place["data"] else 2
    assert (version, set(checksums)) == (newest, {(None,), (checksum(code, seq, b"new"),)})


@pytest.mark.parametrize("version", [2])
def test_a_file_with_emptied_steps_has_the_same_games_and_takes_new_ones(tercet, frozen):
    path = Path(shutil.copy(FIXTURES / "store-3.sqlite", "old.db"))
    exports = map(json.loads, tercet("store", "export", "--data", path).out.splitlines())
    assert without_additions(list(exports), frozen["exports"]) == frozen["exports"]
    with closing(connect(path, None, serving=True)) as database:
        assert database.create("1", b"new")
        assert database.read("1") == [b"new"]
