"""What every way of playing supplies, and how its words reach a reader."""

import pytest

from tercet.games import commands as c
from tercet.games.files import load_game
from tercet.games.game import all_ways
from tercet.games.log.records import read_steps, write_step
from tercet.games.options import Options
from tercet.games.options.choices import all_choices
from tercet.language import speaking, wording
from tercet.rooms.fair import MAX_CREDIT
from tests.games.playing import Room


def test_every_option_has_words_and_a_way_that_offers_it():
    offered = {option for way in all_ways().values() for option in way.options}
    assert offered == {choice.name for choice in all_choices()} == set(Options.__struct_fields__)


@pytest.mark.parametrize("name", all_ways())
def test_a_way_with_a_fixed_table_lets_its_sets_be_chosen(name):
    way = all_ways()[name]
    assert way.name == ("race" if way.traits.endless else name)
    assert way.traits.fixed_table == ("sets" in way.options)


def test_the_fairness_option_states_the_most_that_can_be_gained():
    (fair,) = (choice for choice in all_choices() if choice.name == "fair")
    assert {0.25: "a quarter of a second"}[MAX_CREDIT] in fair.help


def test_a_computers_name_is_stored_in_english_and_shown_in_the_readers_language():
    room = Room(players=0)
    with speaking(wording("qps")):
        room.do(None, c.Sit("Computer (easy)", "hash", founder=True))
        room.do(0, c.AddBot("easy"))
        view = room.view
    person, computer = (player["name"] for player in view["players"])
    assert room.state.players[1].name == "Computer (easy) 2"
    assert person == "Computer (easy)"
    assert "Computer" not in computer
    assert computer.endswith(" 2")
    assert computer in view["news"]


def test_a_kind_with_several_sizes_refuses_only_what_is_outside_them(monkeypatch):
    monkeypatch.setattr(load_game("set81").kind, "sizes", range(2, 4))
    room = Room().start()
    refusal = room.refusal(0, c.Claim(tuple(room.state.cards[:4])))
    assert str(refusal) == "Choose from 2 to 3 different cards."
    room.take()
    assert room.scores == [1, 0]


def test_a_room_stored_with_an_unknown_way_asks_for_an_upgrade():
    stored = write_step(Room().steps[0]).replace(b'"play":"race"', b'"play":"relay"')
    with pytest.raises(c.RefusalError, match="newer Tercet"):
        read_steps([stored])
