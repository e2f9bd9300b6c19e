"""Ultra: four cards that form two pairs completed by the same fifth card."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import comb

from tercet.cards import sums
from tercet.cards.deck import Card, Cards, Deck, Feature
from tercet.cards.rule import Check, Verdict, differing, third
from tercet.cards.space import thirds
from tercet.games.claims import ClaimKind, Exercise
from tercet.games.claims.set import Plain
from tercet.language import N_, _


class Ultra(ClaimKind):
    noun = "ultra set"
    sizes = range(4, 5)
    rule = N_(
        "Any two cards are completed by exactly one more, which makes each feature all the "
        "same or all different."
    )
    note = N_(
        "Find four cards that form two pairs completed by the same fifth card. The fifth need "
        "not be on the table."
    )
    group_names = N_("First pair:"), N_("Second pair:")
    completing_note = N_("Each pair is followed by the card that completes it.")

    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        pairs: dict[Card, list[Cards]] = defaultdict(list)
        for pair in combinations(cards, 2):
            alike = pairs[third(*pair)]
            yield from (other + pair for other in alike)
            alike.append(pair)

    def _in_order(self, cards: Sequence[Card], last: Cards) -> Iterator[tuple[int, ...]]:
        place = {card: n for n, card in enumerate(cards, 1)}
        completed = cache(third)
        for a, b, c in combinations(cards, 3):
            pairings = (a, b, c), (a, c, b), (b, c, a)
            fourths = (place.get(completed(completed(x, y), z), 0) for x, y, z in pairings)
            yield from ((place[a], place[b], place[c], d) for d in sorted(fourths) if d > place[c])

    def count(self, deck: Deck, table: int) -> Counter[tuple[int, int]]:
        return sums.by_differing(deck, lambda cards: {self.size: _count(cards)})

    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        """Explain the pairing that comes nearest. The verdict lists its cards pair by pair."""
        a, b, c, d = cards
        first, second = min(
            [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))],
            key=lambda pairs: differing([third(*pair) for pair in pairs]),
        )
        needed = third(*first), third(*second)
        checks = tuple(map(_check, deck.features, *needed))
        completing = needed if all(card in deck.cards for card in needed) else ()
        return Verdict(first + second, needed[0] == needed[1], checks, (first, second), completing)

    @property
    def answers(self) -> dict[str, str]:
        return {"same": _("The same"), "mixed": _("Not the same")}

    def exercise(self, deck: Deck) -> Exercise | None:
        """Completing a pair, from among the right card, one very like it and one unlike it."""
        for example in Plain().examples(deck, deck.cards)[:1]:
            *pair, right = example.verdict.cards
            others = (card for card in deck.cards if card not in example.verdict.cards)
            near = sorted(others, key=lambda card: differing((card, right)))
            choices = (*near[:1], right, *near[1:][-1:])
            return Exercise(_("Which card completes this pair?"), tuple(pair), choices, first=True)
        return None


def _count(cards: Sequence[Card]) -> int:
    """Any two pairs with the same fifth card are a claim, and no claim pairs up in two ways."""
    points = [int(card, 3) for card in cards]
    fifths = Counter[int]()
    for i, card in enumerate(cards):
        fifths.update(map(thirds(card).__getitem__, points[:i]))
    return sum(comb(pairs, 2) for pairs in fifths.values())


def _check(feature: Feature, *digits: str) -> Check:
    values = tuple(feature.values[int(digit)] for digit in digits)
    one, other = (feature.words[int(digit)] for digit in digits)
    if len(set(digits)) == 1:
        text = _("For {feature}, both pairs need {value}.", feature=feature.label, value=one)
        return Check(feature.name, values, "same", text)
    text = _(
        "For {feature}, the first pair needs {one} but the second needs {other}.",
        feature=feature.label,
        one=one,
        other=other,
    )
    return Check(feature.name, values, "mixed", text)


KIND = Ultra()
