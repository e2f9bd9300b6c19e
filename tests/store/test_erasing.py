"""The names in a room that is deleted or pruned leave every byte of a SQLite store."""

import asyncio
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tercet.store import StoreError, sqlite, transfer, worker
from tercet.store.database import StoredRoom
from tercet.store.location import connect
from tercet.store.sqlite import SQLite
from tercet.store.sqlite_file import MIGRATIONS

CODES = [f"{number:02}" for number in range(40)]


def names(path):
    """The codes of the rooms whose pupil is named in any of the store's files."""
    files = (file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return {code.decode() for data in files for code in re.findall(rb"Pupil(\d\d)", data)}


def play(database):
    """Rooms that share pages, with steps of every size. Gives the codes in a random order."""
    dice = random.Random(0)
    steps = dict.fromkeys(CODES, 1)
    database.put([StoredRoom(code, 0, 0, [f"Pupil{code}".encode()]) for code in CODES])
    for _ in range(60):
        batch = [
            (code, 0, steps[code], f"Pupil{code}".encode() * dice.choice([2, 5, 9, 30, 60, 700]))
            for code in dice.sample(CODES, 12)
        ]
        assert not database.append(batch)
        steps |= {code: seq + 1 for code, _, seq, _ in batch}
    return dice.sample(CODES, len(CODES))


async def test_each_deletion_erases_its_names_and_no_others(path, opened):
    with closing(SQLite(path, serving=True)) as database:
        kept = play(database)
    store = await opened(path)
    while kept:
        await store.delete([kept.pop()])
        assert names(path) == set(kept)


def test_each_prune_beside_a_server_erases_its_names_and_the_file_shrinks(path, monkeypatch):
    monkeypatch.setattr(transfer.time, "sleep", lambda _: None)
    with closing(SQLite(path, serving=True)) as server, closing(SQLite(path)) as pruner:
        kept = play(server)
        monkeypatch.setattr(sqlite, "QUIET", -1)
        rooms = {room.code: room for room in server.rooms()}
        while kept:
            assert transfer.remove(pruner, [[kept.pop()]], 2**62) == 1
            assert names(path) == set(kept)
            assert list(server.rooms()) == [rooms[code] for code in sorted(kept)]
    assert path.stat().st_size < 40_000


def test_during_play_a_prune_erases_but_leaves_the_shrinking_to_the_next_start(path):
    with closing(SQLite(path, serving=True)) as server, closing(SQLite(path)) as pruner:
        kept, *doomed = play(server)
        server.erase()
        size = path.stat().st_size
        transfer.remove(pruner, [doomed], 2**62)
        assert (names(path), path.stat().st_size >= size) == ({kept}, True)
    with closing(SQLite(path, serving=True)):
        assert path.stat().st_size < size / 4


@pytest.mark.parametrize("compacting", [False, True])
@pytest.mark.parametrize("finish", ["serve", "prune"])
async def test_what_a_kill_interrupted_is_finished(tercet, path, opened, finish, compacting):
    crashed = path.with_name("crashed.db")
    with closing(SQLite(path, serving=True)) as database:
        codes = play(database)
        database.remove(codes[:20], 2**62)
        if compacting:
            database.compact()
        for ending in ("", "-wal"):
            shutil.copy(f"{path}{ending}", f"{crashed}{ending}")
    assert names(crashed) == set(CODES)
    if finish == "serve":
        await opened(crashed)
    else:
        assert tercet("store", "prune", "--older-than", 1, "--yes", "--data", crashed).status == 0
    assert names(crashed) == set(codes[20:])


async def test_a_backup_puts_erasing_off_only_until_it_ends(path, opened, monkeypatch):
    monkeypatch.setattr(worker, "ERASE_AGAIN", 0)
    store = await opened(path)
    await store.create("01", b"Pupil01")
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchall()
        await store.delete(["01"])
        assert await store.healthy()
        assert names(path) == {"01"}
    async with asyncio.timeout(30):
        while names(path):
            await store.read("01")


def test_a_prune_that_a_reader_keeps_from_erasing_says_so(path, monkeypatch):
    monkeypatch.setattr(transfer.time, "sleep", lambda _: None)
    monkeypatch.setattr(transfer, "PATIENCE", 2)
    with closing(SQLite(path, serving=True)) as database, closing(sqlite3.connect(path)) as reader:
        database.create("01", b"Pupil01")
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchall()
        with pytest.raises(StoreError, match="prune again"):
            transfer.remove(database, [["01"]], 2**62)


def test_an_upgrade_erases_what_earlier_deletions_left(path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("tercet.store.sqlite_file.MIGRATIONS", MIGRATIONS[:2])
        with closing(SQLite(path, True)) as database:
            play(database)
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.execute("PRAGMA secure_delete = OFF")
        old.execute("DELETE FROM steps WHERE room > 1")
        old.execute("DELETE FROM rooms WHERE id > 1")
    assert len(names(path)) > 1
    with closing(connect(path, None, serving=True)):
        assert names(path) == {"00"}


def test_a_backup_has_nothing_of_rooms_that_were_deleted_or_left_out(path, tmp_path):
    with closing(SQLite(path, serving=True)) as database:
        codes = play(database)
        database.remove(codes[:10], 2**62)
        sound = {f"Pupil{code}".encode() for code in codes[30:]}
        transfer.back_up_file(path, tmp_path / "b.db", lambda steps: steps[0] in sound)
    assert names(tmp_path / "b.db") == set(codes[30:])
