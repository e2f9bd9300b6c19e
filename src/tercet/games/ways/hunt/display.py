"""What a hunt shows besides its scores: the sets found, and how many are left."""

from tercet.games.log.state import RoomState
from tercet.games.views.shapes import View
from tercet.games.views.verdict import explained
from tercet.games.ways import Display
from tercet.games.ways.scored import display as scored


def add_to_view(view: View, state: RoomState) -> None:
    scored.add_to_view(view, state)
    view.taken = [explained(state.game, taken.cards, taken.seat) for taken in state.tally.taken]
    view.sets_left = state.options.sets - len(state.tally.taken)


DISPLAY = Display(add_to_view, scored.news, scored.result, scored.record)
