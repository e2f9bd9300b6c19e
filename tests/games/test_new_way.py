"""A new way of playing needs only its own folder. `more_ways/memory` keeps its cards face down."""

from importlib import import_module
from pathlib import Path

import pytest

from tercet import board
from tercet.designs.exporting import export_design
from tercet.games import commands as c
from tercet.games import ways
from tercet.games.files import parse_game
from tercet.games.game import all_ways
from tercet.games.log import records
from tercet.games.views.guide import guide
from tercet.games.ways.scored.review import review
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.rooms import messages
from tests.games.playing import Room
from tests.games.test_every_game import play

FILE = """
version = 2
title = "Memory"
play = "memory"

[[features]]
name = "number"
values = ["1", "2", "3"]

[[features]]
name = "shape"
values = ["diamond", "oval", "squiggle"]

[[features]]
name = "colour"
values = ["red", "green", "purple"]
"""


def forget_the_ways():
    for cached in (all_ways, records._decoder, messages._any_message):
        cached.cache_clear()


@pytest.fixture
def memory(monkeypatch):
    """As if its folder had been in `games/ways/` when the program started."""
    monkeypatch.setattr(
        ways, "__path__", [*ways.__path__, str(Path(__file__).parent / "more_ways")]
    )
    forget_the_ways()
    yield parse_game(FILE, "memory")
    forget_the_ways()


def flipping(state, dice):
    """A card of a set, three times in four."""
    if not state.places:
        return 0, c.Tick()
    chosen = {state.places[place] for place in state.chosen}
    cards = next((cards for cards in state.claims() if chosen <= set(cards)), None)
    cards = cards if cards and dice.random() < 0.75 else state.cards
    place = state.places.index(dice.choice([card for card in cards if card not in chosen]))
    return state.turn, import_module("tercet.games.ways.memory.moves").Flip(place)


@pytest.mark.parametrize("seed", range(12))
def test_it_passes_the_suite_that_plays_every_game(memory, seed):
    play(memory, seed, flipping)


def test_a_client_turns_up_one_card_and_sees_no_other(memory):
    room = Room(memory).start()
    seen = room.state.seq
    assert (set(room.view["table"]), len(room.view["down"])) == ({None}, 12)
    room.do(0, messages.read_message(b'{"type": "flip", "place": 4}'))
    assert [card for card in room.view["table"] if card] == [room.state.places[4]]
    shown = board.lay(board.Wanted(), {}, room.state, teacher=True)
    assert shown.tables[0].cards == room.view["table"]
    late = messages.read_message(b'{"type": "flip", "place": 5, "seen": %d}' % seen)
    assert room.refusal(0, late).reason == "too-late"


def test_a_room_can_change_to_it_and_back(memory):
    room = Room("trios")
    trios = room.game
    room.do(0, c.SetGame(memory, memory.options))
    assert "down" in room.view
    assert room.view.keys().isdisjoint({"circuit", "hint"})
    assert room.refusal(0, c.AddBot()).reason == "not-in-this-game"
    room.do(0, c.SetGame(trios, trios.options))
    assert room.view.keys() & {"down", "circuit"} == {"circuit"}


def test_it_is_not_taken_for_trios(memory):
    assert guide(memory, memory.options).goal == "Remember where the sets lie."
    assert "checking" not in repr(kit(memory, KitChoices()).parts)
    assert "shared objective" not in export_design(memory).text
    with pytest.raises(c.RefusalError, match="Memory keeps no record"):
        review([Room(memory).start().state])
