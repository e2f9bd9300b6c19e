"""Nobody gets a deal's answers while it is in play, or more of a room than they were given."""

import json
from random import Random

import pytest

from tercet import board
from tercet.cards.dice import Dice
from tercet.offline.engine import Engine
from tests.rooms.memory_store import MemoryStore
from tests.server.conftest import GAMES
from tests.server.school import Lesson, bearer

ANSWERS = {"missed", "key", "comparison"}


async def lay(site, code, headers=None):
    response = await site.http.post("/api/board", json={"room": code}, headers=headers)
    answer = await response.json()
    return answer["tables"][0]["cards"] if response.ok else answer["reason"]


async def read(site, pupil, rest, headers=None, number=1):
    path = f"/api/rooms/{pupil.room}/games/{number}{rest}"
    return await (await site.http.get(path, headers=headers)).json()


async def two_groups(site, game="set27", **more):
    """Ann has given up, and Bo plays on."""
    lesson = await Lesson(site).open(game, pupils=2, group_size=1, **more)
    await lesson.say("start")
    ann, bo = await lesson.everyone()
    await ann.send("give_up")
    assert ann.view["phase"] == "over"
    return lesson, ann, bo


@pytest.mark.parametrize("game", ["set81", "daily", "trios"])
async def test_a_room_s_table_goes_on_the_board_only_once_its_game_is_over(site, game):
    ann, bo = await site.race(game)
    assert await lay(site, site.code) == "in-play"
    await ann.send("pause")
    assert await lay(site, site.code, bearer(site.host_token)) == "in-play"
    await ann.send("pause", on=False)
    await ann.send("give_up")
    await bo.send("give_up")
    assert await lay(site, site.code) == bo.view["table"]


async def test_the_static_site_s_board_refuses_a_table_in_play(site):
    await site.race("daily")
    store, answers = MemoryStore(), []
    first, *steps = await site.rooms.store.read(site.code)
    await store.create(site.code, first)
    epoch = (await store.take(site.code)).epoch
    for seq, step in enumerate(steps, 1):
        await store.append(site.code, epoch, seq, step)
    engine = Engine(store, lambda _id, _status, text: answers.append(text))
    await engine.request(1, "/api/board", json.dumps({"room": site.code}))
    engine._maintaining.cancel()
    assert "when the game is over" in answers[0]


def test_the_board_does_not_deal_the_day_s_puzzle():
    daily = GAMES["daily"]
    [table] = board.lay(board.Wanted("daily"), GAMES).tables
    assert set(table.cards) != set(daily.way.deal(daily, daily.options, Dice()))
    assert len(table.matches) == 6


async def test_only_its_own_teacher_puts_a_round_in_play_on_the_board(site):
    lesson, ann, bo = await two_groups(site)
    other, cards = await Lesson(site).open(), bo.view["table"]
    for paused in (False, True):
        await lesson.say("pause", on=paused)
        for code in (lesson.code, ann.room, bo.room):
            for headers in (None, bearer(lesson.tokens[0]), other.teacher):
                assert await lay(site, code, headers) == "forbidden"
            assert await lay(site, code, lesson.teacher) == cards
    await lesson.say("end")
    assert await lay(site, lesson.code) == await lay(site, bo.room) == cards


async def test_a_class_s_code_loads_each_round_s_nine_cards(site):
    lesson = await Lesson(site).open("trios", pupils=1)
    [ann], usual = await lesson.everyone(), await lay(site, lesson.code)
    assert usual == list(GAMES["trios"].deck.cards)
    await lesson.say("start")
    await lesson.say("end")
    await lesson.say("start", new_cards=True)
    await ann.sees(lambda view: view["round"] == 2)
    assert await lay(site, lesson.code, lesson.teacher) == ann.view["table"] != usual
    chosen = {"room": lesson.code, "cards": ann.view["table"][:2]}
    uncovered = await (await site.http.post("/api/board/uncover", json=chosen)).json()
    assert set(uncovered["verdict"]["cards"]) < set(ann.view["table"])
    await lesson.say("end")
    await lesson.say("game", game="set81")
    assert len(await lay(site, lesson.code)) == 12


@pytest.mark.parametrize(
    ("game", "same_deal"),
    [("set27", True), ("sprint", True), ("hunt", True), ("trios", False), ("daily", False)],
)
async def test_a_group_s_answers_wait_for_the_last_group(site, game, same_deal):
    lesson, ann, bo = await two_groups(site, game, same_deal=same_deal)
    assert not any(ANSWERS & set(view) for view in ann.all("view"))
    assert not ANSWERS & set((await read(site, ann, "/result"))["view"])
    for rest in ("", "/review"):
        assert (await read(site, ann, rest))["reason"] == "in-play"
    assert {"events", "key"} & set(await read(site, ann, "", lesson.teacher))

    await bo.send("give_up")
    for pupil in (ann, bo):
        await pupil.sees(lambda view: ANSWERS & set(view) and "withheld" not in view)
    assert ANSWERS & set((await read(site, ann, "/result"))["view"])
    assert {"events", "key"} & set(await read(site, ann, ""))


async def test_a_group_with_a_deal_of_its_own_need_not_wait(site, monkeypatch):
    dice = Random(1)
    monkeypatch.setattr("tercet.cards.dice.Random", lambda _: dice)
    _lesson, ann, _bo = await two_groups(site, same_deal=False)
    assert ann.view["missed"]
    assert (await read(site, ann, "/review"))["moves"]


async def test_an_earlier_game_on_the_same_cards_gives_nothing_away(site):
    lesson, ann, _bo = await two_groups(site, "trios")
    await lesson.say("end")
    await lesson.say("start")
    assert (await read(site, ann, ""))["reason"] == "in-play"
    await lesson.say("end")
    await lesson.say("start", new_cards=True)
    assert len((await read(site, ann, ""))["key"]) == 12


async def test_a_group_that_the_teacher_empties_gives_nothing_away(site):
    lesson = await Lesson(site).open("hunt", pupils=2, group_size=1)
    await lesson.say("start")
    ann, bo = await lesson.everyone()
    await lesson.say("move", pupil=0, room=bo.room)
    await ann.sees(lambda view: view["phase"] == "over")
    assert not ANSWERS & set(ann.view)
    assert (await read(site, ann, ""))["reason"] == "in-play"
    assert await lay(site, ann.room) == "forbidden"


async def test_a_latecomer_gets_no_answers_in_a_finished_group(site):
    lesson = await Lesson(site).open("trios", pupils=4, group_size=2)
    await lesson.say("start")
    for pupil in (await lesson.everyone())[:2]:
        await pupil.send("give_up")
    late = await lesson.connect(await lesson.admit(name="Late"))
    assert late.view["withheld"]
    assert not ANSWERS & set(late.view)


async def test_a_latecomer_to_a_finished_round_waits_for_the_next(site):
    lesson, _ann, bo = await two_groups(site)
    await bo.send("give_up")
    late = await lesson.connect(await lesson.admit(name="Late"))
    assert (late.view["phase"], late.view["table"]) == ("lobby", [])
    await lesson.say("start")
    await late.sees(lambda view: view["phase"] == "playing")


async def test_a_restarted_server_still_withholds_answers_and_then_gives_them(site, make_site):
    lesson, _ann, _bo = await two_groups(site)
    await site.rooms.drain()
    lesson.site = await make_site()
    lesson.http = lesson.site.http
    ann, bo = await lesson.everyone()
    assert ann.view["withheld"]
    await bo.send("give_up")
    await ann.sees(lambda view: view.get("missed"))


@pytest.mark.parametrize(("hints", "answer"), [(False, "refused"), (True, "done")])
async def test_a_group_of_one_has_hints_only_if_the_teacher_allows_them(site, hints, answer):
    _lesson, _ann, bo = await two_groups(site, options={"hints": hints})
    assert (await bo.send("hint"))["type"] == answer


async def test_a_host_who_stands_in_can_neither_remove_the_founder_nor_lock_her_out(site):
    await site.open()
    ann = await site.join(name="Ann", host_token=site.host_token)
    bo, cy = await site.join(name="Bo"), await site.join(name="Cy")
    await ann.socket.close()
    await bo.sees(lambda view: (view["host"], view.get("founder")) == (bo.seat, ann.seat))
    assert (await bo.send("remove", player=ann.seat))["reason"] == "not-host"
    assert (await bo.send("remove", player=cy.seat))["type"] == "done"
    assert (await bo.send("lock"))["type"] == "done"
    elsewhere = await site.join(name="Ann", host_token=site.host_token)
    back = await site.join(token=ann.token)
    await back.sees(lambda view: view["host"] == ann.seat)
    assert (await elsewhere.send("remove", player=ann.seat))["type"] == "done"


async def test_in_a_class_that_is_kept_close_only_the_pupil_behind_gets_a_clue(site):
    lesson = await Lesson(site).open("set27", pupils=2, group_size=2, options={"even": True})
    await lesson.say("start")
    ann, bo = await lesson.everyone()
    await ann.claim()
    for pupil in ann, bo:
        await pupil.send("pulse")
    assert [any(m["type"] == "clue" for m in pupil.heard) for pupil in (ann, bo)] == [False, True]
