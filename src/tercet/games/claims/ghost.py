"""Ghost: six cards in three pairs, whose completing cards match or are one card."""

from collections.abc import Sequence

from tercet.cards.deck import Card, Deck
from tercet.cards.rule import Verdict, compare, third
from tercet.games.claims import Exercise
from tercet.games.claims._sums import ZeroSum
from tercet.games.claims.ultra import Ultra
from tercet.language import N_


class Ghost(ZeroSum):
    noun = "ghost set"
    sizes = range(6, 7)
    most_searched = 45
    rule = Ultra.rule
    note = N_(
        "That card is the pair’s ghost, and need not be on the table. Find six cards whose "
        "three ghosts match, or are one card. Pair them as you like."
    )
    group_names = N_("First pair:"), N_("Second pair:"), N_("Third pair:")
    completing_note = N_("Each pair is followed by its ghost. The checks compare the ghosts.")

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        """The cards are paired as they come, for every pairing gives the same answer."""
        pairs = tuple(zip(cards[::2], cards[1::2], strict=True))
        ghosts = tuple(third(*pair) for pair in pairs)
        checks = tuple(map(compare, deck.features, *ghosts))
        completing = ghosts if all(card in deck.cards for card in ghosts) else ()
        return Verdict(tuple(cards), all(c.holds for c in checks), checks, pairs, completing)

    def exercise(self, deck: Deck) -> Exercise | None:
        return Ultra().exercise(deck)


KIND = Ghost()
