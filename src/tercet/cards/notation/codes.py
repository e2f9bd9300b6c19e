"""Cards written as one symbol a feature, whether in a code (`3DTG`) or in a spreadsheet's row.

A letter can have several meanings, so codes are read together: where T is striped, S is solid.
"""

from collections.abc import Sequence
from itertools import permutations, product
from typing import TypeAlias

from tercet.cards.deck import Card, Drawing
from tercet.cards.notation.faults import Fault, one_of
from tercet.cards.notation.vocabulary import Vocabulary
from tercet.errors import quoted
from tercet.language import N_, listing

Order: TypeAlias = tuple[int, ...]  # The feature that each place in a code stands for.
Code: TypeAlias = Sequence[str]

# The notation of the Kattis problem "Set!", in which S is solid whether or not T is in sight.
_KATTIS: dict[Drawing, dict[str, str]] = {
    "number": {"1": "1", "2": "2", "3": "3"},
    "shape": {"d": "diamond", "s": "squiggle", "o": "oval"},
    "shading": {"s": "solid", "t": "striped", "o": "open"},
    "colour": {"r": "red", "g": "green", "p": "purple"},
}


def decode(known: Vocabulary, codes: list[Code], order: Order | None) -> list[Card | Fault]:
    """The card that each code stands for, or what is wrong with it."""
    if not codes:
        return []
    kattis = _kattis(known)
    if kattis and order in (None, kattis[0]) and _fits(kattis[1], codes):
        return [_card(kattis[0], kattis[1], code) for code in codes]
    orders = [order] if order else _likeliest_orders(known, codes, kattis[0] if kattis else None)
    faults = [_fault(known, code, orders[0]) for code in codes]
    if any(faults):
        orders = orders[:1]
    sound = list(
        dict.fromkeys(tuple(c) for c, fault in zip(codes, faults, strict=True) if not fault)
    )
    readings = [(order, keys) for order in orders for keys in _keys(known, sound, order)]
    fits = {code: {_card(*each, code) for each in readings} for code in sound}
    meant = {code: one_of(known.deck, cards) for code, cards in fits.items()}
    return [fault or meant[tuple(code)] for code, fault in zip(codes, faults, strict=True)]


def _kattis(known: Vocabulary) -> tuple[Order, list[dict[str, int]]] | None:
    """That notation's order and keys, if this is the deck that it describes."""
    features = known.deck.features
    found = {f.draw: i for i, f in enumerate(features) if f.values == f.looks}
    if len(features) != len(_KATTIS) or not all(
        draw in found and set(features[found[draw]].values) == set(key.values())
        for draw, key in _KATTIS.items()
    ):
        return None
    order = tuple(found[draw] for draw in _KATTIS)
    return order, [
        {letter: features[i].values.index(word) for letter, word in key.items()}
        for i, key in zip(order, _KATTIS.values(), strict=True)
    ]


def _fits(keys: list[dict[str, int]], codes: list[Code]) -> bool:
    return all(symbol in key for code in codes for symbol, key in zip(code, keys, strict=True))


def _likeliest_orders(known: Vocabulary, codes: list[Code], usual: Order | None) -> list[Order]:
    """The orders of features that make sense of most symbols, the usual one first."""
    features = range(len(known.deck.features))
    sense = [
        [sum(bool(known.values(i, symbol)) for symbol in column) for i in features]
        for column in zip(*codes, strict=True)
    ]
    score = {order: sum(map(list.__getitem__, sense, order)) for order in permutations(features)}
    best = max(score.values())
    return sorted((order for order in score if score[order] == best), key=lambda o: o != usual)


def _fault(known: Vocabulary, code: Code, order: Order) -> Fault | None:
    for symbol, i in zip(code, order, strict=True):
        if not known.values(i, symbol):
            feature = known.deck.features[i]
            return Fault(
                N_("{text} gives {given} as its {feature}, which must be {values}.")
                if symbol
                else N_("{text} gives nothing as its {feature}, which must be {values}."),
                given=quoted(symbol.upper() if len(symbol) == 1 else symbol),
                feature=feature.label,
                values=listing(feature.words, "or"),
            )
    return None


def _keys(
    known: Vocabulary, codes: Sequence[Code], order: Order
) -> list[tuple[dict[str, int], ...]]:
    """Each way to give every column's symbols one value apiece."""
    columns = []
    for i, column in zip(order, zip(*codes, strict=True), strict=False):
        options = {symbol: sorted(known.values(i, symbol)) for symbol in column}
        every = [dict(zip(options, values, strict=True)) for values in product(*options.values())]
        # Nobody uses two letters for one value while a third value goes without.
        most = max(len(set(key.values())) for key in every)
        columns.append([key for key in every if len(set(key.values())) == most])
    return list(product(*columns))


def _card(order: Order, keys: Sequence[dict[str, int]], code: Code) -> Card:
    digits = {i: key[symbol] for i, key, symbol in zip(order, keys, code, strict=True)}
    return "".join(str(digits[i]) for i in sorted(digits))
