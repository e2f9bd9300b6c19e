"""Guides and art, encoded once for each wording and kept ready to send."""

from msgspec.json import encode

from tercet.art import faces
from tercet.cards.deck import Deck
from tercet.games.game import Game
from tercet.games.options import Options
from tercet.games.views import guide as guides
from tercet.language import cached
from tercet.server.assets import Asset


@cached(256)
def guide(game: Game, options: Options) -> Asset:
    return Asset(encode(guides.guide(game, options)), ".json")


@cached(32)
def art(deck: Deck) -> Asset:
    return Asset(encode(faces.faces(deck)), ".json")


@cached(32)
def samples(deck: Deck) -> Asset:
    return Asset(encode(faces.samples(deck)), ".json")
