"""What the editor shows: the looks to pick from, and the cards of a design."""

from collections.abc import Iterator
from itertools import combinations
from typing import get_args

from msgspec import Struct

from tercet.art import Style, card_svg
from tercet.art.faces import value_pictures
from tercet.art.lookalikes import same_values, sameness
from tercet.art.pictures import held_pictures
from tercet.art.words import caption
from tercet.cards import labels
from tercet.cards.deck import Card, Deck, Drawing, Feature
from tercet.cards.looks import COLOURS, wash
from tercet.designs.forms import usual_name
from tercet.games.claims import claim_kind, claim_names
from tercet.games.files.deck import FEATURE_COUNTS
from tercet.games.files.drawings import LOOKS
from tercet.games.game import all_ways
from tercet.language import _
from tercet.pictures import alike_in_black


class Swatch(Struct, omit_defaults=True):
    """A look, its word for the reader, and either its colour or a drawing of it."""

    look: str
    word: str
    colour: str = ""
    svg: str = ""


class DrawingOffer(Struct):
    name: str
    swatches: list[Swatch]


class ClaimOffer(Struct):
    """The ways to play a kind of claim, and how many features its deck has, drawn how."""

    plays: list[str]
    fewest: int
    most: int
    drawings: list[str]


class ShownCard(Struct):
    label: str
    svg: str
    caption: str


class Lookalikes(Struct):
    feature: int
    message: str
    cards: list[ShownCard]


class Spread(Struct):
    """`cover` are the places of a few cards that show every value. All refer to `shared`."""

    cards: list[ShownCard]
    cover: list[int]
    shared: str
    lookalikes: list[Lookalikes]


_DRAWINGS: tuple[Drawing, ...] = ("picture", "word", *LOOKS)


def drawing_offers() -> dict[str, DrawingOffer]:
    return {
        draw: DrawingOffer(usual_name(draw), [_swatch(draw, look) for look in _looks(draw)])
        for draw in get_args(Drawing)
    }


def claim_offers() -> dict[str, ClaimOffer]:
    offers = {}
    for name in claim_names():
        kind = claim_kind(name)
        plays = [play for play, way in all_ways().items() if name == "set" or way.takes(kind)]
        enough = [draw for draw in _DRAWINGS if not 0 < len(_looks(draw)) < kind.base]
        drawings: list[str] = ["dot"] if kind.base == 2 else [*enough]
        offers[name] = ClaimOffer(plays, *FEATURE_COUNTS[kind.base], drawings)
    return offers


def spread(deck: Deck, *, black: bool) -> Spread:
    style = Style(ink="black" if black else "colour", cue=True, shared=True)
    return Spread(
        cards=[_shown(deck, card, style) for card in deck.cards],
        cover=[deck.cards.index(card) for card in _cover(deck)],
        shared=held_pictures(deck, style.ink, ' width="0" height="0"'),
        lookalikes=list(_lookalikes(deck)),
    )


def _looks(draw: Drawing) -> tuple[str, ...]:
    return LOOKS.get("colour" if draw == "dot" else draw, ())


def _swatch(draw: Drawing, look: str) -> Swatch:
    word = labels.value(draw, look)
    if look in COLOURS:
        return Swatch(look, word, colour=wash(look) if draw == "background" else COLOURS[look])
    alone = Feature(draw, draw, (look,), (look,))
    return Swatch(look, word, svg=value_pictures(Deck((alone,), ("0",)), alone)[0])


def _shown(deck: Deck, card: Card, style: Style) -> ShownCard:
    return ShownCard(deck.label(card), card_svg(deck, card, style), caption(deck, card, style.ink))


def _cover(deck: Deck) -> list[Card]:
    chosen: list[Card] = []
    while len(chosen) < min(max(3, deck.base), len(deck.cards)):
        seen = {value for card in chosen for value in enumerate(card)}
        news = {c: len(set(enumerate(c)) - seen) for c in deck.cards if c not in chosen}
        chosen.append(max(news, key=news.__getitem__))
    return chosen


def _lookalikes(deck: Deck) -> Iterator[Lookalikes]:
    """Those that could not be printed, and pictures that only just can. All else has a form."""
    found = {}
    for i, feature in enumerate(deck.features):
        for (a, first), (b, second) in combinations(enumerate(feature.pictures), 2):
            if alike_in_black(first, second):
                one, other = feature.words[a], feature.words[b]
                message = _("“{one}” and “{other}” look alike in black ink.", one=one, other=other)
                found[i, a, b] = "black", message
    for ink in "black", "colour":
        for i, a, b in same_values(deck, ink):
            found[i, a, b] = ink, sameness(deck.features[i], a, b, ink)
    for (i, a, b), (ink, message) in found.items():
        if cards := _closest(deck, i, a, b):
            style = Style(ink="black" if ink == "black" else "colour")
            yield Lookalikes(i, message, [_shown(deck, card, style) for card in cards])


def _closest(deck: Deck, feature: int, a: int, b: int) -> tuple[Card, Card] | None:
    """A deck with only some of the cards may have no two that differ in nothing else."""
    ones, others = ([card for card in deck.cards if card[feature] == str(n)] for n in (a, b))
    pairs = ((one, other) for one in ones for other in others)
    return min(pairs, key=lambda pair: sum(map(str.__ne__, *pair)), default=None)
