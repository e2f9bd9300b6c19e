"""Which times may be compared with which."""

from hashlib import sha256

from tercet.cards.deck import Cards
from tercet.games.game import Game
from tercet.games.log.events import Ended
from tercet.games.log.state import RoomState
from tercet.games.options.choices import Choice, choices
from tercet.games.views.shapes import Timing
from tercet.language import _

# Any other option bears on how hard a game is.
_NEUTRAL = {"timed", "hints", "hide_scores", "late_join", "fair", "countdown", "date"}


def timing(state: RoomState, ended: Ended) -> Timing:
    game, options = state.game, state.options
    changed = [
        (choice, value)
        for choice in choices(game)
        if choice.name not in _NEUTRAL
        and (value := getattr(options, choice.name)) != getattr(game.options, choice.name)
    ]
    helped = state.tally.hinted or state.asked_for_more
    timed = options.timed and not state.interrupted
    return Timing(
        counts=len(state.lineup) == 1 and ended.finished and timed and not helped,
        key=" ".join([game.id, *sorted(f"{choice.name}={value}" for choice, value in changed)]),
        labels=[_label(choice, value) for choice, value in changed],
        deal=deal_id(game, state.order),
    )


def deal_id(game: Game, order: Cards) -> str:
    """The same for the same cards."""
    cards = sorted(order) if game.way.traits.fixed_table else order
    return sha256(" ".join(cards).encode()).hexdigest()[:16]


def _label(choice: Choice, value: str | int) -> str:
    if value is True:
        return choice.label
    if value is False:
        return _("{option}: off", option=choice.label)
    shown = choice.values[str(value)] if choice.values else value
    return _("{option}: {value}", option=choice.label, value=shown)
