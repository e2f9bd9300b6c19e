"""A sprint shows its scores and no more: it has no deck to count, and no cards to ask for."""

from msgspec.structs import replace

from tercet.games.views.display import Progress
from tercet.games.ways.scored import display as scored
from tercet.games.ways.scored.state import ScoredState


def progress(state: ScoredState) -> Progress:
    if seconds := state.options.seconds:
        return replace(scored.progress(state, state.seconds / seconds), per_second=1 / seconds)
    return scored.progress(state, max([0, *state.scores.values()]) / state.options.goal)


DISPLAY = replace(scored.DISPLAY, progress=progress)
