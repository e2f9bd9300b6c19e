"""A "Race this deal" link holds a deal and its runs, and is read as a stranger's word."""

import json
import zlib
from base64 import b32encode

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tercet.errors import TercetError
from tercet.games import commands as c
from tercet.games.files import builtin_ids, load_game
from tercet.games.log.events import Resumed, Step
from tercet.games.log.fold import replay
from tercet.games.rules import opening
from tercet.games.ways.scored.link_format import read_link, write_link
from tercet.games.ways.scored.links import Sending, accept, describe, make_link
from tercet.games.ways.scored.moves import Hint
from tercet.games.ways.scored.runs import challenge, runs
from tests.frozen import FIXTURES, without_additions
from tests.games.playing import Room
from tests.games.records import states_of

GAMES = {id: load_game(id) for id in builtin_ids()}
SCORED = [id for id, game in GAMES.items() if game.way.traits.scored]


def play(room, pace=3.0, sets=1000, hint=False):
    """The players take sets by turns, and give up after so many. Gives every table."""
    tables = []
    if hint:
        room.do(0, Hint())
    while not room.state.ended and len(tables) < sets:
        tables.append(room.state.places)
        room.wait(pace)
        room.take(len(tables) % len(room.state.lineup))
    if not room.state.ended:
        room.everyone(c.GiveUp())
    return tables


def started(game, players=1, **options):
    dated = {"date": "2026-03-14"} if game == "daily" else {}
    return Room(game, players, **dated, **options).start(seed=7)


def link_of(room, **sending):
    return make_link(states_of(room.steps, 1), Sending(**sending), GAMES).deal


def given_up(game, **options):
    play(room := started(game, **options), sets=1)
    return link_of(room)


def racing(text):
    game, options, dealt = accept(read_link(text), GAMES)
    room = Room(game, 0)
    room.steps = [opening(game, options, more=(dealt,))]
    (room.state,) = replay(room.steps)
    room.do(None, c.Sit("Zoe", "hash", founder=True))
    room.do(None, c.Deal(dealt.order))
    return room


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *[(id, {}) for id in SCORED],
        ("sprint", {"shuffle": True, "goal": 5}),
        ("set81", {"shuffle": True, "table": 15, "penalty": "none"}),
        ("hunt", {"table": 9, "sets": 3, "penalty": "give-back"}),
    ],
)
def test_the_same_moves_give_the_same_tables(game, options):
    tables = play(first := started(game, **options), sets=6)
    second = racing(link_of(first))
    assert second.state.options == first.state.options
    assert second.state.rivals == challenge(states_of(first.steps, 1)).runs
    assert play(second, sets=6) == tables


@pytest.mark.parametrize("then", json.loads((FIXTURES / "race-links-1.json").read_bytes()))
def test_a_link_that_was_sent_opens_as_it_did(then):
    link = read_link(then["deal"])
    _, options, dealt = accept(link, GAMES)
    now = {"page": describe(link, GAMES), "options": options, "order": dealt.order}
    assert without_additions(json.loads(json.dumps(to_builtins(now))), then["is"]) == then["is"]


@pytest.mark.parametrize(("game", "players", "most"), [("set81", 1, 350), ("set243", 6, 1000)])
def test_a_link_is_short_and_has_only_letters_and_digits(game, players, most):
    play(room := started(game, players), pace=12.3)
    assert link_of(room).isalnum()
    assert len(link_of(room)) < most


@pytest.mark.parametrize(
    ("players", "how", "sending", "expected"),
    [
        (1, {}, {"seat": 0}, (0, True)),
        (1, {}, {"seat": 0, "seen": True}, (0, False)),
        (1, {"hint": True}, {"seat": 0}, (0, False)),
        (1, {"sets": 1}, {"seat": 0}, (0, False)),
        (3, {}, {"seat": 2}, (2, False)),
        (3, {}, {"seat": 9}, (None, False)),
    ],
)
def test_it_says_who_sent_it_and_whether_the_run_counted(players, how, sending, expected):
    play(room := started("set27", players), **how)
    page = describe(read_link(link_of(room, **sending)), GAMES)
    assert (page.sender, page.counts) == expected
    assert page.deal == room.view["timing"]["deal"]


@pytest.mark.parametrize(
    ("game", "players", "theirs", "ours", "seen", "winners"),
    [
        ("hunt", 1, {}, {"pace": 2}, False, ["Zoe"]),
        ("hunt", 1, {}, {"pace": 4}, False, ["Ann"]),
        ("hunt", 1, {}, {}, False, []),
        ("hunt", 1, {}, {"pace": 2, "hint": True}, False, ["Ann"]),
        ("hunt", 1, {}, {"pace": 2}, True, ["Ann"]),
        ("hunt", 1, {"hint": True}, {"sets": 0}, False, ["Ann"]),
        ("hunt", 1, {"sets": 1}, {"sets": 2}, False, ["Zoe"]),
        ("hunt", 2, {}, {"pace": 4}, False, ["Ann", "Bo"]),
        ("sprint", 2, {}, {"pace": 9}, False, ["Bo"]),
    ],
)
def test_who_won(game, players, theirs, ours, seen, winners):
    play(first := started(game, players), **theirs)
    play(second := racing(link_of(first)), **ours)
    race = runs(states_of(second.steps, 1), seen)
    assert [(race.runs + race.rivals)[place].name for place in race.winners] == winners


def test_a_time_that_a_crash_left_unknown_neither_counts_nor_wins():
    first = started("hunt")
    first.steps.append(Step(0, 0, (Resumed(interrupted=True),)))
    play(first, pace=1)
    assert not describe(read_link(link_of(first)), GAMES).counts
    play(second := racing(link_of(first)), pace=9)
    assert runs(states_of(second.steps, 1)).winners == [0]


def test_a_link_cut_anywhere_or_with_a_wrong_letter_says_so():
    text = given_up("set27")
    slips = [text[:i] + ("b" if text[i] == "r" else "r") + text[i + 1 :] for i in range(9, 99)]
    bomb = "1" + b32encode(zlib.compress(bytes(2_000_000))).decode().rstrip("=")
    deep = "1" + b32encode(zlib.compress(b"\x91" * 19_000)).decode().rstrip("=")
    for bad in *(text[:end] for end in range(len(text))), *slips, bomb, deep, text * 99:
        with pytest.raises(c.RefusalError, match="cut short"):
            read_link(f"https://tercet.example/race#deal={bad}")
    with pytest.raises(c.RefusalError, match="newer Tercet"):
        read_link(f"#deal=2{text[1:]}")


def test_a_link_survives_a_mail_program():
    text = given_up("set27")
    pasted = f"<https://tercet.example/?page=/race#deal={text[:40]}\r\n> {text[40:].upper()}>."
    assert read_link(pasted) == read_link(text)


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("set27", {"order": (0,) * 27}),
        ("set27", {"order": tuple(range(1, 28))}),
        ("set27", {"order": (0, 1, 2)}),
        ("set27", {"options": {"table": 999}}),
        ("set27", {"options": {"goal": 5}}),
        ("set27", {"game": "trios"}),
        ("set27", {"game": "../set27"}),
        ("set27", {"deck": 1}),
        ("set27", {"runs": ()}),
        ("set27", {"sender": 1}),
        ("set27", {"at": -1}),
        ("hunt", {"order": tuple(range(12))}),
        ("daily", {"options": {"date": "2026-03-15"}}),
        ("daily", {"options": {}}),
    ],
)
def test_a_made_up_link_opens_no_room(game, change):
    with pytest.raises(TercetError):
        accept(read_link(write_link(replace(read_link(given_up(game)), **change))), GAMES)


def test_a_name_in_a_link_is_cleaned_as_a_typed_one_is():
    link = read_link(given_up("set27"))

    def shown(name):
        return describe(replace(link, runs=(replace(link.runs[0], name=name),)), GAMES).runs[0].name

    assert (shown("A\u202en\x00n"), shown("x" * 24 + " 2")) == ("Ann", "x" * 24 + " 2")
    with pytest.raises(c.RefusalError):
        shown("x" * 30)


def test_a_designers_game_is_raced_only_where_it_is_offered():
    own = replace(GAMES["set27"], id="fruit")
    play(room := started(own), sets=1)
    made = make_link(states_of(room.steps, 1), Sending(), {"fruit": own})
    assert not made.portable
    assert accept(read_link(made.deal), {"fruit": replace(own, title="Fruit")})[2].runs
    for games in GAMES, {"fruit": GAMES["set81"]}:
        with pytest.raises(c.RefusalError, match="needs the game “fruit”"):
            accept(read_link(made.deal), games)
    with pytest.raises(c.RefusalError, match="needs the game “fruit”"):
        link_of(room)
