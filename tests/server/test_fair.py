"""Fair races: credit, holds and the order of deciding."""

import asyncio
from unittest.mock import Mock

import pytest

from benchmarks.bots import sets_on
from tercet.rooms import dispatch
from tercet.rooms.fair import Margins
from tercet.rooms.messages import encode
from tercet.server.link import MAX_UNSENT, Link


def link_on_paper():
    transport = Mock(**{"is_closing.return_value": False, "get_write_buffer_size.return_value": 0})
    return Link(transport), transport


def payload(transport):
    return transport.write.call_args[0][0][2:]


@pytest.mark.parametrize(
    ("trips", "credit"),
    [([0.02] * 4 + [0.1] + [3] * 4, 0.1), ([0.9] * 9, 0.25), ([0.2] * 9 + [0.02] * 5, 0.02)],
)
def test_credit_is_the_median_of_the_last_nine_round_trips_capped(trips, credit):
    link, transport = link_on_paper()
    assert link.credit == 0
    for trip in trips:
        link.ping(0)
        assert link.answered(payload(transport), trip)
    assert link.credit == credit


def test_joining_brings_nine_pings_that_cannot_be_answered_in_advance():
    link, transport = link_on_paper()
    link.ping(0)
    payloads = set()
    while payload(transport) not in payloads:
        assert not link.answered(b"12345678", 0)
        payloads.add(payload(transport))
        link.answered(payload(transport), 0)
    assert len(payloads) == 9


def test_pings_come_each_beat_in_a_race_else_every_twenty_seconds_and_silence_drops_a_socket():
    link, transport = link_on_paper()
    link.seats = [0]
    link.beat(2, racing=False)
    transport.write.assert_not_called()
    link.beat(2, racing=True)
    link.beat(22, racing=True)
    assert (transport.write.call_count, transport.abort.call_count) == (1, 0)
    link.beat(24, racing=True)
    transport.abort.assert_called_once()
    idle, transport = link_on_paper()
    idle.beat(20, racing=False)
    transport.write.assert_called_once()


def test_a_reader_that_lets_its_queue_fill_is_dropped():
    link, transport = link_on_paper()
    link.write(b"view")
    transport.abort.assert_not_called()
    transport.get_write_buffer_size.return_value = MAX_UNSENT + 1
    link.write(b"view")
    transport.abort.assert_called_once()


async def race(site, arrivals, credits=(0.02, 0.2), watcher=0, **options):
    """Hand the room (seat, seconds, which set) claims, or calls, as if they had arrived then."""
    players = await site.race("set81", **options)
    while len(sets := disjoint(players[0].view)) < 2:
        await players[0].send("more")
        await players[1].send("more")
        await players[0].send("pulse")
    await site.watch()
    for link, credit in zip(site.room.links, (*credits, watcher), strict=True):
        link.credit = credit
    now = asyncio.get_running_loop().time()
    for seat, seconds, which in arrivals:
        type = "call" if options.get("call") == "first" else "claim"
        claim = encode({"type": type, "cards": sets[which], "id": f"raced{which}"})
        dispatch.receive(site.room, site.room.links[seat], claim, now + seconds)
    for seat, _, which in arrivals:
        heard = players[seat].heard
        await players[seat].until(
            lambda h=heard, w=which: any(m.get("id") == f"raced{w}" for m in h)
        )
    for player in players:
        await player.send("pulse")
    return players


def disjoint(view):
    sets = sets_on(view)
    return sets[:1] + [cards for cards in sets if not set(cards) & set(sets[0])]


async def test_the_first_to_react_wins_and_the_loser_is_told_how_close_it_was(site):
    ann, bo = await race(site, [(0, 0.07, 0), (1, 0.2, 0)], penalty="minus-one")
    (lost,) = ann.all("refused")
    assert (lost["reason"], lost["margin_ms"], bo.scores) == ("too-late", 50, [0, 1])
    assert "0.05 seconds behind" in lost["message"]


async def test_calls_are_raced_as_claims_are(site):
    ann, _ = await race(site, [(0, 0.07, 0), (1, 0.2, 0)], call="first")
    (lost,) = ann.all("refused")
    assert (lost["reason"], lost["margin_ms"]) == ("called", 50)


async def test_a_fast_link_that_reacts_first_still_wins(site):
    _, bo = await race(site, [(0, 0.02, 0), (1, 0.25, 0)])
    assert bo.scores == [1, 0]


async def test_with_the_rule_off_the_first_to_arrive_wins(site):
    _, bo = await race(site, [(0, 0.07, 0), (1, 0.2, 0)], fair=False)
    assert bo.scores == [1, 0]


async def test_claims_on_disjoint_cards_both_score(site):
    _, bo = await race(site, [(0, 0, 0), (1, 0, 1)])
    assert bo.scores == [1, 1]


async def test_a_watchers_slow_link_holds_nobody_up(site):
    await race(site, [], credits=(0.01, 0.01), watcher=0.25)
    assert site.room.hold(0.01) == 0
    assert site.room.hold(0) == 0.01


async def test_a_claim_never_overtakes_the_same_players_last(site):
    _, bo = await race(site, [(0, 0.05, 1), (0, 0, 0)])
    taken = [view["last"] for view in bo.all("view") if view["last"]]
    first_table = [view for view in bo.all("view") if not view["last"]][-1]
    assert taken == disjoint(first_table)[1::-1]


async def test_a_repeat_in_a_hunt_is_behind_that_set_and_no_other(site, monkeypatch):
    ann, bo = await site.race("hunt", sets=14)
    old, *others = sets_on(ann.view)
    new = next(cards for cards in others if set(cards) & set(old))
    await ann.send("claim", cards=old)
    monkeypatch.setattr(site.room, "margins", Margins())  # As if that was long ago.
    monkeypatch.setattr("tercet.rooms.fair._CLOSE_SECONDS", 3600)
    await ann.send("claim", cards=new)
    refusals = [await bo.send("claim", cards=cards) for cards in (old, new[::-1])]
    assert [(refused["reason"], "margin_ms" in refused) for refused in refusals] == [
        ("already-found", False),
        ("already-found", True),
    ]
