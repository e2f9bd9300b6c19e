"""What memory shows: whose turn it is, and where the cards lie face down."""

from tercet.games.ways.memory.state import Kept

from tercet.games.views.display import Display, Progress, View
from tercet.games.views.news import common_news


class MemoryView(View, kw_only=True):
    turn: int | None = None
    down: tuple[int, ...] = ()


def add_to_view(view, state):
    view.turn = state.turn
    view.down = tuple(i for i, card in enumerate(state.places) if card and i not in state.up)


DISPLAY = Display(
    view=MemoryView,
    add_to_view=add_to_view,
    news=common_news,
    result=lambda state, ended: f"Sets found: {len(state.kept)}.",
    record=lambda states, ended: {"kept": states[-1].kept},
    progress=lambda state: Progress(found=len(state.kept), turn=state.turn),
    is_progress=lambda event: isinstance(event, Kept),
)
