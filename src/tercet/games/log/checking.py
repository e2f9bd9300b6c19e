"""Replaying stored steps that may be damaged. The oldest have no checksum, so sense is checked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import msgspec

from tercet.cards.deck import Card, Deck
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import fold, replay, stamp
from tercet.games.log.records import read_steps, unreadable
from tercet.games.log.state import RoomState

_read_step = msgspec.json.Decoder(e.Step).decode


def checked_replay(raw: Sequence[bytes], after: RoomState | None = None) -> Iterator[RoomState]:
    """The state after each stored step. They follow `after`, or else are a room's first."""
    state = after
    with damage_refused():
        for step in raw:
            if state is None:
                (state,) = replay(read_steps([step]))
            else:
                read = _read_step(step)
                state = stamp(fold(state, read.events), read, state.seq + 1)
            if not all(_fits(event, state) for event in state.latest):
                raise ValueError
            yield state


@contextmanager
def damage_refused() -> Iterator[None]:
    """For work on stored steps, which can fail in these ways only if they are damaged."""
    try:
        yield
    except RefusalError:
        raise
    except (ValueError, LookupError, TypeError, MemoryError, msgspec.MsgspecError) as error:
        raise unreadable() from error


def _fits(event: e.Event, state: RoomState) -> bool:
    """Whether the seats and cards that an event names exist."""
    seats = [*getattr(event, "seats", ()), *getattr(event, "winners", ())]
    if (seat := getattr(event, "seat", None)) is not None:
        seats.append(seat)
    cards = [*getattr(event, "cards", ()), *getattr(event, "order", ())]
    if isinstance(event, e.Laid):
        cards += [card for _, card in event.dealt]
    seated = all(0 <= seat < len(state.players) for seat in seats)
    return seated and _cards(state.game.deck).issuperset(cards)


@lru_cache(maxsize=64)
def _cards(deck: Deck) -> frozenset[Card]:
    return frozenset(deck.cards)
