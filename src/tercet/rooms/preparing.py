"""Adding to a message what the rules may not work out for themselves: chance, and other games."""

from collections.abc import Mapping

from msgspec.structs import replace

from tercet.errors import quoted, remedy
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log.state import RoomState
from tercet.games.options.changing import first_options, with_changes
from tercet.language import _
from tercet.rooms import messages as m
from tercet.rooms.runtime import Runtime


async def command(runtime: Runtime, state: RoomState, message: c.Command) -> c.Command:
    match message:
        case m.Start(new_cards):
            return await _deal(runtime, state, new_cards)
        case m.Rematch(on):
            return c.Rematch(await _deal_again(runtime, state) if on else None)
        case c.List(on=True) if not runtime.lists_rooms:
            raise RefusalError("bad-option", _("This server keeps no list of open rooms."))
        case m.SetOptions(changes):
            options = await runtime.run_slow(with_changes, state.game, state.options, changes)
            return c.SetOptions(options)
        case m.SetGame(id, changes):
            game = offered(runtime.games, id, "no-game")
            options = replace(game.options, fair=state.options.fair)
            if state.options.late_join:
                options = replace(options, late_join=True)
            options = await runtime.run_slow(first_options, game, options, changes or {})
            return c.SetGame(game, options)
    return message


def offered(games: Mapping[str, Game], id: str, reason: str) -> Game:
    if id not in games:
        problem = _("This server has no game {id}.", id=quoted(id))
        raise RefusalError(reason, f"{problem} {remedy(id, games)}")
    return games[id]


async def _deal_again(runtime: Runtime, state: RoomState) -> c.Deal:
    """A rematch has new cards where it can, and a daily puzzle moves on to today's."""
    options = first_options(state.game, state.options, {})
    if options.date <= state.options.date:
        return await _deal(runtime, state, new_cards=True)
    deal = await _deal(runtime, replace(state, options=options), new_cards=False)
    return replace(deal, options=options)


async def _deal(runtime: Runtime, state: RoomState, new_cards: bool) -> c.Deal:
    """The search for a fixed table is too slow for the event loop. A plain shuffle is not."""
    game, options, way = state.game, state.options, state.game.way
    if state.challenge and not state.round:
        return c.Deal(state.challenge.order)
    dice = runtime.dice()
    if new_cards and way.has_new_cards(game, options):
        game = way.with_new_cards(game, dice)
        return c.Deal(way.deal(game, options, dice), game)
    if way.sets_held(options):
        return c.Deal(await runtime.run_slow(way.deal, game, options, dice))
    return c.Deal(way.deal(game, options, dice))
