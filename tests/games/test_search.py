"""No caller can start a search for more claims than can be listed."""

from functools import reduce
from operator import xor

import pytest

from tercet.cards.deck import Deck
from tercet.cards.dice import Dice
from tercet.errors import CardError
from tercet.games.claims import ClaimKind, claim_kind
from tercet.games.files import load_game


@pytest.mark.parametrize("name", ["ghost", "projective"])
def test_listing_too_many_claims_is_refused_before_any_search(name, monkeypatch):
    game = load_game(name)
    monkeypatch.delattr(ClaimKind, "_in_order")
    for listing in game.kind.every, game.kind.positions:
        with pytest.raises(CardError, match=f"give {game.kind.most_searched} or fewer"):
            listing(game.deck.cards, ())


def test_the_first_sets_of_a_whole_deck_of_dots_need_none_of_the_rest():
    game = load_game("projective")
    cards = Dice(1).shuffled(game.deck.cards)
    found = list(game.kind.positions(cards, (), 100))
    assert (len(found), found) == (100, sorted(set(found)))
    assert {reduce(xor, (int(cards[n - 1], 2) for n in each)) for each in found} == {0}


@pytest.mark.parametrize("size", [4, 20, 50])
def test_ultra_sets_are_counted_as_listing_them_would(size):
    whole, ultra = load_game("set243").deck, claim_kind("ultra")
    deck = Deck(whole.features, tuple(Dice(size).some(whole.cards, size)))
    assert ultra.count(deck, 12) == ClaimKind.count(ultra, deck, 12)


def test_the_largest_deck_of_ultra_is_counted_without_a_search(monkeypatch):
    ultra = claim_kind("ultra")
    monkeypatch.delattr(type(ultra), "find")
    # Each of 243 fifth cards completes 121 pairs.
    assert ultra.count(load_game("set243").deck, 12).total() == 243 * 121 * 120 // 2


@pytest.mark.parametrize("size", range(9))
def test_whether_dots_hold_a_set_agrees_with_the_search(size):
    game, dice = load_game("projective"), Dice(size)
    for cards in (dice.some(game.deck.cards, size) for _ in range(20)):
        assert game.kind.finds_any(cards, ()) == bool(game.kind.every(cards))
