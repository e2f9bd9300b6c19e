"""Whether what a command answers has passed since its sender last saw the room."""

from tercet.games import commands as c
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.moves import Outdating, moves_of

_GAME: tuple[type[e.Event], ...] = (e.GameSet, e.GameReused, e.Started, e.Ended)

# The events, besides those that begin or end a game, after which each command would mean something
# else. Leaving, removing, locking and listing mean the same at any time. A way adds its own moves.
_OUTDATED_BY: Outdating = {
    **dict.fromkeys([c.Deal, c.Rematch, c.Lobby, c.SetGame, c.SetOptions, c.AddBot], ()),
    c.GiveUp: (e.Laid,),
    c.Pause: (e.Paused,),
}


def is_stale(state: RoomState, command: c.Command) -> bool:
    seen, kind = command.seen, type(command)
    if seen is None:
        return False
    outdating = moves_of(state.game.way).commands.get(kind, _OUTDATED_BY.get(kind))
    if outdating is None:
        return False
    # A sender who is ahead of the room saw steps that a restore from backup has undone.
    return seen > state.seq or any(
        state.last_step_with.get(event, 0) > seen for event in (*_GAME, *outdating)
    )
