"""A room's finished games: their records, results, reviews and art, and racing their deals."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet.games.log.checking import damage_refused
from tercet.games.log.records import record_of
from tercet.games.log.review import review
from tercet.games.log.runs import challenge, runs
from tercet.games.log.state import RoomState
from tercet.games.views.guide import entry
from tercet.games.views.room import view
from tercet.server import catalogue
from tercet.server.assets import Asset
from tercet.server.opening import new_room
from tercet.server.requests import LIMITS, ROOMS, client_address, find_by_code, json_response

routes = web.RouteTableDef()


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}")
async def game_record(request: web.Request) -> web.Response:
    states = await _states(request)
    with damage_refused():
        return json_response(await asyncio.to_thread(record_of, states))


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/review")
async def game_review(request: web.Request) -> web.Response:
    states = await _states(request)

    def build() -> Asset:
        return Asset(json.encode(review(states)), ".json")

    with damage_refused():
        return (await asyncio.to_thread(build)).response(request)


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/result")
async def game_result(request: web.Request) -> web.Response:
    """A game's last view, for a player who was away when it ended."""
    last = (await _states(request))[-1]
    with damage_refused():
        return json_response({"game": entry(last.game), "view": view(last)})


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/art")
async def game_art(request: web.Request) -> web.Response:
    """The room may have gone on to another deck."""
    deck = (await _states(request))[-1].game.deck
    return (await asyncio.to_thread(catalogue.art, deck)).response(request)


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/runs")
async def game_runs(request: web.Request) -> web.Response:
    states = await _states(request)
    with damage_refused():
        return json_response(await asyncio.to_thread(runs, states))


@routes.post(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/race")
async def race_deal(request: web.Request) -> web.Response:
    """Open a room whose first game has this one's deal."""
    states = await _states(request)
    with damage_refused():
        dealt = await asyncio.to_thread(challenge, states)
    request.app[LIMITS].count_new_room(client_address(request))
    return await new_room(request, states[-1].game, states[-1].options, dealt)


async def _states(request: web.Request) -> list[RoomState]:
    allowance = request.app[LIMITS].replay_allowance(client_address(request))
    past = await find_by_code(request, request.app[ROOMS].past)
    try:
        return await past.game(int(request.match_info["number"]))
    finally:
        allowance.owe(past.bill())
