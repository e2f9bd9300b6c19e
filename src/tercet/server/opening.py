"""Opening a room for a visitor, whichever route chose its game."""

from collections.abc import Mapping

from aiohttp import web
from msgspec import Struct

from tercet.games.game import Game
from tercet.games.log.events import Event
from tercet.games.options import Options
from tercet.server.requests import (
    ROOMS,
    SETTINGS,
    WORKSHOP,
    grant_pass,
    json_response,
    visitor,
)


class OpenedRoom(Struct):
    code: str
    host_token: str


def linked_games(request: web.Request, id: str) -> Mapping[str, Game]:
    """The server's games, and the editor's design that a link names, whoever holds the link."""
    games, design = request.app[SETTINGS].games, request.app[WORKSHOP].find(id)
    return {id: design, **games} if design else games


async def new_room(
    request: web.Request, game: Game, options: Options, *more: Event
) -> web.Response:
    """The route counts it against the limit on new rooms first, ahead of any slow work."""
    request.app[WORKSHOP].count_copies(visitor(request), game, 1)
    code, token = await request.app[ROOMS].open(game, options, *more)
    grant_pass(request, code)
    return json_response(OpenedRoom(code, token), 201)
