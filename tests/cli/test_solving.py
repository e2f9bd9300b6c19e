"""`tercet check`, `solve` and `odds`."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tercet.games.files import builtin_ids

CODES = "1DSR 2OTG 1DSG\n3SOP 1DSP\n"
GAME_FILE = """
title = "Weather"
[[features]]
name = "sky"
draw = "word"
values = ["sun", "light rain", "snow"]
[[features]]
name = "day"
draw = "word"
values = ["Monday", "Tuesday", "Friday"]
"""


@pytest.fixture
def terminal(capsys, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda _: True, raising=False)


def test_check_explains_a_trio(tercet):
    result = tercet("check", 1, 4, 7)
    assert result.status == 0
    assert result.out.startswith("A trio.\n\n  Card 1: 1 circle, plain frame\n")
    assert "  yes  Shape is all the same: circle.\n" in result.out


def test_check_exits_with_one_when_cards_do_not_match(tercet):
    result = tercet("check", "1 red oval", "2 red ovals", "3 green ovals")
    assert result.status == 1
    assert result.out.startswith("Not a set.")
    assert "  no   Colour has two alike and one not: red, red and green.\n" in result.out


def test_check_shows_the_pairs_of_an_ultra_set(tercet):
    result = tercet("check", "--game", "ultra", "0000", "0010", "0001", "0021")
    assert result.status == 0
    assert re.search(r"First pair: +1 red solid diamond\n +1 red striped diamond", result.out)


def test_check_answers_programs(tercet):
    answer = json.loads(tercet("check", "--json", 1, 2, 4).out)
    assert (answer["game"], answer["cards"], answer["holds"]) == (
        "trios",
        ["000", "012", "101"],
        False,
    )
    assert [check["result"] for check in answer["checks"]] == ["mixed", "mixed", "different"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_reads_a_file_or_standard_input(tercet, monkeypatch, encoding):
    data = CODES.replace("\n", "\r\n").encode(encoding)
    Path("my cards.txt").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert tercet("solve", "my cards.txt").out == tercet("solve", "-").out == "1 2 4\n1 3 5\n"


def test_solve_reads_arguments(tercet):
    assert tercet("solve", *CODES.split()).out == tercet("solve", CODES).out == "1 2 4\n1 3 5\n"


def test_finding_nothing_is_no_error(tercet):
    result = tercet("solve", 1, 2, 4)
    assert (result.status, result.out) == (0, "no sets\n")


def test_solve_says_aside_that_it_skipped_a_title(tercet):
    result = tercet("solve", "Monday's puzzle\n" + CODES)
    assert (result.out, result.err) == ("1 2 4\n1 3 5\n", "Took line 1 for a title.\n")


def test_solve_answers_programs(tercet):
    assert json.loads(tercet("solve", "--json", "000", "001", "002").out) == {
        "game": "set27",
        "cards": ["000", "001", "002"],
        "labels": ["1 red diamond", "1 green diamond", "1 purple diamond"],
        "sets": [[1, 2, 3]],
    }


def test_solve_knows_the_variants(tercet):
    assert tercet("solve", "--game", "ultra", "0000 0010 0001 0021").out == "1 2 3 4\n"
    chain = tercet("solve", "--game", "chain", "--last", "0000 0001 0002", "1111 2222 0120")
    assert chain.out == "1 2 4\n"


def test_a_game_file_can_be_checked_solved_and_studied(tercet):
    Path("weather.toml").write_text(GAME_FILE)
    cards = ["--game", "weather.toml", "sun Monday", "tuesday, light rain", "Friday snow"]
    assert tercet("check", *cards).status == 0
    assert tercet("solve", *cards).out == "1 2 3\n"
    odds = json.loads(tercet("odds", "weather.toml", "--games", 50, "--json").out)
    assert (odds["sets_in_first_deal"], odds["cards_left"]) == ({"12": 1}, {"0": 1})


def test_a_terminal_is_shown_the_cards_and_the_reasons(tercet, terminal):
    out = tercet("solve", CODES).out
    assert "\x1b[" in out
    assert "◍ ◍" in out
    assert "Colour is all different: red, green and purple." in out
    assert "2 sets among 5 cards." in out


def test_no_color_is_honoured(tercet, terminal, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in tercet("check", 1, 4, 7).out


def test_odds_say_which_figures_are_exact(tercet, terminal):
    out = re.sub(r"\x1b\[\d+m", "", tercet("odds", "set27", "--games", 500, "--seed", 3).out)
    assert "Sets in the first deal (exact; mean 8.8)" in out
    assert re.search(r"Cards left at the end \(simulated; .*\n +0  █+.* \d+\.?\d*% +\[", out)
    assert "Largest table" not in out
    assert "500 games by the fast kernel, seed 3." in out


def test_odds_compare_two_races_side_by_side(tercet):
    asked = "odds set27 --players 8,24 --option penalty=none --versus even=true --games 30 --seed 1"
    out = tercet(*asked.split()).out
    assert re.search(r"penalty=none even=false +penalty=none even=true\n", out)
    assert re.search(r"Player 2, 24 seconds a set\n +Games won( +[\d.]+% \[.*?\]){2}\n", out)
    odds = json.loads(tercet(*asked.split(), "--json").out)
    assert odds["players"][1]["sets"] < odds["versus"]["players"][1]["sets"]


@pytest.mark.parametrize(
    ("slip", "advice"),
    [("--players=a,b", "like 8,24"), ("--option=even", "NAME=VALUE"), ("--versus=evn=on", "even")],
)
def test_odds_say_how_to_mend_a_slip_in_the_players_or_options(tercet, slip, advice):
    assert advice in tercet("odds", "set27", slip).err


def test_odds_answer_programs_and_repeat_with_their_seed(tercet):
    odds = json.loads(tercet("odds", "set81", "--games", 500, "--table", 9, "--json").out)
    again = tercet("odds", "set81", "--games", 500, "--table", 9, "--json", "--seed", odds["seed"])
    assert json.loads(again.out) == odds
    assert odds["table"] == 9
    for name in ("cards_left", "sets_in_first_deal"):
        assert sum(odds[name].values()) == pytest.approx(1)
        assert all(a <= odds[name][n] <= b for n, (a, b) in odds["intervals"][name].items())


@pytest.mark.parametrize("game", ["set81", "hunt"])
def test_the_base_install_mentions_the_extra(tercet, monkeypatch, game):
    monkeypatch.setitem(sys.modules, "tercet.odds.kernel", None)
    result = tercet("odds", game, "--games", 5)
    assert "by the real rules" in result.out
    assert "tercet[odds]" in result.err


def test_ctrl_c_stops_cleanly(tercet, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("tercet.odds.counts.Counts.add", interrupt)
    result = tercet("odds", "set81", "--games", 10**9, "--json")
    assert (result.status, result.out) == (130, "")
    assert result.err.startswith("Stopped.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check 1 4", "exactly three cards, not 2"),
        ("check 1 4 4", "named twice"),
        ("check --game ultra 0000 1111 2222", "exactly four"),
        ("check --game trois 1 4 7", "Did you mean “trios”?"),
        ("check trios 1 4 7", "--game trios"),
        ("solve set81 0000 1111 2222", "--game set81"),
        ("solve trios", "--game trios"),
        ("solve missing.txt", "There is no file"),
        ("solve my cards.txt", "one file at a time"),
        ("solve .", "is a folder"),
        ("solve --last 0000,0001,0002 1111 2222", "plays no part"),
        ("solve --game chain --last 0000,0001,0002 0000 2222", "named twice"),
        ("odds trios --table 12", "larger than the deck"),
    ],
)
def test_bad_input_gets_one_sentence(tercet, arguments, cause):
    result = tercet(*arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


def test_a_reader_that_has_gone_is_not_told_that_a_set_is_none():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "tercet", "check", "1", "4", "7"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("command", ["print", "worksheet", "odds", "design export", "check"])
def test_help_names_the_built_in_games(tercet, command):
    assert set(builtin_ids()) <= set(re.findall(r"\w+", tercet(*command.split(), "--help").out))


def test_a_piped_answer_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tercet", "solve", "-"]
    result = subprocess.run(command, input=CODES, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "msgspec" in loaded
    assert not loaded & {"rich", "numpy", "numba", "aiohttp", "typst"}


def test_the_odds_of_a_timed_sprint_name_no_goal(tercet):
    asked = "odds", "sprint", "--games", 50, "--option", "seconds=60"
    assert "the highest score after 60 seconds wins" in tercet(*asked).out
    assert json.loads(tercet(*asked, "--json").out)["sets_taken"] == {}
