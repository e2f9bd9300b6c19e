"""What happens in a race or a hunt, and the state that it folds into.

Events are stored, so none is ever renamed or reinterpreted.
"""

from collections.abc import Sequence
from typing import ClassVar, Self, cast

from msgspec import field
from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.games.aids import Aid
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import voted
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.language import _, known

_NOBODY: frozenset[int] = frozenset()
_NO_AID = Aid()


class Called(e.Event, frozen=True):
    seat: int
    until: float


class Taken(e.Event, frozen=True):
    """`lifted` are the cards that left the table, and `reusable` those a next claim may use."""

    seat: int
    cards: Cards
    points: int
    lifted: Cards = ()
    reusable: Cards = field(default=(), name="links")


class Missed(e.Event, frozen=True):
    """A wrong call and its cost. Without cards, the caller ran out of time."""

    seat: int
    cards: Cards = ()
    points: int = 0
    until: float | None = None


class Repeated(e.Event, frozen=True):
    """The caller pointed at a set already found, which ends the call at no cost."""

    seat: int


class Asked(e.Event, frozen=True):
    seat: int
    on: bool


class Hinted(e.Event, frozen=True):
    """A first hint may have no cards, only a `value`: a feature's place, and a digit."""

    cards: Cards
    value: tuple[int, int] | None = None


class Aided(e.Event, frozen=True):
    """The aids from here on, by seat, and the `points` that head starts add now."""

    aids: dict[int, Aid]
    points: dict[int, int] = field(default_factory=dict)


class Rested(e.Event, frozen=True):
    """Whoever took the last set waits until then, or until someone else takes one."""

    seat: int
    until: float


class ScoredState(RoomState, frozen=True, kw_only=True):
    """Its dictionaries are by seat. `held` has the points of each claim not given back."""

    events: ClassVar = (Called, Taken, Missed, Repeated, Asked, Hinted, Aided, Rested)

    scores: dict[int, int] = field(default_factory=dict)
    waits: dict[int, float] = field(default_factory=dict)
    taken: tuple[Taken, ...] = ()
    call: Called | None = None
    wrong: Missed | None = None
    asking: frozenset[int] = frozenset()
    hint: Hinted | None = None
    hinted: bool = False
    held: dict[int, tuple[int, ...]] = field(default_factory=dict)
    asked_for_more: bool = False
    aids: dict[int, Aid] = field(default_factory=dict)
    aided: bool = False
    rest: Rested | None = None

    def after(self, event: e.Event) -> Self:
        match event:
            case Taken(seat, points=points):
                return replace(
                    self,
                    scores=self.scores | {seat: self.scores.get(seat, 0) + points},
                    held=self.held | {seat: (*self.held.get(seat, ()), points)},
                    taken=(*self.taken, event),
                    places=self.places_without(event.lifted),
                    call=None,
                    wrong=None,
                    hint=None,
                    rest=None,
                    asking=_NOBODY,
                    giving_up=_NOBODY,
                )
            case e.Laid():
                return replace(self, asking=_NOBODY, hint=None)
            case Missed(seat, cards, points, until):
                return replace(
                    self,
                    scores=self.scores | {seat: self.scores.get(seat, 0) + points},
                    held=self.held | {seat: self.held.get(seat, ())[:-1]} if points else self.held,
                    waits=self.waits if until is None else self.waits | {seat: until},
                    wrong=event if cards else None,
                    call=None,
                )
            case Called():
                return replace(self, call=event)
            case Repeated():
                return replace(self, call=None)
            case Asked(seat, on):
                return replace(self, asked_for_more=True, asking=voted(self.asking, seat, on))
            case Hinted():
                return replace(self, hint=event, hinted=True)
            case Aided(aids, added):
                scores = {seat: self.scores.get(seat, 0) + added[seat] for seat in added}
                return replace(self, aids=aids, aided=True, scores=self.scores | scores)
            case Rested():
                return replace(self, rest=event)
            case e.Resumed(served=served):
                waits = {seat: until - served for seat, until in self.waits.items()}
                return replace(self, waits=waits)
            case e.Ended():
                return replace(self, call=None, waits={}, asking=_NOBODY, hint=None, rest=None)
        return self

    def aid(self, seat: int) -> Aid:
        return self.aids.get(seat, _NO_AID)

    def rests_until(self, seat: int) -> float:
        return self.rest.until if self.rest and self.rest.seat == seat else 0

    def free_at(self, seat: int) -> float:
        """When a player may call again, after a wrong call or a rest."""
        return max(self.waits.get(seat, 0), self.rests_until(seat))

    @property
    def contenders(self) -> tuple[int, ...]:
        """All who are seated, and any pupil who scored here before she was moved."""
        players, scores = self.players, self.scores
        moved = [seat for seat in scores if players[seat].moved and scores[seat] > 0]
        return tuple(sorted([*players.seats, *moved]))

    @property
    def seconds(self) -> float:
        """The time played, to a tenth. A call that outlasts a time limit adds nothing."""
        played = round(max(0, self.clock - (self.began or 0)), 1)
        return min(played, self.options.seconds or played)

    @property
    def calls_first(self) -> bool:
        return self.options.call == "first" or self.players.share_a_screen

    @property
    def options_in_force(self) -> Options:
        """Those agreed, except that a shared screen makes everyone call first."""
        return replace(self.options, call="first") if self.calls_first else self.options

    @property
    def reusable(self) -> Cards:
        return self.taken[-1].reusable if self.taken else ()


def finished_game(states: Sequence[RoomState]) -> tuple[Sequence[ScoredState], e.Ended]:
    """The states of one game and its end, for whatever only a race or a hunt can give."""
    last = states[-1]
    if not isinstance(last, ScoredState):
        message = _("{title} keeps no record of each player’s finds.", title=known(last.game.title))
        raise RefusalError("not-in-this-game", message)
    if not last.ended:
        raise RefusalError("in-play", _("A game can be reviewed once it is over."))
    return cast("Sequence[ScoredState]", states), last.ended


STATE = ScoredState
