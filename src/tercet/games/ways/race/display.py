"""What a race shows besides its scores: the deck, asking for cards, and the table growing."""

from msgspec.structs import replace

from tercet.games.log import events as e
from tercet.games.options import MORE_CARDS
from tercet.games.views.display import Progress
from tercet.games.views.news import name
from tercet.games.ways.race.moves import can_grow
from tercet.games.ways.scored import display as scored
from tercet.games.ways.scored.state import Asked, ScoredState, Taken
from tercet.language import plural


class RaceView(scored.ScoredView, kw_only=True):
    cards_left: int = 0
    can_ask: bool = False


def add_to_view(view: RaceView, state: ScoredState) -> None:
    scored.add_to_view(view, state)
    view.cards_left = len(state.undealt)
    view.can_ask = state.phase == "playing" and can_grow(state)


def news(state: ScoredState, event: e.Event) -> str:
    if isinstance(event, Asked) and event.seat in state.asking:
        who = name(state, event.seat)
        return plural("{name} asks for {count} more card[s].", MORE_CARDS, name=who)
    said = scored.news(state, event)
    if event is state.latest[-1] and state.phase == "playing" and (more := _added(state)):
        return f"{said} {_grown(state, more)}".strip()
    return said


def _added(state: ScoredState) -> int:
    """A deal or a refill is expected. Any other laying is the table growing."""
    kinds = list(map(type, state.latest))
    added = [len(event.dealt) for event in state.latest if isinstance(event, e.Laid)]
    return sum(added[1:] if e.Started in kinds or kinds[0] in (Taken, e.Laid) else added)


def _grown(state: ScoredState, more: int) -> str:
    if not isinstance(state.latest[0], Asked | e.Attended | e.Left):
        return plural("There was nothing to find, so the table has {n} more card[s].", more)
    if len(state.players.voters) == 1:
        return plural(
            "{name} asked, so the table has {n} more card[s].",
            more,
            name=name(state, state.players.voters[0]),
        )
    return plural("Everyone asked, so the table has {n} more card[s].", more)


def progress(state: ScoredState) -> Progress:
    if state.ended and state.ended.why == "played-out":
        return scored.progress(state, 1)
    lifted = sum(len(taken.lifted) for taken in state.taken)
    return scored.progress(state, lifted / len(state.game.deck.cards))


DISPLAY = replace(
    scored.DISPLAY, view=RaceView, add_to_view=add_to_view, news=news, progress=progress
)
