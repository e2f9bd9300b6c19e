"""The editor's routes: starting points, uploads, a look at a design, saving it and offering it."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct, json

from tercet.cards.picture import data_uri
from tercet.designs import forms, preview
from tercet.designs.forms import Form
from tercet.designs.writing import game_file
from tercet.errors import quoted
from tercet.games.commands import RefusalError
from tercet.games.files import LARGEST_FILE, LARGEST_WITH_PICTURES, parse_game
from tercet.games.files.source import FileError
from tercet.games.game import Game
from tercet.games.views.guide import entry
from tercet.language import _
from tercet.odds.glance import Glance, glance
from tercet.pictures import LARGEST_PICTURE, clean_picture
from tercet.server.requests import WORKSHOP, json_response, may_design, offered_game, visitor

routes = web.RouteTableDef()

_UPLOAD_SECONDS = 60


class Palette(Struct):
    """`allowed` says whether the asker may add pictures, play and print."""

    allowed: bool
    largest_picture: int
    largest_file: int
    drawings: dict[str, preview.DrawingOffer]
    claims: dict[str, preview.ClaimOffer]
    blank: Form


class Upload(Struct, forbid_unknown_fields=True):
    name: str
    data: bytes


class FormMistake(Struct):
    path: list[str | int]
    message: str


class Proof(Struct, omit_defaults=True):
    """A design's cards and figures, or else its first mistake. `sets` is 0 unless it is chosen."""

    spread: preview.Spread | None = None
    figures: Glance | None = None
    sets: int = 0
    mistake: FormMistake | None = None


T = TypeVar("T")


@routes.get("/api/design")
async def palette(request: web.Request) -> web.Response:
    blank = forms.blank_form()
    offers = preview.drawing_offers(), preview.claim_offers()
    sizes = LARGEST_PICTURE, LARGEST_WITH_PICTURES
    return json_response(Palette(may_design(request), *sizes, *offers, blank))


@routes.get("/api/design/from/{game}")
async def start_from(request: web.Request) -> web.Response:
    game = offered_game(request, request.match_info["game"])
    return await _answer(request, None, lambda _body: forms.OpenedFile(forms.form_of(game)))


@routes.post("/api/design/open")
async def open_file(request: web.Request) -> web.Response:
    allowed = may_design(request)

    def work(body: bytes) -> forms.OpenedFile:
        file = _decoded(body, Upload)
        if not allowed and forms.holds_pictures(file.data, file.name):
            raise _forbidden()
        return forms.open_file(file.data, file.name)

    return await _answer(request, LARGEST_WITH_PICTURES, work)


@routes.post("/api/design/picture")
async def picture(request: web.Request) -> web.Response:
    if not may_design(request):
        raise _forbidden()

    def work(body: bytes) -> object:
        file = _decoded(body, Upload)
        return {"picture": data_uri(clean_picture(file.data, quoted(file.name, 80)).data)}

    return await _answer(request, LARGEST_PICTURE, work)


@routes.post("/api/design/proof")
async def proof(request: web.Request) -> web.Response:
    allowed, black = may_design(request), request.query.get("ink") == "black"

    def work(body: bytes) -> Proof:
        try:
            game = forms.game_of(_form(body, allowed))
        except FileError as error:
            return Proof(mistake=FormMistake(list(error.path), error.advice))
        sets = game.options.sets if game.way.traits.fixed_table else 0
        return Proof(preview.spread(game.deck, black=black), glance(game), sets)

    return await _answer(request, LARGEST_WITH_PICTURES, work)


@routes.post("/api/design/file")
async def save(request: web.Request) -> web.Response:
    allowed = may_design(request)

    def work(body: bytes) -> object:
        form = _form(body, allowed)
        text = game_file(forms.game_of(form), form.original)
        parse_game(text, "design")  # Nobody is handed a file that would not open again.
        return {"text": text}

    return await _answer(request, LARGEST_WITH_PICTURES, work)


@routes.post("/api/design/offer")
async def offer(request: web.Request) -> web.Response:
    if not may_design(request):
        raise _forbidden()

    def work(body: bytes) -> Game:
        return forms.game_of(_form(body, allowed=True))

    game = await _worked(request, LARGEST_WITH_PICTURES, work)
    return json_response(entry(request.app[WORKSHOP].offer(game)), 201)


async def _answer(
    request: web.Request, largest: int | None, work: Callable[[bytes], object]
) -> web.Response:
    return json_response(await _worked(request, largest, work))


async def _worked(request: web.Request, largest: int | None, work: Callable[[bytes], T]) -> T:
    """Read a body that holds up to `largest` bytes in base64, and work on it in turn."""
    workshop, who = request.app[WORKSHOP], visitor(request)
    with workshop.admitted(who):
        body = await _body(request, largest) if largest else b""
        return await workshop.run(who, lambda: work(body))


async def _body(request: web.Request, largest: int) -> bytes:
    most = (largest if may_design(request) else LARGEST_FILE) * 4 // 3 + 2_000
    if (request.content_length or 0) > most:
        if not may_design(request):  # Only pictures make a design so large.
            raise _forbidden()
        raise RefusalError("too-large", _("That request is too large."))
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            return await request.clone(client_max_size=most).read()
    except TimeoutError:
        raise ConnectionError from None


def _form(body: bytes, allowed: bool) -> Form:
    form = _decoded(body, Form)
    if form.pictures and not allowed:
        raise _forbidden()
    return form


def _decoded(body: bytes, shape: type[T]) -> T:
    try:
        return json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        message = _("That is not as expected: {error}.", error=str(error)[:200])
        raise RefusalError("bad-message", message) from None


def _forbidden() -> RefusalError:
    return RefusalError(
        "forbidden",
        _("Only the browser that Tercet opens can add pictures to a design, play it or print it."),
    )
