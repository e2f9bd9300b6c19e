"""What the model found in a photograph, as cards in reading order and how sure they are.

This needs no NumPy, so the site without a server shares it.
"""

from cmath import phase, rect
from collections.abc import Sequence
from itertools import combinations, product
from math import prod
from statistics import median

from msgspec import Struct

LONGEST_SIDE = 1600  # Of the picture that the model is given, in pixels.
MOST_ROWS = 48

_SURE = 0.95  # The least chance, of each feature and of being whole, that needs no question.
_LIKELY = 0.5


class Reading(Struct, frozen=True):
    """`rows` counts the cards in each row, and `doubtful` has positions from 1.

    `missed` says that a card may be unseen, cut off or covered.
    """

    cards: tuple[str, ...]
    rows: tuple[int, ...]
    doubtful: tuple[int, ...]
    missed: bool

    @property
    def sure(self) -> bool:
        return not self.doubtful and not self.missed


class _Sighting:
    """A row of the model's output: somewhere that a card may lie. A point is x + yj."""

    def __init__(self, row: Sequence[float], features: int) -> None:
        # `along` and `across` reach from the centre to the card's end and to its side.
        self.centre, self.along, self.across = (complex(*row[i : i + 2]) for i in (0, 2, 4))
        # The chances that the finder sees a card here, that a closer look shows a whole one or a
        # spoilt one, and that a shape lies on no whole card: anywhere in the picture, and here.
        self.seen, self.whole, self.spoilt, self.stray, self.inked = row[6:11]
        self.values = [row[11 + 3 * i : 14 + 3 * i] for i in range(features)]

    def covers(self, point: complex) -> bool:
        offset, across = ((each / self.along) for each in (point - self.centre, self.across))
        down = offset.imag / across.imag
        return abs(down) < 0.8 and abs(offset.real - down * across.real) < 0.8

    def could_adjoin(self, other: "_Sighting") -> bool:
        """Whether this is as near and as large as the next card of a table would be."""
        near = abs(self.centre - other.centre) < 2.6 * abs(other.along)
        return near and 0.55 < abs(self.along * self.across / (other.along * other.across)) < 1.8

    def chances(self, card: str) -> list[float]:
        return [values[int(digit)] for values, digit in zip(self.values, card, strict=True)]


def interpret(found: Sequence[Sequence[float]], shaded: bool = True) -> Reading:
    """The cards are those of `set81`, or of `set27` if they are not `shaded`."""
    features = 4 if shaded else 3
    sightings = [_Sighting(row, features) for row in found]
    missed = any(each.stray > _LIKELY for each in sightings)
    kept: list[_Sighting] = []
    for each in sorted(sightings, key=lambda each: -each.whole - each.spoilt / 2):
        if any(other.covers(each.centre) for other in kept):
            continue
        if each.whole > _LIKELY or min(each.whole + each.spoilt, each.inked) > _LIKELY:
            kept.append(each)
        elif each.seen > (0.35 if each.whole + each.spoilt > _LIKELY else 0.6):
            # With no shape in view, it may as well be a notepad, or the deck.
            missed |= any(map(each.could_adjoin, kept))
    names, doubted = _named(kept, ["".join(card) for card in product("012", repeat=features)])
    rows = _in_rows(list(names))
    # Cards are dealt in threes, so this is the only sign of one that is wholly hidden.
    missed |= len(names) % 3 == 2 and len(set(map(len, rows))) > 1
    ordered = [each for row in rows for each in row]
    return Reading(
        cards=tuple(names[each] for each in ordered),
        rows=tuple(map(len, rows)),
        doubtful=tuple(n for n, each in enumerate(ordered, 1) if each in doubted),
        missed=missed or len(names) < max(3, len(kept)),
    )


def _named(
    sightings: list[_Sighting], deck: list[str]
) -> tuple[dict[_Sighting, str], set[_Sighting]]:
    """A different card for each, and those in doubt. Two that look alike are both in doubt."""

    def likeliest(each: _Sighting, cards: list[str]) -> str:
        return max(cards, key=lambda card: prod(each.chances(card)))

    first = [likeliest(each, deck) for each in sightings]
    doubted = {
        each
        for each, card in zip(sightings, first, strict=True)
        if min(each.whole, *each.chances(card)) < _SURE or first.count(card) > 1
    }
    names: dict[_Sighting, str] = {}
    for each in sorted(sightings, key=lambda each: -prod(map(max, each.values)))[: len(deck)]:
        names[each] = likeliest(each, [card for card in deck if card not in names.values()])
    return names, doubted


def _in_rows(sightings: list[_Sighting]) -> list[list[_Sighting]]:
    """Join each card to its neighbours at the side, nearest first, so that rows may bend."""
    if not sightings:
        return []
    tilt = rect(1, median(phase(_level(each) ** 2) / 2 for each in sightings))
    place = {each: each.centre / tilt for each in sightings}
    row_of = {each: [each] for each in sightings}

    def gap(a: _Sighting, b: _Sighting) -> complex:
        """How far apart two are, in the cards' own widths and heights."""
        reach = [edge / tilt for each in (a, b) for edge in (each.along, each.across)]
        apart = place[a] - place[b]
        width, height = sum(abs(r.real) for r in reach), sum(abs(r.imag) for r in reach)
        return complex(abs(apart.real) / width, abs(apart.imag) / height)

    for a, b in sorted(
        combinations(sightings, 2), key=lambda two: abs(gap(*two) + gap(*two).imag * 2j)
    ):
        stacked = any(gap(c, d).real < 0.5 for c in row_of[a] for d in row_of[b])
        if gap(a, b).imag < 0.55 and not stacked:
            joined = row_of[a] + row_of[b]
            row_of.update(dict.fromkeys(joined, joined))
    rows = [sorted(row, key=lambda e: place[e].real) for e, row in row_of.items() if row[0] is e]
    return sorted(rows, key=lambda row: median(place[each].imag for each in row))


def _level(each: _Sighting) -> complex:
    """Whichever of a card's edges runs more nearly from left to right."""
    return min(each.along, each.across, key=lambda edge: abs(edge.imag / abs(edge)))
