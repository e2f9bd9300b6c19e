"""The projector board: laying its cards, and uncovering what some of them come to."""

import asyncio

from aiohttp import web
from msgspec import json
from msgspec.structs import replace

from tercet import board
from tercet.classes import answers
from tercet.classes.live import LiveClass
from tercet.games.commands import RefusalError
from tercet.games.log.records import ClassCodeError
from tercet.games.log.state import RoomState
from tercet.language import _
from tercet.rooms.messages import decode
from tercet.server.pupils import is_teacher, must_wait
from tercet.server.requests import CLASSES, ROOMS, find_by_code, json_response, offered_games

routes = web.RouteTableDef()

_WANTED = json.Decoder(board.Wanted)
_CHOSEN = json.Decoder(board.Chosen)


@routes.post("/api/board")
async def lay(request: web.Request) -> web.Response:
    wanted = decode(await request.read(), _WANTED)
    games = offered_games(request, wanted.game)
    room = await _named(request, wanted.room)
    if isinstance(room, LiveClass):
        return json_response(await _lay_class(request, room))
    if room:
        await _refuse_pupils(request, room)
    teacher = room is not None and await is_teacher(request, room)
    return json_response(await asyncio.to_thread(board.lay, wanted, games, room, teacher))


@routes.post("/api/board/uncover")
async def uncover(request: web.Request) -> web.Response:
    chosen = decode(await request.read(), _CHOSEN)
    games = offered_games(request, chosen.game)
    room = await _named(request, chosen.room)
    if isinstance(room, LiveClass):
        game = room.plan.game
        chosen, games, room = replace(chosen, game=game.id), {game.id: game}, None
    return json_response(await asyncio.to_thread(board.uncover, chosen, games, room))


async def _lay_class(request: web.Request, live: LiveClass) -> board.Board:
    """The cards that its round began with or, before that, a deal of its game."""
    group = await answers.dealt(live)
    if group:
        await _refuse_pupils(request, group)
    game = group.game if group else live.plan.game
    wanted = board.Wanted(game.id, cards=group.order[: group.options.table] if group else ())
    return await asyncio.to_thread(board.lay, wanted, {game.id: game})


async def _refuse_pupils(request: web.Request, group: RoomState) -> None:
    if group.order and await must_wait(request, group):
        message = _("Until the round is over, only the teacher can put its cards on the board.")
        raise RefusalError("forbidden", message)


async def _named(request: web.Request, code: str) -> RoomState | LiveClass | None:
    try:
        return await find_by_code(request, request.app[ROOMS].state, code) if code else None
    except ClassCodeError:
        return await find_by_code(request, request.app[CLASSES].find, code)
