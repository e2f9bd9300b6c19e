"""Tables that hold an exact number of a game's claims, of whatever kind.

Plain sets have a search of their own. For the others, one seeded walk finds which numbers a deck
can give, so whether a number is refused never depends on luck.
"""

from functools import lru_cache
from itertools import islice

from tercet.cards import arrange as plain
from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.errors import GameError
from tercet.games.claims import ClaimKind
from tercet.games.game import Game
from tercet.games.options import MOST_SETS
from tercet.language import _

_SURVEY_SWAPS = 1500
_DEAL_SWAPS = 300
_TOO_MANY = 2 * MOST_SETS  # Counting stops here. Up to it, a walk can find its way down.


def arrange(game: Game, size: int, sets: int, dice: Dice) -> Cards:
    """`size` of a game's cards, shuffled, that hold exactly `sets` claims."""
    kind, deck = game.kind, game.deck.cards
    if game.claim == "set":
        return plain.arrange(deck, size, sets, dice)
    known = _survey(kind, deck, size)
    if sets not in known:
        raise GameError(plain.refusal(plain.Survey(known, proved=False), size, sets))
    table = tuple(dice.shuffled(deck)[:size])
    table, miss = _approach(kind, deck, table, sets, dice)
    if miss:
        table, miss = _approach(kind, deck, known[sets], sets, dice, stir=True)
    return tuple(dice.shuffled(table))


def possible_counts(game: Game, size: int) -> tuple[int, ...]:
    """Every number of claims that `arrange` can give, ascending."""
    if game.claim == "set":
        return plain.possible_counts(game.deck.cards, size)
    return tuple(sorted(_survey(game.kind, game.deck.cards, size)))


def _approach(
    kind: ClaimKind, deck: Cards, table: Cards, sets: int, dice: Dice, *, stir: bool = False
) -> tuple[Cards, int]:
    """A table no further from that number, and how far it is. Stirring goes on after a hit."""
    miss = abs(_count(kind, table) - sets)
    for _swap in range(_DEAL_SWAPS):
        if not miss and not stir:
            break
        other = _swapped(deck, table, dice)
        if (near := abs(_count(kind, other) - sets)) <= miss:
            table, miss = other, near
    return table, miss


@lru_cache(maxsize=64)
def _survey(kind: ClaimKind, deck: Cards, size: int) -> dict[int, Cards]:
    """A table for each number met on a walk that keeps to the numbers it has seen least."""
    dice = Dice("survey")
    table = tuple(dice.shuffled(deck)[:size])
    count = _count(kind, table)
    tables, visits = {count: table}, [0] * (_TOO_MANY + 1)
    while sum(visits) < _SURVEY_SWAPS and visits[_TOO_MANY] < _SURVEY_SWAPS // 20:
        visits[count] += 1
        other = _swapped(deck, table, dice)
        found = _count(kind, other)
        tables.setdefault(found, other)
        rarer = found <= MOST_SETS and visits[found] <= visits[count]
        if rarer or (count > MOST_SETS and found <= count):
            table, count = other, found
    tables = {count: table for count, table in tables.items() if count <= MOST_SETS}
    if not any(tables):
        raise GameError(
            _("A table of {size} does not suit this hunt: choose another size.", size=size)
        )
    return tables


def _swapped(deck: Cards, table: Cards, dice: Dice) -> Cards:
    place, card = dice.below(len(table)), dice.choice(deck)
    return table if card in table else (*table[:place], card, *table[place + 1 :])


def _count(kind: ClaimKind, table: Cards) -> int:
    return sum(1 for _claim in islice(kind.find(table, ()), _TOO_MANY))
