"""What a hunt shows besides its scores: the sets found, and how many are left."""

from collections.abc import Sequence

from msgspec.structs import replace

from tercet.games.views.display import Progress
from tercet.games.views.verdict import VerdictView, explained
from tercet.games.ways.scored import display as scored
from tercet.games.ways.scored.state import ScoredState


class HuntView(scored.ScoredView, kw_only=True):
    taken: Sequence[VerdictView] = ()
    sets_left: int = 0


def add_to_view(view: HuntView, state: ScoredState) -> None:
    scored.add_to_view(view, state)
    view.taken = [explained(state.game, taken.cards, taken.seat) for taken in state.taken]
    view.sets_left = state.options.sets - len(state.taken)


def progress(state: ScoredState) -> Progress:
    return scored.progress(state, len(state.taken) / state.options.sets, state.options.sets)


DISPLAY = replace(scored.DISPLAY, view=HuntView, add_to_view=add_to_view, progress=progress)
