"""The state of a race or a hunt, and how its events change it."""

from collections.abc import Sequence
from typing import ClassVar, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import voted
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.games.ways.scored.events import Asked, Called, Hinted, Missed, Repeated, Taken
from tercet.language import _, known

_NOBODY: frozenset[int] = frozenset()


class Tally(Struct, frozen=True, gc=False):
    """The scoring of a race or a hunt. Its dictionaries are by seat, and never changed in place."""

    scores: dict[int, int] = {}
    waits: dict[int, float] = {}
    taken: tuple[Taken, ...] = ()
    call: Called | None = None
    wrong: Missed | None = None
    asking: frozenset[int] = frozenset()
    hint: Cards = ()
    hinted: bool = False
    held: dict[int, tuple[int, ...]] = {}  # The points of each claim that was not given back.


class ScoredState(RoomState, frozen=True, kw_only=True):
    events: ClassVar = (Called, Taken, Missed, Repeated, Asked, Hinted)

    tally: Tally = Tally()
    asked_for_more: bool = False

    def after(self, event: e.Event) -> Self:
        tally = self.tally
        match event:
            case Taken(seat, points=points):
                scores = tally.scores | {seat: tally.scores.get(seat, 0) + points}
                held = tally.held | {seat: (*tally.held.get(seat, ()), points)}
                taken, places = (*tally.taken, event), self.places_without(event.lifted)
                tally = Tally(scores, tally.waits, taken, held=held, hinted=tally.hinted)
                return replace(self, places=places, giving_up=_NOBODY, tally=tally)
            case e.Laid():
                tally = replace(tally, asking=_NOBODY, hint=())
            case Missed():
                tally = _penalised(tally, event)
            case Called():
                tally = replace(tally, call=event)
            case Repeated():
                tally = replace(tally, call=None)
            case Asked(seat, on):
                tally = replace(tally, asking=voted(tally.asking, seat, on))
                return replace(self, asked_for_more=True, tally=tally)
            case Hinted(cards):
                tally = replace(tally, hint=cards, hinted=True)
            case e.Resumed(served=served):
                waits = {seat: until - served for seat, until in tally.waits.items()}
                tally = replace(tally, waits=waits)
            case e.Ended():
                tally = replace(tally, call=None, waits={}, asking=_NOBODY, hint=())
        return replace(self, tally=tally)

    @property
    def contenders(self) -> tuple[int, ...]:
        """All who are seated, and any pupil who scored here before she was moved."""
        players, scores = self.players, self.tally.scores
        moved = [seat for seat in scores if players[seat].moved and scores[seat] > 0]
        return tuple(sorted([*players.seats, *moved]))

    @property
    def calls_first(self) -> bool:
        return self.options.call == "first" or self.players.share_a_screen

    @property
    def options_in_force(self) -> Options:
        """Those agreed, except that a shared screen makes everyone call first."""
        return replace(self.options, call="first") if self.calls_first else self.options

    @property
    def reusable(self) -> Cards:
        return self.tally.taken[-1].reusable if self.tally.taken else ()


def _penalised(tally: Tally, missed: Missed) -> Tally:
    seat, points = missed.seat, missed.points
    return replace(
        tally,
        scores={**tally.scores, seat: tally.scores.get(seat, 0) + points},
        held={**tally.held, seat: tally.held.get(seat, ())[:-1]} if points else tally.held,
        waits=tally.waits if missed.until is None else {**tally.waits, seat: missed.until},
        wrong=missed if missed.cards else None,
        call=None,
    )


def scored_states(states: Sequence[RoomState]) -> Sequence[ScoredState]:
    """The states of one game, for whatever only a race or a hunt can give."""
    if not isinstance(states[-1], ScoredState):
        title = known(states[-1].game.title)
        message = _("{title} keeps no record of each player’s finds.", title=title)
        raise RefusalError("not-in-this-game", message)
    return cast("Sequence[ScoredState]", states)


STATE = ScoredState
