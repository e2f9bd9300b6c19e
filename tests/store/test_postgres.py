"""Several servers on one database, which may restart, stall or lose a reply."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from types import SimpleNamespace

import psycopg
import pytest

from tercet.store import FencedError, StoreError, UnsureError
from tercet.store.database import StoredRoom
from tercet.store.location import connect, open_store
from tercet.store.postgres_schema import MIGRATIONS, prepare
from tercet.store.worker import Worker
from tests.harness.postgres import PASSWORD

cluster = pytest.mark.cluster


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


async def until_waiting(url, event):
    """Return once one of our connections is held up inside the database."""
    query = f"SELECT 1 FROM pg_stat_activity WHERE wait_event_type = '{event}' AND datid > 0"
    for _ in range(500):
        if await asyncio.to_thread(sql, url, query):
            return
    pytest.fail(f"Nothing waited for a {event}.")


async def taken_at_last(store):
    for _ in range(20):
        with suppress(StoreError):
            return await store.take("1")
    return pytest.fail("The store never recovered.")


def slow_inserts(url):
    """Hold each append up after it has checked its epoch, until `pg_advisory_unlock_all`."""
    gate = psycopg.connect(url, autocommit=True)
    gate.execute("""
        CREATE FUNCTION tercet.pause() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            WHILE NOT pg_try_advisory_xact_lock(1) LOOP PERFORM pg_sleep(0.01); END LOOP;
            RETURN NEW;
        END $$;
        CREATE TRIGGER pause BEFORE INSERT ON tercet.steps
            FOR EACH ROW EXECUTE FUNCTION tercet.pause();
        SELECT pg_advisory_lock(1)""")
    return gate


@asynccontextmanager
async def relayed(postgres):
    """A relay to the database that can keep back the end of a request, or lose a reply."""
    relay = SimpleNamespace(keep_back=0, lose_reply=False, sent=asyncio.Event())

    async def pipe(reader, writer, request):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                if request:
                    writer.write(data[: len(data) - relay.keep_back])
                    relay.sent.set()
                elif not relay.lose_reply:
                    writer.write(data)

    async def connect_through(reader, writer):
        back, forth = await asyncio.open_connection("127.0.0.1", postgres.port)
        await asyncio.gather(pipe(reader, forth, True), pipe(back, writer, False))

    with closing(await asyncio.start_server(connect_through, "127.0.0.1", 0)) as server:
        port = server.sockets[0].getsockname()[1]
        relay.url = postgres.url().replace(f":{postgres.port}/", f":{port}/")
        yield relay


@cluster
def test_servers_that_start_together_make_and_upgrade_the_tables_once(url):
    def start_together(migrations):
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda _: prepare(url, True, migrations), range(6)))

    later = ("SELECT pg_sleep(0.1); INSERT INTO tercet.probes VALUES (7)",)
    start_together(MIGRATIONS)
    sql(url, "INSERT INTO tercet.rooms (code) VALUES ('kept')")
    start_together(MIGRATIONS + later)
    assert sql(url, "SELECT count FROM tercet.probes ORDER BY 1") == [(0,), (7,)]
    assert sql(url, "SELECT code FROM tercet.rooms") == [("kept",)]
    with pytest.raises(StoreError, match="newer release"):
        connect(None, url, serving=True)


@cluster
def test_an_upgrade_that_fails_changes_nothing(url):
    connect(None, url, serving=True).close()
    later = ("DROP TABLE tercet.steps; DROP TABLE missing",)
    with pytest.raises(StoreError, match="does not exist"):
        prepare(url, True, MIGRATIONS + later)
    with closing(connect(None, url)) as database:
        assert database.create("1", b"first")


@cluster
async def test_take_waits_for_an_append_under_way_and_returns_its_step(url, opened):
    old, new = await opened(database=url), await opened(database=url)
    await old.create("1", b"first")
    with slow_inserts(url):
        append = asyncio.create_task(old.append("1", 0, 1, b"in flight"))
        await until_waiting(url, "Timeout")
        take = asyncio.create_task(new.take("1"))
        await until_waiting(url, "Lock")
    await append
    assert (await take).steps == [b"first", b"in flight"]


@cluster
async def test_an_append_that_waited_for_a_take_is_fenced(url, opened):
    # Were this default obeyed, the append would fail with its whole batch instead.
    old = await opened(database=f"{url}?options=-cdefault_transaction_isolation%3Dserializable")
    await old.create("1", b"first")
    with psycopg.connect(url) as taker:
        taker.execute("UPDATE tercet.rooms SET epoch = epoch + 1")
        append = asyncio.create_task(old.append("1", 0, 1, b"stale"))
        await until_waiting(url, "Lock")
    with pytest.raises(FencedError):
        await append
    assert await old.read("1") == [b"first"]


@cluster
async def test_pruning_spares_a_room_whose_append_is_under_way(url, opened):
    store = await opened(database=url)
    with closing(connect(None, url)) as database:
        database.put([StoredRoom("1", 0, 0, [b"first"])])
        with slow_inserts(url):
            append = asyncio.create_task(store.append("1", 0, 1, b"in flight"))
            await until_waiting(url, "Timeout")
            prune = asyncio.create_task(asyncio.to_thread(database.remove, ["1"], 1000))
            await until_waiting(url, "Lock")
        assert await asyncio.gather(append, prune) == [None, 0]


@cluster
async def test_servers_that_fight_over_rooms_leave_one_history_each(url, opened):
    servers = [await opened(database=url) for _ in range(3)]
    told = {code: {0: b"first"} for code in "abcd"}
    fenced = []

    async def fight(name, store, code):
        for _ in range(25):
            log = await store.take(code)
            try:
                for seq in range(len(log.steps), len(log.steps) + 3):
                    step = f"{name} {log.epoch} {seq}".encode()
                    await store.append(code, log.epoch, seq, step)
                    assert told[code].setdefault(seq, step) is step
            except FencedError as error:
                fenced.append(error)

    for code in told:
        await servers[0].create(code, b"first")
    await asyncio.gather(*(fight(*server, code) for server in enumerate(servers) for code in told))
    assert fenced
    for code, steps in told.items():
        assert len(steps) > 3
        assert dict(enumerate(await servers[0].read(code))) == steps


@cluster
@pytest.mark.parametrize("unsent", [1, 5])  # Five bytes is the extended protocol's Sync.
async def test_a_server_that_freezes_while_sending_blocks_nobody(postgres, url, opened, unsent):
    async with relayed(postgres) as relay:
        frozen, other = await opened(database=relay.url), await opened(database=url)
        await frozen.create("1", b"first")
        relay.keep_back = unsent
        relay.sent.clear()
        append = asyncio.create_task(frozen.append("1", 0, 1, b"stuck"))
        await relay.sent.wait()
        assert (await other.take("1")).steps == [b"first"]
        sql(
            url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datid > 0 "
            "AND application_name = 'tercet'",
        )
        with pytest.raises(UnsureError):
            await append
        await frozen.close()


@cluster
async def test_a_lost_reply_is_in_doubt_and_taking_the_room_settles_it(postgres, url):
    async with relayed(postgres) as relay:
        store = Worker(await asyncio.to_thread(connect, None, relay.url, True), timeout=1)
        await store.create("1", b"first")
        relay.lose_reply = True
        with pytest.raises(UnsureError):
            await store.append("1", 0, 1, b"stored unheard")
        relay.lose_reply = False  # That reply never comes, so the store must hang up by itself.
        assert (await taken_at_last(store)).steps == [b"first", b"stored unheard"]
        await store.close()


@cluster
def test_settling_a_doubt_never_returns_a_newer_owner_s_step(url):
    with closing(connect(None, url, serving=True)) as slow, closing(connect(None, url)) as other:
        slow.create("1", b"first")
        write = slow._connection.write

        def overtaken(*arguments):
            rows = write(*arguments)
            other.append([("1", other.take("1").epoch, 1, b"theirs")])
            return rows

        slow._connection.write = overtaken
        with pytest.raises(FencedError):
            slow.take("1", 0)


@cluster
async def test_a_database_that_is_down_refuses_surely_and_is_found_again(postgres, url, opened):
    store, idle = await opened(database=url), await opened(database=url)
    await store.create("1", b"first")
    assert await idle.healthy()
    postgres.stop(crash=True)
    try:
        with pytest.raises(StoreError) as refusal:
            await store.append("1", 0, 1, b"unsaved")
        assert refusal.type is StoreError
        assert not await store.healthy()
    finally:
        postgres.start()
    await idle.append("1", 0, 1, b"saved")
    assert await store.read("1") == [b"first", b"saved"]


@cluster
async def test_a_stalled_database_holds_no_call_for_long(postgres, url):
    database = connect(None, url, serving=True)
    database.create("1", b"first")
    store = Worker(database, timeout=0.3)
    with postgres.frozen():
        with pytest.raises(UnsureError):
            await store.append("1", 0, 1, b"perhaps")
        assert not await store.healthy()
    log = await taken_at_last(store)
    assert log.steps in ([b"first"], [b"first", b"perhaps"])
    await store.close()
    with closing(connect(None, url)) as other:
        assert other.read("1") == log.steps


@cluster
async def test_a_write_that_the_database_refuses_is_not_in_doubt(url, opened):
    store = await opened(database=url)
    await store.create("1", b"first")
    sql(url, "ALTER TABLE tercet.steps ADD CONSTRAINT no_room CHECK (seq = 0)")
    with pytest.raises(StoreError, match="no_room") as refusal:
        await store.append("1", 0, 1, b"hidden")
    assert refusal.type is StoreError
    assert b"hidden".hex() not in str(refusal.value)
    sql(url, "ALTER TABLE tercet.steps DROP CONSTRAINT no_room")
    await store.append("1", 0, 1, b"saved")


@cluster
@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("/postgres", "/missing", "does not exist"),
        (PASSWORD, f"not-{PASSWORD}", "authentication failed"),
    ],
)
async def test_a_failed_connection_says_why_without_the_password(url, right, wrong, message):
    with pytest.raises(StoreError, match=message) as refusal:
        await open_store(database=url.replace(right, wrong))
    assert PASSWORD not in str(refusal.value)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:p@secret@127.0.0.1/db",
        "postgresql://me:secret/1@127.0.0.1/db",
        "postgresql://me:secret%zz@127.0.0.1/db",
        "postgresql://me:secret%ff@127.0.0.1/db",
        "postgresql://me:secret",
        "postgresql://127.0.0.1/db?password=a&secret",
        "mysql://me:secret@127.0.0.1/db",
        "secret.db",
    ],
)
async def test_a_mistyped_url_is_refused_without_being_repeated(url):
    with pytest.raises(StoreError, match="Write the database as") as refusal:
        await open_store(database=url)
    assert "secret" not in str(refusal.value)
    assert refusal.value.__context__ is None


def test_without_psycopg_the_message_names_the_extra(tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError")  # Found before the real one.
    command = [sys.executable, "-m", "tercet", "store", "list", "--database", "postgresql:///x"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=60)
    assert ran.returncode == 2
    assert "“postgres” extra" in ran.stderr


@cluster
async def test_retries_while_a_standby_is_missing_leave_no_backends_behind(url):
    def require_standby(name):
        sql(url, f"ALTER SYSTEM SET synchronous_standby_names = '{name}'")
        sql(url, "SELECT pg_reload_conf()")

    store = Worker(connect(None, url, serving=True), timeout=0.25)
    await store.create("1", b"first")
    stuck = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    require_standby("missing")
    try:
        seen = set()
        for attempt in range(100):  # The setting takes a moment to reach every process.
            with suppress(StoreError):
                await store.create(f"room {attempt}", b"first")
            seen.update(sql(url, stuck))
            if len(seen) == 5:
                break
        assert (len(seen), len(sql(url, stuck)) <= 2) == (5, True)
    finally:
        require_standby("")
    assert (await taken_at_last(store)).steps == [b"first"]
    await store.close()
