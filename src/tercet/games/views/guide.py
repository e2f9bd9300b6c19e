"""What is shown of a game before it is played, computed from its description.

The lobby, the lesson and the printed kit all teach from here.
"""

from operator import attrgetter
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tercet.art.faces import value_pictures
from tercet.cards.deck import Cards, Drawing
from tercet.cards.picture import data_uri
from tercet.cards.rule import Verdict, third
from tercet.games.files import builtin_ids
from tercet.games.game import Game, Rule, Traits
from tercet.games.options import Options
from tercet.games.options.choices import Choice, choices
from tercet.games.seats import SEATS
from tercet.games.views.verdict import VerdictView, explained, verdict_view
from tercet.language import known, spelled
from tercet.photos import decks, reading

_FRONT_DOOR = 3  # The first built-in games are on the home page, and the rest one tap behind it.


class Entry(Struct, frozen=True, kw_only=True):
    """A game in the list of games."""

    id: str
    title: str
    summary: str
    players: str
    time: str
    play: str
    traits: Traits
    more: bool
    group: Literal["plain", "harder", "other-cards"]
    has_key: bool
    daily: bool
    language: str


class FeatureView(Struct, frozen=True):
    """`name` and `values` are ids, and `label` and `words` the same for the reader.

    `pictures` are SVGs that show each value alone.
    """

    name: str
    label: str
    draw: Drawing
    values: tuple[str, ...]
    words: tuple[str, ...]
    pictures: tuple[str, ...]


class ExerciseView(Struct, frozen=True):
    """`choices` has a verdict on the pair with each card on offer, which is its last. One holds."""

    question: str
    pair: Cards
    choices: list[VerdictView]
    first: bool


class Guide(Entry, frozen=True, kw_only=True):
    """`numbered` has the cards in the order of their numbers, if that is known before the deal."""

    credit: str
    noun: str
    claim_size: int
    claim_size_words: str
    any_size: bool  # A claim may have more than `claim_size` cards, so players say when it is done.
    links: int
    photo_side: int  # The most pixels along a photograph of its cards, or 0 if none can be read.
    seats: int
    cover: Cards
    numbered: Cards
    features: list[FeatureView]
    rules: list[Rule]
    examples: list[VerdictView]
    lesson_rule: str
    goal: str
    exercise: ExerciseView | None
    answers: dict[str, str]
    back: str
    choices: list[Choice]


def entry(game: Game) -> Entry:
    return Entry(
        id=game.id,
        title=known(game.title),
        summary=known(game.summary),
        players=known(game.players),
        time=known(game.time),
        play=game.way.name,
        traits=game.way.traits,
        more=game.id in builtin_ids()[_FRONT_DOOR:],
        group=_group(game),
        has_key=game.has_key,
        daily=game.daily,
        language=game.language,
    )


def _group(game: Game) -> Literal["plain", "harder", "other-cards"]:
    """Where it goes among more games, by how much someone who knows Set has to learn."""
    if game.deck.base != 3:
        return "other-cards"
    return "plain" if game.claim == "set" and len(game.deck.cards) <= 81 else "harder"


def guide(game: Game, options: Options) -> Guide:
    kind = game.kind
    return Guide(
        **asdict(replace(entry(game), summary=_summary(game, options))),
        credit=known(game.credit),
        noun=game.noun,
        claim_size=kind.size,
        claim_size_words=spelled(kind.size),
        any_size=len(kind.sizes) > 1,
        links=kind.sizes[-1] if kind.reuse else 0,
        photo_side=reading.LONGEST_SIDE if game.id in decks.SHADED else 0,
        seats=SEATS,
        cover=_cover(game),
        numbered=game.way.numbered_cards(game, options),
        features=[
            FeatureView(f.name, f.label, f.draw, f.values, f.words, value_pictures(game.deck, f))
            for f in game.deck.features
        ],
        rules=game.steps(options, screen=True),
        examples=[verdict_view(game, verdict) for verdict in examples(game)],
        lesson_rule=kind.whole_rule,
        goal=game.way.goal(game),
        exercise=_exercise(game),
        answers=kind.answers,
        back=data_uri(game.back.data) if game.back else "",
        choices=choices(game),
    )


def examples(game: Game, cards: Cards | None = None) -> list[Verdict]:
    """The examples that stand alone, among these cards or the deck's."""
    worked = game.kind.examples(game.deck, cards or game.deck.cards)
    return [example.verdict for example in worked if not example.last]


def _summary(game: Game, options: Options) -> str:
    """Empty, once the group has changed a figure that it may state."""
    figures = attrgetter("table", "sets", "goal", "seconds")
    return known(game.summary) if figures(options) == figures(game.options) else ""


def _exercise(game: Game) -> ExerciseView | None:
    if (asked := game.kind.exercise(game.deck)) is None:
        return None
    plain = replace(game, claim="set")
    choices = [explained(plain, (*asked.pair, card)) for card in asked.choices]
    return ExerciseView(asked.question, asked.pair, choices, asked.first)


def _cover(game: Game) -> Cards:
    """A match with every feature different, another for each game, if that makes a claim here.

    Where that would give away an answer, it is the worked example.
    """
    deck = game.deck
    if deck.base == 3 and len(deck.cards) == 3 ** len(deck.features):
        middle = "1" * len(deck.features)
        corners = sorted(card for card in deck.cards if card[0] == "0" and "1" not in card)
        place = builtin_ids().index(game.id) if game.id in builtin_ids() else 0
        first = corners[(3 * place + 1) % len(corners)]
        match = first, middle, third(first, middle)
        if any(game.kind.find(match, ())) and game.way.may_show(match):
            return match
    return next((verdict.cards for verdict in examples(game)), ())
