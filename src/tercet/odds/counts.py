"""What is counted in a batch of games, and the counting of it through the real rules."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from tercet.cards.dice import Dice
from tercet.games import commands as c
from tercet.games.game import Game
from tercet.games.log.players import Player, Players
from tercet.games.log.state import RoomState
from tercet.games.rules import advance
from tercet.games.ways.scored.moves import More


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
        seen = [(len(t.cards), len(t.claims())) for t in _playout(game, dice)]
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


def _playout(game: Game, dice: Dice) -> Iterator[RoomState]:
    """The table after the deal and after each move of one player, who takes any claim at random.

    More cards come only when there is no claim, and each time as a move of its own.
    """
    options = replace(game.options, auto_deal=False, call="pick", countdown=0)
    alone = Players([Player("", "", bot=None, shared=False)])
    state = RoomState(game=game, options=options, host_hash="", players=alone, founder=0)
    command: c.Command = c.Deal(game.way.deal(game, options, dice))
    while state.phase != "over":
        _, state = advance(state, 0, command, 0)
        yield state
        claims = state.claims()
        command = c.Claim(dice.choice(claims)) if claims else More()
