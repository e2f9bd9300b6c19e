"""Replaying stored steps that may be damaged. The oldest have no checksum, so sense is checked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.fold import replay
from tercet.games.log.records import read_step, read_steps, unreadable
from tercet.games.log.state import RoomState


def checked_replay(raw: Sequence[bytes], after: RoomState | None = None) -> Iterator[RoomState]:
    """The state after each stored step. They follow `after`, or else are a room's first."""
    state = after
    with damage_refused():
        for step in raw:
            before = state
            (state,) = replay([read_step(step)] if before else read_steps([step]), before)
            fits = all(_fits(event, state) for event in state.latest)
            if not fits or _drops_cards(before, state):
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
        if any(place >= event.size for place, _ in event.dealt):
            return False
    seated = all(0 <= seat < len(state.players) for seat in seats)
    return seated and not set(cards).difference(state.game.deck.cards)


def _drops_cards(before: RoomState | None, state: RoomState) -> bool:
    """Whether a table shrank past a card that nobody took."""
    if before is None or before.round != state.round or len(state.places) >= len(before.places):
        return False
    if not any(isinstance(event, e.Laid) for event in state.latest):
        return False
    lifted = [card for event in state.latest for card in getattr(event, "lifted", ())]
    return not {*state.places, *lifted}.issuperset(before.cards)
