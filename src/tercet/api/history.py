"""A room's finished games: their records, results, reviews and art, and links to race them."""

import re
from collections.abc import Callable
from typing import TypeVar

from tercet.api.problems import nothing_here
from tercet.api.request import Request
from tercet.art.faces import faces
from tercet.games import classroom
from tercet.games.commands import RefusalError
from tercet.games.log.checking import damage_refused
from tercet.games.log.records import record_of
from tercet.games.log.state import RoomState
from tercet.games.views.guide import entry
from tercet.games.views.room import view
from tercet.games.ways.scored.links import MadeLink, Sending, make_link
from tercet.games.ways.scored.review import Review, review
from tercet.games.ways.scored.runs import Runs, runs
from tercet.language import _

T = TypeVar("T")


async def game_record(request: Request, code: str, number: str) -> object:
    return await _worked_out(request, record_of, await _with_answers(request, code, number))


async def game_review(request: Request, code: str, number: str) -> Review:
    return await _worked_out(request, review, await _with_answers(request, code, number))


async def game_result(request: Request, code: str, number: str) -> object:
    """A game's last view, for a player who was away when it ended."""
    last = (await _states(request, code, number))[-1]
    last = classroom.withholding(last, await request.must_wait(last))
    with damage_refused():
        return {"game": entry(last.game), "view": view(last)}


async def game_art(request: Request, code: str, number: str) -> object:
    """The room may have gone on to another deck."""
    states = await _states(request, code, number)
    return await request.cached(faces, states[-1].game.deck)


async def game_runs(request: Request, code: str, number: str) -> Runs:
    states = await _states(request, code, number)
    return await _worked_out(request, runs, states, request.query.get("seen") == "1")


async def game_link(request: Request, sending: Sending, code: str, number: str) -> MadeLink:
    states = await _states(request, code, number)
    games = request.games(states[-1].game.id, linked=True)
    return await _worked_out(request, make_link, states, sending, games)


async def _worked_out(request: Request, work: Callable[..., T], *arguments: object) -> T:
    with damage_refused():
        return await request.run_slow(work, *arguments)


async def _with_answers(request: Request, code: str, number: str) -> list[RoomState]:
    states = await _states(request, code, number)
    if states[-1].ended and await request.must_wait(states[-1]):
        raise RefusalError("in-play", _("The answers come when every group has finished."))
    return states


async def _states(request: Request, code: str, number: str) -> list[RoomState]:
    if not re.fullmatch("[0-9]{1,6}", number):
        raise nothing_here()
    return await request.past_game(code, int(number))
