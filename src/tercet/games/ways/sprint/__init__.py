"""The sprint: a race to a goal or for a fixed time, from a deck that never runs out."""

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.claims import ClaimKind
from tercet.games.game import Game, Rule, Traits
from tercet.games.options import Options
from tercet.games.ways import scored
from tercet.games.ways.race import Race
from tercet.language import _, plural


class Sprint(Race):
    """Its `name` stays "race", so a program that can play a race can play this."""

    rank = 4
    traits = Traits(scored=True, endless=True)
    options = scored.Scored.options | {"goal", "seconds", "even"}
    settled = frozenset({"table"})
    chooses_tables = True

    def takes(self, kind: ClaimKind) -> bool:
        return not kind.reuse and len(kind.sizes) == 1

    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        for _shuffle in range(100):
            order = super().deal(game, options, dice)
            if any(game.kind.find(order[: options.table], ())):
                return order
        # The table is so small that a claim is rare, so one goes on top.
        claim = next(game.kind.find(order, ()))
        return tuple(dict.fromkeys(claim + order))

    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        *shared, _more, _end = super().rules(game, options, screen)
        deck = _(
            "Cards taken go back into the deck, so keep a tally. A table with nothing to find is "
            "dealt again."
        )
        end = plural(
            "The first to {n} {noun}[s] wins. Alone, your time is the result.",
            options.goal,
            noun=game.noun,
        )
        if options.seconds:
            end = plural(
                "Play for {n} second[s]. The highest score wins, and equal scores are a draw.",
                options.seconds,
            )
        elif options.penalty == "minus-one":
            end = plural(
                "The first to {n} point[s] wins. Alone, your time is the result.", options.goal
            )
        return [*shared, Rule(_("The deck never runs out"), deck), Rule(_("The end"), end)]


WAY = Sprint()
