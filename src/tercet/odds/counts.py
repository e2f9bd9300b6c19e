"""What is counted in a batch of games, and the counting of it through the real rules."""

from collections import Counter

from msgspec import Struct, field
from msgspec.structs import astuple

from tercet.cards.dice import Dice
from tercet.games.game import Game
from tercet.odds.playout import playout


class Counts(Struct, frozen=True):
    """The first five count games by a figure of theirs; the last two count tables by size.

    A table is counted each time the players face it: after the deal, a claim or more cards.
    """

    first_deal: Counter[int] = field(default_factory=Counter)
    extra_deals: Counter[int] = field(default_factory=Counter)
    largest: Counter[int] = field(default_factory=Counter)
    left: Counter[int] = field(default_factory=Counter)
    length: Counter[int] = field(default_factory=Counter)
    tables: Counter[int] = field(default_factory=Counter)
    barren: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Counts") -> None:
        for mine, theirs in zip(astuple(self), astuple(other), strict=True):
            mine.update(theirs)


def play(game: Game, games: int, dice: Dice) -> Counts:
    """Whole races, with any kind of claim."""
    counts = Counts()
    for _ in range(games):
        seen = [(len(t.cards), len(t.claims())) for t in playout(game, game.options, dice)]
        barren = [size for size, claims in seen if not claims]
        counts.first_deal[seen[0][1]] += 1
        counts.extra_deals[len(barren) - 1] += 1  # The last table ends the game instead.
        counts.largest[max(seen)[0]] += 1
        counts.left[seen[-1][0]] += 1
        counts.length[len(seen) - len(barren)] += 1
        counts.tables.update(size for size, _ in seen)
        counts.barren.update(barren)
    return counts


def deal(game: Game, games: int, dice: Dice) -> Counts:
    """Only tables dealt at random: what chance alone would give a way whose table is chosen."""
    tables = (dice.shuffled(game.deck.cards)[: game.options.table] for _ in range(games))
    return Counts(Counter(len(game.kind.every(table)) for table in tables))
