"""One room for a whole evening: other games, rematches, a tally, and people who come and go."""

import datetime
from itertools import combinations

import pytest

from tercet.games.log.records import read_steps
from tercet.games.log.state import ABANDON_SECONDS
from tercet.rooms.room import RETURN_SECONDS, VOTE_SECONDS
from tercet.rooms.runtime import RoomLimits
from tests.games.records import played, record
from tests.rooms.offline import sets_on


async def give_up(*players):
    for player in players:
        await player.send("give_up")


def column(client, field):
    return [player.get(field) for player in client.view["players"]]


async def test_the_host_changes_the_game_and_nobody_rejoins(offline):
    ann, bo = await offline.race("set27", late_join=True, penalty="none")
    assert (await ann.send("game", game="hunt"))["reason"] == "in-play"
    await give_up(ann, bo)
    assert (await bo.send("game", game="hunt"))["reason"] == "not-host"
    assert (await ann.send("game", game="hnut"))["reason"] == "no-game"
    assert (await ann.send("game", game="hunt", options={"sets": 70}))["reason"] == "bad-option"
    for _tap in range(2):
        await ann.send("game", game="hunt", options={"sets": 4})
    assert (bo.view["game"], bo.view["phase"], bo.view["edition"]) == ("hunt", "lobby", 1)
    assert bo.view["news"] == "The next game is Hunt."
    assert (bo.view["options"]["penalty"], bo.view["options"]["late_join"]) == ("lockout", True)
    await ann.send("start")
    await offline.restart()
    back = await offline.join(token=bo.token)
    await back.claim()
    assert (back.scores, back.view["sets_left"]) == ([0, 1], 3)
    steps = read_steps(await offline.store.read(offline.code))
    assert [last.game.id for last in played(steps)] == ["set27", "hunt"]
    assert record(steps, 1)["options"]["penalty"] == "none"


async def test_computers_leave_for_a_game_that_has_none_and_a_daily_puzzle_gets_its_date(offline):
    await offline.open()
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    await ann.send("add_bot")
    await ann.send("game", game="set81")
    assert column(ann, "gone") == [False, False]
    await ann.send("game", game="daily")
    assert column(ann, "gone") == [False, True]
    assert ann.view["options"]["date"]


async def test_the_tally_counts_races_and_hunts_won_but_no_draw_or_circle(offline):
    ann, bo = await offline.race()
    for game, finder in [("hunt", bo), ("set27", bo), ("set81", None), ("trios", ann)]:
        if finder:
            await finder.claim()
        await give_up(ann, bo)
        await ann.send("game", game=game)
        await ann.send("start")
    await give_up(ann, bo)
    assert column(ann, "wins") == [None, None]
    await ann.send("game", game="set27")
    assert column(ann, "wins") == [1, 2]


@pytest.mark.parametrize("then", ["2020-01-01", "2999-01-01"])
async def test_a_rematch_of_the_daily_puzzle_moves_on_to_today_but_never_back(offline, then):
    ann, bo = await offline.race("daily", date=then)
    await give_up(ann, bo)
    for player in ann, bo:
        await player.send("rematch")
    await offline.clock.advance(5)
    date = max(then, datetime.date.today().isoformat())
    assert (bo.view["round"], bo.view["options"]["date"]) == (2, date)
    others, _ = await offline.race("daily", date=date)
    assert bo.view["table"] == others.view["table"] != []


async def test_anyone_asks_for_a_rematch_and_it_starts_when_all_have(offline):
    ann, bo = await offline.race()
    assert (await bo.send("rematch"))["reason"] == "in-play"
    await give_up(ann, bo)
    for on in (True, False, True, True):
        await bo.send("rematch", on=on)
        assert (column(ann, "rematch"), ann.view["phase"]) == ([False, on], "over")
    assert ann.view["news"] == "Bo would like to play again."
    assert (await (await offline.watch()).send("rematch"))["reason"] == "not-seated"
    await ann.send("rematch")
    assert (bo.view["phase"], bo.view["round"]) == ("playing", 2)
    assert column(bo, "rematch") == [False, False]


async def test_trios_has_nine_new_cards_once_its_key_has_been_seen(offline):
    ann, bo = await offline.race("trios")
    await give_up(ann, bo)
    first = ann.view
    assert first["new_cards"]
    await ann.send("start", new_cards=True)
    nine = bo.view["table"]
    assert (len(set(nine)), len(sets_on(bo.view)), bo.view["edition"]) == (9, 12, 1)
    assert set(nine) != set(first["table"])
    for one, other in combinations(range(3), 2):
        assert len({(card[one], card[other]) for card in nine}) == 9
    await give_up(ann, bo)
    assert len(bo.view["key"]) == 12
    assert bo.view["key"] != first["key"]
    for player in (ann, bo):
        await player.send("rematch")
    assert set(bo.view["table"]) != set(nine)
    await give_up(ann, bo)
    await ann.send("game", game="trios")
    await ann.send("start")
    assert bo.view["table"] == first["table"]


@pytest.mark.parametrize("rejoins", [False, True])
async def test_a_host_who_leaves_hands_the_room_on_though_her_tab_stays_open(offline, rejoins):
    ann, bo = await offline.race()
    await ann.send("leave")
    assert (await ann.send("lock"))["reason"] == "not-host"
    if rejoins:
        await ann.send("join", host_token=offline.host_token)
    await give_up(bo)
    await bo.send("start")
    assert (bo.view["host"], bo.view["round"]) == (1, 2)


@pytest.mark.parametrize("vote", ["more", "give_up"])
async def test_a_short_drop_is_no_vote(offline, vote):
    ann, bo = await offline.race()
    await ann.send(vote)
    for _drop in range(2):  # The first drop's 15 seconds must not cut the second's short.
        bo.disconnect()
        await offline.clock.advance(VOTE_SECONDS - 1)
        assert column(ann, "present") == [True, False]
        bo = await offline.join(token=bo.token)
        assert (ann.view["phase"], len(ann.view["table"])) == ("playing", 12)
    await bo.send("leave")
    assert (ann.view["phase"], len(ann.view["table"])) != ("playing", 12)


async def test_after_a_restart_votes_wait_as_long_for_those_not_yet_back(offline):
    ann, _bo = await offline.race()
    await offline.restart()
    ann = await offline.join(token=ann.token)
    await ann.send("more")
    await offline.clock.advance(VOTE_SECONDS - 1)
    assert len(ann.view["table"]) == 12
    await offline.clock.advance(1)
    assert ann.view["news"] == "Ann asked, so the table has 3 more cards."


async def test_the_screen_judges_only_once_a_dropped_judge_has_had_time_to_return(offline):
    ann, bo = await offline.race("trios")
    bo.disconnect()
    await offline.clock.advance(3)
    checks = {"count": "different", "shape": "same", "frame": "different"}
    await ann.send("propose", cards=["000", "101", "202"], checks=checks)
    await offline.clock.advance(VOTE_SECONDS - 4)
    assert ann.view["proposal"]
    await offline.clock.advance(1)
    assert (ann.view["proposal"], ann.view["found"]) == (None, [[1, 4, 7]])


@pytest.mark.parametrize(("game", "margin"), [("hunt", "already-found"), ("set81", "too-late")])
async def test_nobody_is_behind_themselves(offline, game, margin):
    ann, bo = await offline.race(game)
    cards = sets_on(ann.view)[0]
    await ann.send("claim", cards=cards)
    await offline.clock.advance(0.8)
    own, rival = [await player.send("claim", cards=cards) for player in (ann, bo)]
    assert (own["reason"], rival["reason"], rival["margin_ms"]) == (margin, margin, 800)
    assert "margin_ms" not in own
    assert not {"behind.", "first.", "Ann"} & set(own["message"].split())


async def test_a_room_near_its_limit_finishes_its_game_and_starts_no_other(offline):
    await offline.restart(limits=RoomLimits(steps=8))
    ann, bo = await offline.race("set81")
    while ann.view["phase"] == "playing":
        assert (await bo.claim())["type"] == "done"
    assert (await ann.send("start"))["reason"] == "too-large"


async def test_no_game_starts_in_the_last_fiftieth_of_a_rooms_changes(offline):
    await offline.restart(limits=RoomLimits(steps=100))
    await offline.open()
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    while ann.view["seq"] < 98:
        await ann.send("lock", on=not ann.view["locked"])
    assert (await ann.send("start"))["reason"] == "too-large"


async def test_a_game_left_when_the_server_stopped_ends_and_a_newcomer_can_host(offline):
    await offline.race()
    await offline.restart()
    await offline.clock.advance(ABANDON_SECONDS + 1)
    cy = await offline.watch()
    await offline.clock.advance(RETURN_SECONDS)
    assert cy.view["why"] == "abandoned"
    await cy.send("join", name="Cy")
    await cy.send("start")
    assert (cy.view["host"], cy.view["round"]) == (2, 2)


async def test_but_its_own_player_can_take_it_up_again(offline):
    _ann, bo = await offline.race()
    await offline.restart()
    await offline.clock.advance(ABANDON_SECONDS + 1)
    bo = await offline.join(token=bo.token)
    await offline.clock.advance(VOTE_SECONDS)
    assert (bo.view["phase"], bo.view["host"]) == ("playing", 1)
