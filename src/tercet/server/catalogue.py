"""Guides and art, encoded once for each wording and kept ready to send."""

from collections.abc import Callable
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from msgspec.json import encode

from tercet.art import faces
from tercet.cards.caching import weakly
from tercet.cards.deck import Deck
from tercet.games.game import Game
from tercet.games.options import Options
from tercet.games.views import guide as guides
from tercet.language import current
from tercet.server.assets import Asset

KEPT_BYTES = 16_000_000
_ASSETS: LRUCache[Any, Asset] = LRUCache(KEPT_BYTES, getsizeof=lambda asset: asset.size)
_LOCK = Lock()


def _kept(make: Callable[..., Asset]) -> Callable[..., Asset]:
    """By their size and not their number, since a designer's pictures are in them."""
    return cached(_ASSETS, lambda *given: (make, current(), *given), _LOCK)(make)


@weakly(_kept)
def guide(game: Game, options: Options) -> Asset:
    return Asset(encode(guides.guide(game, options)), ".json")


@weakly(_kept)
def art(deck: Deck) -> Asset:
    return Asset(encode(faces.faces(deck)), ".json")


@weakly(_kept)
def samples(deck: Deck) -> Asset:
    return Asset(encode(faces.samples(deck)), ".json")
