"""Damage is noticed, stays in its room, and is never backed up as sound."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import aiohttp
import psycopg
import pytest

from tercet.store import DamagedError, StoreError
from tercet.store.database import StoredRoom, checksum
from tercet.store.location import connect
from tests.harness.servers import Server
from tests.store.test_command import played

GOOD, BAD, LATER = "55555555", "22222222", "33333333"
STEPS = played(99, 2)


def sql(place, statement, *values):
    if place["data"]:
        with closing(sqlite3.connect(place["data"], isolation_level=None)) as connection:
            connection.execute(statement, values)
    else:
        with psycopg.connect(place["database"], options="-c search_path=tercet") as connection:
            connection.execute(statement.replace("?", "%s"), values)


ITS = f"room = (SELECT id FROM rooms WHERE code = '{BAD}')"


def changed(old, new, unchecked=False):
    """Change the last step that has `old`. If `unchecked`, the first release stored the room."""
    seq = max(seq for seq, step in enumerate(STEPS) if old in step)

    def spoil(place):
        body = STEPS[seq].replace(old, new, 1)
        sql(place, f"UPDATE steps SET body = ? WHERE {ITS} AND seq = ?", body, seq)
        if unchecked:
            sql(place, "UPDATE steps SET checksum = NULL")

    return spoil


def swapped(place):
    for old, new in [(4, 999), (5, 4), (999, 5)]:
        sql(place, f"UPDATE steps SET seq = ? WHERE {ITS} AND seq = ?", new, old)


FAULTS = {
    "a plausible digit": changed(b'"points":1', b'"points":3'),
    "steps swapped": swapped,
    "a step lost": lambda place: sql(place, f"DELETE FROM steps WHERE {ITS} AND seq = 4"),
    "every step lost": lambda place: sql(place, f"DELETE FROM steps WHERE {ITS}"),
    "an old step's seat": changed(b'"seat":0', b'"seat":4', unchecked=True),
    "an old step's table": changed(b'"size":12', b'"size":2', unchecked=True),
    "an old step's card": changed(b'"cards":["', b'"cards":["7', unchecked=True),
    "an old step's JSON": changed(b"{", b"\0", unchecked=True),
}


@pytest.fixture
def filled(place):
    with closing(connect(**place, serving=True)) as database:
        database.put([StoredRoom(code, 1, 0, STEPS) for code in (GOOD, BAD, LATER)])
    return next((f"--{name}", value) for name, value in place.items() if value)


def codes_in(path):
    with closing(connect(path, None, reading=True)) as database:
        return [room.code for room in database.rooms()]


def test_the_checksum_never_changes():
    assert checksum("12345678", 7, b'{"at":1}') == 856123691


@pytest.mark.parametrize("fault", FAULTS)
def test_commands_name_the_damaged_room_and_save_the_rest(tercet, place, filled, fault, tmp_path):
    FAULTS[fault](place)
    for words in (["export", "-o", "games.jsonl"], ["list"], ["export", BAD]):
        result = tercet("store", *words, *filled)
        assert (result.status, f"Left out 1 room ({BAD})" in result.err) == (2, True)
        assert BAD not in result.out
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    assert [json.loads(line)["room"] for line in lines] == [GOOD, GOOD, LATER, LATER]

    (folder := tmp_path / "backups").mkdir()
    for name, *flag in (["a.db", "--skip-damaged"], ["b.db"]):
        result = tercet("store", "backup", folder / name, *flag, *filled)
        assert (result.status, BAD in result.err) == (2, True)
        assert codes_in(folder / name) == [GOOD, LATER]
    assert tercet("store", "backup", folder / "again.db", "--data", folder / "b.db").status == 0


async def test_a_step_is_checked_however_it_was_stored(place, store):
    for seq in (0, 1):
        code = str(seq)
        await store.create(code, b"first")
        await store.append(code, 0, 1, b"second")
        room = f"room = (SELECT id FROM rooms WHERE code = '{code}')"
        sql(place, f"UPDATE steps SET body = ? WHERE {room} AND seq = ?", b"other", seq)
        for call in (store.read, store.take):
            with pytest.raises(DamagedError, match=f"at step {seq}"):
                await call(code)


async def test_a_damaged_room_s_routes_say_so_and_other_rooms_play_on(place, filled):
    FAULTS["a plausible digit"](place)
    unchecked = [step.replace(b'"size":12', b'"size":2') for step in STEPS]
    with closing(connect(**place)) as database:
        database.put([StoredRoom("44444444", 1, 0, unchecked)])
    with Server(*filled, stderr=subprocess.PIPE) as server:
        async with aiohttp.ClientSession(server.url) as http:
            for code in (BAD, "44444444"):
                for route in ("", "/guide", "/art", "/qr.svg", "/games/1", "/games/1/review"):
                    answer = await http.get(f"/api/rooms/{code}{route}")
                    assert answer.status == 503
                    assert "This room is damaged" in (await answer.json())["message"]
                with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
                    await http.ws_connect(f"/api/rooms/{code}/socket")
            async with http.ws_connect(f"/api/rooms/{GOOD}/socket") as socket:
                assert (await socket.receive_json())["round"] == 2
    with server.process.stderr as errors:
        logged = errors.read()
    assert BAD in logged
    assert "Traceback" not in logged


@pytest.mark.cluster
@pytest.mark.parametrize("place", ["sqlite"], indirect=True)
def test_copy_names_the_damaged_room_and_saves_the_rest(tercet, place, filled, url):
    FAULTS["an old step's seat"](place)
    result = tercet("store", "copy", *filled, "--database", url)
    assert (result.status, BAD in result.err, "Copied 2 rooms" in result.out) == (2, True, True)
    with closing(connect(None, url)) as database:
        assert [room.code for room in database.rooms()] == [GOOD, LATER]


@pytest.mark.parametrize("place", ["sqlite"], indirect=True)
class TestFile:
    @pytest.mark.parametrize("lost", [1, 100, 4095, 4096, 4097])
    def test_one_cut_short_is_not_served_and_its_rest_is_saved(self, tercet, path, filled, lost):
        os.truncate(path, path.stat().st_size - lost)
        before = path.read_bytes()
        with pytest.raises(StoreError, match="is damaged"):
            connect(path, None, serving=True)
        for words in (["backup", "b.db"], ["export"], ["list"]):
            result = tercet("store", *words, *filled)
            assert (result.status, "file is damaged" in result.err) == (2, True)
        assert path.read_bytes() == before
        assert codes_in(Path("b.db")) == ([GOOD, BAD] if lost <= 4096 else [GOOD])
        assert tercet("store", "export", *filled).out.count(f'"room": "{GOOD}"') == 2

    @pytest.mark.parametrize("table", ["rooms", "steps"])
    def test_a_broken_page_costs_only_the_rooms_on_it(self, tercet, path, filled, table):
        with closing(connect(path, None)) as database:
            database.put([StoredRoom(f"{n:08}", 1, 0, STEPS[:2]) for n in range(500)])
        with closing(sqlite3.connect(path)) as connection:
            query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
            root = (connection.execute(query, [table]).fetchone()[0] - 1) * 4096
        data = bytearray(path.read_bytes())
        cell = root + int.from_bytes(data[root + 12 : root + 14])
        start = (int.from_bytes(data[cell : cell + 4]) - 1) * 4096  # The table's first leaf.
        data[start : start + 4096] = bytes(4096)
        path.write_bytes(data)
        result = tercet("store", "backup", "b.db", *filled)
        assert (result.status, "file is damaged" in result.err) == (2, True)
        saved = codes_in(Path("b.db"))
        assert GOOD not in saved
        assert len(saved) >= {"rooms": 250, "steps": 502}[table]

    def test_a_restored_backup_is_not_mixed_with_the_log_of_the_file_before(
        self, tercet, path, filled
    ):
        assert tercet("store", "backup", "b.db", *filled).status == 0
        with closing(connect(path, None, serving=True)) as database:
            database.take(GOOD)
            shutil.copy(f"{path}-wal", "b.db-wal")
        before = Path("b.db").read_bytes()
        with pytest.raises(StoreError, match=r"b\.db-wal is left from"):
            connect(Path("b.db"), None, serving=True)
        assert Path("b.db").read_bytes() == before

    @pytest.mark.parametrize("in_the_log", [True, False])
    def test_a_torn_last_page_is_mended_only_by_a_log_that_holds_it(self, path, filled, in_the_log):
        crashed = path.with_name("crashed.db")
        with closing(sqlite3.connect(path, isolation_level=None)) as live:
            live.execute("VACUUM" if in_the_log else "UPDATE probes SET count = 1")
            shutil.copy(f"{path}-wal", f"{crashed}-wal")
            live.execute("PRAGMA wal_checkpoint")
            shutil.copy(path, crashed)
        os.truncate(crashed, crashed.stat().st_size - 10)
        if in_the_log:
            with closing(connect(crashed, None, serving=True)) as database:
                assert database.read(LATER) == STEPS
        else:
            with pytest.raises(StoreError, match="is damaged"):
                connect(crashed, None, serving=True)

    def test_an_index_that_hides_a_room_s_last_step_is_noticed(self, tercet, path, filled):
        with closing(sqlite3.connect(path)) as connection:
            query = "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_steps_1'"
            start = (connection.execute(query).fetchone()[0] - 1) * 4096
        data = bytearray(path.read_bytes())
        data[start + 4] -= 1  # The number of entries in that page.
        path.write_bytes(data)
        for words in (["backup", "b.db"], ["export"]):
            assert "is damaged" in tercet("store", *words, *filled).err

    @pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
    @pytest.mark.parametrize("words", [["export", "-o"], ["backup"]])
    def test_a_command_that_is_stopped_leaves_no_part_of_a_file(
        self, filled, words, stop, tmp_path
    ):
        program = f"""
import os, sys
from tercet.cli import main
from tercet.store.sqlite import SQLite
read = SQLite.read
def stopped(database, code):
    if code == "{LATER}":
        os.kill(os.getpid(), {int(stop)})
    return read(database, code)
SQLite.read = stopped
main()
"""
        (folder := tmp_path / "out").mkdir()
        command = [sys.executable, "-c", program, "store", *words, folder / "new", *filled]
        ran = subprocess.run(command, timeout=60, capture_output=True)
        assert (ran.returncode, ran.stderr) == (143 if stop == signal.SIGTERM else -9, b"")
        assert not (folder / "new").exists()
        assert stop == signal.SIGKILL or list(folder.iterdir()) == []
