"""Games stored by earlier releases fold to the same tables, and export as the same records.

Never regenerate a fixture. A new game or event gets a playthrough in a new file beside them.
"""

import json

import msgspec
import pytest

from tercet.games.files import builtin_ids
from tercet.games.log.fold import replay
from tercet.games.log.records import every_event, read_steps
from tercet.games.views.room import view
from tests.frozen import FIXTURES, without_additions
from tests.games.records import record

PLAYED = [
    json.loads(line)
    for file in sorted(FIXTURES.glob("playthroughs-*.jsonl"))
    for line in file.read_bytes().splitlines()
]


@pytest.mark.parametrize("then", PLAYED, ids=lambda then: then["game"])
def test_a_stored_game_opens_as_it_was(then):
    steps = read_steps([json.dumps(step).encode() for step in then["steps"]])
    *_, table = replay(steps)
    shown = json.loads(msgspec.json.encode(view(table)))
    assert without_additions(shown, then["view"]) == then["view"]
    assert without_additions(record(steps, 1), then["record"]) == then["record"]


def test_every_game_and_every_event_has_a_playthrough():
    stored = {e["type"] for then in PLAYED for step in then["steps"] for e in step["events"]}
    assert stored == {event.__struct_config__.tag for event in every_event()}
    assert {then["game"] for then in PLAYED} == set(builtin_ids())
