"""From a reprint code to its game and its cards. Nothing here loads Typst."""

from collections.abc import Iterable

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.games.game import Game
from tercet.language import _
from tercet.paper.codes import OtherCardsError, read_code
from tercet.paper.puzzles import Sheet
from tercet.paper.tables import shows_whole_deck, widened


class Reprint(Struct, frozen=True):
    """A worksheet, and a game whose deck holds all its cards."""

    game: Game
    sheet: Sheet

    @property
    def tables(self) -> list[Cards]:
        """The cards of each question. A `find` sheet is one question."""
        return list(self.sheet.questions())


def reprint(code: str, games: Iterable[Game]) -> Reprint:
    """The sheet that a code holds, under the first of these games that has its cards."""
    for game in games:
        try:
            sheet = read_code((widened(game) if shows_whole_deck(game) else game).deck, code)
        except OtherCardsError:
            continue
        return Reprint(game if set(sheet.cards) <= set(game.deck.cards) else widened(game), sheet)
    raise OtherCardsError(_("That code is for other cards: choose the game that its sheet names."))
