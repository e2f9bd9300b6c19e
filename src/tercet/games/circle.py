"""The circle: equal turns, one list for the whole group, and no scores."""

from collections.abc import Mapping

from tercet.cards.deck import Cards
from tercet.cards.rule import Result, judge
from tercet.errors import listing
from tercet.games import commands as c
from tercet.games import events as e
from tercet.games.commands import RefusalError
from tercet.games.guide import examples
from tercet.games.scoring import check_cards
from tercet.games.table import Table


def decide(table: Table, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    circle = table.circle
    if not isinstance(command, c.Next | c.Propose | c.Pass | c.Judge):
        return None
    if circle.intro:
        if not isinstance(command, c.Next):
            raise RefusalError("not-now", "Finish looking at this trio together first.")
        if circle.intro.step < len(table.game.deck.features):
            return [e.Introduced(circle.intro.cards, circle.intro.step + 1)]
        return [e.Began(now), e.Turned(table.seats[0], 1)]
    match command:
        case c.Next():
            raise RefusalError("not-now", "There is no introduction under way.")
        case c.Judge(agreed):
            if not circle.proposal:
                raise RefusalError("not-now", "No trio is waiting for the group.")
            if seat == circle.turn:
                raise RefusalError("forbidden", "Someone else records what the group says.")
            judged = e.Judged(circle.proposal.cards, "accepted" if agreed else "declined", "group")
            return _end_turn(table, judged)
        case _ if seat != circle.turn:
            raise RefusalError("not-your-turn", "It is not your turn yet.")
        case c.Pass():
            return _end_turn(table, e.Passed())
        case c.Propose(cards, checks):
            return _propose(table, seat, cards, checks)


def skip(table: Table) -> list[e.Event]:
    """The host passes for someone who has gone away."""
    if table.circle.turn is None or table.circle.turn in table.present:
        raise RefusalError("not-now", "Only the turn of a player who is away can be passed.")
    return _end_turn(table, e.Passed())


def settle(table: Table, now: float) -> list[e.Event]:
    circle, ends = table.circle, end_time(table)
    if table.agreed(table.giving_up):
        return [finish(table, "gave-up")]
    if ends is not None and now >= ends:
        return [finish(table, "time")]
    if circle.turn is not None:
        return _end_turn(table, e.Passed()) if table.players[circle.turn].gone else []
    if circle.intro:
        return []
    if table.options.intro:
        return [e.Introduced(examples(table.game, tuple(table.cards))[0].cards, 0)]
    return [e.Turned(table.seats[0], 1)]


def finish(table: Table, why: e.Ending) -> e.Ended:
    return e.Ended(why, shown=tuple(table.claims()))


def end_time(table: Table) -> float | None:
    if table.began is None or not table.options.minutes:
        return None
    return table.began + 60 * table.options.minutes


def _propose(table: Table, seat: int, cards: Cards, checks: Mapping[str, Result]) -> list[e.Event]:
    if table.circle.proposal:
        raise RefusalError("not-now", "The group is still looking at your trio.")
    check_cards(cards, 3, table.places)
    names = [feature.name for feature in table.game.deck.features]
    if checks.keys() != set(names):
        raise RefusalError("bad-checks", f"Give one check each for {listing(names)}.")
    cards = tuple(sorted(cards, key=table.places.index))
    if cards in table.circle.found:
        return _end_turn(table, e.Judged(cards, "repeat", table.options.judge))
    if table.options.judge == "group" and any(other != seat for other in table.present):
        return [e.Proposed(cards, {name: checks[name] for name in names})]
    verdict = judge(table.game.deck, cards)
    slips = [check for check in verdict.checks if checks[check.feature] != check.result]
    if verdict and slips:
        again = (f"Look again at {check.feature}: {listing(check.values)}." for check in slips)
        raise RefusalError("misstated", f"{' '.join(again)} Then say it once more.")
    return _end_turn(table, e.Judged(cards, "accepted" if verdict else "declined", "screen"))


def _end_turn(table: Table, event: e.Judged | e.Passed) -> list[e.Event]:
    circle = table.circle
    accepted = [event.cards] if isinstance(event, e.Judged) and event.outcome == "accepted" else []
    if {*circle.found, *accepted}.issuperset(table.claims()):
        return [event, finish(table, "all-found")]
    later = [seat for seat in table.seats if circle.turn is not None and seat > circle.turn]
    if later:
        return [event, e.Turned(later[0], circle.circuit)]
    if circle.circuit == table.options.circuits:
        return [event, finish(table, "circuits")]
    return [event, e.Turned(table.seats[0], circle.circuit + 1)]
