"""Ghost: six cards in three pairs, whose completing cards match or are one card.

A kind that only the tests know, written as the manual describes.
"""

from collections import Counter
from itertools import combinations
from math import comb

from tercet.cards.rule import Check, Verdict, third
from tercet.games.claims import ClaimKind


class Ghost(ClaimKind):
    noun = "ghost"
    sizes = range(6, 7)
    lesson = "set"
    rule = "Any two cards are completed by exactly one more."
    note = "Find three pairs whose completing cards match, or are one card."
    group_names = ("One pair:", "Another:", "The last:")
    completing_note = "After each pair is its ghost."

    def find(self, cards, last):
        place = {card: i for i, card in enumerate(cards)}
        for a, b, c, d, e in combinations(cards, 5):
            sixth = third(e, third(third(a, b), third(c, d)))
            if place.get(sixth, 0) > place[e]:
                yield a, b, c, d, e, sixth

    def judge(self, deck, cards):
        pairs = tuple(zip(cards[::2], cards[1::2], strict=True))
        ghosts = tuple(third(*pair) for pair in pairs)
        checks = tuple(map(_check, deck.features, *ghosts))
        return Verdict(tuple(cards), all(check.holds for check in checks), checks, pairs, ghosts)

    def count(self, deck):
        """For a full deck. Those that differ on all of `d` features, by inclusion and exclusion."""
        features = len(deck.features)
        return Counter(
            {
                (6, d): comb(features, d)
                * 3 ** (features - d)
                * sum((-3) ** (d - k) * comb(d, k) * _in_full_deck(k) for k in range(2, d + 1))
                for d in range(2, features + 1)
            }
        )


def _in_full_deck(features):
    cards = 3**features
    return (comb(cards, 6) + (cards - 1) * comb(cards // 3, 2)) // cards


def _check(feature, *digits):
    values = tuple(feature.values[int(digit)] for digit in digits)
    result = ("same", "mixed", "different")[len(set(values)) - 1]
    return Check(feature.name, values, result, f"The ghosts are {', '.join(values)}.")


KIND = Ghost()
