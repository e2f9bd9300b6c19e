"""Which times may be compared with which."""

from hashlib import sha256

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.games.game import Game
from tercet.games.log.events import Ended
from tercet.games.options.choices import Choice, choices
from tercet.games.ways.scored.state import ScoredState
from tercet.language import _

# Any other option bears on how hard a game is.
_NEUTRAL = {"timed", "hints", "hide_scores", "late_join", "fair", "countdown", "date"}


class Timing(Struct):
    """Whether a time may be a best time, and what it is to be compared with.

    Times with one `key` are alike. `labels` name its options that are not the game's own, and
    `deal` is the same for the same cards, so that a browser knows a deal that it has seen.
    """

    counts: bool
    key: str
    labels: list[str]
    deal: str


def timing(state: ScoredState, ended: Ended) -> Timing:
    game, options = state.game, state.options
    helped = state.hinted or state.asked_for_more or state.aided or state.options.even
    scored = max(state.scores.values(), default=0) > 0
    timed = (scored if options.seconds else options.timed) and not state.interrupted
    return Timing(
        counts=len(state.lineup) == 1 and ended.finished and timed and not helped,
        key=timing_key(state),
        labels=[_label(choice, value) for choice, value in _changed(state)],
        deal=deal_id(game, state.order),
    )


def timing_key(state: ScoredState) -> str:
    changed = sorted(f"{choice.name}={value}" for choice, value in _changed(state))
    return " ".join([state.game.id, *changed])


def _changed(state: ScoredState) -> list[tuple[Choice, str | int]]:
    """The options that bear on difficulty and are not the game's own."""
    game, options = state.game, state.options
    return [
        (choice, value)
        for choice in choices(game)
        if choice.name not in _NEUTRAL
        and not (choice.unless and getattr(options, choice.unless))
        and (value := getattr(options, choice.name)) != getattr(game.options, choice.name)
    ]


def deal_id(game: Game, order: Cards) -> str:
    """The same for the same cards."""
    cards = sorted(order) if game.has_key else order
    return sha256(" ".join(cards).encode()).hexdigest()[:16]


def _label(choice: Choice, value: str | int) -> str:
    if value is True:
        return choice.label
    if value is False:
        return _("{option}: off", option=choice.label)
    shown = choice.values[str(value)] if choice.values else value
    if choice.times:
        shown = _("{seconds} s", seconds=value) if value else _("No limit")
    return _("{option}: {value}", option=choice.label, value=shown)
