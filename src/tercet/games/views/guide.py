"""A game's rules and worked examples in words, computed from its description.

The lobby, the lesson and the printed kit all teach from here.
"""

from itertools import combinations, islice

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict, differing
from tercet.errors import counted
from tercet.games.game import Game
from tercet.games.options import PENALTIES, Options
from tercet.language import listing


class Rule(Struct, frozen=True):
    title: str
    text: str


_RACE_QUESTIONS = (
    "Did you search card by card, or take in the whole table?",
    "Did checking one feature at a time come to you as you played?",
    "What was it like to be beaten to a call?",
)


def questions(game: Game) -> tuple[str, ...]:
    """Things to talk about afterwards."""
    return game.questions or (_RACE_QUESTIONS if game.play == "race" else ())


def one(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def rules(game: Game, options: Options) -> list[Rule]:
    """How to play, in steps that are true both on paper and on screen."""
    steps = {"circle": _circle, "race": _race, "hunt": _hunt}[game.play](game, options)
    return [Rule(title, text) for title, text in steps]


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


def _matching(game: Game) -> tuple[str, str]:
    return "Know the rule", f"{game.kind.rule} {game.kind.note}".strip()


def _penalty(options: Options) -> tuple[str, str]:
    return "If you are wrong", PENALTIES[options.penalty]


def _circle(game: Game, options: Options) -> list[tuple[str, str]]:
    limits = [
        *([counted(options.circuits, "full circuit")] if options.circuits else []),
        *([counted(options.minutes, "minute")] if options.minutes else []),
    ]
    stop = f"Stop after {listing(limits, 'or')}" if limits else "Stop when you like"
    stop += ", whichever comes first." if len(limits) > 1 else "."
    names = listing(feature.name for feature in game.deck.features)
    return [
        (
            "Read the features together",
            f"All {options.table} cards lie face up and never move. Before you search, read "
            f"out {names}. A card’s number only names it.",
        ),
        (
            "Know the rule",
            f"{game.kind.rule} One feature may be all the same while another is all different.",
        ),
        (
            "Take equal turns",
            "Go round the table. On your turn, name three different cards and explain every "
            "check, or pass. A mistake costs nothing.",
        ),
        (
            "Keep one list",
            "List each accepted trio with its numbers in ascending order. Each new trio is one "
            "tick for the whole group; a repeat earns nothing. Nobody has a score of their own.",
        ),
        (
            "Finish together",
            f"{stop} Then compare your list with the key. These cards hold "
            f"{counted(options.sets, 'trio')}, and finding only some is a complete game.",
        ),
    ]


def _race(game: Game, options: Options) -> list[tuple[str, str]]:
    return [
        ("Lay out the table", f"Shuffle, and lay {options.table} cards face up."),
        _matching(game),
        (
            "Call it",
            "Nobody waits for a turn. The first to say “Set!” and point out the cards takes the "
            f"{game.noun}, and new cards bring the table back to {options.table}.",
        ),
        _penalty(options),
        ("If nobody can find one", "When everyone agrees, lay out three more cards."),
        (
            "The end",
            f"Play until the deck is empty and no {game.noun} is left. Most {game.noun}s wins, "
            "and equal counts are a draw.",
        ),
    ]


def _hunt(game: Game, options: Options) -> list[tuple[str, str]]:
    return [
        (
            "Leave the cards in place",
            f"These {options.table} cards hold exactly {counted(options.sets, game.noun)}. "
            "A card can belong to more than one.",
        ),
        _matching(game),
        (
            "Call it",
            f"Nobody waits for a turn. Each {game.noun} scores once, for whoever calls it first. "
            "A repeat costs nothing.",
        ),
        _penalty(options),
        (
            "The end",
            f"Play until all are found or everyone gives up. Most {game.noun}s wins, and equal "
            "counts are a draw.",
        ),
    ]
