"""What the host would otherwise need a terminal for: letting phones join, and stopping."""

from aiohttp import web
from msgspec import Struct, json

from tercet.games.commands import RefusalError
from tercet.language import _
from tercet.rooms.messages import decode
from tercet.server.requests import LISTENING, SETTINGS, from_own_computer, json_response

routes = web.RouteTableDef()


class Hosting(Struct):
    """`here` says that the host's own computer is asking. Others are told nothing more."""

    here: bool
    address: str | None = None
    addresses: dict[str, str] = {}
    launch: str = ""


class Opening(Struct, forbid_unknown_fields=True):
    address: str | None = None


_OPENING = json.Decoder(Opening)


@routes.get("/api/host")
async def hosting(request: web.Request) -> web.Response:
    if not from_own_computer(request):
        return json_response(Hosting(False))
    settings, addresses = request.app[SETTINGS], request.app[LISTENING].addresses()
    return json_response(Hosting(True, settings.address, addresses, settings.launch))


@routes.post("/api/host/open")
async def let_phones_join(request: web.Request) -> web.StreamResponse:
    _require_host(request)
    wanted, listening = decode(await request.read(), _OPENING), request.app[LISTENING]
    found = [address for address in listening.addresses() if wanted.address in (None, address)]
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


def _require_host(request: web.Request) -> None:
    if not from_own_computer(request):
        raise RefusalError("forbidden", _("Only the computer that runs Tercet can do that."))
