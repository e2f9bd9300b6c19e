"""The rules of the room itself: sitting down, leaving, setting options and starting."""

import re
import unicodedata
from itertools import count

from msgspec.structs import replace

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.state import BOT_NAMES, RoomState
from tercet.language import _, ngettext

SEATS = 6
SEATS_EVER = 60
NAME_LENGTH = 24

SeatCommand = (
    c.Sit | c.AddBot | c.Leave | c.Remove | c.Attend | c.Lock | c.SetOptions | c.Deal | c.Lobby
)

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.
_BLANKS = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0]+")  # With the letters that draw nothing.


def decide(state: RoomState, seat: int | None, command: SeatCommand, now: float) -> list[e.Event]:
    match command:
        case c.Sit(name, token_hash, shared, founder):
            if state.locked and not founder:
                raise RefusalError("locked", _("This room is locked. Ask the host to unlock it."))
            founder = founder and state.founder not in state.people
            return [e.Joined(_admit(state, clean_name(name)), token_hash, None, shared, founder)]
        case c.AddBot(level):
            if not state.game.way.traits.computers:
                raise RefusalError("not-in-this-game", _("Computer players only join a race."))
            return [e.Joined(_admit(state, BOT_NAMES[level]), bot=level)]
        case c.Leave():
            return [e.Left(seated(seat))]
        case c.Remove(player):
            if player not in state.seats:
                raise RefusalError("bad-message", _("Nobody holds that seat."))
            return [e.Left(player, removed=True)]
        case c.Attend(seats, screen):
            present = [seat for seat in state.people if seat in seats]
            changed = (present, screen) != (state.present, state.screen)
            return [e.Attended(tuple(present), screen)] if changed else []
        case c.Lock(on):
            return [e.Locked(on)] if on != state.locked else []
        case c.SetOptions(options):
            if replace(state.options, fair=options.fair, late_join=options.late_join) != options:
                _refuse_during_play(state, _("That option is agreed before the start."))
            events: list[e.Event] = [e.OptionsSet(options)] if options != state.options else []
            # A finished table was laid under the old options, so it cannot stay in view.
            return [e.Reopened(), *events] if events and state.phase == "over" else events
        case c.Deal(order):
            _refuse_during_play(state, _("The game has already started."))
            if not state.people:
                raise RefusalError(
                    "not-now", _("Someone must take a seat before the game can start.")
                )
            return [e.Started(state.options, order, now + state.options.countdown)]
        case c.Lobby():
            _refuse_during_play(state, _("Finish this game before going back to the lobby."))
            return [e.Reopened()] if state.phase == "over" else []


def seated(seat: int | None) -> int:
    if seat is None:
        raise RefusalError("not-seated", _("Only a player can do that. Take a seat first."))
    return seat


def clean_name(name: str) -> str:
    """A name without the characters that would hide it, or disturb the text around it."""
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFC", _BLANKS.sub(" ", name)):
        category = unicodedata.category(letter)
        marks = marks + 1 if category[0] == "M" else 0
        if letter in _JOINERS or (category not in ("Cc", "Cf", "Cs") and marks <= 3):
            kept.append(letter)
    name = " ".join("".join(kept).split())
    if all(unicodedata.category(letter)[0] in "MZ" or letter in _JOINERS for letter in name):
        raise RefusalError("bad-name", _("Type a name, so that the others know who you are."))
    if len(name) > NAME_LENGTH:
        message = ngettext(
            "Choose a name of {n} character or fewer.",
            "Choose a name of {n} characters or fewer.",
            NAME_LENGTH,
        )
        raise RefusalError("bad-name", message)
    return name


def _admit(state: RoomState, name: str) -> str:
    """The name for a new seat, numbered if someone has it already."""
    if len(state.seats) >= SEATS:
        message = ngettext(
            "The {n} seat is taken, but you can watch.",
            "All {n} seats are taken, but you can watch.",
            SEATS,
        )
        raise RefusalError("room-full", message)
    if len(state.players) >= SEATS_EVER:
        raise RefusalError("room-full", _("This room has no seats left to give. Open a new one."))
    if not state.options.late_join:
        _refuse_during_play(state, _("A game is on. Watch it, and take a seat when it ends."))
    used = {state.players[seat].name.casefold() for seat in state.seats}
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(name for name in names if name.casefold() not in used)


def _refuse_during_play(state: RoomState, message: str) -> None:
    if state.phase == "playing":
        raise RefusalError("in-play", message)
