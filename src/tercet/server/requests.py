"""The adapter from aiohttp to `api/`: a request as a server knows it, and the answer to it."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import cached_property
from hmac import compare_digest
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, TypeVar

from aiohttp import web
from msgspec import json, to_builtins

from tercet.api.request import Request
from tercet.api.routes import Route
from tercet.classes import answers
from tercet.classes.live import LiveClass
from tercet.classes.registry import Classes
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.events import Event
from tercet.games.log.state import RoomState
from tercet.games.options import Options
from tercet.language import _
from tercet.language.choosing import nearest
from tercet.photos.reading import Reading
from tercet.rooms import tokens
from tercet.rooms.listing import Listing
from tercet.rooms.registry import Rooms
from tercet.server import ahead
from tercet.server.assets import Asset, PageFiles, cached_json
from tercet.server.designs import Designs
from tercet.server.jobs.queue import Photo, PhotoQueue, PrintQueue
from tercet.server.limits import Limits
from tercet.server.process.listening import Listening
from tercet.server.settings import Settings

MOST_PASSES = 20
LARGEST_PHOTO = 10_000_000  # The page scales one down to a tenth of this.
_UPLOAD_SECONDS = 60
_WORTH_PACKING = 1_400  # Bytes.

T = TypeVar("T")


class Server:
    """What all requests share."""

    def __init__(self, settings: Settings, rooms: Rooms) -> None:
        self.settings, self.rooms = settings, rooms
        self.page, self.listening = PageFiles(), Listening()
        self.listing, self.classes = Listing(rooms), Classes(rooms)
        self.limits = Limits(settings.address_limits, rooms.runtime.clock.now)
        self.designs = Designs(settings.design_limits, rooms.runtime.clock.now)
        self.print_queue, self.photo_queue = PrintQueue(), PhotoQueue()


SERVER = web.AppKey("server", Server)
_PASSES = web.RequestKey("passes", list[str])


def client_address(request: web.Request, settings: Settings) -> str:
    """Who is asking. Only named proxies are believed, and an IPv6 network counts as one."""
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = None
    with suppress(ValueError):
        for hop in (request.remote or "", *reversed(forwarded)):
            address = ip_address(hop.strip())
            if isinstance(address, IPv6Address):
                address = address.ipv4_mapped or address
            if not any(address in network for network in settings.proxies):
                break
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


class ServerRequest(Request):
    def __init__(self, http: web.Request) -> None:
        self.http, self.server = http, http.app[SERVER]
        super().__init__(self.server.rooms, http.query)
        self.settings, self.limits = self.server.settings, self.server.limits
        self.classes, self.designs = self.server.classes, self.server.designs
        self.reachable = self.settings.address is not None
        self.needs: ahead.Needs = []

    @cached_property
    def address(self) -> str:
        return client_address(self.http, self.settings)

    @property
    def bearer(self) -> str:
        scheme, _space, token = self.http.headers.get("Authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" and token.isascii() else ""

    @property
    def host_cookie(self) -> str:
        """Its name. Cookies take no notice of ports, so each server of a computer needs its own."""
        return f"tercet-{tokens.derived(self.settings.secret, 'cookie')[:8]}"

    def is_secret(self, shown: str) -> bool:
        return shown.isascii() and compare_digest(shown, self.settings.secret)

    @property
    def from_host(self) -> bool:
        """Only the secret says so. Through a forwarder, all visitors have the host's address."""
        cookie = self.http.cookies.get(self.host_cookie, "")
        return self.is_secret(cookie) or self.is_secret(self.bearer)

    @property
    def visitor(self) -> str | None:
        """The address to charge for a design, or None for the host."""
        return None if self.from_host else self.address

    @property
    def may_design(self) -> bool:
        """Whether the asker may add pictures to a design, play it and print it."""
        return self.settings.open_designs or self.from_host

    def require_host(self) -> None:
        if not self.from_host:
            raise RefusalError("forbidden", _("Only the browser that Tercet opens can do that."))

    def is_waiting(self) -> bool:
        return self.http.transport is not None and not self.http.transport.is_closing()

    async def read(self) -> bytes:
        return await self.http.read()

    async def upload(self, most: int) -> bytes:
        """A large body, which is held only in memory."""
        if (self.http.content_length or 0) > most:
            raise RefusalError("too-large", _("That request is too large."))
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                return await self.http.clone(client_max_size=most).read()
        except TimeoutError:
            raise ConnectionError from None

    async def photographed(self, shaded: bool) -> Reading:
        """The body is the photograph. It takes its place first, so that few are ever held."""
        self.limits.photos.take(self.address)
        queue, language = self.server.photo_queue, nearest([self.query.get("lang", "")]) or "en"
        with queue.places.one_for(self.address):
            photo = Photo(await self.upload(LARGEST_PHOTO), shaded, language)
            return json.decode(await queue.work(photo, self.is_waiting), type=Reading)

    def games(self, design: str | None = None, linked: bool = False) -> Mapping[str, Game]:
        games, found = self.settings.games, self.designs.find(design or "")
        return {found.id: found, **games} if found and (linked or self.may_design) else games

    async def cached(self, make: Callable[..., object], first: object, *others: Any) -> Asset:
        return await self.run_slow(cached_json, first, make, *others)

    async def find(self, look_up: Callable[[str], Awaitable[T | None]], code: str) -> T:
        guessing = self._pass_for(code) not in self._passes()
        if guessing:
            self.limits.guesses.check(self.address)
        found = await look_up(code) if tokens.is_code(code) else None
        if guessing:  # Again, since a crowd of guesses may have been let in while the store read.
            self.limits.guesses.check(self.address)
        if found is None:
            self.limits.count_wrong_guess(self.address, code)
            message = _("No room has that code. Check it with whoever invited you.")
            raise RefusalError("no-room", message)
        self.grant_pass(code)
        return found

    def grant_pass(self, code: str) -> None:
        """This browser knows the code, so wrong guesses from its address will not keep it out."""
        if (new := self._pass_for(code)) not in (held := self._passes()):
            self.http[_PASSES] = [new, *held][:MOST_PASSES]

    def send_passes(self, response: web.StreamResponse) -> None:
        if passes := self.http.get(_PASSES):
            name = f"{self.host_cookie}-passes"
            response.set_cookie(name, ".".join(passes), httponly=True, samesite="Lax")

    def _passes(self) -> list[str]:
        sent = self.http.cookies.get(f"{self.host_cookie}-passes", "")
        return self.http.get(_PASSES) or re.findall("[0-9a-f]{12}", sent)

    def _pass_for(self, code: str) -> str:
        """The same in every browser, so it identifies nobody."""
        return tokens.derived(self.settings.secret, f"pass {code!a}")[:12]

    async def past_game(self, code: str, number: int) -> list[RoomState]:
        self.limits.replays.check(self.address)
        past = await self.find(self.rooms.past, code)
        try:
            return await past.game(number)
        finally:
            self.limits.replays.owe(self.address, past.bill())

    def count_new_room(self) -> None:
        self.limits.rooms.take(self.address)

    async def open_room(self, game: Game, options: Options, *more: Event) -> tuple[str, str]:
        self.designs.count_copies(self.visitor, game, 1)
        code, token = await super().open_room(game, options, *more)
        self.grant_pass(code)
        if not game.language:  # Or the room's page may be in another than this one.
            self.needs += ahead.room_needs(self, code)
        return code, token

    def invitation(self, path: str) -> str:
        return (self.settings.address or f"{self.http.scheme}://{self.http.host[:255]}") + path

    async def live_class(self, code: str) -> LiveClass:
        return await self.find(self.classes.find, code)

    async def is_teacher(self, group: RoomState) -> bool:
        live = await self.classes.of(group)
        return bool(live and live.is_teacher(self.bearer))

    async def must_wait(self, group: RoomState) -> bool:
        live = await self.classes.of(group)
        if not live or live.is_teacher(self.bearer):
            return False
        return await answers.in_play(live, group.order)

    async def class_deal(self, code: str) -> tuple[Game, RoomState | None]:
        live = await self.live_class(code)
        group = await answers.dealt(live)
        return live.plan.game, group


def served(route: Route) -> web.RouteDef:
    """A handler's answer is sent as JSON, unless it is an asset or a response already."""

    async def handle(http: web.Request) -> web.StreamResponse:
        answer = await route.call(request := ServerRequest(http), http.match_info)
        if isinstance(answer, web.StreamResponse):
            return answer
        if isinstance(answer, Asset):
            return answer.response(http)
        # A page names its script if it can use answers ahead. One from before an upgrade gets none.
        if request.needs and request.server.page.folder in http.headers.get("Tercet-Page", ""):
            answer = to_builtins(answer) | {"ahead": await ahead.answers(request.needs)}
        return json_response(answer, route.status)

    return web.route(route.method, route.path, handle)


def json_response(answer: object, status: int = 200) -> web.Response:
    return packed_response(json.encode(answer), "application/json", status)


def packed_response(body: bytes, kind: str, status: int) -> web.Response:
    """Compressed if that is worth it, and on another thread if that would hold up a game."""
    response = web.Response(
        body=body, status=status, content_type=kind, charset="utf-8", zlib_executor_size=16_384
    )
    if len(body) > _WORTH_PACKING:
        response.enable_compression()
    return response
