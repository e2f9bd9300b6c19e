"""The hunt: the cards stay in place, and each of their sets scores once."""

from tercet.games import commands as c
from tercet.games import events as e
from tercet.games import scoring
from tercet.games.commands import RefusalError
from tercet.games.table import Table


def decide(table: Table, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if not isinstance(command, c.Claim):
        return scoring.decide(table, seat, command, now)
    if not scoring.holds(table, seat, command.cards, now):
        return [scoring.penalty(table, seat, command.cards, now)]
    if not any(set(taken.cards) == set(command.cards) for taken in table.tally.taken):
        return [e.Taken(seat, command.cards, 1)]
    if table.tally.call:
        return [e.Repeated(seat)]
    raise RefusalError("already-found", "That one has been found already. It costs you nothing.")


def settle(table: Table, now: float) -> list[e.Event]:
    if table.tally.call:
        return scoring.lapsed_call(table, now)
    if not table.claims():
        return [finish(table, "all-found")]
    return [finish(table, "gave-up")] if table.agreed(table.giving_up) else []


def finish(table: Table, why: e.Ending) -> e.Ended:
    return e.Ended(why, scoring.winners(table), tuple(table.claims()))
