"""A teacher's class: opening it, joining it, watching, steering, its results and deleting it."""

from functools import partial

from aiohttp import web

from tercet.classes import answers, spreadsheets, teacher_commands
from tercet.classes import messages as m
from tercet.classes.live import LiveClass
from tercet.classes.overview import Overview
from tercet.classes.results import Results, results
from tercet.classes.seating import MOST_PUPILS
from tercet.games.options.changing import first_options
from tercet.games.views.guide import guide
from tercet.language import known
from tercet.server.ahead import room_needs
from tercet.server.assets import Asset, attachment, qr_svg
from tercet.server.requests import ServerRequest
from tercet.server.sockets import overviews
from tercet.server.sockets.connection import handshake

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SPREADSHEETS = {
    "csv": (spreadsheets.csv_file, "text/csv; charset=utf-8"),
    "xlsx": (spreadsheets.workbook, _XLSX),
}


async def open_class(request: ServerRequest, wanted: m.NewClass) -> m.OpenedClass:
    game = request.game(wanted.game, "no-game")
    request.count_new_room()
    options = await request.run_slow(first_options, game, game.options, wanted.options or {})
    copies = 1 + MOST_PUPILS // wanted.group_size  # Its plan, and each group that it could have.
    request.designs.count_copies(request.visitor, game, copies)
    opened = await request.classes.open(game, options, wanted.group_size, wanted.same_deal)
    request.grant_pass(opened.code)
    return opened


async def door(request: ServerRequest, code: str) -> m.ClassDoor:
    live = await request.live_class(code)
    await live.refresh()
    plan = live.plan
    return m.ClassDoor(
        code=live.code,
        game=plan.game.id,
        title=known(plan.game.title),
        group_size=plan.group_size,
        locked=plan.locked,
        invite=request.invitation(f"/c/{code}"),
        reachable=request.reachable,
    )


async def class_guide(request: ServerRequest, code: str) -> Asset:
    """From the class's own copy, since the server may not offer its game."""
    live = await request.live_class(code)
    await live.refresh()
    return await request.cached(guide, live.plan.game, live.plan.game.options)


async def qr_code(request: ServerRequest, code: str) -> Asset:
    await request.live_class(code)
    return qr_svg(request.invitation(f"/c/{code}"))


async def join(request: ServerRequest, asked: m.NewPupil, code: str) -> m.Admitted:
    live = await request.live_class(code)
    request.limits.pupils.take(request.address)
    await answers.end_if_finished(live)
    token = await live.admit(asked)
    request.needs.append((f"/api/classes/{code}/seat", partial(seat, request, code, token)))
    return m.Admitted(token)


async def seat(request: ServerRequest, code: str, token: str = "") -> m.ClassSeat:
    live = await request.live_class(code)
    found = await live.seat(token or request.bearer)
    request.grant_pass(found.room)
    request.needs += room_needs(request, found.room, found.tokens)
    return found


async def watch(request: ServerRequest, code: str) -> Overview:
    return await _overview(request, await _own_class(request, code))


async def keep_watching(request: ServerRequest, code: str) -> web.StreamResponse:
    with request.limits.sockets.one_for(request.address):
        socket = handshake(request.http)
        live = await request.live_class(code)
        await socket.prepare(request.http)
        await overviews.serve(socket, request.classes, live)
        return socket


async def command(request: ServerRequest, code: str) -> Overview:
    live = await _own_class(request, code)
    await teacher_commands.obey(live, await request.body(m.TeacherCommand))
    return await _overview(request, live)


async def summary(request: ServerRequest, code: str) -> Results:
    live = await _own_class(request, code)
    logs = await live.logs()  # It brings the plan up to date too.
    return results(live.code, live.plan, logs)


async def spreadsheet(request: ServerRequest, code: str, format: str) -> web.Response:
    lesson = await summary(request, code)
    write, content_type = _SPREADSHEETS[format]
    headers = {"Content-Type": content_type, **attachment(f"tercet-{code}.{format}")}
    return web.Response(body=await request.run_slow(write, lesson), headers=headers)


async def delete(request: ServerRequest, code: str) -> object:
    await request.classes.delete(await _own_class(request, code))
    return {}


async def _own_class(request: ServerRequest, code: str) -> LiveClass:
    live = await request.live_class(code)
    live.check_teacher(request.bearer)
    return live


async def _overview(request: ServerRequest, live: LiveClass) -> Overview:
    return await live.overview(request.query.get("ranking") in ("1", "true"))
