"""Looking back at a finished, scored game: what was there, what was taken, and how fast."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict

from tercet.cards.deck import Card, Cards
from tercet.cards.rule import differing
from tercet.games.log import events as e
from tercet.games.log.fold import fold
from tercet.games.log.players import by_seat
from tercet.games.log.state import RoomState
from tercet.games.views.verdict import VerdictView, explained
from tercet.games.ways.scored.state import Missed, ScoredState, Taken, finished_game
from tercet.language import known, plural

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
    """How often one player could take a kind, how often she did, and her median time.

    Each table that she saw is one chance. Where the cards stay in place, each set is.
    """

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


class _Table(Struct, frozen=True):
    """The `state` in which a table stood for `seconds`, and the seats that saw it."""

    state: ScoredState
    claims: list[Cards]
    taken: Taken | None
    seconds: float
    seen_by: set[int]


def review(game: Sequence[RoomState]) -> Review:
    """Given the state after each step of one game."""
    states, _ended = finished_game(game)
    last = states[-1]
    tables = list(_tables(states))
    chances = _chances(tables)
    kinds = range(1, len(last.game.deck.features) + 1)
    players = by_seat({seat: player.label for seat, player in last.played_by.items()})
    missed = [event.seat for each in states for event in each.latest if isinstance(event, Missed)]
    return Review(
        game=last.game.id,
        drills=last.game.kind.sizes == range(3, 4) and last.game.deck.base == 3,
        title=known(last.game.title),
        players=players,
        hinted=last.hinted,
        moves=[_move(table) for table in tables],
        kinds=[
            [_kind(tables, chances, seat, kind) for kind in kinds] for seat in range(len(players))
        ],
        wrong=[missed.count(seat) for seat in range(len(players))],
    )


def _tables(states: Sequence[ScoredState]) -> Iterator[_Table]:
    """Those that were shown, and those that were passed over because they held nothing."""
    state, since = states[0], states[0].clock
    seen_by: set[int] = set()
    for after in states:
        refill = False
        for event in after.latest:
            taken = event if isinstance(event, Taken) else None
            if taken or isinstance(event, e.Ended) or (isinstance(event, e.Laid) and not refill):
                claims = state.claims()
                if taken:
                    seen_by.add(taken.seat)
                passed_over = not (claims or state.game.has_key)
                if state.cards and (seen_by or passed_over):
                    yield _Table(state, claims, taken, round(after.clock - since, 1), seen_by)
                since, seen_by = after.clock, set()
            refill = taken is not None
            state = cast("ScoredState", fold(state, [event]))
        if after.running:
            seen_by.update(seat for seat in after.players.seats if after.players[seat].present)


def _chances(tables: Sequence[_Table]) -> Counter[tuple[int, int]]:
    """By seat and kind."""
    chances: set[tuple[int, int, int | frozenset[Card]]] = set()
    for number, table in enumerate(tables):
        fixed = table.state.game.has_key
        here = {(differing(cards), frozenset(cards) if fixed else number) for cards in table.claims}
        chances.update((seat, *chance) for seat in table.seen_by for chance in here)
    return Counter((seat, kind) for seat, kind, _which in chances)


def _move(table: _Table) -> Move:
    state, taken = table.state, table.taken
    shortest = sorted(table.claims, key=len)[: MOST_SETS_SHOWN + 1]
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
        seconds=table.seconds,
        links=state.reusable,
    )


def _kind(
    tables: Sequence[_Table], chances: Counter[tuple[int, int]], seat: int, kind: int
) -> Kind:
    times = [
        table.seconds
        for table in tables
        if table.taken and table.taken.seat == seat and differing(table.taken.cards) == kind
    ]
    usual = round(median(times), 1) if times else None
    return Kind(kind, kind_label(kind), chances[seat, kind], len(times), usual)


def kind_label(kind: int) -> str:
    return plural("Different on {n} feature[s]", kind)
