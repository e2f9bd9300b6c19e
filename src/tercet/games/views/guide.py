"""A game's rules and worked examples in words, computed from its description.

The lobby, the lesson and the printed kit all teach from here.
"""

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict
from tercet.games.game import Game
from tercet.games.views.verdict import summary as summary


def questions(game: Game) -> tuple[str, ...]:
    """Things to talk about afterwards."""
    return game.questions or game.way.questions()


def one(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def examples(game: Game, cards: Cards | None = None) -> list[Verdict]:
    """The examples that stand alone, among these cards or the deck's."""
    worked = game.kind.examples(game.deck, cards or game.deck.cards)
    return [example.verdict for example in worked if not example.last]
