"""A room's finished games: their records, results, reviews and art, and racing their deals."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web
from msgspec import json
from msgspec.structs import replace

from tercet.games.commands import RefusalError
from tercet.games.log.checking import damage_refused
from tercet.games.log.links import Sending, make_link
from tercet.games.log.records import record_of
from tercet.games.log.review import review
from tercet.games.log.runs import challenge, runs
from tercet.games.log.state import RoomState
from tercet.games.views.guide import entry
from tercet.games.views.room import view
from tercet.language import _
from tercet.rooms.messages import decode
from tercet.server import catalogue
from tercet.server.assets import Asset
from tercet.server.opening import linked_games, new_room
from tercet.server.pupils import must_wait
from tercet.server.requests import LIMITS, ROOMS, client_address, find_by_code, json_response

routes = web.RouteTableDef()

T = TypeVar("T")


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}")
async def game_record(request: web.Request) -> web.Response:
    return json_response(await _worked_out(record_of, await _with_answers(request)))


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/review")
async def game_review(request: web.Request) -> web.Response:
    def build(states: list[RoomState]) -> Asset:
        return Asset(json.encode(review(states)), ".json")

    return (await _worked_out(build, await _with_answers(request))).response(request)


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/result")
async def game_result(request: web.Request) -> web.Response:
    """A game's last view, for a player who was away when it ended."""
    last = (await _states(request))[-1]
    if last.classroom:  # What was withheld when the game ended may not be now.
        mark = replace(last.classroom, withheld=await must_wait(request, last))
        last = replace(last, classroom=mark)
    with damage_refused():
        return json_response({"game": entry(last.game), "view": view(last)})


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/art")
async def game_art(request: web.Request) -> web.Response:
    """The room may have gone on to another deck."""
    deck = (await _states(request))[-1].game.deck
    return (await asyncio.to_thread(catalogue.art, deck)).response(request)


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/runs")
async def game_runs(request: web.Request) -> web.Response:
    work = partial(runs, seen=request.query.get("seen") == "1")
    return json_response(await _worked_out(work, await _states(request)))


@routes.post(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/link")
async def game_link(request: web.Request) -> web.Response:
    sending = decode(await request.read() or b"{}", json.Decoder(Sending))
    states = await _states(request)
    work = partial(make_link, sending=sending, games=linked_games(request, states[-1].game.id))
    return json_response(await _worked_out(work, states))


@routes.post(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/race")
async def race_deal(request: web.Request) -> web.Response:
    """Open a room whose first game has this one's deal."""
    states = await _states(request)
    dealt = await _worked_out(challenge, states)
    request.app[LIMITS].count_new_room(client_address(request))
    return await new_room(request, states[-1].game, states[-1].options, dealt)


async def _worked_out(work: Callable[[list[RoomState]], T], states: list[RoomState]) -> T:
    with damage_refused():
        return await asyncio.to_thread(work, states)


async def _with_answers(request: web.Request) -> list[RoomState]:
    states = await _states(request)
    if states[-1].ended and await must_wait(request, states[-1]):
        raise RefusalError("in-play", _("The answers come when every group has finished."))
    return states


async def _states(request: web.Request) -> list[RoomState]:
    allowance = request.app[LIMITS].replay_allowance(client_address(request))
    past = await find_by_code(request, request.app[ROOMS].past)
    try:
        return await past.game(int(request.match_info["number"]))
    finally:
        allowance.owe(past.bill())
