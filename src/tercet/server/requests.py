"""What every route may ask of a request: the application's parts, who sent it, what it names."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from hmac import compare_digest
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar

from aiohttp import web
from msgspec import json

from tercet.classes.registry import Classes
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.state import RoomState
from tercet.language import _
from tercet.rooms import tokens
from tercet.rooms.listing import Listing
from tercet.rooms.preparing import offered
from tercet.rooms.registry import Rooms
from tercet.server.assets import Asset
from tercet.server.limits import Limits
from tercet.server.printing.queue import PrintQueue
from tercet.server.process.listening import Listening
from tercet.server.settings import Settings
from tercet.server.workshop import Workshop

SETTINGS = web.AppKey("settings", Settings)
LISTENING = web.AppKey("listening", Listening)
ROOMS = web.AppKey("rooms", Rooms)
LISTING = web.AppKey("listing", Listing)
CLASSES = web.AppKey("classes", Classes)
LIMITS = web.AppKey("limits", Limits)
ASSETS = web.AppKey("assets", dict[str, Asset])
PRINT_QUEUE = web.AppKey("print_queue", PrintQueue)
WORKSHOP = web.AppKey("workshop", Workshop)
_PASSES = web.RequestKey("passes", list[str])

MOST_PASSES = 20

T = TypeVar("T")


def client_address(request: web.Request) -> str:
    """Who is asking. Only named proxies are believed, and an IPv6 network counts as one."""
    proxies = request.app[SETTINGS].proxies
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = None
    with suppress(ValueError):
        for hop in (request.remote or "", *reversed(forwarded)):
            address = ip_address(hop.strip())
            if isinstance(address, IPv6Address):
                address = address.ipv4_mapped or address
            if not any(address in network for network in proxies):
                break
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


def bearer(request: web.Request) -> str:
    scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""


def host_cookie(request: web.Request) -> str:
    """Its name. Cookies take no notice of ports, so each server of a computer needs its own."""
    return f"tercet-{tokens.derived(request.app[SETTINGS].secret, 'cookie')[:8]}"


def is_secret(request: web.Request, shown: str) -> bool:
    return shown.isascii() and compare_digest(shown, request.app[SETTINGS].secret)


def from_host(request: web.Request) -> bool:
    """Only the secret says so. Through a forwarder, every visitor has this computer's address."""
    cookie = request.cookies.get(host_cookie(request), "")
    return is_secret(request, cookie) or is_secret(request, bearer(request))


def visitor(request: web.Request) -> str | None:
    """The address to charge for a design, or None for the host."""
    return None if from_host(request) else client_address(request)


def may_design(request: web.Request) -> bool:
    """Whether the asker may add pictures to a design, play it and print it."""
    return request.app[SETTINGS].open_designs or from_host(request)


def offered_games(request: web.Request, design: str | None) -> Mapping[str, Game]:
    """The server's games. A design from the editor comes first, for whoever may name it."""
    games, found = request.app[SETTINGS].games, request.app[WORKSHOP].find(design or "")
    return {found.id: found, **games} if found and may_design(request) else games


def offered_game(request: web.Request, id: str, reason: str = "not-found") -> Game:
    return offered(offered_games(request, id), id, reason)


async def find_by_code(
    request: web.Request, look_up: Callable[[str], Awaitable[T | None]], code: str = ""
) -> T:
    """Every way of asking for a room goes through here, so every wrong code is counted."""
    code = code or request.match_info["code"]
    address, limits = client_address(request), request.app[LIMITS]
    guessing = _pass_for(request, code) not in _passes(request)
    if guessing:
        limits.check_guesses(address)
    found = await look_up(code) if tokens.is_code(code) else None
    if guessing:  # Again, since a crowd of guesses may have been let in while the store read.
        limits.check_guesses(address)
    if found is None:
        limits.count_wrong_guess(address, code)
        raise RefusalError(
            "no-room", _("No room has that code. Check it with whoever invited you.")
        )
    grant_pass(request, code)
    return found


def grant_pass(request: web.Request, code: str) -> None:
    """This browser knows the code, so wrong guesses from its address will not keep it out."""
    if (new := _pass_for(request, code)) not in (held := _passes(request)):
        request[_PASSES] = [new, *held][:MOST_PASSES]


def send_passes(request: web.Request, response: web.StreamResponse) -> None:
    if passes := request.get(_PASSES):
        name = f"{host_cookie(request)}-passes"
        response.set_cookie(name, ".".join(passes), httponly=True, samesite="Lax")


def _passes(request: web.Request) -> list[str]:
    sent = request.cookies.get(f"{host_cookie(request)}-passes", "")
    return request.get(_PASSES) or re.findall("[0-9a-f]{12}", sent)


def _pass_for(request: web.Request, code: str) -> str:
    """The same in every browser, so it identifies nobody."""
    return tokens.derived(request.app[SETTINGS].secret, f"pass {code!a}")[:12]


async def room_state(request: web.Request) -> RoomState:
    """The state of the room that the path names, read without taking the room."""
    return await find_by_code(request, request.app[ROOMS].state)


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(status=status, body=json.encode(body), content_type="application/json")
