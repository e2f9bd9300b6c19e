"""What a teacher's changes do to a class: to its pupils' screens, its figures and its store."""

import asyncio
import csv
import io
from copy import copy

import pytest
from msgspec.structs import replace

from tercet.cards.picture import Picture
from tercet.games.files import load_game
from tercet.server.requests import SERVER
from tests.server.conftest import GAMES
from tests.server.school import Lesson

PICTURE = 100_000
PICTURED = replace(load_game("trios"), id="pictured", back=Picture(bytes(PICTURE), b""))
TRIO = {
    "cards": ["000", "012", "021"],
    "checks": {"count": "same", "shape": "different", "frame": "different"},
}
NO_TRIO = {  # It fails on count and shape. Count is said rightly, and frame wrongly.
    "cards": ["000", "012", "101"],
    "checks": {"count": "mixed", "shape": "same", "frame": "same"},
}


@pytest.fixture
def lesson(site):
    return Lesson(site)


async def sheet(lesson):
    return list(csv.DictReader(io.StringIO((await lesson.get("/results.csv")).decode("utf-8-sig"))))


async def stored(store, *codes):
    return sum([len(step) for code in codes for step in await store.read(code)])


@pytest.mark.parametrize("removed", [False, True])
async def test_a_moved_pupil_s_points_still_count_at_her_old_table(lesson, removed):
    await lesson.open("set81", pupils=4, group_size=2)
    other = (await lesson.say("start"))["groups"][1]["room"]
    ann, bo, *_ = await lesson.everyone()
    await ann.claim()
    await ann.claim()
    await bo.sees(lambda view: view["players"][0]["score"] == 2)
    await bo.claim()
    await lesson.say("move", pupil=0, room=other)
    assert [(await lesson.seat(token))["points"] for token in lesson.tokens] == [2, 0, 0, 0]
    await lesson.say("rename", pupil=0, name="Ann")
    if removed:
        await lesson.say("remove", pupil=0)
    await lesson.say("end")
    await bo.sees(lambda view: view["phase"] == "over")
    assert bo.view["winners"] == [1 if removed else 0]
    assert [player["name"] for player in bo.view["players"]] == ["Ann", "P1"]


async def test_a_pupil_who_is_moved_back_has_her_seat_and_points_again(lesson):
    await lesson.open("set81", pupils=2)
    await lesson.say("start")
    ann, _ = await lesson.everyone()
    await ann.claim()
    await lesson.say("move", pupil=0)
    await lesson.say("move", pupil=0, room=ann.room)
    back = await lesson.connect(lesson.tokens[0])
    await back.claim()
    assert (await lesson.seat(lesson.tokens[0]))["points"] == 0  # This table shows them all.
    assert (back.seat, back.scores, back.view["lineup"]) == (0, [2, 0], [0, 1])
    assert [(row["Group"], row["Pupil"], row["Score"]) for row in await sheet(lesson)] == [
        ("1", "", ""),
        ("1", "P0", "2"),
        ("1", "P1", "0"),
    ]


async def test_new_groups_do_not_show_the_old_ones_results(lesson):
    await lesson.open(pupils=2, group_size=1)
    await lesson.say("start")
    await (await lesson.connect(lesson.tokens[0])).claim()
    await lesson.say("end")
    before = await lesson.get("/results")
    await lesson.say("remove", pupil=0)
    await lesson.admit(name="New")
    assert [(g["phase"], g["found"]) for g in (await lesson.get())["groups"]] == [
        ("lobby", 0),
        ("over", 0),
    ]
    assert {g["phase"] for g in (await lesson.say("reshuffle"))["groups"]} == {"lobby"}
    [then], [now] = before["rounds"], (await lesson.get("/results"))["rounds"]
    assert [(g["players"], g["found"]) for g in now["groups"]] == [(["P0"], 1), (["P1"], 0)]
    assert [g["removed"] for g in then["groups"] + now["groups"]] == [[], [], [0], []]


@pytest.mark.parametrize("judge", ["group", "screen"])
async def test_a_circle_s_mistakes_are_the_same_whoever_judges(lesson, judge):
    await lesson.open("trios", pupils=2, options={"judge": judge})
    await lesson.say("start")
    ann, _ = await lesson.everyone()
    assert (await ann.send("propose", **NO_TRIO))["type"] == "done"
    [row] = await sheet(lesson)
    columns = ("Mistakes", "Mistakes: count", "Mistakes: shape", "Mistakes: frame")
    assert [row[column] for column in columns] == ["1"] * 4


@pytest.mark.parametrize(("pupils", "row"), [(1, ("P0", "")), (3, ("P0, P1, P2", "1"))])
async def test_in_a_circle_no_figure_is_one_pupil_s(lesson, pupils, row):
    await lesson.open("trios", pupils=pupils, group_size=1)
    await lesson.say("start")
    ann = await lesson.connect(lesson.tokens[0])
    await ann.send("propose", **NO_TRIO)
    assert (await ann.send("propose", **TRIO))["type"] == "done"
    assert [(each["Players"], each["Mistakes"]) for each in await sheet(lesson)] == [row]
    seen, [round] = await lesson.get(), (await lesson.get("/results"))["rounds"]
    assert {(g["found"], g["total"], g["progress"]) for g in seen["groups"]} == {(0, None, 0)}
    assert round["groups"] == []
    assert bool(seen["missed"]) == bool(round["missed"]) == (pupils > 1)


async def test_a_class_restored_without_a_group_goes_on(lesson, make_site, store):
    await lesson.open(pupils=4, group_size=2)
    lost, _kept = (group["room"] for group in (await lesson.say("start"))["groups"])
    await (await lesson.connect(lesson.tokens[2])).claim()
    await lesson.say("end")
    await store.delete([lost])
    Lesson.__init__(lesson, await make_site())
    assert await lesson.names() == [["P0", "P1"], ["P2", "P3"]]
    [round] = (await lesson.get("/results"))["rounds"]
    assert [(group["number"], group["found"]) for group in round["groups"]] == [(2, 1)]
    await lesson.say("start")
    assert (await (await lesson.connect(lesson.tokens[0])).claim())["type"] == "done"


@pytest.mark.parametrize("servers", [1, 2])
@pytest.mark.parametrize(
    ("first", "second", "wanted"),
    [
        ({"type": "pause"}, {"type": "pause", "on": False}, ("playing", False)),
        ({"type": "pause"}, {"type": "end"}, ("over", False)),
        ({"type": "move", "pupil": 0}, {"type": "remove", "pupil": 0}, ("playing", False)),
    ],
)
async def test_a_command_given_while_another_is_being_stored_reaches_every_group(
    lesson, make_site, store, servers, first, second, wanted
):
    store.shared = servers > 1
    await lesson.open(pupils=4, group_size=2)
    await lesson.say("start")
    there = copy(lesson)
    if servers > 1:
        Lesson.__init__(there, await make_site())
    appends, next_command = iter(range(100)), []

    async def meddle(append):
        if next(appends) == 1:  # The plan is stored, and the first group's step is not yet.
            next_command.append(asyncio.create_task(there.say(**second)))
            await asyncio.wait(next_command, timeout=0.2)
        await append()

    store.meddle = meddle
    await lesson.say(**first)
    await next_command[0]
    groups = (await lesson.get())["groups"]
    assert [(group["phase"], group["paused"]) for group in groups] == [wanted] * 2
    seated = [
        player.name
        for log in await (await lesson.http.app[SERVER].classes.find(lesson.code)).logs()
        for player in log.state.players
        if not player.gone
    ]
    assert seated == [pupil["name"] for group in groups for pupil in group["players"]]


async def test_a_round_that_is_ended_as_it_starts_is_over_in_every_group(lesson, store):
    await lesson.open(pupils=4, group_size=2)
    ending = []

    async def meddle(append):
        if not ending:
            ending.append(asyncio.create_task(lesson.say("end")))
        await append()

    store.meddle = meddle
    await lesson.say("start")
    assert [group["phase"] for group in (await ending[0])["groups"]] == ["over"] * 2


async def test_a_command_about_a_turn_or_round_that_has_passed_does_nothing(lesson):
    await lesson.open("trios", pupils=3)
    await lesson.say("start", round=0)
    cy = await lesson.connect(lesson.tokens[2])
    [group] = (await lesson.get())["groups"]
    for status in (200, 409):
        await lesson.say("skip", expect=status, room=cy.room, seen=group["seq"])
    assert (await lesson.get())["groups"][0]["can_skip"]  # The second pupil's, who is away too.
    assert (await lesson.say("end", round=0))["phase"] == "playing"
    await lesson.say("end", round=1)
    assert (await lesson.say("start", round=0))["round"] == 1


async def test_a_class_stores_a_game_once_however_it_is_changed(make_site, store):
    site = await make_site(games=GAMES | {"pictured": PICTURED})
    lesson = await Lesson(site).open("pictured", pupils=3, group_size=1)
    codes = [lesson.code, *(group["room"] for group in (await lesson.get())["groups"])]
    before = await stored(store, *codes)
    await lesson.say("game", options={"minutes": 5})
    for _ in range(2):
        await lesson.say("start", new_cards=True)
        await lesson.say("end")
    await lesson.say("game", game="set27")
    await lesson.say("game", game="pictured")
    await lesson.say("start", new_cards=True)
    assert await stored(store, *codes) - before < PICTURE
    Lesson.__init__(lesson, await make_site())
    [table] = {tuple(pupil.view["table"]) for pupil in await lesson.everyone()}
    assert table != PICTURED.deck.cards
    games = [round["game"] for round in (await lesson.get("/results"))["rounds"]]
    assert games == ["pictured"] * 3


async def test_a_room_stores_a_game_once_however_it_is_changed(make_site, store):
    site = await make_site(games=GAMES | {"pictured": PICTURED})
    await site.open("pictured")
    ann = await site.join(name="Ann", host_token=site.host_token)
    before = await stored(store, site.code)
    await ann.send("game", game="set27")
    await ann.send("game", game="pictured")
    assert ann.view["news"] == "The next game is Trios."
    await ann.send("start", new_cards=True)
    assert await stored(store, site.code) - before < PICTURE
    game = site.room.state.game
    assert game != PICTURED == game.with_cards(PICTURED.deck.cards)
