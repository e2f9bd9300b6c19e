"""What the page needs to know about a game before any is played: its words and its art."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import msgspec
from msgspec.structs import replace

from tercet.art import Style, card_svg
from tercet.cards.deck import Card, Deck
from tercet.cards.rule import matches, third
from tercet.games.files import builtin_ids
from tercet.games.game import Game
from tercet.games.options import Options
from tercet.games.options.choices import choices
from tercet.games.seats import SEATS
from tercet.games.views.guide import examples, questions
from tercet.games.views.room import Json, verdict_view
from tercet.rooms.messages import encode
from tercet.server.assets import Asset

_VARIANTS = builtin_ids()[3:]


def entry(game: Game) -> Json:
    return {
        "id": game.id,
        "title": game.title,
        "summary": game.summary,
        "players": game.players,
        "time": game.time,
        "play": game.play,
        "more": game.id in _VARIANTS,
        "has_key": game.play != "race",
    }


@lru_cache(maxsize=256)
def guide(game: Game, options: Options) -> Asset:
    deck, plain = game.deck, replace(game, claim="set")
    body = {
        **entry(game),
        "credit": game.credit,
        "noun": game.noun,
        "claim_size": game.kind.size,
        "links": game.kind.size if game.kind.reuse else 0,
        "seats": SEATS,
        "cover": _cover(game),
        "features": [
            {"name": f.name, "draw": f.draw, "values": f.values, "cards": _showing(game, i)}
            for i, f in enumerate(deck.features)
        ],
        "rules": game.way.rules(game, options),
        "examples": [verdict_view(game, verdict) for verdict in examples(game)],
        "lesson": [verdict_view(plain, verdict) for verdict in examples(plain)],
        "questions": questions(game),
        "choices": [_without(msgspec.to_builtins(choice), "plays") for choice in choices(game)],
    }
    return Asset(encode(body), ".json")


@lru_cache(maxsize=32)
def art(deck: Deck) -> Asset:
    colour = next((i for i, f in enumerate(deck.features) if f.draw == "colour"), None)
    body = {
        card: {
            "label": deck.label(card),
            "colour": None if colour is None else deck.values(card)[colour],
            "portrait": card_svg(deck, card, Style(cue=True)),
            "landscape": card_svg(deck, card, Style(cue=True, landscape=True)),
        }
        for card in deck.cards
    }
    return Asset(encode(body), ".json")


def _cover(game: Game) -> Sequence[Card]:
    """A match with every feature different, another for each game. A circle shows only its worked
    example, as any other three might give away a trio."""
    cards = game.deck.cards
    if game.play == "circle" or game.kind.size != 3 or len(cards) < 3 ** len(game.deck.features):
        return next((verdict.cards for verdict in examples(game)), ())
    middle = "1" * len(game.deck.features)
    corners = sorted(card for card in cards if card[0] == "0" and "1" not in card)
    place = builtin_ids().index(game.id) if game.id in builtin_ids() else 0
    first = corners[(3 * place + 1) % len(corners)]
    return first, middle, third(first, middle)


def _showing(game: Game, feature: int) -> Sequence[Card | None]:
    """A card for each value. A circle's are no trio, which would be given away side by side."""
    having = [[card for card in game.deck.cards if card[feature] == digit] for digit in "012"]
    first = [cards[0] if cards else None for cards in having]
    if game.play != "circle":
        return first
    return next((cards for cards in product(*having) if not any(matches(cards))), first)


def _without(fields: Json, name: str) -> Json:
    return {key: value for key, value in fields.items() if key != name}
