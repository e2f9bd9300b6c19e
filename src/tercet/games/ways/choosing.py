"""Which cards may be put forward at all, in any way of playing."""

from tercet.cards.deck import Cards
from tercet.games.commands import RefusalError
from tercet.games.log.state import RoomState
from tercet.language import _, ngettext


def check_cards(state: RoomState, cards: Cards) -> None:
    """Refuse what is no claim, right or wrong. That costs nothing."""
    kind, reusable, chosen = state.game.kind, state.reusable, set(cards)
    if len(cards) not in kind.sizes or len(chosen) != len(cards):
        raise RefusalError("bad-cards", _how_many(kind.sizes))
    if chosen.difference(state.places, reusable):
        raise RefusalError("bad-cards", _("Choose only cards that are on the table."))
    if reusable and sum(card in reusable for card in cards) != kind.reuse:
        raise RefusalError("bad-cards", kind.note)


def _how_many(sizes: range) -> str:
    if len(sizes) == 1:
        return ngettext(
            "Choose exactly {n} different card.", "Choose exactly {n} different cards.", sizes[0]
        )
    return ngettext(
        "Choose from {least} to {n} different card.",
        "Choose from {least} to {n} different cards.",
        sizes[-1],
        least=sizes[0],
    )
