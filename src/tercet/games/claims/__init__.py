"""Kinds of claim. Each is a module here, named as game files name it, that defines `KIND`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import combinations, islice

from msgspec import Struct

from tercet.cards.deck import Card, Cards, Deck
from tercet.cards.rule import Verdict, differing
from tercet.errors import CardError
from tercet.games.options import LARGEST_TABLE
from tercet.language import _


class Example(Struct, frozen=True):
    """A worked example. One that follows the claim `last` has a `caption` in place of checks."""

    verdict: Verdict
    last: Cards = ()
    caption: str = ""


class Exercise(Struct, frozen=True):
    """Which of `choices` matches the pair? A lesson asks it `first`, or after the examples."""

    question: str
    pair: Cards
    choices: Cards
    first: bool


class ClaimKind(ABC):
    """What a player must find, and all that explains it.

    A claim has any of `sizes` distinct cards. It takes exactly `reuse` of them from the last
    claim, once there is one, and the rest from the table. A newcomer's lesson goes through its
    examples and any exercise. Each feature of its deck has `base` values.
    Among more than `most_searched` cards, its claims are too many to list: `every` and `positions`
    refuse to, so whoever wants them all asks one of those, and `find` is for the first few.
    """

    noun: str
    sizes: range
    base = 3
    reuse = 0
    largest_table = LARGEST_TABLE
    most_searched = 256
    points_by_card = False

    # Its words, marked with `N_`.
    rule: str  # The rule that its claims rest on.
    note = ""  # What sets it apart from the plain kind.
    group_names: tuple[str, ...] = ()  # A heading for each of a verdict's groups.
    completing_note = ""  # What a verdict's completing cards are, said under a picture of them.

    @property
    def size(self) -> int:
        """The fewest cards in a claim."""
        return self.sizes[0]

    @abstractmethod
    def find(self, cards: Sequence[Card], last: Cards) -> Iterator[Cards]:
        """Each legal claim once, lazily, given the cards on the table and the last claim taken."""

    def finds_any(self, cards: Sequence[Card], last: Cards) -> bool:
        return any(self.find(cards, last))

    def every(self, cards: Sequence[Card], last: Cards = ()) -> list[Cards]:
        self._bound(cards)
        return list(self.find(cards, last))

    def positions(
        self, cards: Sequence[Card], last: Cards, most: int | None = None
    ) -> Iterator[tuple[int, ...]]:
        """The first `most` claims or all, as ascending places from 1. `last` follows the table."""
        if most is None:
            self._bound(cards)
        return islice(self._in_order(cards, last), most)

    def _in_order(self, cards: Sequence[Card], last: Cards) -> Iterator[tuple[int, ...]]:
        """This sorts them all, so a kind that has millions must find them in order instead."""
        place = {card: n for n, card in enumerate((*cards, *last), 1)}
        yield from sorted(tuple(sorted(map(place.__getitem__, c))) for c in self.every(cards, last))

    def _bound(self, cards: Sequence[Card]) -> None:
        if len(cards) > self.most_searched:
            raise CardError(
                _(
                    "So many cards hold too many {nouns} to list: give {most} or fewer.",
                    noun=self.noun,
                    most=self.most_searched,
                )
            )

    @abstractmethod
    def judge(self, deck: Deck, cards: Sequence[Card]) -> Verdict:
        """Whether some cards, in any order, make a claim, and why."""

    @property
    def whole_rule(self) -> str:
        """Its rule and its note, for the reader."""
        return " ".join(_(text) for text in (self.rule, self.note) if text)

    @property
    def answers(self) -> dict[str, str]:
        """What a check can come to, as a learner would say it."""
        return {
            "same": _("All the same"),
            "different": _("All different"),
            "mixed": _("Two and one"),
        }

    def effort(self, claim: Cards) -> float:
        """How long a person takes to notice this claim, where a plain set takes 1."""
        return 1

    def examples(self, deck: Deck, cards: Cards) -> list[Example]:
        """A claim that holds and, if there is one, a near miss, among these cards.

        The claim starts at the first card and mixes "same" with "different", mostly the latter.
        The miss is the earliest that fails on some features while it passes on another.
        """
        claims = list(islice(self.find(cards, ()), 200))
        if not claims:
            return []

        def teaches(claim: Cards) -> tuple[bool, int, bool]:
            first_differs = claim[0][0] != claim[1][0]
            return cards[0] in claim, -abs(len(deck.features) - 1 - differing(claim)), first_differs

        holding = self.judge(deck, max(claims, key=teaches))
        tried = (self.judge(deck, c) for c in islice(combinations(cards, self.size), 300))
        misses = [verdict for verdict in tried if not verdict]
        near = [verdict for verdict in misses if any(check.holds for check in verdict.checks)]
        return [Example(verdict) for verdict in (holding, *(near or misses)[:1])]

    def exercise(self, deck: Deck) -> Exercise | None:
        """What a learner must be able to do, besides checking a claim."""
        return None

    def count(self, deck: Deck, table: int) -> Counter[tuple[int, int]]:
        """A deck's claims that fit a table, by size and by the features on which they differ.

        This lists them all, so a kind that has millions must work the figures out instead.
        """
        return Counter((len(claim), differing(claim)) for claim in self.every(deck.cards))


def claim_names() -> list[str]:
    from pkgutil import iter_modules  # Slow to import, and plain games never need it.

    return sorted(module.name for module in iter_modules(__path__) if module.name[0] != "_")


@cache
def claim_kind(name: str) -> ClaimKind:
    kind: ClaimKind = import_module(f"{__name__}.{name}").KIND
    return kind
