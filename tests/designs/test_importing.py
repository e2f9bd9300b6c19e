"""What a boardgameBuilder file means as a game."""

import re

import pytest

from tercet.designs.importing import import_design
from tercet.errors import GameError
from tests.designs.samples import LISTS, NIGHT


def imported(*edits):
    text = NIGHT
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return import_design(text, "night.md")


def test_the_header_blocks_and_prose_give_the_game():
    night = imported()
    game = night.game
    assert (game.title, game.players, game.time) == ("Night Watch", "2–4", "15 min")
    assert game.credit == "From A school games club. Made by Year 9, 2024."
    assert (game.play, game.options.table, game.options.penalty) == ("race", 9, "minus-one")
    assert [(f.name, f.draw, f.values) for f in game.deck.features] == [
        ("shape", "shape", ("star", "heart", "cross")),
        ("number", "number", ("1", "2", "3")),
        ("colour", "colour", ("blue", "orange", "black")),
    ]
    assert game.questions == ("Did the bell help?",)
    assert "Cards on the table: 9" in night.read
    assert night.assumed == []


def test_what_is_not_stated_is_assumed_and_said_to_be():
    night = imported(("deal nine cards face up", "deal"), ("Nine cards glimmer", "Cards glimmer"))
    assert night.game.options.table == 12
    assert night.assumed == ["Cards on the table: 12"]


def test_values_that_cannot_be_drawn_become_words():
    night = imported(("star, heart or cross", "owl, bat, or moth"))
    assert night.game.deck.features[0].draw == "word"
    assert night.game.deck.features[0].values == ("owl", "bat", "moth")
    assert night.assumed == ["The values of shape are printed as words"]


def test_the_list_of_blocks_beats_the_saved_state_and_the_import_says_so():
    night = imported(
        ("most points", "shared objective"),
        ("indirect via board", "fully cooperative"),
        ("no turns", "take turns"),
    )
    assert night.game.play == "circle"
    assert any("Victory condition, Player interaction and Timing" in a for a in night.assumed)


@pytest.mark.parametrize(
    "edit",
    [
        (" and deal nine", "\n   and deal nine"),
        ("\n- ", "\n* "),
        ("\n", "  \n\n"),
        ("## How to play", "### HOW TO PLAY:"),
        ("- Players:", "- **Players:**"),
        ("**Begin.**", ""),
        ("## Its blocks", "## House rules\n\nNo humming.\n\n## Its blocks"),
        (NIGHT[NIGHT.index("## Saved state") :], ""),
        (NIGHT[NIGHT.index("## Its blocks") : NIGHT.index("## Saved state")], ""),
        (
            LISTS,
            "\n- shape (star, heart, cross)\n- number (1/2/3)\n- colour (blue; orange; black)",
        ),
        ("- a bell", "- pens (blue, orange, black) and snacks (crisps, nuts or fruit)"),
        ("**Watch.**", "**Watch.** The shop’s edition adds shading (solid, striped, open)."),
    ],
    ids=range(12),
)
def test_a_file_written_more_loosely_is_the_same_game(edit):
    assert imported(edit).game == imported().game


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ((LISTS, "the alphabet"), "two to five features"),
        (("1, 2, 3", "1, 2, 3, 4"), "“number” has 4 values"),
        (
            ("the same throughout or different throughout", "pretty"),
            "all the same or all different",
        ),
        (("most points", "last one standing"), "another kind of game, with “last one standing”"),
        (("no turns", "take turns"), "another kind of game, with “most points”"),
        (("heart", "star"), "look alike"),
        (('"locked"', "locked"), "saved state, from line 52, is damaged"),
        (('"speed"', "[" * 5000 + "]" * 5000), "saved state"),
        ((NIGHT, "Milk, eggs, flour"), "not a boardgameBuilder file"),
    ],
    ids=range(9),
)
def test_another_kind_of_file_is_declined_with_the_reason(edit, reason):
    with pytest.raises(GameError, match=rf"^night\.md: .*{re.escape(reason)}"):
        imported(edit)


def test_a_saved_design_without_cards_is_recognised():
    saved = '# Our game\n\n## Feelings\n- calm\n## Saved state\n```json\n{"mechanics": {}}\n```\n'
    with pytest.raises(GameError, match="has blocks but no cards"):
        import_design(saved, "our-game.md")
