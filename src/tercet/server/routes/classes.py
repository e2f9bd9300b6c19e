"""A teacher's class: opening it, joining it, watching, steering, its results and deleting it."""

import asyncio

from aiohttp import web
from msgspec import json

from tercet.classes import answers, teacher_commands
from tercet.classes.live import LiveClass
from tercet.classes.messages import Admitted, ClassDoor, NewClass, NewPupil, TeacherCommand
from tercet.classes.results import Results, results, spreadsheet
from tercet.classes.seating import MOST_PUPILS
from tercet.games.options.changing import first_options
from tercet.language import known
from tercet.rooms.messages import decode
from tercet.server import catalogue
from tercet.server.invitations import invitation, qr_response
from tercet.server.requests import (
    CLASSES,
    LIMITS,
    SETTINGS,
    WORKSHOP,
    bearer,
    client_address,
    find_by_code,
    grant_pass,
    json_response,
    offered_game,
    visitor,
)
from tercet.server.sockets import overviews
from tercet.server.sockets import rooms as sockets

routes = web.RouteTableDef()

_NEW_CLASS = json.Decoder(NewClass)
_NEW_PUPIL = json.Decoder(NewPupil)
_COMMAND: "json.Decoder[TeacherCommand]" = json.Decoder(TeacherCommand)


@routes.post("/api/classes")
async def open_class(request: web.Request) -> web.Response:
    address, limits = client_address(request), request.app[LIMITS]
    wanted = decode(await request.read(), _NEW_CLASS)
    game = offered_game(request, wanted.game, "no-game")
    limits.count_new_room(address)
    options = await asyncio.to_thread(first_options, game, game.options, wanted.options or {})
    copies = 1 + MOST_PUPILS // wanted.group_size  # Its plan, and each group that it could have.
    request.app[WORKSHOP].count_copies(visitor(request), game, copies)
    opened = await request.app[CLASSES].open(game, options, wanted.group_size, wanted.same_deal)
    grant_pass(request, opened.code)
    return json_response(opened, 201)


@routes.get("/api/classes/{code}/door")
async def door(request: web.Request) -> web.Response:
    live = await _class(request)
    await live.refresh()
    plan = live.plan
    return json_response(
        ClassDoor(
            code=live.code,
            game=plan.game.id,
            title=known(plan.game.title),
            group_size=plan.group_size,
            locked=plan.locked,
            invite=invitation(request, "c"),
            reachable=request.app[SETTINGS].address is not None,
        )
    )


@routes.get("/api/classes/{code}/guide")
async def guide(request: web.Request) -> web.Response:
    """From the class's own copy, since the server may not offer its game."""
    live = await _class(request)
    await live.refresh()
    game = live.plan.game
    return (await asyncio.to_thread(catalogue.guide, game, game.options)).response(request)


@routes.get("/api/classes/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    await _class(request)
    return qr_response(request, invitation(request, "c"))


@routes.post("/api/classes/{code}/pupils")
async def join(request: web.Request) -> web.Response:
    live = await _class(request)
    asked = decode(await request.read(), _NEW_PUPIL)
    request.app[LIMITS].count_new_pupil(client_address(request))
    await answers.end_if_finished(live)
    return json_response(Admitted(await live.admit(asked)), 201)


@routes.get("/api/classes/{code}/seat")
async def seat(request: web.Request) -> web.Response:
    live = await _class(request)
    found = await live.seat(bearer(request))
    grant_pass(request, found.room)
    return json_response(found)


@routes.get("/api/classes/{code}")
async def watch(request: web.Request) -> web.Response:
    return await _overview(request, await _own_class(request))


@routes.get("/api/classes/{code}/socket")
async def keep_watching(request: web.Request) -> web.StreamResponse:
    with request.app[LIMITS].socket(client_address(request)):
        socket = sockets.handshake(request)
        live = await _class(request)
        await socket.prepare(request)
        await overviews.serve(socket, request.app[CLASSES], live)
        return socket


@routes.post("/api/classes/{code}/commands")
async def command(request: web.Request) -> web.Response:
    live = await _own_class(request)
    asked = decode(await request.read(), _COMMAND)
    await teacher_commands.obey(live, asked)
    return await _overview(request, live)


@routes.get("/api/classes/{code}/results")
async def summary(request: web.Request) -> web.Response:
    return json_response(await _results(request))


@routes.get("/api/classes/{code}/results.csv")
async def summary_as_csv(request: web.Request) -> web.Response:
    lesson = await _results(request)
    return web.Response(
        body=spreadsheet(lesson),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="tercet-{lesson.code}.csv"'},
    )


@routes.delete("/api/classes/{code}")
async def delete(request: web.Request) -> web.Response:
    await request.app[CLASSES].delete(await _own_class(request))
    return json_response({})


async def _class(request: web.Request) -> LiveClass:
    return await find_by_code(request, request.app[CLASSES].find)


async def _own_class(request: web.Request) -> LiveClass:
    live = await _class(request)
    live.check_teacher(bearer(request))
    return live


async def _overview(request: web.Request, live: LiveClass) -> web.Response:
    return json_response(await live.overview(request.query.get("ranking") in ("1", "true")))


async def _results(request: web.Request) -> Results:
    live = await _own_class(request)
    logs = await live.logs()  # It brings the plan up to date too.
    return results(live.code, live.plan, logs)
