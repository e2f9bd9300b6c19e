"""The race: whoever first calls a set takes it, and new cards fill its places."""

from tercet.cards.deck import Card, Cards
from tercet.games import commands as c
from tercet.games import events as e
from tercet.games import scoring
from tercet.games.commands import RefusalError
from tercet.games.options import LARGEST_TABLE
from tercet.games.table import Table

MORE = 3


def decide(table: Table, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    match command:
        case c.Claim(cards):
            refuse_if_late(table, cards)
            if not scoring.holds(table, seat, cards, now):
                return [scoring.penalty(table, seat, cards, now)]
            lifted = tuple([card for card in cards if card in table.places])
            links = cards if table.game.kind.reuse else ()
            return [e.Taken(seat, cards, 1, lifted, links), _refill(table, lifted)]
        case c.More(on):
            if on and not table.undealt:
                raise RefusalError("no-more", "The deck is empty: there are no more cards.")
            if on and not can_grow(table):
                raise RefusalError("no-more", "The table is full, and there is something to find.")
            return [e.Asked(seat, on)] if on != (seat in table.tally.asking) else []
    return scoring.decide(table, seat, command, now)


def settle(table: Table, now: float) -> list[e.Event]:
    if table.tally.call:
        return scoring.lapsed_call(table, now)
    if table.agreed(table.giving_up):
        return [finish(table, "gave-up")]
    if table.agreed(table.tally.asking):
        return [_grow(table)]
    if _has_claim(table):
        return []
    if not table.undealt:
        return [finish(table, "played-out")]
    return [_grow(table)] if table.options.auto_deal else []


def finish(table: Table, why: e.Ending) -> e.Ended:
    return e.Ended(why, scoring.winners(table), tuple(table.claims()[:1]))


def can_grow(table: Table) -> bool:
    return bool(table.undealt) and (
        len(table.cards) + MORE <= LARGEST_TABLE or not _has_claim(table)
    )


def refuse_if_late(table: Table, cards: Cards) -> None:
    """A claim on a card that someone has taken is too late, not wrong."""
    links = table.tally.links
    in_view = () if links and set(cards) == set(links) else (*table.places, *links)
    for card in cards[: table.game.kind.size]:
        if card not in in_view:
            for taken in reversed(table.tally.taken):
                if card in taken.cards:
                    name = table.players[taken.seat].name
                    raise RefusalError("too-late", f"{name} got there first. It costs you nothing.")


def _has_claim(table: Table) -> bool:
    return any(table.game.kind.find(table.cards, table.tally.links))


def _grow(table: Table) -> e.Laid:
    size = len(table.places)
    free = [*(i for i, card in enumerate(table.places) if not card), *range(size, size + MORE)]
    dealt = tuple(zip(free, table.undealt[:MORE], strict=False))
    return e.Laid(max(size, dealt[-1][0] + 1), dealt)


def _refill(table: Table, lifted: Cards) -> e.Laid:
    """Deal into the gaps, up to the usual size. Close the rest with a few cards from beyond it."""
    usual = table.options.table
    places: list[Card | None] = [None if card in lifted else card for card in table.places]
    gaps = [i for i, card in enumerate(places) if not card]
    wanted = max(0, usual - len(places) + len(gaps))
    dealt = tuple(zip(gaps, table.undealt[:wanted], strict=False))
    for place, card in dealt:
        places[place] = card
    moved: list[tuple[int, int]] = []
    gaps = gaps[len(dealt) :]
    while len(places) > usual:
        last = len(places) - 1
        if places[last]:
            if not gaps or gaps[0] > last or len(moved) == MORE:
                break
            moved.append((last, gaps.pop(0)))
            places[moved[-1][1]] = places[last]
        places.pop()
    return e.Laid(len(places), dealt, tuple(moved))
