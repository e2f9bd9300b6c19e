"""The state of a hunt, where a set that has been found stays on the table."""

from tercet.cards.deck import Cards
from tercet.games.ways.scored.state import ScoredState


class HuntState(ScoredState, frozen=True):
    def claims(self) -> list[Cards]:
        taken = {frozenset(taken.cards) for taken in self.taken}
        return [claim for claim in super().claims() if frozenset(claim) not in taken]


STATE = HuntState
