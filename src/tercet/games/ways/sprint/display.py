"""A sprint shows its scores and no more: it has no deck to count, and no cards to ask for."""

from tercet.games.ways import Display
from tercet.games.ways.scored import display as scored

DISPLAY = Display(scored.add_to_view, scored.news, scored.result, scored.record)
