"""A game's rules and worked examples in words, computed from its description.

The lobby, the lesson and the printed kit all teach from here.
"""

from itertools import combinations, islice

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict, differing
from tercet.games.game import Game
from tercet.language import listing


def questions(game: Game) -> tuple[str, ...]:
    """Things to talk about afterwards."""
    return game.questions or game.way.questions()


def one(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def examples(game: Game, cards: Cards | None = None) -> list[Verdict]:
    """A claim that holds and, if there is one, a near miss, among these cards or the deck's.

    The claim starts at the first card and mixes "same" with "different", mostly the latter. The
    miss is the earliest that fails on some features while it passes on another.
    """
    cards = cards or game.deck.cards
    kind, features = game.kind, len(game.deck.features)
    claims = list(islice(kind.find(cards, ()), 200))
    if not claims:
        return []

    def teaches(claim: Cards) -> tuple[bool, int, bool]:
        first_differs = claim[0][0] != claim[1][0]
        return cards[0] in claim, -abs(features - 1 - differing(claim)), first_differs

    holding = kind.judge(game.deck, max(claims, key=teaches))
    tried = (kind.judge(game.deck, c) for c in islice(combinations(cards, kind.size), 300))
    misses = [verdict for verdict in tried if not verdict]
    near = [verdict for verdict in misses if any(check.holds for check in verdict.checks)]
    return [holding, *(near or misses)[:1]]


def summary(game: Game, verdict: Verdict) -> str:
    """A verdict in one sentence."""
    if verdict:
        return f"This is {one(game.noun)}: every feature passes."
    failing = listing(check.feature for check in verdict.checks if not check.holds)
    return f"This is not {one(game.noun)}: it fails on {failing}."
