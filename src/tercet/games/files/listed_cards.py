"""The cards that a game file lists, when its deck is not every combination."""

from functools import lru_cache

from tercet.cards.caching import weakly
from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import matches
from tercet.errors import quoted
from tercet.games.files.source import Place
from tercet.language import PLAIN, listing, speaking

_LARGEST_DECK = 256


def listed_cards(deck: Deck, written: object, place: Place) -> Cards:
    cards: list[Card] = []
    for item in place.items(written, _LARGEST_DECK):
        card = _card(deck, item, place)
        if card in cards:
            place.refuse(
                f"“{deck.label(card)}” is listed twice, and the two would look alike: remove one.",
                near=item,
            )
        cards.append(card)
    if deck.base == 3 and not any(matches(cards)):
        place.refuse(
            "These cards hold no trio: add cards until some three are all the same or all "
            "different in every feature, or remove “cards” to use every combination."
        )
    return tuple(cards)


def _card(deck: Deck, item: object, place: Place) -> Card:
    if not isinstance(item, str):
        first = deck.cards[0]
        place.refuse(f'Write each card in quotes, as "{first}" or "{deck.label(first)}".')
    if item in deck.cards:
        return item
    text = place.text(item, 200, required=True)
    if text.isdigit():
        digits = listing(range(deck.base), "or")
        place.refuse(
            f"{quoted(text)} is not a card: an id has one digit ({digits}) for each of the "
            f"{len(deck.features)} features.",
            near=item,
        )
    if card := _labels(deck).get(text.casefold()):
        return card
    from tercet.cards import notation  # Slow to import, and no built-in game needs it.

    with place.blamed(near=item):
        card, *others = notation.read(text, [notation.Candidate("", deck)]).cards
    if others:
        place.refuse(f"{quoted(text)} is several cards: give each its own quotes.", near=item)
    return card


@weakly(lru_cache(maxsize=1))
def _labels(deck: Deck) -> dict[str, Card]:
    with speaking(PLAIN):  # A file means the same whoever reads it.
        return {deck.label(card).casefold(): card for card in deck.cards}
