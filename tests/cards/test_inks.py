"""Every word for a colour follows the reader's own inks."""

import pytest
from msgspec import json
from msgspec.structs import replace

from tercet.art.faces import faces
from tercet.cards.deck import Feature
from tercet.cards.inks import asked_for
from tercet.games.files import builtin_ids, load_game
from tercet.games.views.guide import guide
from tercet.language import PLAIN, speaking

OWN = {"inks": "blue,orange,white,pink"}


def test_labels_and_checks_follow_the_inks_and_ids_do_not():
    game = load_game("set81")
    with speaking(asked_for(OWN)):
        assert game.deck.label("1111") == "2 orange striped ovals"
        check = game.kind.judge(game.deck, ("0000", "0010", "0020")).checks[2]
    assert check.text == "Colour is all different: blue, orange and white."
    assert check.values == ("red", "green", "purple")
    assert game.deck.label("1111") == "2 green striped ovals"


@pytest.mark.parametrize("id", [id for id in builtin_ids() if id != "projective"])
def test_no_word_of_a_guide_or_a_face_names_a_replaced_colour(id):
    def words(value, key=""):
        if isinstance(value, dict):
            return " ".join(words(inner, name) for name, inner in value.items())
        if isinstance(value, list):
            return " ".join(words(inner, key) for inner in value)
        return "" if key == "values" else str(value)

    game = load_game(id)
    with speaking(asked_for(OWN)):
        said = words(json.decode(json.encode([guide(game, game.options), faces(game.deck)])))
    assert not {"red", "green", "purple", "yellow"} & {word.strip(",.") for word in said.split()}


def test_dots_and_backgrounds_keep_their_colours_and_names():
    dot = load_game("projective").deck.features[0]
    background = replace(load_game("set27").deck.features[2], draw="background")
    with speaking(asked_for(OWN)):
        assert (dot.words, background.words) == (("none", "red"), ("red", "green", "purple"))


def test_a_designers_word_for_a_colour_lasts_while_the_colour_does():
    feature = Feature("couleur", "colour", ("bleu", "vert", "rose"), ("blue", "green", "pink"))
    with speaking(asked_for(OWN)):
        assert feature.words == ("bleu", "orange", "white")


@pytest.mark.parametrize("inks", ["", "puce", "red,,blue", "<b>", "red," * 9 + "red"])
def test_unknown_inks_share_the_plain_wording(inks):
    assert asked_for({"inks": inks}) is asked_for({}) is PLAIN


def test_readers_with_the_same_inks_share_a_wording():
    assert asked_for(OWN) is asked_for(dict(OWN))
