"""What a room remembers of the commands that it has carried out."""

import pytest

from tercet.rooms.receipts import Receipts, receipt_for

SENT = [receipt_for(0, id) for id in range(10)]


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
