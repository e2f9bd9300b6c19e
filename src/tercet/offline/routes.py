"""The server's routes that one device alone has a use for. Each gives what is sent as JSON."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from msgspec import Struct, convert

from tercet.art.faces import faces, samples
from tercet.games.commands import RefusalError
from tercet.games.drills import Wish, practice_decks, questions
from tercet.games.files import builtin_ids, load_game
from tercet.games.game import Game
from tercet.games.log.checking import damage_refused
from tercet.games.log.link_format import read_link
from tercet.games.log.links import Sending, accept, describe, make_link
from tercet.games.log.records import record_of
from tercet.games.log.review import review
from tercet.games.log.runs import runs
from tercet.games.options import Options
from tercet.games.options.changing import first_options
from tercet.games.views.guide import entry, guide
from tercet.games.views.room import view
from tercet.language import _, current, known
from tercet.rooms.registry import Rooms

T = TypeVar("T")


class Request(Struct):
    rooms: Rooms
    query: dict[str, str]
    body: Any = None


Route = Callable[..., Awaitable[object]]
_ROUTES: dict[str, Route] = {}


def route(pattern: str) -> Callable[[Route], Route]:
    return lambda handler: _ROUTES.setdefault(pattern, handler)


async def answer(path: str, request: Request) -> object:
    for pattern, handler in _ROUTES.items():
        if match := re.fullmatch(pattern, path):
            return await handler(request, *match.groups())
    raise _nothing()


def found(room: T | None) -> T:
    if room is None:
        message = _("That game is not on this device. Start a new one from the home page.")
        raise RefusalError("no-room", message)
    return room


@route("/api/words")
async def words(request: Request) -> object:
    return current().language.for_page()


@route("/api/games")
async def games(request: Request) -> object:
    return [entry(load_game(id)) for id in builtin_ids()]


@route(r"/api/games/(\w+)/(guide|art|samples)")
async def about_game(request: Request, id: str, part: str) -> object:
    return _about(_game(id), _game(id).options, part)


@route("/api/practice")
async def decks(request: Request) -> object:
    return practice_decks(map(load_game, builtin_ids()))


@route(r"/api/practice/(\w+)")
async def drills(request: Request, id: str) -> object:
    return questions(_game(id), convert(request.body, Wish), request.rooms.runtime.dice())


@route("/api/rooms")
async def open_room(request: Request) -> object:
    game = _game(request.body["game"])
    options = first_options(game, game.options, request.body.get("options") or {})
    code, token = await request.rooms.open(game, options)
    return {"code": code, "host_token": token}


@route(r"/api/rooms/(\w+)")
async def room(request: Request, code: str) -> object:
    state = found(await request.rooms.state(code))
    about = {"code": code, "game": state.game.id, "title": known(state.game.title)}
    return {**about, "phase": state.phase, "invite": "", "reachable": False}


@route(r"/api/rooms/(\w+)/(guide|art|samples)")
async def about_room(request: Request, code: str, part: str) -> object:
    state = found(await request.rooms.state(code))
    return _about(state.game, state.options_in_force, part)


@route(r"/api/rooms/(\w+)/games/([0-9]{1,6})(?:/(review|result|art))?")
async def past_game(request: Request, code: str, number: str, part: str | None) -> object:
    states = await found(await request.rooms.past(code)).game(int(number))
    with damage_refused():
        if part == "result":
            return {"game": entry(states[-1].game), "view": view(states[-1])}
        if part == "art":
            return faces(states[-1].game.deck)
        return review(states) if part else record_of(states)


@route(r"/api/rooms/(\w+)/games/([0-9]{1,6})/(runs|link)")
async def game_to_race(request: Request, code: str, number: str, part: str) -> object:
    states = await found(await request.rooms.past(code)).game(int(number))
    with damage_refused():
        if part == "runs":
            return runs(states, request.query.get("seen") == "1")
        return make_link(states, convert(request.body, Sending), request.rooms.runtime.games)


@route("/api/race(/room)?")
async def race(request: Request, room: str | None) -> object:
    link, games = read_link(request.body["deal"]), request.rooms.runtime.games
    if not room:
        return describe(link, games)
    code, token = await request.rooms.open(*accept(link, games))
    return {"code": code, "host_token": token}


@route("/api/board")
async def lay_board(request: Request) -> object:
    from tercet import board  # Only this page needs worksheets and notations.

    wanted = convert(request.body, board.Wanted)
    state = found(await request.rooms.state(wanted.room)) if wanted.room else None
    return board.lay(wanted, request.rooms.runtime.games, state)


@route("/api/board/uncover")
async def uncover(request: Request) -> object:
    from tercet import board

    chosen = convert(request.body, board.Chosen)
    state = found(await request.rooms.state(chosen.room)) if chosen.room else None
    return board.uncover(chosen, request.rooms.runtime.games, state)


def _about(game: Game, options: Options, part: str) -> object:
    if part == "guide":
        return guide(game, options)
    return faces(game.deck) if part == "art" else samples(game.deck)


def _game(id: str) -> Game:
    if id not in builtin_ids():
        raise _nothing()
    return load_game(id)


def _nothing() -> RefusalError:
    message = _("There is nothing at this address. Start from the home page.")
    return RefusalError("not-found", message)
