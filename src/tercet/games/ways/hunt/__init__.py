"""The hunt: the cards stay in place, and each of their sets scores once."""

import datetime

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.claims import ClaimKind
from tercet.games.game import Game, Kit, Rule, Traits
from tercet.games.options import Options
from tercet.games.tables import arrange
from tercet.games.ways import scored
from tercet.games.ways.fixed import FixedTable
from tercet.language import _, plural


class Hunt(FixedTable, scored.Scored):
    name = "hunt"
    rank = 3
    traits = Traits(scored=True, fixed_table=True)
    options = scored.Scored.options | {"sets", "date"}
    defaults = Options(penalty="lockout")
    insight = (
        "A table that never changes turns a race into a search. Knowing how many answers "
        "there are gives the game its ending, and makes the last one the hardest."
    )

    def takes(self, kind: ClaimKind) -> bool:
        return not kind.reuse  # That needs a claim to have left the table.

    def deal(self, game: Game, options: Options, dice: Dice) -> Cards:
        if game.daily:
            dice = Dice(f"daily {options.date or datetime.date.today()}")
        return arrange(game, options.table, options.sets, dice)

    def rules(self, game: Game, options: Options, screen: bool = False) -> list[Rule]:
        table = plural(
            "These {table} cards hold exactly {n} {noun}[s]. A card can belong to more than one.",
            options.sets,
            table=options.table,
            noun=game.noun,
        )
        call = _(
            "Nobody waits for a turn. Each {noun} scores once, for whoever calls it first. "
            "A repeat costs nothing.",
            noun=game.noun,
        )
        end = _(
            "Play until all are found or everyone gives up. Most {nouns} wins, and equal counts "
            "are a draw.",
            noun=game.noun,
        )
        if scored.scores_points(game, options):
            end = _(
                "Play until all are found or everyone gives up. Most points wins, and equal counts "
                "are a draw."
            )
        return [
            Rule(_("Leave the cards in place"), table),
            *scored.calling_rules(game, options, call, screen),
            Rule(_("The end"), end),
        ]

    def goal(self, game: Game) -> str:
        return _("Find all the {nouns} on the table.", noun=game.noun)

    def kit(self, game: Game) -> Kit:
        task = plural(
            "Find all {n} {noun}[s], and write down their numbers.",
            game.options.sets,
            noun=game.noun,
        )
        # Cards that never move can be cut out only if each carries its own number.
        dealt = ("date" if game.daily else "seed",)
        return replace(super().kit(game), choices=dealt, bring=(_("a pencil"),), board_task=task)


WAY = Hunt()
