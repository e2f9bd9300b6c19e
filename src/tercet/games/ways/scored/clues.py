"""A clue to one claim on the table: a value that all its cards have, or one card of it."""

from msgspec import Struct

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import differing
from tercet.games.aids import ClueKind
from tercet.games.log.state import RoomState
from tercet.language import _


class Clue(Struct, frozen=True):
    """`value` is a feature's place and a digit, and `among` has every card that shows it."""

    claim: Cards
    value: tuple[int, int] | None = None
    among: Cards = ()
    card: Card | None = None


def clue(state: RoomState, kind: ClueKind) -> Clue | None:
    """For the plainest claim. If no value narrows the search for it, a card is given instead."""
    claims = state.claims() if kind != "none" else []
    if not claims:
        return None
    fewest = min(map(len, claims))
    claim = min((each for each in claims if len(each) == fewest), key=differing)
    values = [(feature, int(digit)) for feature, digit in enumerate(claim[0])]
    narrowed = [
        Clue(claim, value, among)
        for value in values
        if set(claim) <= set(among := showing(state, value)) < {*state.cards, *state.reusable}
    ]
    if kind == "card" or state.game.deck.dotted or not narrowed:
        return Clue(claim, card=claim[0])
    # The narrowest, but not one that leaves only the claim itself, if there is another.
    return min(narrowed, key=lambda each: (len(each.among) == len(claim), len(each.among)))


def showing(state: RoomState, value: tuple[int, int]) -> Cards:
    feature, digit = value
    return tuple(card for card in (*state.cards, *state.reusable) if int(card[feature]) == digit)


def look_among(state: RoomState, value: tuple[int, int]) -> str:
    feature = state.game.deck.features[value[0]]
    word = feature.words[value[1]]
    return _("Look among the cards whose {feature} is {value}.", feature=feature.label, value=word)
