"""The table of routes, and the calling of one."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from msgspec import Struct

from tercet.api import board, games, history, photos, rooms
from tercet.api.request import Request
from tercet.games.drills import Wish
from tercet.games.ways.scored.links import Pasted, Sending


class Route(Struct, frozen=True):
    """A handler is given the request, the checked body if any, and the path's parts by name."""

    method: str
    path: str
    handler: Callable[..., Awaitable[object]]
    body: Any = None
    status: int = 200

    async def call(self, request: Request, parts: Mapping[str, str]) -> object:
        bodies = [await request.body(self.body)] if self.body else []
        return await self.handler(request, *bodies, **parts)


ROUTES = (
    Route("GET", "/api/words", games.words),
    Route("GET", "/api/games", games.entries),
    Route("GET", "/api/games/{id}/guide", games.game_guide),
    Route("GET", "/api/games/{id}/art", games.game_art),
    Route("GET", "/api/practice", games.decks),
    Route("POST", "/api/practice/{id}", games.drills, Wish),
    Route("POST", "/api/rooms", rooms.open_room, rooms.NewRoom, 201),
    Route("GET", "/api/rooms/{code}", rooms.about),
    Route("GET", "/api/rooms/{code}/guide", rooms.room_guide),
    Route("GET", "/api/rooms/{code}/art", rooms.room_art),
    Route("GET", "/api/rooms/{code}/samples", rooms.room_samples),
    Route("GET", "/api/rooms/{code}/games/{number}", history.game_record),
    Route("GET", "/api/rooms/{code}/games/{number}/review", history.game_review),
    Route("GET", "/api/rooms/{code}/games/{number}/result", history.game_result),
    Route("GET", "/api/rooms/{code}/games/{number}/art", history.game_art),
    Route("GET", "/api/rooms/{code}/games/{number}/runs", history.game_runs),
    Route("POST", "/api/rooms/{code}/games/{number}/link", history.game_link, Sending),
    Route("POST", "/api/race", rooms.describe_link, Pasted),
    Route("POST", "/api/race/room", rooms.race_link, Pasted, 201),
    Route("POST", "/api/board", board.lay),
    Route("POST", "/api/board/uncover", board.uncover),
    Route("POST", "/api/board/score", board.score),
    Route("POST", "/api/photo/{game}", photos.read),
)
