"""`tercet store`, on both kinds of store, beside a server that is running."""

import json
import time
from contextlib import closing, redirect_stdout
from pathlib import Path

import psycopg
import pytest

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.files import load_game
from tercet.games.files.play import default_options
from tercet.games.log import fold
from tercet.games.log.fold import replay
from tercet.games.log.records import read_steps, write_step
from tercet.games.rules import advance, opening
from tercet.games.ways.scored.moves import More
from tercet.store.database import StoredRoom
from tercet.store.location import connect
from tests.games.records import record

DAY = 86_400
NAME = "Zoë\x1b[2J 李"


def played(*claims):
    """A room's steps: a race for each number, stopped after that many claims."""
    game = load_game("set27")
    steps = [opening(game, default_options(game), "hash-of-host")]
    (table,) = replay(steps)

    def do(seat, command):
        nonlocal table
        step, table = advance(table, seat, command, len(steps), at=1_800_000_000)
        steps.append(step)

    do(None, c.Sit(NAME, "hash-of-token"))
    for number, most in enumerate(claims):
        do(None, c.Deal(game.way.deal(game, table.options, Dice(number))))
        for _ in range(most):
            if not table.ended:
                do(0, c.Claim(table.claims()[0]) if table.claims() else More())
    return [write_step(step) for step in steps]


@pytest.fixture
def rooms():
    now = int(time.time())
    return [
        StoredRoom("11111111", 3, now - 40 * DAY, played(99)),
        StoredRoom("22222222", 1, now, played(99, 2)),
        StoredRoom("33333333", 1, now - 31 * DAY, played()),
    ]


@pytest.fixture
def server(place, rooms):
    with closing(connect(**place, serving=True)) as database:
        database.put(rooms)
        yield database


@pytest.fixture
def run(tercet, place, server):
    option = next((f"--{name}", value) for name, value in place.items() if value)
    return lambda *arguments: tercet("store", *arguments, *option)


@pytest.fixture
def file(path, rooms):
    with closing(connect(path, None, serving=True)) as database:
        database.put(rooms)
    return path


def stored(data=None, database=None):
    with closing(connect(data, database)) as store:
        return list(store.rooms())


@pytest.mark.parametrize(("since", "state"), [(60, "playing"), (DAY, "idle")])
def test_list_shows_each_game_of_each_room(run, monkeypatch, since, state):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000 + since)
    result = run("list")
    rows = [line.split() for line in result.out.splitlines()[1:]]
    assert [row[:2] + row[4:6] for row in rows] == [
        ["11111111", "1", "over", "set27"],
        ["22222222", "1", "over", "set27"],
        ["22222222", "2", state, "set27"],
    ]
    assert "李" in result.out
    assert "\x1b" not in result.out
    assert run("list", "3333 3333").out == "No game has been played yet.\n"


def test_export_gives_records_and_nothing_hidden(run, rooms):
    result = run("export", "2222-2222")
    over, playing = map(json.loads, result.out.splitlines())
    about = {"room": "22222222", "number": 1, "started": 1_800_000_000}
    assert over == about | record(read_steps(rooms[1].steps), 1)
    assert over["events"]
    assert playing["phase"] == "playing"
    assert "events" not in playing
    assert "hash-of" not in result.out


def test_export_writes_only_a_new_file_and_only_if_it_can(run, tmp_path):
    assert run("export", "-o", "games.jsonl").status == 0
    for arguments, message in [
        (("11111111", "-o", "games.jsonl"), "file exists"),
        (("-o", "missing/games.jsonl"), "no such file"),
        (("99999999", "-o", "none.jsonl"), "no room “99999999”"),
    ]:
        result = run("export", *arguments)
        assert result.status == 2
        assert message in result.err
    assert (tmp_path / "games.jsonl").read_text() == run("export").out
    assert (tmp_path / "games.jsonl").stat().st_mode & 0o077 == 0
    assert not (tmp_path / "none.jsonl").exists()


def test_an_export_sent_to_a_full_disk_gets_one_sentence(tercet, file):
    with Path("/dev/full").open("w") as full, redirect_stdout(full):
        result = tercet("store", "export", "--data", file)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "no space left" in result.err


def test_an_unreadable_room_is_named_and_does_not_hold_back_the_rest(run, server, tmp_path):
    server.put([StoredRoom("44444444", 1, 0, [b"{"]), StoredRoom("55555555", 1, 0, played(1))])
    result = run("export", "-o", "games.jsonl")
    assert result.status == 2
    assert "44444444" in result.err
    assert len((tmp_path / "games.jsonl").read_text().splitlines()) == 4


def test_a_backup_is_one_private_file_that_can_be_served(run, rooms, tmp_path):
    backup = tmp_path / "backups" / "monday.db"
    assert "no such file" in run("backup", backup).err
    backup.parent.mkdir()
    assert run("backup", backup).status == 0
    assert "already exists" in run("backup", backup).err
    assert stored(backup) == rooms
    assert list(backup.parent.iterdir()) == [backup]
    assert backup.stat().st_mode & 0o077 == 0
    with closing(connect(backup, None, serving=True)) as restored:
        assert restored.take("11111111").epoch == 4


def test_prune_says_what_it_would_remove_and_removes_it_when_told(run, place, rooms):
    said = run("prune", "--older-than", 30).out
    assert "11111111 33333333\nNothing was removed" in said
    assert run("prune", "--older-than", 0, "--yes").status == 2
    assert stored(**place) == rooms
    assert "  11111111\nRemoved 1 room." in run("prune", "--older-than", 35, "--yes").out
    assert stored(**place) == rooms[1:]


@pytest.mark.parametrize("words", ["list", "export", "backup b.db", "prune --older-than 1"])
def test_no_command_makes_a_store_where_there_was_none(tercet, place, words, tmp_path, monkeypatch):
    for name, value in place.items():
        monkeypatch.setenv(f"TERCET_{name.upper()}", str(value or ""))
    result = tercet("store", *words.split())
    assert result.status == 2
    assert "no stored games" in result.err
    assert list(tmp_path.iterdir()) == []


def test_an_option_outranks_both_variables(tercet, file, monkeypatch):
    monkeypatch.setenv("TERCET_DATABASE", "not a database")
    assert "11111111" in tercet("store", "list", "--data", file).out


def test_copy_needs_a_database(tercet, file):
    assert "--database URL" in tercet("store", "copy", "--data", file).err


@pytest.mark.cluster
class TestCopy:
    @pytest.fixture
    def copy(self, tercet, file, url):
        return lambda: tercet("store", "copy", "--data", file, "--database", url)

    def test_it_is_exact_and_may_be_run_again_after_play_has_moved_on(self, copy, url, rooms):
        steps = sum(len(room.steps) for room in rooms)
        assert f"Copied 3 rooms ({steps} steps)" in copy().out
        assert stored(database=url) == rooms
        with closing(connect(None, url)) as database:
            assert database.append([("11111111", 3, len(rooms[0].steps), b"later")]) == []
        assert copy().status == 0
        assert stored(database=url)[0].steps == [*rooms[0].steps, b"later"]

    def test_it_copies_nothing_if_a_code_means_another_room(self, copy, url):
        with closing(connect(None, url, serving=True)) as database:
            database.create("33333333", b"theirs")
        assert "different room 33333333" in copy().err
        assert [room.steps for room in stored(database=url)] == [[b"theirs"]]

    def test_it_refuses_a_file_that_is_being_served(self, copy, file):
        with closing(connect(file, None, serving=True)):
            assert "Stop it" in copy().err

    def test_it_notices_a_step_that_went_missing(self, copy, url):
        connect(None, url, serving=True).close()
        with psycopg.connect(url) as database:
            database.execute(
                """CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN RETURN NULL; END';
                CREATE TRIGGER lossy BEFORE INSERT ON tercet.steps
                    FOR EACH ROW WHEN (NEW.seq = 1) EXECUTE FUNCTION lose()"""
            )
        result = copy()
        assert result.status == 2
        assert "did not read back" in result.err


def test_an_export_replays_each_step_once(tercet, path, monkeypatch):
    steps = played(*[99] * 12)
    with closing(connect(path, None, serving=True)) as database:
        database.put([StoredRoom("1", 1, 0, steps)])
    made, real = [], fold.stamp
    monkeypatch.setattr(fold, "stamp", lambda *given: made.append(1) or real(*given))
    assert len(tercet("store", "export", "--data", path).out.splitlines()) == 12
    assert len(made) == len(steps)
