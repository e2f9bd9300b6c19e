"""Looking back at a finished, scored game: what was there, what was taken, and how fast."""

from collections.abc import Sequence
from statistics import median

from msgspec import Struct
from msgspec.structs import asdict

from tercet.cards.deck import Card
from tercet.cards.rule import differing
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import fold
from tercet.games.log.players import by_seat
from tercet.games.log.state import RoomState
from tercet.games.views.verdict import VerdictView, explained
from tercet.language import _, known, ngettext

MOST_SETS_SHOWN = 40  # Ultra's larger tables hold hundreds.


class ReviewedClaim(VerdictView, frozen=True, kw_only=True):
    """`kind` is the number of features on which its cards differ."""

    kind: int


class Move(Struct, frozen=True):
    """A table until it changed. `taken` is the position in `sets` of the one that `seat` took.

    `links` are the cards of the last set, where the next must use one.
    """

    table: tuple[Card | None, ...]
    sets: list[ReviewedClaim]
    taken: int | None
    seat: int | None
    seconds: float
    links: tuple[Card, ...] = ()


class Kind(Struct, frozen=True):
    """How many tables held one kind, how often one player took it, and their median time."""

    kind: int
    label: str
    there: int
    taken: int
    seconds: float | None


class Review(Struct, frozen=True):
    """`players` and `kinds` are by seat. A seat that was not in this game has the name "".

    `wrong` counts each seat's wrong calls. `drills` says whether its cards can be practised.
    """

    game: str
    drills: bool
    title: str
    players: list[str]
    hinted: bool
    moves: list[Move]
    kinds: list[list[Kind]]
    wrong: list[int]


def review(states: Sequence[RoomState]) -> Review:
    """Given the state after each step of one game."""
    last = states[-1]
    if not last.game.way.traits.scored:
        raise RefusalError("not-in-this-game", _("A circle keeps only the group’s list."))
    if not last.ended:
        raise RefusalError("in-play", _("A game can be reviewed once it is over."))
    moves: list[Move] = []
    state, since = states[0], states[0].clock
    for after in states:
        refill = False
        for event in after.latest:
            grown = isinstance(event, e.Laid) and not refill
            if isinstance(event, e.Taken | e.Ended) or grown:
                if state.cards:
                    moves.append(_move(state, event, after.clock - since))
                since = after.clock
            refill = isinstance(event, e.Taken)
            state = fold(state, [event])
    kinds = range(1, len(last.game.deck.features) + 1)
    players = by_seat({seat: player.label for seat, player in last.played_by.items()})
    missed = [event.seat for each in states for event in each.latest if isinstance(event, e.Missed)]
    return Review(
        game=last.game.id,
        drills=last.game.kind.sizes == range(3, 4) and last.game.deck.base == 3,
        title=known(last.game.title),
        players=players,
        hinted=last.tally.hinted,
        moves=moves,
        kinds=[[_kind(moves, seat, kind) for kind in kinds] for seat in range(len(players))],
        wrong=[missed.count(seat) for seat in range(len(players))],
    )


def _move(state: RoomState, event: e.Event, seconds: float) -> Move:
    taken = event if isinstance(event, e.Taken) else None
    shortest = sorted(state.claims(), key=len)[: MOST_SETS_SHOWN + 1]
    others = [cards for cards in shortest if not taken or set(cards) != set(taken.cards)]
    claims = [taken.cards, *others] if taken else others
    return Move(
        table=state.places,
        sets=[
            ReviewedClaim(**asdict(explained(state.game, cards)), kind=differing(cards))
            for cards in claims[:MOST_SETS_SHOWN]
        ],
        taken=0 if taken else None,
        seat=taken.seat if taken else None,
        seconds=round(seconds, 1),
        links=state.tally.reusable,
    )


def _kind(moves: Sequence[Move], seat: int, kind: int) -> Kind:
    there = [move for move in moves if any(claim.kind == kind for claim in move.sets)]
    times = [move.seconds for move in there if move.seat == seat and move.sets[0].kind == kind]
    usual = round(median(times), 1) if times else None
    return Kind(kind, kind_label(kind), len(there), len(times), usual)


def kind_label(kind: int) -> str:
    return ngettext("Different on {n} feature", "Different on {n} features", kind)
