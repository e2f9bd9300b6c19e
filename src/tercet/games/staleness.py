"""Whether what a command answers has passed since its sender last saw the room."""

from tercet.games import commands as c
from tercet.games.log import events as e
from tercet.games.log.state import RoomState

_GAME = (e.GameSet, e.GameReused, e.Started, e.Ended)
_TABLE = (*_GAME, e.Laid, e.Taken)
_TURN = (*_GAME, e.Turned, e.Proposed)

# The events after which each command would mean something else. Leaving, removing, locking and
# listing mean the same at any time. A claim names its cards, so it outlasts changes to the rest.
_OUTDATED_BY: dict[type[c.Command], tuple[type[e.Event], ...]] = {
    **dict.fromkeys([c.Deal, c.Rematch, c.Lobby, c.SetGame, c.SetOptions, c.AddBot], _GAME),
    **dict.fromkeys([c.Propose, c.Pass, c.Judge, c.Skip], _TURN),
    **dict.fromkeys([c.Next, c.Back], (*_GAME, e.Introduced)),
    **dict.fromkeys([c.More, c.GiveUp], _TABLE),
    c.Claim: _GAME,
    c.Call: (*_TABLE, e.Called, e.Paused),
    c.Hint: (*_TABLE, e.Hinted),
    c.Pause: (*_GAME, e.Paused),
}


def is_stale(state: RoomState, command: c.Command) -> bool:
    seen = command.seen
    if seen is None or type(command) not in _OUTDATED_BY:
        return False
    # A sender who is ahead of the room saw steps that a restore from backup has undone.
    return seen > state.seq or any(
        state.last_step_with.get(kind, 0) > seen for kind in _OUTDATED_BY[type(command)]
    )
