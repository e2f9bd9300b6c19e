"""The games on offer, and the guide and art of a game or of a room's game."""

import asyncio

from aiohttp import web

from tercet.games.views.guide import entry
from tercet.server import catalogue
from tercet.server.requests import json_response, offered_game, offered_games, room_state

routes = web.RouteTableDef()


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    listed = offered_games(request, request.query.get("with"))
    return json_response([entry(game) for game in listed.values()])


@routes.get("/api/games/{game}/{part:guide|art|samples}")
@routes.get("/api/rooms/{code}/{part:guide|art|samples}")
async def guide_or_art(request: web.Request) -> web.Response:
    if "code" in request.match_info:
        state = await room_state(request)
        game, options = state.game, state.options_in_force
    else:
        game = offered_game(request, request.match_info["game"])
        options = game.options
    if request.match_info["part"] == "art":
        return (await asyncio.to_thread(catalogue.art, game.deck)).response(request)
    if request.match_info["part"] == "samples":
        return (await asyncio.to_thread(catalogue.samples, game.deck)).response(request)
    return (await asyncio.to_thread(catalogue.guide, game, options)).response(request)
