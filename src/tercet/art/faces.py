"""A whole deck's faces, as the page is sent them."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tercet.art.card import Style, card_svg
from tercet.art.dots import dot_svg
from tercet.art.marks import frame_svg
from tercet.art.pictures import held_pictures
from tercet.cards.deck import Card, Deck, Feature, every_card

_UNSEEN = ' class="held-pictures" width="0" height="0" aria-hidden="true"'
_ON_A_SHAPE = ("number", "size", "colour", "shading")


class Face(Struct, frozen=True, omit_defaults=True):
    """A card in words, and its SVG either way up.

    In a deck with pictures, the first card has the SVG that all refer to. A page must hold it too.
    """

    label: str
    portrait: str
    landscape: str
    shared: str = ""


def faces(deck: Deck, only: Iterable[Card] | None = None) -> dict[Card, Face]:
    """Always with the deck's first, which holds what the others share."""
    cards = deck.cards if only is None else (deck.cards[0], *only)
    return {card: _face(deck, card) for card in cards}


def samples(deck: Deck) -> list[list[str]]:
    """For each feature, a drawing of each value, on cards that differ in nothing else.

    The deck need not have those cards. No two of the nine in Trios differ in only one feature.
    """
    first = "0" * len(deck.features)
    return [
        [
            card_svg(deck, f"{first[:i]}{digit}{first[i + 1 :]}", Style(cue=True, shared=True))
            for digit in range(len(feature.values))
        ]
        for i, feature in enumerate(deck.features)
    ]


def value_pictures(deck: Deck, feature: Feature) -> tuple[str, ...]:
    """For each value, the SVG of a card that shows that feature and no other.

    An absent dot has none. What needs a shape to show it has one of the deck's own.
    """
    if deck.dotted:
        return "", dot_svg(deck, feature)
    if feature.draw == "frame":
        return tuple(frame_svg(look, 70, 98) for look in feature.looks)
    alone = replace(deck, features=(feature,), cards=every_card(1, len(feature.values)))
    shape = next((f for f in deck.features if f.draw == "shape"), feature)
    if feature.draw in _ON_A_SHAPE and shape != feature and "oval" not in shape.looks:
        first = replace(shape, values=shape.values[:1], looks=shape.looks[:1])
        alone = replace(deck, features=(feature, first), cards=tuple(f"{c}0" for c in alone.cards))
    return tuple(card_svg(alone, card, Style(cue=True, coarse=True)) for card in alone.cards)


def _face(deck: Deck, card: Card) -> Face:
    return Face(
        deck.label(card),
        card_svg(deck, card, Style(cue=True, shared=True)),
        card_svg(deck, card, Style(cue=True, landscape=True, shared=True)),
        held_pictures(deck, "colour", _UNSEEN) if card == deck.cards[0] else "",
    )
