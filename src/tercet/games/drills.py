"""Practice: rounds of quick questions on a deck with the plain rule, each with all its answers."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from tercet.cards.caching import weakly
from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.dice import Dice
from tercet.cards.rule import differing, matches, third
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.views.verdict import VerdictView, explained
from tercet.games.ways.scored.review import kind_label
from tercet.language import _, known

ROUND = 12
CHOICES = 6

Drill: TypeAlias = Literal["judge", "complete", "find"]
_Count: TypeAlias = Annotated[float, Meta(ge=0, le=1e15)]


class Habit(Struct, frozen=True):
    """How often a player met one kind of match, how often she got it, and her usual time."""

    kind: int
    there: _Count
    taken: _Count
    seconds: _Count | None = None


class Wish(Struct, frozen=True, forbid_unknown_fields=True):
    """Each list in `habits` is from one activity, since only its own times can be compared.

    `kind` is one that the player asked for.
    """

    drill: Drill = "judge"
    habits: list[list[Habit]] = []
    kind: int | None = None


class Question(Struct, frozen=True):
    """The player adds `choices` to `given` until there are three, or with none says if they match.

    `verdicts` has every three cards that she can arrive at, so that no answer needs a request.
    """

    kind: int
    label: str
    prompt: str
    given: Cards
    choices: Cards
    verdicts: list[VerdictView]


class PracticeDeck(Struct, frozen=True):
    """`id` is the first game that has the deck, and `games` are all those that do."""

    id: str
    title: str
    games: list[str]


def practice_decks(games: Iterable[Game]) -> list[PracticeDeck]:
    offered = list(games)
    first: dict[Deck, Game] = {}
    for game in filter(_can_drill, offered):
        first.setdefault(game.deck, game)
    return [
        PracticeDeck(game.id, known(game.title), [g.id for g in offered if g.deck == deck])
        for deck, game in first.items()
    ]


def questions(game: Game, wish: Wish, dice: Dice) -> list[Question]:
    """A round. It rises through every kind, and the weaker kinds have more of its questions."""
    if not _can_drill(game):
        message = _("{title} has no drills. Choose another game.", title=known(game.title))
        raise RefusalError("not-in-this-game", message)
    kinds = _kinds(game.deck)
    weights = {kind: _weight(kind, wish) for kind in kinds}
    counts = dict.fromkeys(kinds, 1)
    for _spare in range(ROUND - len(kinds)):
        counts[max(kinds, key=lambda kind: (weights[kind] / (counts[kind] + 0.5), kind))] += 1
    return [
        _question(game, wish.drill, kind, dice) for kind in kinds for _each in range(counts[kind])
    ]


def _can_drill(game: Game) -> bool:
    return game.claim == "set" and len(game.deck.cards) > 3 and bool(_kinds(game.deck))


@weakly(lru_cache(maxsize=64))
def _kinds(deck: Deck) -> tuple[int, ...]:
    if deck.is_full:
        return tuple(range(1, len(deck.features) + 1))
    found = {differing([deck.cards[at] for at in match]) for match in matches(deck.cards)}
    return tuple(sorted(found))


def _weight(kind: int, wish: Wish) -> float:
    """One, and more for a kind that is missed more often, or found more slowly, than the others."""
    weight = 5.0 if kind == wish.kind else 1.0
    for habits in wish.habits:
        met = [habit for habit in habits if habit.there]
        times = [habit.seconds for habit in met if habit.seconds]
        for habit in met:
            if habit.kind != kind:
                continue
            missing = fmean(map(_success, met)) - _success(habit)
            slowness = habit.seconds / fmean(times) - 1 if habit.seconds else 0
            trust = habit.there / (habit.there + 2)
            weight += trust * (8 * max(missing, 0) + 3 * max(slowness, 0))
    return weight


def _success(habit: Habit) -> float:
    return min(habit.taken / habit.there, 1)


def _question(game: Game, drill: Drill, kind: int, dice: Dice) -> Question:
    pile = dice.shuffled(game.deck.cards)
    match = _match(pile, kind)
    others = [card for card in dice.shuffled(pile) if card not in match]
    given: Cards = ()
    choices: Sequence[Card] = ()
    if drill == "judge":
        prompt = _("Is this {a_noun}?", noun=game.noun)
        last = match[2] if dice.below(2) else _nearest(others, match[2])[0]
        given = tuple(dice.shuffled([*match[:2], last]))
    elif drill == "complete":
        prompt = _("Complete the {noun}.", noun=game.noun)
        # Wrong cards that all lay round the right one would point to it.
        decoy = _nearest(others, match[2])[0]
        given, choices = match[:2], [match[2], *_nearest(others, decoy)[: CHOICES - 1]]
    else:
        prompt = _("Find the one {noun}.", noun=game.noun)
        choices = _with_no_other(match, others)
    choices = tuple(dice.shuffled(choices))
    verdicts = [explained(game, given + more) for more in combinations(choices, 3 - len(given))]
    return Question(kind, kind_label(kind), prompt, given, choices, verdicts)


def _match(pile: Sequence[Card], kind: int) -> Cards:
    deck = set(pile)
    pairs = (pair for pair in combinations(pile, 2) if differing(pair) == kind)
    return next((a, b, third(a, b)) for a, b in pairs if third(a, b) in deck)


def _nearest(cards: Iterable[Card], to: Card) -> list[Card]:
    return sorted(cards, key=lambda card: differing((card, to)))


def _with_no_other(match: Cards, others: Iterable[Card]) -> list[Card]:
    """A table on which this is the only match. A small deck may not fill it."""
    table = list(match)
    for card in others:
        if len(table) < CHOICES and all(third(card, laid) not in table for laid in table):
            table.append(card)
    return table
