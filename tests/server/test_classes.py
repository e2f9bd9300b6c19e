"""A class, through its routes and its groups' sockets."""

import asyncio
import csv
import io
import json
from copy import copy
from itertools import combinations
from random import Random

import pytest

from tercet.games.files import builtin_ids
from tercet.server.limits import AddressLimits
from tercet.store import StoreError, UnsureError
from tests.harness.bots import sets_on
from tests.server.school import Lesson, bearer

TRIO = {
    "cards": ["000", "101", "202"],
    "checks": {"count": "different", "shape": "same", "frame": "different"},
}


def playing(view):
    return view["phase"] == "playing"


def rows(body):
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))


@pytest.fixture
def lesson(site):
    return Lesson(site)


async def test_thirty_at_once_fill_even_groups_and_a_repeat_takes_one_seat(lesson):
    await lesson.open()
    joins = [lesson.admit(name="Sam", new_token=f"{n % 30:032}") for n in range(60)]
    tokens = set(await asyncio.gather(*joins))
    names = await lesson.names()
    assert [len(group) for group in names] == [5] * 6
    assert len({name for group in names for name in group}) == len(tokens) == 30
    client = await lesson.connect(tokens.pop())
    assert len(client.view["players"]) == 5
    assert client.room[:3] == lesson.code[:3]
    present = [p["present"] for group in (await lesson.get())["groups"] for p in group["players"]]
    assert sum(present) == 1


async def test_the_largest_class_plays_and_one_more_is_refused(lesson):
    await lesson.open(group_size=4)
    await asyncio.gather(*(lesson.admit(name=f"P{n}") for n in range(240)))
    full = await (await lesson.knock(name="One more")).json()
    assert full["reason"] == "room-full"
    assert "240" in full["message"]
    seen = (await lesson.say("start"))["groups"]
    assert [(group["phase"], len(group["players"])) for group in seen] == [("playing", 4)] * 60


async def test_start_evens_out_and_a_moved_pupil_finds_the_new_seat(lesson):
    await lesson.open(pupils=6)
    before = await lesson.connect(lesson.tokens[4])
    await lesson.say("start")
    assert await lesson.sizes() == [3, 3]
    await before.sees(lambda view: view["players"][before.seat]["gone"])
    assert (await before.claim())["reason"] == "not-seated"
    after = await lesson.connect(lesson.tokens[4])
    assert after.room != before.room
    assert (await after.claim())["type"] == "done"


@pytest.mark.parametrize("same", [True, False])
async def test_groups_of_one_share_a_deal_only_if_asked(lesson, same, monkeypatch):
    await lesson.open("set81", pupils=2, group_size=1, same_deal=same)
    dice = Random(1)
    monkeypatch.setattr("tercet.cards.dice.Random", lambda _: dice)
    await lesson.say("start")
    lesson.tokens.append(await lesson.admit(name="Late"))
    tables = {tuple(client.view["table"]) for client in await lesson.everyone()}
    assert await lesson.sizes() == [1, 1, 1]
    assert len(tables) == (1 if same else 3)


async def test_a_latecomer_joins_the_smallest_group_until_the_door_closes(lesson):
    await lesson.open(pupils=5, group_size=3)
    await lesson.say("start")
    late = await lesson.connect(token := await lesson.admit(name="Late", new_token="x" * 32))
    assert await lesson.sizes() == [3, 3]
    assert (await late.claim())["type"] == "done"
    await lesson.say("lock")
    assert (await (await lesson.knock(name="Later")).json())["reason"] == "locked"
    assert await lesson.admit(name="Late", new_token=token) == token


async def test_only_the_teacher_lifts_her_pause_which_reaches_every_phase(lesson):
    await lesson.open(pupils=1)
    [ann] = await lesson.everyone()
    await lesson.say("pause")
    await ann.sees(lambda view: view["classroom"]["paused"] and view["phase"] == "lobby")
    await lesson.say("start")
    assert all(group["paused"] for group in (await lesson.say("pause"))["groups"])
    await ann.sees(lambda view: view["paused"] and not any(view["table"]))
    assert (await ann.send("pause", on=False))["reason"] == "not-host"
    await lesson.say("pause", on=False)
    await ann.sees(lambda view: any(view["table"]) and not view["classroom"]["paused"])


async def test_a_pupil_can_neither_steer_nor_look_as_the_teacher(lesson):
    await lesson.open(pupils=1)
    [ann], [token] = await lesson.everyone(), lesson.tokens
    await lesson.say("start")
    await lesson.say("end")
    for type in ("start", "lobby", "lock", "pause", "leave", "rematch", "add_bot", "skip"):
        assert (await ann.send(type))["reason"] == "not-host", type
    assert (await ann.send("join", name="Twin"))["reason"] == "locked"
    assert (await ann.send("join", host_token=""))["reason"] == "bad-token"
    assert ann.view["host"] is None
    other = await Lesson(lesson.site).open()
    asks = [("GET", ""), ("GET", "/results"), ("GET", "/results.csv"), ("DELETE", "")]
    asks.append(("GET", "/results.xlsx"))
    for method, rest in [*asks, ("POST", "/commands")]:
        for headers in ({}, bearer(token), bearer("é"), other.teacher):
            response = await lesson.http.request(method, lesson.path + rest, headers=headers)
            assert response.status == 403


async def test_the_teacher_renames_moves_removes_and_reshuffles(lesson):
    await lesson.open(pupils=6, group_size=3)
    ann = await lesson.connect(lesson.tokens[0])
    second = (await lesson.say("rename", pupil=0, name="p5"))["groups"][1]["room"]
    await ann.sees(lambda view: view["players"][0]["name"] == "p5 2")
    await lesson.say("move", pupil=1, room=second)
    await lesson.say("move", pupil=2)
    await lesson.say("remove", pupil=3)
    assert (await lesson.seat(lesson.tokens[3]))["reason"] == "forbidden"
    await lesson.say("start")
    assert await lesson.names() == [["p5 2", "P5"], ["P1", "P4"], ["P2"]]
    await lesson.say("reshuffle", expect=409)
    await lesson.say("rename", pupil=3, name="Gone", expect=404)
    await lesson.say("rename", pupil=0, name=" ", expect=400)
    await lesson.say("end")
    assert (await lesson.say("reshuffle", group_size=2))["phase"] == "lobby"
    assert sorted(await lesson.sizes()) == [1, 2, 2]


async def test_a_shared_tablet_is_a_group_that_stays_together(lesson):
    await lesson.open(pupils=1)
    tablet = await lesson.admit(names=["Ann", "Bo", "ann", ""], shared=True)
    await lesson.admit(shared=True, size=2)
    await lesson.say("reshuffle")
    await lesson.say("move", pupil=1, expect=409)
    await lesson.say("start")
    await lesson.admit(name="Late")
    assert await lesson.names() == [
        ["P0", "Late"],
        ["Ann", "Bo", "ann 2", "Player 4"],
        ["Player 1", "Player 2"],
    ]
    client = await lesson.connect(tablet)
    await client.send("call", seat=1)
    await client.claim(seat=1)
    assert client.scores == [0, 1, 0, 0]


async def test_the_overview_counts_progress_and_mistakes_and_ranks_only_when_asked(lesson):
    await lesson.open(pupils=2, group_size=1, options={"penalty": "none"})
    await lesson.say("start")
    ann, bo = await lesson.everyone()
    await bo.claim()
    wrong = next(
        cards
        for cards in combinations(ann.view["table"], 3)
        if [len(set(digits)) == 2 for digits in zip(*cards, strict=True)] == [False, True, False]
    )
    await ann.send("claim", cards=wrong)
    seen = await lesson.get()
    assert [(g["found"], g["progress"], g["stuck"]) for g in seen["groups"]] == [
        (0, 0, False),
        (1, 0.11, False),
    ]
    assert seen["missed"] == [{"feature": "shape", "label": "shape", "count": 1}]
    assert "score" not in json.dumps(seen).replace("scored", "").replace("hide_scores", "")
    ranking = (await lesson.get("?ranking=1"))["ranking"]
    assert [(r["place"], r["name"], r["score"]) for r in ranking] == [(1, "P1", 1), (2, "P0", 0)]


async def test_a_group_that_gives_up_is_not_shown_as_finished(site):
    lesson = await Lesson(site).open(pupils=2, group_size=1)
    await lesson.say("start")
    ann, _ = await lesson.everyone()
    await ann.send("give_up")
    assert [group["gave_up"] for group in (await lesson.get())["groups"]] == [True, False]


async def test_the_overview_s_socket_is_the_teacher_s_alone_and_ends_with_the_class(lesson):
    await lesson.open(pupils=1)
    await lesson.say("start")
    for said in ({"token": lesson.tokens[0]}, {"tokn": 1}):
        async with lesson.http.ws_connect(f"{lesson.path}/socket") as socket:
            await socket.send_json(said)
            assert [frame.json()["type"] async for frame in socket] == ["refused"]
    token = lesson.teacher["Authorization"].split()[1]
    async with lesson.http.ws_connect(f"{lesson.path}/socket") as socket:
        await socket.send_json({"token": token})
        assert (await socket.receive_json())["ranking"] is None
        await (await lesson.connect(lesson.tokens[0])).claim()
        while not (await socket.receive_json())["groups"][0]["found"]:
            pass
        await socket.send_json({"token": token, "ranking": True})
        while not (ranking := (await socket.receive_json())["ranking"]):
            pass
        assert ranking == [{"place": 1, "name": "P0", "group": 1, "score": 1}]
        await lesson.http.delete(lesson.path, headers=lesson.teacher)
        assert [frame.json() async for frame in socket][-1]["reason"] == "no-room"


async def test_trios_is_counted_for_the_group_alone(lesson):
    await lesson.open("trios", pupils=2, options={"judge": "screen"})
    await lesson.say("start")
    ann = await lesson.connect(lesson.tokens[0])
    slip = TRIO | {"checks": TRIO["checks"] | {"frame": "same"}}
    assert (await ann.send("propose", **slip))["reason"] == "misstated"
    await ann.send("propose", **TRIO)
    seen = await lesson.get("?ranking=1")
    [group] = seen["groups"]
    assert (group["found"], group["total"], group["can_skip"], seen["ranking"]) == (
        1,
        12,
        True,
        None,
    )
    assert [(each["feature"], each["count"]) for each in seen["missed"]] == [("frame", 1)]
    await lesson.say("skip", room=ann.room)
    await ann.sees(lambda view: view["circuit"] == 2)
    await lesson.say("end")
    await ann.sees(lambda view: view.get("why") == "stopped" and "teacher" in view["result"])
    [row] = rows(await lesson.get("/results.csv"))
    assert (row["Pupil"], row["Players"], row["Score"]) == ("", "P0, P1", "")
    assert (row["Found"], row["Out of"], row["Mistakes: frame"]) == ("1", "12", "1")
    first = ann.view["table"]
    await lesson.say("start", new_cards=True)
    await ann.sees(lambda view: playing(view) and view["table"] != first)


async def test_the_same_groups_play_every_game_and_each_round_is_kept(lesson):
    await lesson.open(pupils=2)
    ann, _ = await lesson.everyone()
    for round, id in enumerate(builtin_ids(), 1):
        assert (await lesson.say("game", game=id))["phase"] == "lobby"
        await lesson.say("start")
        assert (await lesson.say("start"))["round"] == round
        await ann.sees(lambda view, id=id: playing(view) and view["game"] == id)
        await lesson.say("game", game="trios", expect=409)
        await lesson.say("end")
    kept = (await lesson.get("/results"))["rounds"]
    assert [(r["game"], r["groups"][0]["over"]) for r in kept] == [(i, True) for i in builtin_ids()]


async def test_a_game_s_record_does_not_name_a_pupil_who_was_removed_before_it(lesson):
    await lesson.open(pupils=2)
    await lesson.say("remove", pupil=1)
    room = (await lesson.say("start"))["groups"][0]["room"]
    record = await (await lesson.http.get(f"/api/rooms/{room}/games/1")).json()
    assert record["players"] == ["P0"]


async def test_a_group_that_finishes_waits_for_the_teacher(lesson):
    await lesson.open(pupils=2, group_size=1)
    await lesson.say("start")
    ann, _ = await lesson.everyone()
    while playing(ann.view):
        await ann.send("claim", cards=sets_on(ann.view)[0])
    seen = await lesson.say("pause", on=False)
    assert [(g["phase"], g["progress"]) for g in seen["groups"]] == [("over", 1), ("playing", 0)]
    await lesson.say("start", expect=409)


async def test_names_stay_text_in_the_spreadsheet(lesson):
    await lesson.open(group_size=6)
    for name in ("=1+1", "@x", "007", "a;=1+1", '李 "Li", ن', "-2"):
        token = await lesson.admit(name=name)
    await lesson.say("start")
    await (await lesson.connect(token)).claim()
    body = await lesson.get("/results.csv")
    group, *pupils = rows(body)
    assert body.startswith(b"\xef\xbb\xbf")
    safe = ["'=1+1", "'@x", "'007", "a;'=1+1", '李 "Li", ن', "'-2"]
    assert [row["Pupil"] for row in pupils] == safe
    assert group["Players"] == ", ".join(safe)
    assert [row["Score"] for row in pupils] == list("000001")


async def test_deleting_a_class_leaves_no_name_on_the_disk(lesson, tmp_path):
    await lesson.open(pupils=12)
    pupil = await lesson.connect(await lesson.admit(name="Zephyrine"))
    await lesson.say("start")

    def stored():
        return b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))

    assert b"Zephyrine" in stored()
    assert (await lesson.http.delete(lesson.path, headers=lesson.teacher)).status == 200
    await pupil.closed()
    for path in (lesson.path, f"/api/rooms/{pupil.room}", f"/c/{lesson.code}"):
        assert (await lesson.http.get(path, headers=lesson.teacher)).status == 404
    assert b"Zephyrine" not in stored()


async def test_a_class_s_code_is_no_room_s_but_leads_to_its_page(make_site):
    lesson = await Lesson(await make_site(address_limits=AddressLimits(guess_burst=1))).open()
    assert (await lesson.http.get(f"/api/rooms/{lesson.code}")).status == 404
    page = await lesson.http.get(f"/r/{lesson.code}?lang=qps")
    assert (page.status, page.url.path_qs) == (200, f"/c/{lesson.code}?lang=qps")
    door = await (await lesson.http.get(f"{lesson.path}/door")).json()
    assert door["invite"].endswith(f"/c/{lesson.code}")
    assert (await lesson.http.get(f"{lesson.path}/qr.svg")).content_type == "image/svg+xml"
    room = await lesson.site.open()
    assert (await lesson.http.get(f"/api/classes/{room}/door")).status == 404


async def test_mistakes_are_refused(lesson):
    for body in ({}, {"game": "nope"}, {"game": "trios", "group_size": 7}):
        assert (await lesson.http.post("/api/classes", json=body)).status == 400
    await lesson.open()
    await lesson.say("start", expect=409)
    await lesson.say("dance", expect=400)
    await lesson.say("game", options={"table": 99}, expect=400)
    await lesson.say("skip", room="22222222", expect=404)
    assert (await (await lesson.knock()).json())["reason"] == "bad-name"
    assert (await lesson.knock(names=["A"] * 7)).status == 400
    assert await lesson.names() == []


async def test_two_servers_that_are_both_asked_agree(lesson, make_site, store):
    store.shared = True
    await lesson.open()
    there = copy(lesson)
    Lesson.__init__(there, await make_site())
    for n in range(10):
        token = await (lesson, there)[n % 2].admit(name=f"P{n}")
    await there.say("start")
    ann = await lesson.connect(token)
    await ann.claim()
    assert [group["found"] for group in (await there.get())["groups"]] == [0, 1]
    assert (await ann.claim())["type"] == "done"  # Looking took nothing away.
    await there.say("pause")
    assert [group["paused"] for group in (await lesson.get())["groups"]] == [True, True]
    await there.http.delete(there.path, headers=there.teacher)
    assert (await lesson.knock(name="Late")).status == 404


@pytest.mark.parametrize("failing", range(3))
@pytest.mark.parametrize("written", [False, True])
async def test_a_start_that_fails_part_way_is_finished_by_sending_it_again(
    lesson, store, failing, written
):
    await lesson.open(pupils=6)
    appends = iter(range(100))

    async def meddle(append):
        if next(appends) != failing:
            return await append()
        if written:
            await append()
        raise (UnsureError if written else StoreError)("The disk is full.")

    store.meddle = meddle
    await lesson.http.post(
        f"{lesson.path}/commands", json={"type": "start"}, headers=lesson.teacher
    )
    assert (await lesson.say("start"))["round"] == 1
    views = [client.view for client in await lesson.everyone()]
    assert {(view["phase"], view["round"], *view["table"]) for view in views} == {
        ("playing", 1, *views[0]["table"])
    }
