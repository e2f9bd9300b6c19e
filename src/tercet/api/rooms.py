"""Opening a room, for a game or for a "Race this deal" link, and what a room is playing."""

from typing import Any

from msgspec import Struct

from tercet.api.request import Request
from tercet.art.faces import faces, samples
from tercet.games.options.changing import first_options
from tercet.games.views.guide import guide
from tercet.games.ways.scored.link_format import read_link
from tercet.games.ways.scored.links import Challenge, Pasted, accept, describe
from tercet.language import known


class NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None


class OpenedRoom(Struct):
    code: str
    host_token: str


class RoomAddress(Struct):
    code: str
    game: str
    title: str
    phase: str
    invite: str
    reachable: bool
    can_list: bool


async def open_room(request: Request, wanted: NewRoom) -> OpenedRoom:
    game = request.game(wanted.game, "no-game")
    request.count_new_room()
    options = await request.run_slow(first_options, game, game.options, wanted.options or {})
    return OpenedRoom(*await request.open_room(game, options))


async def describe_link(request: Request, pasted: Pasted) -> Challenge:
    link = read_link(pasted.deal)
    return describe(link, request.games(link.game, linked=True))


async def race_link(request: Request, pasted: Pasted) -> OpenedRoom:
    link = read_link(pasted.deal)
    request.count_new_room()
    start = await request.run_slow(accept, link, request.games(link.game, linked=True))
    return OpenedRoom(*await request.open_room(*start))


async def about(request: Request, code: str) -> RoomAddress:
    state = await request.room_state(code)
    return RoomAddress(
        code=code,
        game=state.game.id,
        title=known(state.game.title),
        phase=state.phase,
        invite=request.invitation(f"/r/{code}"),
        reachable=request.reachable,
        can_list=request.rooms.runtime.lists_rooms,
    )


async def room_guide(request: Request, code: str) -> object:
    state = await request.room_state(code)
    return await request.cached(guide, state.game, state.options_in_force)


async def room_art(request: Request, code: str) -> object:
    return await request.cached(faces, (await request.room_state(code)).game.deck)


async def room_samples(request: Request, code: str) -> object:
    return await request.cached(samples, (await request.room_state(code)).game.deck)
