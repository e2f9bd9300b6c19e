"""The few figures that a designer watches while editing, found in a fraction of a second."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from tercet.cards.deck import Cards, Deck, Feature
from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.games.options import Options
from tercet.odds.exact import first_deals

_SAMPLED = 20_000
_MOST_COUNTED = 2_500_000_000  # Deals times claims. The 27 cards, twelve at a time, are within it.


class Glance(Struct, frozen=True):
    """`barren` is the share of random tables with no match: counted if `exact`, or else sampled."""

    cards: int
    matches: int
    table: int
    barren: float
    exact: bool


def glance(game: Game) -> Glance:
    deck = game.deck
    return _glance(game.claim, deck.base, deck.cards, game.options.table)


@lru_cache(maxsize=64)
def _glance(claim: str, base: int, cards: Cards, table: int) -> Glance:
    """Words and looks change no figure, so most edits are answered from memory."""
    values = tuple("0123"[:base])
    deck = Deck((Feature("", "word", values, values),) * len(cards[0]), cards)
    game = Game(id="", title="", deck=deck, claim=claim, options=Options(table=table))
    matches = sum(game.kind.count(deck, table).values())
    deals = comb(len(cards), table)
    if deals * matches <= _MOST_COUNTED and (counted := first_deals(game, matches)):
        return Glance(len(cards), matches, table, counted.get(0, 0) / deals, exact=True)
    dice = Dice("glance")
    tables = (dice.some(cards, table) for _ in range(_SAMPLED))
    barren = sum(not game.kind.finds_any(laid, ()) for laid in tables)
    return Glance(len(cards), matches, table, barren / _SAMPLED, exact=False)
