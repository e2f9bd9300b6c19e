"""One model of a player, which both computer players and simulated ones follow.

It sees what is face up, and its own clue. Each claim there may be noticed at any moment, at a rate
of its own, and the first to be noticed is called. The figures are chosen, not fitted to people.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import log
from statistics import harmonic_mean

from tercet.cards.caching import weakly
from tercet.cards.deck import Card, Cards
from tercet.cards.dice import Dice
from tercet.games.commands import Claim
from tercet.games.game import Game
from tercet.games.options import MORE_CARDS
from tercet.games.ways.scored.clues import clue
from tercet.games.ways.scored.moves import Call
from tercet.games.ways.scored.state import Missed, ScoredState

# How many times as readily a claim is noticed.
_ALIKE = 1.4  # For each feature that its cards share.
_COMMONEST = 1.5  # If they share the table's commonest value.

# How many times as quick as a whole table's it is to search where a clue points.
_VALUE_CLUE = 4
_CARD_CLUE = 8

_WRONG_CALLS = {"none": 0.12, "lockout": 0.07, "give-back": 0.04, "minus-one": 0.03}
_PRESSING_SECONDS = 0.5
_MOST_WEIGHED = 50  # A large table of dots holds tens of thousands of claims.
_SAMPLED_TABLES = 300


def sees(state: ScoredState) -> object:
    missed = state.last_step_with.get(Missed)
    return state.places, state.call, state.calls_first, state.aids, missed


def move(state: ScoredState, seat: int, dice: Dice) -> tuple[float, Call | Claim] | None:
    """What it will do if the table stays as it is, and after how many seconds."""
    if state.call and state.call.seat != seat:
        return None
    rates = _rates(state.game, state.cards, state.reusable)
    if not rates:
        return None
    usual = _usual_rate(state.game, state.options.table)
    if clued := clue(state, state.aid(seat).clue):
        narrowed = usual * (_CARD_CLUE if clued.card else _VALUE_CLUE)
        rates[clued.claim] = rates.get(clued.claim, 0) + narrowed
    noticed, cards = min((-log(1 - dice.random()) / rate, each) for each, rate in rates.items())
    if dice.random() < _WRONG_CALLS[state.options.penalty]:
        cards = _mistaken(state, cards, dice)
    pace = state.players[seat].pace
    pointing = 1 + min(pace, 40) / 16
    if state.call:
        return pointing, Claim(cards)
    searching = noticed * usual * (pace - pointing)
    # It goes on searching while it must wait, as anyone would.
    ready = max(searching, state.free_at(seat) - state.clock)
    if state.calls_first:
        return ready + _PRESSING_SECONDS, Call()
    return ready + pointing, Claim(cards)


def _rates(game: Game, cards: Sequence[Card], last: Cards) -> dict[Cards, float]:
    """How readily each claim is noticed, beside the others."""
    shown = Counter(value for card in cards for value in enumerate(card))
    commonest = max(shown.values(), default=0)
    rates = {}
    for claim in islice(game.kind.find(cards, last), _MOST_WEIGHED):
        shared = set(enumerate(claim[0])).intersection(*map(enumerate, claim[1:]))
        stands_out = any(shown[value] == commonest for value in shared)
        rate = _ALIKE ** len(shared) * (_COMMONEST if stands_out else 1)
        rates[claim] = rate / game.kind.effort(claim)
    return rates


@weakly(lru_cache(maxsize=64))
def _usual_rate(game: Game, size: int) -> float:
    """That of a table met in play, so that a pace is the mean seconds for a set in any game."""
    dice, totals = Dice("usual"), []
    deck: list[Card] = []
    last: Cards = ()
    laid = size
    for _table in range(_SAMPLED_TABLES):
        if rates := _rates(game, deck[:laid], last):
            totals.append(sum(rates.values()))
            taken = max(rates, key=lambda claim: dice.random() ** (1 / rates[claim]))
            deck = [card for card in deck if card not in taken]
            laid, last = max(size, laid - len(taken)), taken if game.kind.reuse else ()
        elif laid < len(deck):
            laid += MORE_CARDS
        else:
            deck, laid, last = dice.shuffled(game.deck.cards), size, ()
    return harmonic_mean(totals or [1])


def _mistaken(state: ScoredState, claim: Cards, dice: Dice) -> Cards:
    """The claim with another card in the place of its last, if the table has another."""
    others = [card for card in state.cards if card not in claim]
    return (*claim[:-1], dice.choice(others)) if others else claim
