"""What a room remembers of the commands that it has carried out."""

from tercet.rooms.runtime import RoomLimits
from tests.rooms.offline import sets_on


async def test_a_command_with_no_id_is_never_a_repeat_and_pushes_no_receipt_out(offline):
    ann, bo = await offline.race("set81")
    cards = sets_on(bo.view)[0]
    await bo.send("claim", cards=cards, id=1)
    for on in (True, False) * RoomLimits().receipts:
        await ann.send("pause", on=on, id=None)
    assert (await bo.send("claim", cards=cards, id=1))["type"] == "done"
    assert (ann.scores, ann.view["paused"]) == ([0, 1], False)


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
