"""Choosing the cards of worksheets. A sheet is nothing but its kind and its cards."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.cards.arrange import arrange, possible_counts
from tercet.cards.deck import Card, Cards
from tercet.cards.dice import Dice
from tercet.cards.fresh import fresh_table
from tercet.cards.rule import differing, matches, third
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import _, plural, spelled
from tercet.paper.choices import WorksheetChoices
from tercet.paper.editions import widened

Kind: TypeAlias = Literal["find", "check", "missing"]

# How many cards each question shows. "missing" shows a pair and three to choose from, and later a
# pair alone, whose third is drawn. Reprint codes rely on these, so they never change.
QUESTIONS = {"check": (3,) * 6, "missing": (5,) * 3 + (2,) * 3}

_USUAL_CARDS = 12
_SMALLEST_DECK = max(QUESTIONS["missing"])
_TRIES = 30
_TABLES_AVOIDED = 10  # Trios has eleven other nines, so they come round in turn.


class Sheet(Struct, frozen=True):
    kind: Kind
    cards: Cards

    def questions(self) -> Iterator[Cards]:
        """The cards of each question, in their printed order."""
        start = 0
        for size in QUESTIONS.get(self.kind, (len(self.cards),)):
            yield self.cards[start : start + size]
            start += size


def sheets(game: Game, choices: WorksheetChoices) -> list[Sheet]:
    """As many different sheets as were asked for. Asking for more never changes the first ones."""
    kind, count = choices.kind or "find", choices.count or 1
    deal = _dealer(game, choices, kind)
    dice = Dice(f"worksheet {choices.seed}")
    dealt: list[Cards] = []
    tries = _TRIES
    while len(dealt) < count:
        seen = {frozenset(cards) for cards in dealt} if kind == "find" else set()
        for _try in range(tries):
            cards = deal(dice)
            if frozenset(cards) not in seen:
                break
        else:  # A small deck runs out of other cards, and then another order has to do.
            tries = 1
        for _try in range(_TRIES * 10):
            if cards not in dealt:
                break
            cards = deal(dice)
        else:
            raise TercetError(
                plural("This deck gives only {n} such sheet[s]: ask for fewer.", len(dealt))
            )
        dealt.append(cards)
    return [Sheet(kind, cards) for cards in dealt]


def _dealer(game: Game, choices: WorksheetChoices, kind: Kind) -> Callable[[Dice], Cards]:
    deck = game.deck.cards
    if kind != "find":
        if choices.cards is not None or choices.sets is not None:
            raise TercetError(_("Only the kind “find” takes a number of cards or of sets."))
        if len(deck) < _SMALLEST_DECK:
            raise TercetError(
                _(
                    "The kind “{kind}” needs a deck of {least} cards or more.",
                    kind=kind,
                    least=spelled(_SMALLEST_DECK),
                )
            )
        return lambda dice: (_to_check if kind == "check" else _to_complete)(deck, dice)
    size = min(choices.cards or _USUAL_CARDS, len(deck))
    sets = choices.sets
    if sets is None:
        usual = game.way.sets_held(game.options) if size == game.options.table else 0
        wanted = usual or size // 2
        sets = min(possible_counts(deck, size), key=lambda n: (n == 0, abs(n - wanted)))
    if not game.way.shows_whole_deck(game) or len(deck) == len(widened(game).deck.cards):
        return lambda dice: arrange(deck, size, sets, dice)
    # Its own cards are one puzzle, however they are ordered, so later sheets take other cards.
    sources: list[Cards] = []

    def deal(dice: Dice) -> Cards:
        usual = not sources and not choices.seed
        recent = sources[-_TABLES_AVOIDED:]
        sources.append(deck if usual else fresh_table(deck, game.options.sets, dice, recent))
        own = usual or sets in possible_counts(sources[-1], size)
        return arrange(sources[-1] if own else deck, size, sets, dice)

    return deal


@lru_cache(maxsize=8)
def _matches(deck: Cards) -> list[Cards]:
    return [tuple(deck[i] for i in match) for match in matches(deck)]


def _matches_by_difficulty(deck: Cards, dice: Dice) -> list[Cards]:
    """Six matches, no two alike if the deck has six, from the easiest to see to the hardest."""
    every = _matches(deck)
    picked: list[Cards] = []
    while len(picked) < 6:
        match = dice.choice(every)
        if match not in picked or len(picked) >= len(every):
            picked.append(match)
    return [tuple(dice.shuffled(match)) for match in sorted(picked, key=differing)]


def _decoys(deck: Cards, match: Cards, dice: Dice) -> list[Card]:
    """The cards that could be mistaken for a match's last, the most tempting first."""
    others = dice.shuffled(card for card in deck if card not in match)
    return sorted(others, key=lambda card: differing([card, match[2]]))


def _to_check(deck: Cards, dice: Dice) -> Cards:
    # Not always three of each, or the last answer could be worked out by counting.
    spoilt = dice.shuffled(range(6))[: 2 + dice.below(3)]
    cards: list[Card] = []
    for i, match in enumerate(_matches_by_difficulty(deck, dice)):
        last = _decoys(deck, match, dice)[0] if i in spoilt else match[2]
        cards += dice.shuffled([*match[:2], last])
    return tuple(cards)


def _to_complete(deck: Cards, dice: Dice) -> Cards:
    cards: list[Card] = []
    for size, match in zip(QUESTIONS["missing"], _matches_by_difficulty(deck, dice), strict=True):
        cards += match[:2]
        if size > 2:
            # Were both one step from the answer, it could be guessed as the card between them.
            wrong = dice.shuffled(_decoys(deck, match, dice)[:12])[:2]
            cards += dice.shuffled([third(*match[:2]), *wrong])
    return tuple(cards)
