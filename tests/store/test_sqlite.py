"""One file and one server: what is refused, what is upgraded, and what survives."""

import asyncio
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from tercet.store import StoreError, sqlite, sqlite_file
from tercet.store.database import StoredRoom
from tercet.store.location import connect, file_at, open_store
from tercet.store.sqlite import SQLite
from tercet.store.sqlite_file import MIGRATIONS, open_turns, uri
from tercet.store.transfer import back_up_file

ROOMS = [StoredRoom(str(n), 1, 0, [b"step" * 100] * 10) for n in range(20)]

# Tells of each step once it is stored, as a server would, in eight rooms at once.
WRITER = """
import asyncio, pathlib, sys
from tercet.store import sqlite_file
from tercet.store.location import open_store

async def play(store, code):
    await store.create(code, b"0")
    log = await store.take(code)
    for seq in range(len(log.steps), 100_000):
        await store.append(code, log.epoch, seq, b"%d" % seq)
        print(code, seq, flush=True)

async def main():
    store = await open_store(pathlib.Path(sys.argv[1]))
    await asyncio.gather(*(play(store, code) for code in "abcdefgh"))

asyncio.run(main())
"""


@contextmanager
def writing(path):
    with subprocess.Popen([sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE) as writer:
        try:
            yield writer
        finally:
            writer.kill()


def fill(path):
    with closing(connect(path, None, serving=True)) as database:
        database.put(ROOMS)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    """Every file but the log's index, which holds no data and which any reader rebuilds."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name[-4:] != "-shm"}


def overwrite(path, offset, junk):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(junk)


def another_program_s(path):
    path.unlink()
    sql(path, "PRAGMA journal_mode = WAL")
    sql(path, "CREATE TABLE rooms (name)")


def newer_after_a_crash(path):
    """The new version is only in the log, which a careless opening would fold into the file."""
    live = shutil.copy(path, path.parent.parent / "live.db")
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("PRAGMA user_version = 99")
        shutil.copy(f"{live}-wal", f"{path}-wal")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("Dear diary"), "is not a Tercet store"),
        (lambda path: overwrite(path, 0, bytes(100)), "is damaged"),
        (lambda path: overwrite(path, 10 * 4096, b"\xff" * 4096), "is damaged"),
        (lambda path: os.truncate(path, path.stat().st_size // 2), "is damaged"),
        (another_program_s, "another program’s database"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer release"),
        (newer_after_a_crash, "newer release"),
    ],
)
async def test_a_file_that_cannot_be_trusted_is_refused_and_left_untouched(path, spoil, message):
    fill(path)
    path.with_suffix(".db-lock").unlink()
    spoil(path)
    before = contents(path.parent)
    with pytest.raises(StoreError, match=message) as refusal:
        await open_store(path)
    assert str(path) in str(refusal.value)
    assert contents(path.parent) == before


async def test_a_second_server_is_refused_under_any_name_until_the_first_has_gone(path, opened):
    first = await opened(path)
    await first.create("1", b"first")
    link = path.parent.parent / "link.db"
    link.symlink_to(path)
    before = contents(path.parent)
    for name in (path, link):
        with pytest.raises(StoreError, match="Another Tercet server"):
            await open_store(name)
    assert contents(path.parent) == before
    await first.close()
    assert await (await opened(link)).read("1") == [b"first"]


async def test_every_step_that_was_told_survives_a_kill(path):
    for lines in (1, 50, 300):
        with writing(path) as writer:
            told = [writer.stdout.readline() for _ in range(lines)]
            if lines == 50:
                with pytest.raises(StoreError, match="Another Tercet server"):
                    await open_store(path)
            writer.kill()
            told += writer.stdout.readlines()
        with closing(connect(path, None)) as database:
            stored = {room.code: room.steps for room in database.rooms()}
        for code, seq in (line.split() for line in told if line.endswith(b"\n")):
            assert stored[code.decode()][int(seq)] == seq
        assert told[0]


@contextmanager
def unprivileged():
    """Root may write anywhere, so as root be somebody else for a while."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    ("name", "mode"), [("new.db", 0o555), ("a/b.db", 0o555), ("old.db", 0o777)]
)
def test_a_place_that_cannot_be_written_is_refused(name, mode):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        fill(folder / "old.db")
        (folder / "old.db").chmod(0o444)
        (folder / "old.db-lock").chmod(0o666)
        folder.chmod(mode)
        before = contents(folder)
        with unprivileged(), pytest.raises(StoreError, match="folder that you can write to"):
            connect(folder / name, None, serving=True)
        assert contents(folder) == before


async def test_a_folder_is_not_a_store(tmp_path):
    with pytest.raises(StoreError, match="is a directory"):
        await open_store(tmp_path)


async def test_a_link_to_itself_is_not_a_store(tmp_path):
    (loop := tmp_path / "loop").symlink_to("loop")
    with pytest.raises(StoreError, match="symbolic links"):
        await open_store(loop)


async def test_a_full_disk_refuses_writes_until_there_is_room(path, opened):
    store = await opened(path)
    await store.create("1", b"first")
    await store.append("1", 0, 1, bytes(2_000_000))  # So that the limit binds no other file.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(
        resource.RLIMIT_FSIZE, (path.with_suffix(".db-wal").stat().st_size, limits[1])
    )
    try:
        writes = store.append("1", 0, 2, b"unsaved"), store.create("2", b""), store.take("1")
        failures = await asyncio.gather(*writes, return_exceptions=True)
        healthy, steps = await store.healthy(), await store.read("1")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [type(failure) for failure in failures] == [StoreError] * 3
    assert (healthy, len(steps)) == (False, 2)
    assert await store.healthy()
    await store.append("1", 0, 2, b"saved")
    assert (await store.read("1"))[2:] == [b"saved"]
    assert await store.read("2") is None


async def test_a_new_store_is_private_and_owes_nothing_to_a_deleted_one(path, opened):
    with writing(path) as writer:
        assert writer.stdout.readline()
    path.unlink()
    store = await opened(path)
    assert await store.read("a") is None
    assert path.stat().st_mode & 0o077 == 0
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]


def test_a_restored_copy_becomes_private_with_all_that_is_beside_it(path):
    fill(path)
    path.chmod(0o644)
    with closing(connect(path, None, serving=True)) as database:
        database.take("1")
        for name in (path.parent, path, f"{path}-wal", f"{path}-shm"):
            assert Path(name).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "write",
    [
        lambda database: database.create("new", b""),
        lambda database: database.take("1"),
        lambda database: database.append([("1", 1, 10, b"")]),
        lambda database: database.put([StoredRoom("new", 1, 0, [b""])]),
        lambda database: database.probe(),
        lambda database: database.remove(["1"], 1),
        lambda database: database.compact(),
        lambda database: database.erase(),
    ],
)
def test_nothing_is_written_or_checkpointed_in_another_s_turn(path, write, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    with closing(SQLite(path, serving=True)) as server, closing(open_turns(path, 0)) as other:
        server.put(ROOMS)
        server.remove([room.code for room in ROOMS[10:]], 1)
        other.execute("BEGIN EXCLUSIVE")
        before = contents(path.parent)
        with pytest.raises(StoreError, match="locked"):
            write(server)
        assert contents(path.parent) == before
        other.rollback()
        write(server)
        assert contents(path.parent) != before


def test_a_prune_during_play_removes_its_rooms_and_loses_no_step(tercet, path):
    fill(path)
    with writing(path) as writer:
        told = [writer.stdout.readline()]
        listening = threading.Thread(target=lambda: told.extend(writer.stdout))
        listening.start()
        result = tercet("store", "prune", "--older-than", 1, "--yes", "--data", path)
        assert writer.poll() is None
        writer.kill()
        listening.join()
    assert (result.status, "Removed 20 rooms" in result.out) == (0, True)
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    with closing(connect(path, None)) as database:
        stored = {room.code: room.steps for room in database.rooms()}
    for code, seq in (line.split() for line in told if line.endswith(b"\n")):
        assert stored[code.decode()][int(seq)] == seq


async def test_with_no_place_named_games_go_to_the_user_s_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    await (await open_store()).close()
    assert list(tmp_path.rglob("*.db")) == [file_at(None)]


def test_an_older_file_is_upgraded_once_with_its_games(path, monkeypatch):
    fill(path)
    later = (("CREATE TABLE notes (text)",), ("INSERT INTO notes SELECT code FROM rooms",))
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", MIGRATIONS + later)
    for serving in (False, True):
        with closing(SQLite(path, serving)) as database:
            assert list(database.rooms()) == ROOMS
        assert sql(path, "SELECT count(*) FROM notes") == [(len(ROOMS),)]
        assert sql(path, "PRAGMA user_version") == [(len(MIGRATIONS + later),)]


def test_an_upgrade_that_fails_changes_nothing(path, monkeypatch):
    fill(path)
    before = contents(path.parent)
    later = (("DELETE FROM steps",), ("DROP TABLE missing",))
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", MIGRATIONS + later)
    with pytest.raises(StoreError, match="no such table"):
        SQLite(path, True)
    assert contents(path.parent) == before


def test_a_file_is_not_upgraded_under_an_older_server(path, monkeypatch):
    with closing(SQLite(path, True)):
        monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*MIGRATIONS, ()))
        with pytest.raises(StoreError, match="Another Tercet server"):
            SQLite(path)


def test_a_backup_made_during_play_has_everything_told_before_it(path, tmp_path):
    with writing(path) as writer:
        told = [writer.stdout.readline().split() for _ in range(100)]
        back_up_file(path, tmp_path / "backup.db")
        assert writer.poll() is None
    with closing(connect(tmp_path / "backup.db", None)) as backup:
        assert all(backup.read(code.decode())[int(seq)] == seq for code, seq in told)


def test_a_backup_does_not_upgrade_what_it_is_to_protect(path, tmp_path, monkeypatch):
    SQLite(path, True).close()
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", (*MIGRATIONS, ()))
    before = contents(path.parent)
    back_up_file(path, tmp_path / "backup.db")
    assert contents(path.parent) == before
    assert sql(tmp_path / "backup.db", "PRAGMA user_version") == sql(path, "PRAGMA user_version")


@pytest.mark.parametrize(
    ("place", "address"),
    [
        (PureWindowsPath(r"\\school\staff\a b#1.db"), "file:////school/staff/a%20b%231.db"),
        (PureWindowsPath(r"C:\games\a.db"), "file:///C:/games/a.db"),
        (PurePosixPath("/games/why?.db"), "file:///games/why%3F.db"),
    ],
)
def test_sqlite_is_never_given_a_host_in_a_uri(place, address):
    assert uri(place) == address


def test_sqlite_takes_the_uri_of_a_windows_share(path):
    """Here //tmp/x is the same file as /tmp/x, so a folder can stand for a server."""
    fill(path)
    share = PureWindowsPath(f"/{path}")
    with closing(sqlite3.connect(f"{uri(share)}?mode=rw", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM rooms").fetchone() == (len(ROOMS),)
