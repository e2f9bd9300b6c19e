"""Things to talk about after a game. Apart from the guide, which is slow for a kit to import."""

from tercet.games.game import Game
from tercet.language import known


def questions(game: Game, alone: bool = False) -> tuple[str, ...]:
    """The game's own, or else its way's."""
    return tuple(map(known, game.questions)) or game.way.questions(alone)
