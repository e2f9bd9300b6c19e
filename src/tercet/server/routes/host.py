"""What only the host may do: letting phones and friends join, classes, stopping."""

from contextlib import suppress

from aiohttp import web
from msgspec import Struct

from tercet.api.problems import nothing_here
from tercet.classes.plan import read_plan
from tercet.games.commands import RefusalError
from tercet.games.log.records import CLASS_MARK
from tercet.language import _, known
from tercet.rooms import tokens
from tercet.server.network import tunnel_url
from tercet.server.requests import ServerRequest, json_response
from tercet.store import DamagedError

_YEAR = 365 * 24 * 60 * 60


class Hosting(Struct):
    """`here` says that the host is asking. Others are told only the `launch`."""

    here: bool
    launch: str = ""
    address: str | None = None
    addresses: dict[str, str] = {}
    public: bool = False
    tunnel: str | None = None


class HeldClass(Struct):
    code: str
    title: str
    opened: float
    teacher_token: str


class Network(Struct, forbid_unknown_fields=True):
    address: str | None = None


async def enter(request: ServerRequest) -> web.Response:
    """The link that Tercet opens. The secret moves to a cookie, out of sight and of any script."""
    response = web.Response(status=303, headers={"Location": "/"})
    if request.is_secret(secret := request.query.get("secret", "")):
        name = request.host_cookie
        response.set_cookie(name, secret, max_age=_YEAR, httponly=True, samesite="Strict")
    return response


async def hosting(request: ServerRequest) -> Hosting:
    settings = request.settings
    if not request.from_host:
        return Hosting(False, settings.launch)
    ways_in = settings.address, _addresses(request), settings.public, settings.tunnel
    return Hosting(True, settings.launch, *ways_in)


async def leave(request: ServerRequest) -> web.Response:
    response = json_response(Hosting(False))
    response.del_cookie(request.host_cookie)
    return response


async def held_classes(request: ServerRequest) -> list[HeldClass]:
    """For a teacher whose browser has lost its tokens. The newest come first."""
    request.require_host()
    store, found = request.rooms.store, []
    for code in reversed(await store.beginning_with(CLASS_MARK)):
        with suppress(DamagedError, RefusalError):  # One that is damaged hides no other.
            plan = read_plan(await store.read(code) or ())
            token = tokens.derived(request.settings.secret, code)
            found.append(HeldClass(code, known(plan.game.title), plan.opened, token))
    return found


async def let_phones_join(request: ServerRequest) -> Hosting:
    request.require_host()
    wanted = await request.body(Network)
    found = [address for address in _addresses(request) if wanted.address in (None, address)]
    if not found:
        message = _("This computer is not on that network. Join a Wi-Fi and try again.")
        raise RefusalError("not-found", message)
    request.settings.address = request.server.listening.open(found[0])
    return await hosting(request)


async def use_tunnel(request: ServerRequest) -> Hosting:
    """Invitations name it from now on. Tercet never contacts it."""
    request.require_host()
    if request.settings.public:
        raise nothing_here()
    wanted = await request.body(Network)
    request.settings.address = request.settings.tunnel = tunnel_url(wanted.address or "")
    return await hosting(request)


async def stop(request: ServerRequest) -> object:
    request.require_host()
    request.server.listening.stop.set()
    return {}


def _addresses(request: ServerRequest) -> dict[str, str]:
    """Those that invitations could name. A public address is never replaced."""
    return {} if request.settings.public else request.server.listening.addresses()
