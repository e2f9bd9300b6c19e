"""A room's finished games: their records and reviews."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet.games.log.events import Step
from tercet.games.log.records import record, states_of
from tercet.games.log.review import review
from tercet.server.assets import Asset
from tercet.server.requests import LIMITS, ROOMS, client_address, find_by_code, json_response

routes = web.RouteTableDef()


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}")
async def game_record(request: web.Request) -> web.Response:
    steps, number = await _steps(request), int(request.match_info["number"])
    return json_response(await asyncio.to_thread(record, steps, number))


@routes.get(r"/api/rooms/{code}/games/{number:[0-9]{1,6}}/review")
async def game_review(request: web.Request) -> web.Response:
    steps, number = await _steps(request), int(request.match_info["number"])

    def build() -> Asset:
        return Asset(json.encode(review(states_of(steps, number))), ".json")

    return (await asyncio.to_thread(build)).response(request)


async def _steps(request: web.Request) -> list[Step]:
    allowance = request.app[LIMITS].replay_allowance(client_address(request))
    steps = await find_by_code(request, request.app[ROOMS].steps)
    allowance.owe(len(steps))
    return steps
