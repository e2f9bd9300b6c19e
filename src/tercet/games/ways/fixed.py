"""What the ways share whose cards stay in place, and hold an agreed number of claims."""

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.dice import Dice
from tercet.games.game import Game, Way
from tercet.games.options import Options
from tercet.games.tables import arrange, possible_counts


class FixedTable(Way):
    needs = ("Paper and a pencil, to list each {noun} found",)
    printouts = ("kit", "key")
    chooses_tables = suits_kernel = True

    def deal_for_print(self, game: Game, dice: Dice) -> Cards:
        return self.deal(game, game.options, dice)

    def shows_whole_deck(self, game: Game) -> bool:
        return game.options.table == len(game.deck.cards)

    def sets_held(self, options: Options) -> int:
        return options.sets

    def fitted(self, game: Game, options: Options) -> Options:
        aim, counts = options.sets, filter(None, possible_counts(game, options.table))
        return replace(options, sets=min(counts, key=lambda n: (abs(n - aim), -n), default=1))

    def check_table(self, game: Game, options: Options) -> None:
        arrange(game, options.table, options.sets, Dice(0))
