"""From a reprint code to its game and its cards. Nothing here loads Typst."""

from collections.abc import Iterable

from msgspec import Struct

from tercet.cards.deck import Cards
from tercet.errors import TercetError
from tercet.games.game import Game
from tercet.language import _
from tercet.paper.codes import OtherCardsError, is_kit_code, read_code, read_kit_code
from tercet.paper.editions import shows_whole_deck, widened
from tercet.paper.worksheet_cards import Sheet


class Reprint(Struct, frozen=True):
    """A worksheet or a kit's numbered cards, and a game whose deck holds them all."""

    game: Game
    sheet: Sheet

    @property
    def tables(self) -> list[Cards]:
        """The cards of each question. A `find` sheet is one question, and a race's kit has none."""
        return list(filter(None, self.sheet.questions()))


def reprint(code: str, games: Iterable[Game]) -> Reprint:
    """The sheet that a code holds, under the first of these games that has its cards."""
    for game in games:
        try:
            sheet = _sheet(code, game)
        except OtherCardsError:
            continue
        return Reprint(game if set(sheet.cards) <= set(game.deck.cards) else widened(game), sheet)
    raise OtherCardsError


def whole_deck_error() -> TercetError:
    return TercetError(_("That code is of a whole deck, and names no table of cards."))


def _sheet(code: str, game: Game) -> Sheet:
    if is_kit_code(code):
        return Sheet("find", read_kit_code(game, code))
    return read_code((widened(game) if shows_whole_deck(game) else game).deck, code)
