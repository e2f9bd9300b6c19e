"""What needs no room: the page's words, the games on offer, and drills on their decks."""

from tercet.api.request import Request
from tercet.art.faces import faces
from tercet.games.drills import PracticeDeck, Question, Wish, practice_decks, questions
from tercet.games.views.guide import Entry, entry, guide
from tercet.language import current


async def words(request: Request) -> object:
    language = current().language
    return await request.cached(type(language).for_page, language)


async def entries(request: Request) -> list[Entry]:
    return [entry(game) for game in request.games(request.query.get("with")).values()]


async def game_guide(request: Request, id: str) -> object:
    game = request.game(id)
    return await request.cached(guide, game, game.options)


async def game_art(request: Request, id: str) -> object:
    return await request.cached(faces, request.game(id).deck)


async def decks(request: Request) -> list[PracticeDeck]:
    return await request.run_slow(practice_decks, request.games().values())


async def drills(request: Request, wish: Wish, id: str) -> list[Question]:
    return await request.run_slow(questions, request.game(id), wish, request.rooms.runtime.dice())
