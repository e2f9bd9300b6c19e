"""A designer's picture in an SVG: its pixels once, and each copy as a reference to them."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from tercet.art.geometry import pair
from tercet.cards.deck import Deck, Feature
from tercet.cards.picture import data_uri

SIDE = 100
_SQUARE = f'x="{-SIDE // 2}" y="{-SIDE // 2}" width="{SIDE}" height="{SIDE}"'


class Pixels(NamedTuple):
    """A picture as one ink shows it. A `tinted` one is a mask, through which colour is put."""

    data: bytes
    tinted: bool = False

    @property
    @lru_cache(maxsize=4)  # noqa: B019 (it holds one deck's)
    def name(self) -> str:
        """From its contents, so that the cards of several games can share a page."""
        return "p" + sha256(self.data).hexdigest()[:12]

    def defined(self) -> str:
        """What `placed` refers to."""
        image = f'{_SQUARE} href="{data_uri(self.data)}"'
        if self.tinted:
            return f'<defs><mask id="{self.name}"><image {image}/></mask></defs>'
        return f'<defs><image id="{self.name}" {image}/></defs>'

    def placed(self, middle: complex, side: float) -> str:
        """A copy, within a square."""
        where = f'transform="translate({pair(middle)}) scale({side / SIDE:.3f})"'
        if self.tinted:
            ink = 'stroke="none" fill="currentColor"'
            return f'<rect {_SQUARE} {where} {ink} mask="url(#{self.name})"/>'
        return f'<use href="#{self.name}" {where}/>'


def pictured(deck: Deck) -> Feature | None:
    return next((feature for feature in deck.features if feature.pictures), None)


def can_be_tinted(feature: Feature) -> bool:
    """All are tinted or none, so that colour is always looked for in the same place."""
    return all(picture.mask for picture in feature.pictures)


def deck_pixels(deck: Deck, ink: str) -> list[Pixels]:
    """Its pictures in this ink, in the order of their values."""
    feature = pictured(deck)
    if feature is None:
        return []
    coloured = any(other.draw == "colour" for other in deck.features)
    if can_be_tinted(feature) and (ink == "black" or (ink == "colour" and coloured)):
        return [Pixels(picture.mask, tinted=True) for picture in feature.pictures]
    return [Pixels(p.data if ink == "colour" else p.lines) for p in feature.pictures]


def held_pictures(deck: Deck, ink: str, attributes: str = "") -> str:
    """The SVG that a deck's `shared` cards refer to, if it has pictures."""
    held = "".join(pixels.defined() for pixels in deck_pixels(deck, ink))
    return held and f'<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{held}</svg>'
