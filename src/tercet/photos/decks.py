"""The games whose cards a camera can read."""

from tercet.errors import GameError
from tercet.language import _
from tercet.photos.reading import Reading

SHADED = {"set81": True, "set27": False}
"""Whether each game's shading counts. The 27 cards may be drawn with felt pens, in any way."""
_TOO_MANY_FOR_CHANCE = 9


def likeliest_game(shaded: Reading) -> str:
    solid = all(card.endswith("0") for card in shaded.cards)
    return "set27" if solid and len(shaded.cards) >= _TOO_MANY_FOR_CHANCE else "set81"


def no_camera() -> GameError:
    return GameError(
        _("Only set81 and set27 can be read from a photograph: name this game’s cards instead.")
    )
