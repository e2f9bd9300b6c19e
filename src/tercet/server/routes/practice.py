"""The decks that can be practised, and rounds of drills on them."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet.games.drills import Wish, practice_decks, questions
from tercet.rooms.messages import decode
from tercet.server.assets import Asset
from tercet.server.requests import ROOMS, SETTINGS, json_response, offered_game

routes = web.RouteTableDef()

_WISH = json.Decoder(Wish)


@routes.get("/api/practice")
async def decks(request: web.Request) -> web.Response:
    games = request.app[SETTINGS].games.values()
    return json_response(await asyncio.to_thread(practice_decks, games))


@routes.post("/api/practice/{game}")
async def drills(request: web.Request) -> web.Response:
    game = offered_game(request, request.match_info["game"])
    wish, dice = decode(await request.read(), _WISH), request.app[ROOMS].runtime.dice()

    def build() -> Asset:
        return Asset(json.encode(questions(game, wish, dice)), ".json")

    return (await asyncio.to_thread(build)).response(request)
