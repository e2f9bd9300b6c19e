"""A command acts only on what its sender saw."""

import pytest

from tercet.rooms.messages import kinds
from tests.rooms.offline import sets_on

ANY_CHECKS = dict.fromkeys(["count", "shape", "frame"], "different")


async def propose(player, *numbers, **fields):
    cards = [player.view["table"][number - 1] for number in numbers]
    return await player.send("propose", cards=cards, checks=ANY_CHECKS, **fields)


async def end(*players):
    for player in players:
        await player.send("give_up")


async def play_another(offline, ann, bo):
    await end(ann, bo)
    await offline.start_game(ann)


async def is_too_late(player, seen, type, /, **fields):
    """It is refused for what it saw: the same from a fresh view is carried out."""
    seq = player.view["seq"]
    answer = await player.send(type, seen=seen, **fields)
    assert (answer.get("reason"), player.view["seq"]) == ("too-late", seq)
    answer = await player.send(type, seen=seq, **fields)
    assert (answer["type"], player.view["seq"]) == ("done", seq + 1)


async def test_an_answer_to_one_proposal_never_decides_the_next_even_after_a_restart(offline):
    await offline.open("trios")
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    bea, cy = await offline.join(name="Bea"), await offline.join(name="Cy")
    await offline.start_game(ann)
    await propose(ann, 1, 5, 9)
    seen = cy.view["seq"]
    await bea.send("judge", agreed=True, seen=seen)
    await propose(bea, 4, 5, 9)
    await offline.restart()
    cy = await offline.join(token=cy.token)
    await is_too_late(cy, seen, "judge", agreed=False)
    assert cy.view["found"] == [[1, 5, 9]]


@pytest.mark.parametrize("type", ["pass", "propose"])
async def test_a_move_is_not_played_in_a_later_turn(offline, type):
    ann, bo = await offline.race("trios")
    seen = ann.view["seq"]
    await ann.send("pass")
    await bo.send("pass")
    await is_too_late(ann, seen, type, cards=ann.view["table"][:3], checks=ANY_CHECKS)


async def test_the_checks_of_a_stale_proposal_are_not_corrected(offline):
    ann, bo = await offline.race("trios", judge="screen")
    seen = ann.view["seq"]
    await ann.send("pass")
    await bo.send("pass")
    assert (await propose(ann, 1, 2, 3, seen=seen))["reason"] == "too-late"
    assert (await propose(ann, 1, 2, 3))["reason"] == "misstated"


async def test_a_skip_passes_only_the_turn_that_was_seen(offline):
    ann, bo = await offline.race("trios")
    bo.disconnect()
    await offline.clock.advance(3)
    await ann.send("pass")
    seen = ann.view["seq"]
    await ann.send("skip", seen=seen)
    await ann.send("pass")
    await is_too_late(ann, seen, "skip")


@pytest.mark.parametrize("type", ["next", "back"])
async def test_the_introduction_moves_only_from_the_step_that_was_seen(offline, type):
    await offline.open("trios", intro=True)
    ann = await offline.join(name="Ann", host_token=offline.host_token)
    await ann.send("start")
    seen = ann.view["seq"]
    await ann.send("next")
    await is_too_late(ann, seen, type)


@pytest.mark.parametrize("type", ["more", "give_up", "hint", "call"])
async def test_a_wish_about_one_table_does_nothing_to_the_next(offline, type):
    ann, bo = await offline.race("set81", hints=True, call="first")
    seen = bo.view["seq"]
    await ann.send("call")
    await ann.claim()
    await is_too_late(bo, seen, type)


async def test_two_who_ask_for_a_hint_together_are_shown_one_card(offline):
    ann, bo = await offline.race(hints=True)
    seen = bo.view["seq"]
    await ann.send("hint", seen=seen)
    await is_too_late(bo, seen, "hint")


async def test_a_pause_that_has_been_and_gone_is_not_made_or_lifted_again(offline):
    ann, bo = await offline.race()
    playing = bo.view["seq"]
    await ann.send("pause")
    paused = bo.view["seq"]
    assert (await bo.send("pause", seen=playing))["type"] == "done", "it is as he wished"
    await ann.send("pause", on=False)
    await is_too_late(bo, playing, "pause")
    await is_too_late(bo, paused, "pause", on=False)


@pytest.mark.parametrize("type", ["claim", "give_up", "hint", "pause"])
async def test_a_move_in_one_game_is_not_made_in_the_next_on_the_same_cards(offline, type):
    ann, bo = await offline.race("hunt", hints=True)
    seen, cards = bo.view["seq"], sets_on(bo.view)[0]
    await play_another(offline, ann, bo)
    await is_too_late(bo, seen, type, cards=cards)


@pytest.mark.parametrize(
    "type", ["rematch", "start", "lobby", "game", "options", "add_bot", "rival", "aid"]
)
async def test_what_was_asked_after_one_game_is_not_done_after_the_next(offline, type):
    ann, bo = await offline.race()
    await end(ann, bo)
    seen = ann.view["seq"]
    await offline.start_game(ann)
    await end(ann, bo)
    fields = {"game": "hunt", "options": {"hints": True}, "player": 0, "aid": {"rest": 5}}
    fields["pace"] = 12
    await is_too_late(ann, seen, type, **fields)


async def test_a_move_from_a_future_that_a_restore_has_undone_does_nothing(offline):
    ann, _ = await offline.race("trios")
    await is_too_late(ann, ann.view["seq"] + 5, "pass")


async def test_changes_that_do_not_bear_on_a_command_leave_it_good(offline):
    ann, bo = await offline.race("hunt", late_join=True)
    seen, (first, second, *_) = bo.view["seq"], sets_on(bo.view)
    await offline.join(name="Cy")
    await ann.send("claim", cards=first, seen=seen)
    await ann.send("pause", seen=seen)
    await ann.send("pause", on=False)
    await bo.send("claim", cards=second, seen=seen)
    assert (bo.scores, bo.all("refused")) == ([1, 1, 0], [])


def test_a_new_message_must_be_given_its_place_here():
    tested = """judge pass propose skip next back more give_up hint call pause claim
        rematch start lobby game options add_bot rival aid"""
    timeless = "join leave remove lock list pulse"
    types = set(kinds())
    assert types == {*tested.split(), *timeless.split()}
