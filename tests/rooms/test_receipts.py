"""What a room remembers of the commands that it has carried out."""

import pytest

from tercet.games.ways.scored.commands import Hint
from tercet.rooms.receipts import Receipts, receipts_for
from tests.rooms.offline import sets_on

SENT = [receipts_for(0, Hint(id=id))[0] for id in range(10)]


@pytest.mark.parametrize("loaded", [0, 2, 4, 7, 10])
def test_exactly_the_newest_are_known_whether_loaded_or_added(loaded):
    receipts = Receipts(SENT[:loaded], most=4)
    for receipt in SENT[loaded:]:
        receipts.add(receipt)
    assert [receipt for receipt in SENT if receipt in receipts] == SENT[-4:]


def test_a_command_with_no_id_is_never_a_repeat_and_pushes_nothing_out():
    receipts = Receipts(SENT[:1], most=1)
    for _ in range(20):
        receipts.add("")
    assert "" not in receipts
    assert SENT[0] in receipts


def test_the_end_of_one_and_the_start_of_the_next_are_not_taken_for_a_third():
    assert SENT[0][8:] + SENT[1][:8] not in Receipts(SENT, most=10)


async def test_another_command_with_a_used_id_is_carried_out(offline):
    ann, bo = await offline.race("set81")
    await bo.claim(id=1)
    await bo.claim(id=1)
    await bo.send("pause", id=1)
    await bo.send("pause", id=1, on=False)
    await bo.send("give_up", id=1)
    assert (ann.scores, ann.view["paused"]) == ([0, 2], False)
    assert ann.view["players"][1]["giving_up"]


async def test_another_join_with_a_used_id_takes_another_seat(offline):
    await offline.open()
    screen = await offline.join(name="Ann", id=1)
    await screen.send("join", name="Bo", shared=True, id=1)
    assert [welcome["seat"] for welcome in screen.all("welcome")] == [0, 1]


async def test_a_repeat_is_known_however_it_is_spelt(offline):
    _, bo = await offline.race(penalty="minus-one")
    found = sets_on(bo.view)[0]
    wrong = [*found[:2], next(card for card in bo.view["table"] if card not in found)]
    await bo.send("claim", cards=wrong, id=1)
    answer = await bo.send("claim", id=1, seat=1, cards=wrong[::-1], attempt=2)
    assert (answer["type"], bo.scores) == ("done", [0, -1])
