"""Finding a table that holds an exact number of matches.

A short search from a random deal reaches any common number. For a rare one, a table known to hold
it is carried to a random place in the deck and then stirred. So the work is bounded, and whether
a number is refused never depends on luck.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from math import comb, log
from pathlib import Path

from msgspec import Struct

from tercet.cards.deck import Card, Cards
from tercet.cards.dice import Dice
from tercet.cards.space import Layout, span
from tercet.errors import GameError
from tercet.language import _, listing, plural

# Changing either of the first two changes the table that a seed gives, and so the daily puzzle.
_SEARCH_SWAPS = 100
_STIR_SWAPS = 30
_SURVEY_SWAPS = 12_000
_FEW_ENOUGH_TO_LIST = 60_000
KNOWN = Path(__file__).with_name("known.txt")
LARGEST = 21


class Survey(Struct, frozen=True):
    """A table for each number of matches, and whether it is proved that there are no others."""

    tables: dict[int, Cards]
    proved: bool


def arrange(cards: Cards, size: int, sets: int, dice: Dice) -> Cards:
    """`size` of these cards, shuffled, that hold exactly `sets` matches."""
    survey = _survey(cards, size)
    if sets not in survey.tables:
        raise GameError(refusal(survey, size, sets))

    def miss(count: int) -> int:
        return abs(count - sets)

    layout = Layout(cards, dice.shuffled(cards)[:size])
    for swap in range(_SEARCH_SWAPS):
        if layout.sets == sets:
            break
        layout.swap(miss, dice, force=swap % 10 == 9)
    else:
        moved = _carried(cards, size, span(dice.shuffled(cards)))
        layout = Layout(cards, moved.get(sets, survey.tables[sets]))
        for _swap in range(_STIR_SWAPS):
            layout.swap(miss, dice)
    return tuple(dice.shuffled(layout.cards))


def possible_counts(cards: Cards, size: int) -> tuple[int, ...]:
    """Every number of matches that `arrange` can give among `size` of these cards, ascending."""
    return tuple(sorted(_survey(cards, size).tables))


@lru_cache(maxsize=256)
def _survey(cards: Cards, size: int) -> Survey:
    most = min(len(cards), LARGEST)
    if not 3 <= size <= most:
        raise GameError(f"A table from this deck has 3 to {most} cards, not {size}.")
    flat = span(cards)
    if len(flat) == len(cards):
        # Every table of 27 cards has been counted. For 12 of 81, all of 0 to 14 are known, and
        # Stevens and Wilson (arXiv 2501.12565) prove that there is no more.
        return Survey(
            _carried(cards, size, flat), len(cards) <= 27 or (len(cards), size) == (81, 12)
        )
    if comb(len(cards) + 1, size) <= _FEW_ENOUGH_TO_LIST:
        layouts = _every_table(Layout(cards), [int(card, 3) for card in cards], size)
        return Survey(_one_of_each(layouts), proved=True)
    return Survey(_explore(cards, size), proved=False)


def _carried(cards: Cards, size: int, flat: Sequence[Card]) -> dict[int, Cards]:
    """The known tables in this copy of a full deck, but for those with a card that `cards` lack."""
    known, deck = known_tables(round(log(len(flat), 3)), size), set(cards)
    tables = {sets: tuple(flat[point] for point in points) for sets, points in known.items()}
    return {sets: table for sets, table in tables.items() if deck.issuperset(table)}


def _every_table(layout: Layout, points: list[int], wanted: int) -> Iterator[Layout]:
    if not wanted:
        yield layout
        return
    for i, point in enumerate(points[: len(points) - wanted + 1]):
        layout.lay(point)
        yield from _every_table(layout, points[i + 1 :], wanted - 1)
        layout.lift(point)


def _one_of_each(layouts: Iterator[Layout]) -> dict[int, Cards]:
    tables = {}
    for layout in layouts:
        if layout.sets not in tables:
            tables[layout.sets] = layout.cards
    return tables


def _explore(cards: Cards, size: int) -> dict[int, Cards]:
    """Tables of a listed deck: known ones that fit it, then whatever a bounded search meets."""
    dice = Dice("survey")
    tables: dict[int, Cards] = {}
    for _attempt in range(40):
        tables |= _carried(cards, size, span(dice.shuffled(cards)))
    visits = [0] * (comb(size, 2) // 3 + 1)

    def wander() -> Iterator[Layout]:
        """Always towards the numbers seen least, which are the rare ones at either end."""
        layout = Layout(cards, dice.shuffled(cards)[:size])
        for swap in range(_SURVEY_SWAPS * 100 // (len(cards) + 60)):
            yield layout
            visits[layout.sets] += 1
            layout.swap(visits.__getitem__, dice, force=swap % 50 == 0)

    return tables | _one_of_each(wander())


def refusal(survey: Survey, size: int, sets: int) -> str:
    """Why no table has that many, and how many one can have."""
    counts = sorted(survey.tables)
    gaps = [count for count in range(counts[0], counts[-1]) if count not in survey.tables]
    ends = {"least": counts[0], "most": counts[-1]}
    possible = _("{least} to {most}", **ends) if len(counts) > 1 else _("exactly {least}", **ends)
    if gaps:
        possible = _("{least} to {most}, but not {gaps}", gaps=listing(_runs(gaps), "or"), **ends)
    if survey.proved:
        return plural(
            "No {size} cards of this deck hold exactly {n} set[s]: they can hold {possible}.",
            sets,
            size=size,
            possible=possible,
        )
    return plural(
        "No {size} cards of this deck are known to hold exactly {n} set[s]: search finds "
        "{possible}.",
        sets,
        size=size,
        possible=possible,
    )


def _runs(numbers: list[int]) -> Iterator[str]:
    """7, 9, 10, 11 as "7", "9 to 11"."""
    for _offset, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _place, number in pairs]
        yield from [_("{least} to {most}", least=run[0], most=run[-1])] if len(run) > 2 else run


@cache
def known_tables(features: int, size: int) -> dict[int, tuple[int, ...]]:
    """Tables as points, by their number of matches. One from a smaller deck fits a larger."""
    tables = {}
    for line in KNOWN.read_text("ascii").splitlines():
        if not line.startswith("#"):
            needs, cards, sets, digits = line.split()
            if int(needs) <= features and int(cards) == size:
                mask = int(digits, 16)
                tables[int(sets)] = tuple(i for i in range(mask.bit_length()) if mask >> i & 1)
    return dict(sorted(tables.items()))
