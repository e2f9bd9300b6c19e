"""Telling a teacher's request from a pupil's, for what only the teacher may see during a round."""

from aiohttp import web

from tercet.classes import answers
from tercet.games.log.state import RoomState
from tercet.server.requests import CLASSES, bearer


async def is_teacher(request: web.Request, state: RoomState) -> bool:
    """Whether the asker teaches the class that this room is a group of."""
    live = state.classroom and await request.app[CLASSES].find(state.classroom.code)
    return bool(live and live.is_teacher(bearer(request)))


async def must_wait(request: web.Request, state: RoomState) -> bool:
    """Whether this game's answers are kept from the asker, because its class still plays it."""
    live = state.classroom and await request.app[CLASSES].find(state.classroom.code)
    if not live or live.is_teacher(bearer(request)):
        return False
    return await answers.in_play(live, state.order)
