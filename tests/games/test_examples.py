"""Every game's worked examples, on screen and on paper, against its kind's own judge."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from tercet.cards.rule import third
from tercet.games import claims
from tercet.games.files import builtin_ids, load_game, parse_game
from tercet.games.views.guide import guide
from tercet.language import speaking, wording
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tercet.paper.typesetting import print_out
from tests.games.strategies import game_files
from tests.paper.helpers import abridged, descriptions, faults, text_of

GAMES = builtin_ids()


def judged(game, cards, summary):
    """The kind's verdict on an example, once its search and the summary are found to concur."""
    verdict = game.kind.judge(game.deck, cards)
    assert len(set(cards)) == len(cards) in game.kind.sizes
    assert set(cards) <= set(game.deck.cards)
    assert verdict.holds == (set(cards) in map(set, game.kind.find(cards, ())))
    assert verdict.holds == (" not " not in summary.partition(":")[0])
    assert game.noun in summary
    for feature, check in zip(game.deck.features, verdict.checks, strict=True):
        assert check.holds or feature.name in summary
    if verdict.groups:
        assert sum(verdict.groups, ()) == verdict.cards
    if verdict.completing:
        assert verdict.completing == tuple(third(*group) for group in verdict.groups)
    return verdict


def check_screen(game):
    shown = guide(game, game.options)
    assert [example.holds for example in shown.examples] in ([True, False], [True])
    for example in shown.examples:
        verdict = judged(game, example.cards, example.summary)
        for field in verdict.__struct_fields__:
            assert getattr(example, field) == getattr(verdict, field)
    assert game.kind.judge(game.deck, shown.cover)
    assert any(game.kind.rule in rule.text and game.kind.note in rule.text for rule in shown.rules)


def check_paper(game):
    """Gives the kit, and the cards that its examples picture, in order."""
    document, pictured, last = kit(game, KitChoices()), [], ()
    examples = document.parts[0]["examples"]
    assert examples[0]["holds"]
    for example in examples:
        verdict = judged(game, example["cards"], example["summary"])
        if example["checks"]:
            assert example["checks"] == [{"holds": c.holds, "text": c.text} for c in verdict.checks]
        else:  # It is said to follow the one before.
            following = game.kind.find([c for c in verdict.cards if c not in last], last)
            assert set(verdict.cards) in map(set, following)
        drawn = [card for row in example["rows"] for group in row for card in group]
        if example["shared"]:
            assert set(verdict.completing) == {example["shared"]}
            assert tuple(drawn) == verdict.cards
            drawn.append(example["shared"])
        elif example["note"]:
            completed = zip(verdict.groups, verdict.completing, strict=True)
            assert drawn == [card for group, more in completed for card in (*group, more)]
        else:
            assert tuple(drawn) == verdict.cards
        pictured += drawn
        last = verdict.cards
    assert set(pictured) <= document.faces.keys()
    return document, pictured


def test_the_games_here_have_every_kind():
    assert {load_game(name).claim for name in GAMES} == set(claims.claim_names())


@pytest.mark.parametrize("name", GAMES)
def test_the_examples_on_screen_are_true(name):
    check_screen(load_game(name))


@pytest.mark.parametrize("name", GAMES)
def test_the_printed_examples_are_true(name):
    game = load_game(name)
    document, pictured = check_paper(game)
    pdf = print_out(abridged(document, parts=document.parts[:1])).pdf
    labels = set(map(game.deck.label, game.deck.cards))
    assert [alt for alt in descriptions(pdf) if alt in labels] == [*map(game.deck.label, pictured)]
    assert faults(pdf) == []
    assert ("completed by this card" in text_of(pdf)) == (name == "ultra")


@settings(max_examples=25)
@given(text=game_files())
def test_the_examples_of_generated_games_are_true(text):
    game = parse_game(text, "generated")
    check_screen(game)
    check_paper(game)


def test_a_listed_deck_shows_no_completing_card_that_it_lacks():
    game = load_game("ultra")
    four = "0000", "1111", "0001", "1110"
    assert game.kind.judge(game.deck, four).completing == ("2222", "2222")
    verdict = game.kind.judge(replace(game.deck, cards=four), four)
    assert (verdict.holds, verdict.groups, verdict.completing) == (True, (four[:2], four[2:]), ())


@pytest.mark.parametrize("name", ["trios", "ultra"])
def test_another_language_changes_a_verdicts_words_and_keeps_its_ids(name):
    game = load_game(name)
    english = guide(game, game.options)
    with speaking(wording("qps")):
        other = guide(game, game.options)
    assert guide(game, game.options) == english
    for ours, theirs in zip(english.features, other.features, strict=True):
        assert (ours.name, ours.values) == (theirs.name, theirs.values)
        assert ours.label != theirs.label
    for ours, theirs in zip(english.examples, other.examples, strict=True):
        assert ours.summary != theirs.summary
        for check, worded in zip(ours.checks, theirs.checks, strict=True):
            assert worded == replace(check, text=worded.text)
            assert check.feature not in worded.text.lower()
