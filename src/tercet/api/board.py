"""The projector board and a real table: laying cards, uncovering verdicts and keeping score."""

from msgspec.structs import replace

from tercet.api.request import Request
from tercet.games.commands import RefusalError
from tercet.games.log.records import ClassCodeError
from tercet.games.log.state import RoomState
from tercet.language import _


async def lay(request: Request) -> object:
    """A class gives the cards that its round began with or, before that, a deal of its game."""
    from tercet import board  # It brings paper/ with it, which would slow the static site's start.

    wanted = await request.body(board.Wanted)
    try:
        room = await request.room_state(wanted.room) if wanted.room else None
    except ClassCodeError:
        game, group = await request.class_deal(wanted.room)
        await _refuse_pupils(request, group)
        game = group.game if group else game
        wanted = board.Wanted(game.id, cards=group.order[: group.options.table] if group else ())
        return await request.run_slow(board.lay, wanted, {game.id: game})
    await _refuse_pupils(request, room)
    teacher = room is not None and await request.is_teacher(room)
    return await request.run_slow(board.lay, wanted, request.games(wanted.game), room, teacher)


async def uncover(request: Request) -> object:
    from tercet import board

    chosen = await request.body(board.Chosen)
    games = request.games(chosen.game)
    try:
        room = await request.room_state(chosen.room) if chosen.room else None
    except ClassCodeError:
        game, _group = await request.class_deal(chosen.room)
        chosen, games, room = replace(chosen, game=game.id), {game.id: game}, None
    return await request.run_slow(board.uncover, chosen, games, room)


async def score(request: Request) -> object:
    from tercet import scorekeeper

    sheet = await request.body(scorekeeper.Scoresheet)
    return await request.run_slow(scorekeeper.standing, sheet, request.games(sheet.game))


async def _refuse_pupils(request: Request, group: RoomState | None) -> None:
    if group and group.order and await request.must_wait(group):
        message = _("Until the round is over, only the teacher can put its cards on the board.")
        raise RefusalError("forbidden", message)
