"""What has just happened, in whole sentences. Each way adds its own."""

from collections.abc import Iterable

from tercet.games.log import events as e
from tercet.games.log.players import player_label
from tercet.games.log.state import RoomState
from tercet.language import _, known, listing


def common_news(state: RoomState, event: e.Event) -> str:
    """The sentence for an event that any way of playing has, or "" if it needs none."""
    match event:
        case e.Laid():
            return _("The cards are on the table.") if len(event.dealt) == event.size else ""
        case e.GaveUp(seat, True) if state.phase == "playing":
            return _("{name} would like to finish.", name=name(state, seat))
        case e.Joined(joiner, bot=bot):
            return _("{name} joined.", name=_isolated(player_label(joiner, bot)))
        case e.Rejoined(seat):
            return _("{name} joined.", name=name(state, seat))
        case e.Left(seat, True):
            return _("The host removed {name}.", name=name(state, seat))
        case e.Left(seat):
            return _("{name} left.", name=name(state, seat))
        case e.Locked(on):
            return _("The room is locked.") if on else _("The room is open.")
        case e.OptionsSet():
            return _("The host changed the options.")
        case e.GameSet() | e.GameReused() if state.phase == "lobby":
            return _("The next game is {title}.", title=known(state.game.title))
        case e.RematchAsked(seat, True):
            return _("{name} would like to play again.", name=name(state, seat))
        case e.Paused(on):
            return _("The game is paused.") if on else _("Play goes on.")
    return ""


def names(state: RoomState, seats: Iterable[int]) -> str:
    return listing(name(state, seat) for seat in seats)


def name(state: RoomState, seat: int) -> str:
    return _isolated(state.players[seat].label)


def _isolated(name: str) -> str:
    """Keep a right-to-left name from reordering the sentence that it stands in."""
    return name if name.isascii() or max(name) < "\u0590" else f"\u2068{name}\u2069"
