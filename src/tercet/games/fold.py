"""Folding events into a table. No rule is consulted, so a stored game outlives any change."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import assert_never

from msgspec.structs import replace

from tercet.games import events as e
from tercet.games.game import Game
from tercet.games.table import Circle, Player, Table, Tally

_NOBODY: frozenset[int] = frozenset()


def replay(steps: Iterable[e.Step]) -> Iterator[Table]:
    """The table after each of a room's steps."""
    table = None
    for seq, step in enumerate(steps):
        if table is None:
            opened = step.events[0]
            assert isinstance(opened, e.Opened)
            game = _one_copy(opened.game)
            table = Table(game=game, options=opened.options, host_hash=opened.host_hash)
        yield (table := stamp(fold(table, step.events), step, seq))


def stamp(table: Table, step: e.Step, seq: int) -> Table:
    """Mark a table as being the result of this step."""
    return replace(table, seq=seq, at=step.at, clock=step.clock, latest=step.events)


def fold(table: Table, events: Iterable[e.Event]) -> Table:
    for event in events:
        if isinstance(event, e.ScoringEvent):
            table = _score(table, event)
        elif isinstance(event, e.Laid):
            table = _lay(table, event)
        elif isinstance(event, e.CircleEvent):
            table = _circle(table, event)
        elif isinstance(event, e.RoomEvent):
            table = _room(table, event)
        else:
            table = _game(table, event)
    return table


@lru_cache(maxsize=64)
def _one_copy(game: Game) -> Game:
    """Rooms with equal games share one, which saves memory and lets caches compare by identity."""
    return game


def _room(table: Table, event: e.RoomEvent) -> Table:
    match event:
        case e.Opened():
            return table
        case e.Agreed(options):
            return replace(table, options=options)
        case e.Joined(name, token_hash, bot, shared, founder):
            if founder:
                table = replace(table, founder=len(table.players), hosted=True, screen=False)
            return replace(table, players=(*table.players, Player(name, token_hash, bot, shared)))
        case e.Left(seat):
            players = list(table.players)
            players[seat] = replace(players[seat], token_hash="", present=False, gone=True)
            return replace(table, players=tuple(players))
        case e.Attended(seats, screen):
            players = [
                player if player.bot else replace(player, present=seat in seats)
                for seat, player in enumerate(table.players)
            ]
            hosted = table.hosted or screen
            return replace(table, players=tuple(players), screen=screen, hosted=hosted)
        case e.Locked(on):
            return replace(table, locked=on)
        case e.Reopened():
            return _cleared(table)
    assert_never(event)


def _game(table: Table, event: e.Started | e.Paused | e.GaveUp | e.Ended) -> Table:
    match event:
        case e.Started(options, order, begins):
            table = replace(_cleared(table), phase="playing", round=table.round + 1)
            return replace(table, options=options, undealt=order, began=begins)
        case e.Paused(on):
            return replace(table, paused=on)
        case e.GaveUp(seat, on):
            return replace(table, giving_up=_vote(table.giving_up, seat, on))
        case e.Ended():
            return replace(
                table,
                phase="over",
                ended=event,
                paused=False,
                giving_up=_NOBODY,
                tally=replace(table.tally, call=None, waits={}, asking=_NOBODY, hint=()),
                circle=replace(table.circle, turn=None, intro=None, proposal=None),
            )
    assert_never(event)


def _lay(table: Table, event: e.Laid) -> Table:
    places = [*table.places, *[None] * (event.size - len(table.places))]
    for source, place in event.moved:
        places[place], places[source] = places[source], None
    for place, card in event.dealt:
        places[place] = card
    return replace(
        table,
        places=tuple(places[: event.size]),
        undealt=table.undealt[len(event.dealt) :],
        giving_up=_NOBODY,
        tally=replace(table.tally, asking=_NOBODY, hint=()),
    )


def _score(table: Table, event: e.ScoringEvent) -> Table:
    tally = table.tally
    match event:
        case e.Taken(seat):
            scores = {**tally.scores, seat: tally.scores.get(seat, 0) + event.points}
            tally = Tally(scores, tally.waits, (*tally.taken, event), hinted=tally.hinted)
            places = tuple([None if card in event.lifted else card for card in table.places])
            return replace(table, places=places, giving_up=_NOBODY, tally=tally)
        case e.Missed(seat, cards, points, until):
            tally = replace(
                tally,
                scores={**tally.scores, seat: tally.scores.get(seat, 0) + points},
                waits=tally.waits if until is None else {**tally.waits, seat: until},
                wrong=event if cards else None,
                call=None,
            )
        case e.Called():
            tally = replace(tally, call=event)
        case e.Repeated():
            tally = replace(tally, call=None)
        case e.Asked(seat, on):
            tally = replace(tally, asking=_vote(tally.asking, seat, on))
        case e.Hinted(cards):
            tally = replace(tally, hint=cards, hinted=True)
        case _:
            assert_never(event)
    return replace(table, tally=tally)


def _circle(table: Table, event: e.CircleEvent) -> Table:
    circle = table.circle
    match event:
        case e.Introduced():
            table, circle = replace(table, began=None), replace(circle, intro=event)
        case e.Began(clock):
            table, circle = replace(table, began=clock), replace(circle, intro=None)
        case e.Proposed():
            circle = replace(circle, proposal=event, judged=None)
        case e.Judged(cards, outcome):
            circle = replace(circle, proposal=None, judged=event)
            if outcome == "accepted":
                circle = replace(circle, found=(*circle.found, cards))
            elif outcome == "declined":
                circle = replace(circle, declined=circle.declined | {cards})
        case e.Passed():
            circle = replace(circle, proposal=None, judged=None)
        case e.Turned(seat, circuit):
            circle = replace(circle, turn=seat, circuit=circuit)
        case _:
            assert_never(event)
    return replace(table, circle=circle)


def _cleared(table: Table) -> Table:
    return replace(
        table,
        phase="lobby",
        began=None,
        places=(),
        undealt=(),
        ended=None,
        tally=Tally(),
        circle=Circle(),
    )


def _vote(votes: frozenset[int], seat: int, on: bool) -> frozenset[int]:
    return votes | {seat} if on else votes - {seat}
