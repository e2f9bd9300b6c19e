"""What only the host may do: letting phones join, classes, stopping."""

from contextlib import suppress

from aiohttp import web
from msgspec import Struct, json

from tercet.classes.plan import read_plan
from tercet.games.commands import RefusalError
from tercet.games.log.records import CLASS_MARK
from tercet.language import _, known
from tercet.rooms import tokens
from tercet.rooms.messages import decode
from tercet.server.requests import (
    LISTENING,
    ROOMS,
    SETTINGS,
    from_host,
    host_cookie,
    is_secret,
    json_response,
)
from tercet.store import DamagedError

routes = web.RouteTableDef()

_YEAR = 365 * 24 * 60 * 60


class Hosting(Struct):
    """`here` says that the host is asking. Others are told only the `launch`."""

    here: bool
    address: str | None = None
    addresses: dict[str, str] = {}
    launch: str = ""


class HeldClass(Struct):
    code: str
    title: str
    opened: float
    teacher_token: str


class Opening(Struct, forbid_unknown_fields=True):
    address: str | None = None


_OPENING = json.Decoder(Opening)


@routes.get("/host")
async def enter(request: web.Request) -> web.Response:
    """The link that Tercet opens. The secret moves to a cookie, out of sight and of any script."""
    response = web.Response(status=303, headers={"Location": "/"})
    if is_secret(request, secret := request.query.get("secret", "")):
        name = host_cookie(request)
        response.set_cookie(name, secret, max_age=_YEAR, httponly=True, samesite="Strict")
    return response


@routes.get("/api/host")
async def hosting(request: web.Request) -> web.Response:
    settings = request.app[SETTINGS]
    if not from_host(request):
        return json_response(Hosting(False, launch=settings.launch))
    return json_response(Hosting(True, settings.address, _addresses(request), settings.launch))


@routes.post("/api/host/leave")
async def leave(request: web.Request) -> web.Response:
    response = json_response(Hosting(False))
    response.del_cookie(host_cookie(request))
    return response


@routes.get("/api/host/classes")
async def held_classes(request: web.Request) -> web.Response:
    """For a teacher whose browser has lost its tokens. The newest come first."""
    _require_host(request)
    store, found = request.app[ROOMS].store, []
    for code in reversed(await store.beginning_with(CLASS_MARK)):
        with suppress(DamagedError, RefusalError):  # One that is damaged hides no other.
            plan = read_plan(await store.read(code) or ())
            token = tokens.derived(request.app[SETTINGS].secret, code)
            found.append(HeldClass(code, known(plan.game.title), plan.opened, token))
    return json_response(found)


@routes.post("/api/host/open")
async def let_phones_join(request: web.Request) -> web.StreamResponse:
    _require_host(request)
    wanted, listening = decode(await request.read(), _OPENING), request.app[LISTENING]
    found = [address for address in _addresses(request) if wanted.address in (None, address)]
    if not found:
        message = _("This computer is not on that network. Join a Wi-Fi and try again.")
        raise RefusalError("not-found", message)
    request.app[SETTINGS].address = listening.open(found[0])
    return await hosting(request)


@routes.post("/api/host/stop")
async def stop(request: web.Request) -> web.Response:
    _require_host(request)
    request.app[LISTENING].stop.set()
    return json_response({})


def _addresses(request: web.Request) -> dict[str, str]:
    """Those that invitations could name. A public address is never replaced."""
    return {} if request.app[SETTINGS].public else request.app[LISTENING].addresses()


def _require_host(request: web.Request) -> None:
    if not from_host(request):
        raise RefusalError("forbidden", _("Only the browser that Tercet opens can do that."))
