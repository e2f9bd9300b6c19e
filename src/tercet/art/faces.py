"""A whole deck's faces, as the page is sent them."""

from msgspec import Struct

from tercet.art.card import Style, card_svg
from tercet.cards.deck import Card, Deck


class Face(Struct, frozen=True):
    """A card in words, the word for its colour if it has one, and its SVG either way up."""

    label: str
    colour: str | None
    portrait: str
    landscape: str


def faces(deck: Deck) -> dict[Card, Face]:
    return {card: _face(deck, card) for card in deck.cards}


def _face(deck: Deck, card: Card) -> Face:
    shown = zip(deck.features, card, strict=True)
    return Face(
        deck.label(card),
        next((f.words[int(digit)] for f, digit in shown if f.draw == "colour"), None),
        card_svg(deck, card, Style(cue=True)),
        card_svg(deck, card, Style(cue=True, landscape=True)),
    )
