"""The editor's routes: starting points, uploads, a look at a design, saving it and offering it."""

import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import DecodeError, Struct, json

from tercet.cards.picture import data_uri
from tercet.designs import comparing, forms, preview
from tercet.designs.exporting import export_design
from tercet.designs.forms import Form
from tercet.designs.importing import import_design
from tercet.designs.writing import game_file
from tercet.errors import quoted
from tercet.games.commands import RefusalError
from tercet.games.files import LARGEST_FILE, LARGEST_WITH_PICTURES, parse_game
from tercet.games.files.source import FileError
from tercet.games.moves import moves_of
from tercet.games.options.changing import in_force
from tercet.games.options.choices import Choice, choices
from tercet.games.views.guide import Entry, entry
from tercet.language import PLAIN, _, speaking
from tercet.odds.glance import Glance, glance
from tercet.pictures import LARGEST_PICTURE, clean_picture
from tercet.server.requests import ServerRequest


class Rights(Struct):
    """`allowed` says whether the asker may add pictures, play and print; `open`, if all may."""

    allowed: bool
    open: bool
    host: bool


class Opening(Struct, forbid_unknown_fields=True):
    open: bool


class Palette(Rights):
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
    """A design's cards and figures, or else its first mistake. `sets` is 0 without a key.

    `choices` are the options that the form offers as menus, and `options` has their values.
    It is `raced` if players can be simulated.
    """

    spread: preview.Spread | None = None
    figures: Glance | None = None
    sets: int = 0
    choices: list[Choice] = []
    options: dict[str, str | int | bool] = {}
    raced: bool = False
    mistake: FormMistake | None = None


T = TypeVar("T")


async def palette(request: ServerRequest) -> Palette:
    offers = preview.drawing_offers(), preview.claim_offers()
    sizes = LARGEST_PICTURE, LARGEST_WITH_PICTURES
    held = await rights(request)
    return Palette(held.allowed, held.open, held.host, *sizes, *offers, forms.blank_form())


async def rights(request: ServerRequest) -> Rights:
    return Rights(request.may_design, request.settings.open_designs, request.from_host)


async def allow(request: ServerRequest) -> Rights:
    request.require_host()
    request.settings.open_designs = (await request.body(Opening)).open
    return await rights(request)


async def start_from(request: ServerRequest, id: str) -> forms.OpenedFile:
    game = request.game(id)
    with request.designs.admitted(request.visitor):
        form = await request.designs.run(request.visitor, lambda: forms.form_of(game))
    return forms.OpenedFile(form)


async def open_file(request: ServerRequest) -> forms.OpenedFile:
    def work(file: Upload) -> forms.OpenedFile:
        if not request.may_design and forms.holds_pictures(file.data, file.name):
            _require_right(request)
        return forms.open_file(file.data, file.name)

    return await _worked(request, Upload, work)


async def picture(request: ServerRequest) -> object:
    _require_right(request)

    def work(file: Upload) -> object:
        return {"picture": data_uri(clean_picture(file.data, quoted(file.name, 80)).data)}

    return await _worked(request, Upload, work, LARGEST_PICTURE)


async def proof(request: ServerRequest) -> Proof:
    black = request.query.get("ink") == "black"

    def work(form: Form) -> Proof:
        try:
            game = forms.game_of(form)
        except FileError as error:
            return Proof(mistake=FormMistake(list(error.path), forms.in_form_words(error)))
        sets = game.way.sets_held(game.options)
        menus = [choice for choice in choices(game) if choice.name in ("penalty", "call")]
        spread = preview.spread(game.deck, black=black)
        raced = moves_of(game.way).computer is not None
        options = in_force(game, game.options)
        return Proof(spread, glance(game), sets, menus, options, raced)

    return await _worked(request, Form, work)


async def compare(request: ServerRequest) -> list[comparing.Trial]:
    work = partial(comparing.compare, now=time.monotonic)
    return await _worked(request, comparing.Comparing, work)


async def save(request: ServerRequest) -> object:
    def work(form: Form) -> object:
        text = game_file(forms.game_of(form), form.original)
        parse_game(text, "design")  # Nobody is handed a file that would not open again.
        return {"text": text}

    return await _worked(request, Form, work)


async def export(request: ServerRequest) -> object:
    def work(form: Form) -> object:
        game = forms.game_of(form)
        with speaking(PLAIN):  # boardgameBuilder's files are in English.
            original = import_design(form.original, "The design") if form.original else None
            return {"text": export_design(game, original).text}

    return await _worked(request, Form, work)


async def offer(request: ServerRequest) -> Entry:
    _require_right(request)
    return entry(request.designs.offer(await _worked(request, Form, forms.game_of)))


async def _worked(
    request: ServerRequest, shape: type, work: Callable[..., T], most: int = LARGEST_WITH_PICTURES
) -> T:
    """Read a body that holds up to `most` bytes in base64, and work on it in turn."""
    most = (most if request.may_design else LARGEST_FILE) * 4 // 3 + 2_000
    with request.designs.admitted(request.visitor):
        if (request.http.content_length or 0) > most:
            _require_right(request)  # Only pictures make a design so large.
        body = await request.upload(most)
        return await request.designs.run(
            request.visitor, lambda: work(_decoded(request, body, shape))
        )


def _decoded(request: ServerRequest, body: bytes, shape: type[T]) -> T:
    try:
        sent = json.decode(body, type=shape)
    except (DecodeError, UnicodeError) as error:
        message = _("That is not as expected: {error}.", error=str(error)[:200])
        raise RefusalError("bad-message", message) from None
    form = sent.form if isinstance(sent, comparing.Comparing) else sent
    if isinstance(form, Form) and form.pictures:
        _require_right(request)
    return sent


def _require_right(request: ServerRequest) -> None:
    if not request.may_design:
        message = _(
            "To add pictures, play or print here, ask the host to open “Design a deck” on the "
            "computer that runs Tercet, and to tick “Allow other devices”."
        )
        raise RefusalError("forbidden", message)
