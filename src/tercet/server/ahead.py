"""Answers that a page is about to ask for. Sent with what it asked for now, they cost no trip."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Raw, json

from tercet.api import rooms
from tercet.api.request import Request
from tercet.errors import TercetError
from tercet.games.views.room import view
from tercet.rooms.replies import PROTOCOL, Welcome
from tercet.rooms.tokens import digest
from tercet.server.assets import Asset

_MOST_BYTES = 400_000  # A deck of pictures is better asked for, and so kept.

Needs = list[tuple[str, Callable[[], Awaitable[object]]]]
"""Paths, each with what answers it. That may add further needs."""


def room_needs(request: Request, code: str, tokens: Sequence[str] = ()) -> Needs:
    """All that draws a room, for a page that will join with these tokens."""

    async def greeting(request: Request, code: str) -> list[object]:
        """What the socket will say first. Cards in play are not shown until they can be claimed."""
        state = await request.room_state(code)
        seats = {player.token_hash: seat for seat, player in enumerate(state.players)}
        welcomes = [Welcome(PROTOCOL, seats[digest(t)], t) for t in tokens if digest(t) in seats]
        return [*welcomes, view(state)] if state.phase == "lobby" else []

    parts = {
        "/socket": greeting,
        "": rooms.about,
        "/guide": rooms.room_guide,
        "/art": rooms.room_art,
        "/samples": rooms.room_samples,
    }
    return [(f"/api/rooms/{code}{end}", partial(ask, request, code)) for end, ask in parts.items()]


async def answers(needs: Needs, query: str = "") -> list[tuple[str, Raw]]:
    """Pairs of an address and its answer."""
    pairs = []
    with suppress(TercetError):  # The page will ask, and be told why not.
        for path, ask in needs:
            answer = await ask()
            body = answer.body if isinstance(answer, Asset) else json.encode(answer)
            if len(body) <= _MOST_BYTES:
                pairs.append((path + query, Raw(body)))
    return pairs
