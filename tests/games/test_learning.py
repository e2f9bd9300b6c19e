"""The guide and the review."""

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tercet.games import commands as c
from tercet.games.files import builtin_ids, load_game
from tercet.games.views.guide import examples
from tercet.games.ways.scored.moves import More
from tercet.games.ways.scored.review import review
from tests.games.playing import Room
from tests.games.records import states_of


def test_the_examples_of_trios_are_147_and_124():
    trios = load_game("trios")
    shown = [
        ([trios.deck.cards.index(card) + 1 for card in verdict.cards], verdict.holds)
        for verdict in examples(trios)
    ]
    assert shown == [([1, 4, 7], True), ([1, 2, 4], False)]


@pytest.mark.parametrize("id", builtin_ids())
def test_every_game_has_an_example_that_holds_and_one_that_fails(id):
    assert [verdict.holds for verdict in examples(load_game(id))] == [True, False]


def test_the_rules_follow_the_options():
    trios, race = load_game("trios"), load_game("set27")
    assert "2 full circuits or 10 minutes" in trios.way.rules(trios, trios.options)[-1].text
    assert (
        "after 5 minutes."
        in trios.way.rules(trios, replace(trios.options, circuits=0, minutes=5))[-1].text
    )
    assert "lay 15 cards" in race.way.rules(race, replace(race.options, table=15))[0].text
    assert (len(race.talking_points()), trios.talking_points()) == (3, ())


def test_a_review_shows_each_table_what_was_there_and_how_long_it_took():
    room = Room("set27").start()
    first, there = room.state.places, len(room.state.claims())
    room.wait(7)
    taken = room.take(1)
    with pytest.raises(c.RefusalError, match="once it is over"):
        review(states_of(room.steps, 1))
    room.wait(2)
    room.everyone(More())
    room.everyone(c.GiveUp())
    looked = to_builtins(review(states_of(room.steps, 1)))
    moves = [(len(m["table"]), m["seat"], m["seconds"]) for m in looked["moves"]]
    assert moves == [(12, 1, 7), (12, None, 2), (15, None, 0)]
    move = looked["moves"][0]
    assert (move["table"], len(move["sets"]), move["sets"][0]["cards"]) == (first, there, taken)
    kind = move["sets"][0]["kind"]
    assert [row[kind - 1]["seconds"] for row in looked["kinds"]] == [None, 7]
