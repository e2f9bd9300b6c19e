"""The rules of the room itself: sitting down, leaving, choosing the game and starting it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.game import Game
from tercet.games.log import events as e
from tercet.games.log.players import BOT_NAMES, PACES, RIVAL_NAME
from tercet.games.log.state import RoomState
from tercet.games.moves import moves_of
from tercet.games.options import Options
from tercet.language import _, plural

SEATS = 6
SEATS_EVER = 60
NAME_LENGTH = 24

SeatCommand = (
    c.Sit | c.AddBot | c.Rival | c.Leave | c.Remove | c.Attend | c.Lock | c.List
    | c.SetAid | c.SetOptions | c.SetGame | c.Deal | c.Rematch | c.Lobby
)  # fmt: skip

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji need them.
_BLANKS = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0]+")  # With the letters that draw nothing.


def decide(state: RoomState, seat: int | None, command: SeatCommand, now: float) -> list[e.Event]:
    match command:
        case c.Sit(name, token_hash, shared, founder):
            if state.locked and not founder:
                raise RefusalError("locked", _("This room is locked. Ask the host to unlock it."))
            founder = founder and state.founder not in state.players.people
            return [e.Joined(_admit(state, clean_name(name)), token_hash, None, shared, founder)]
        case c.AddBot(level, pace):
            _check_computers_play(state)
            if pace:
                level = min((abs(usual - pace), each) for each, usual in PACES.items())[1]
            return [e.Joined(_admit(state, BOT_NAMES[level]), bot=level, pace=pace)]
        case c.Rival(pace):
            return _match_rival(state, pace)
        case c.SetAid(player, aid):
            if "even" not in state.game.way.options:
                raise RefusalError("not-in-this-game", _("Only a race has aids."))
            if player not in state.players.seats:
                raise RefusalError("bad-message", _("Nobody holds that seat."))
            _refuse_during_play(state, _("That option is agreed before the start."))
            return [e.AidSet(player, aid)] if aid != state.players[player].aid else []
        case c.Leave():
            return [e.Left(seated(seat))]
        case c.Remove(player):
            if player not in range(len(state.players)):
                raise RefusalError("bad-message", _("Nobody holds that seat."))
            if state.players[player].gone:
                return []
            if player == state.founder and seat not in (None, player):
                raise RefusalError("not-host", _("Whoever opened this room cannot be removed."))
            return [e.Left(player, removed=True)]
        case c.Attend(seats, screen, expected):
            players = state.players
            present = tuple(seat for seat in players.people if seat in seats)
            expected = tuple(s for s in players.voters if s in expected and s not in seats)
            # With nobody here to vote, who is expected matters only once someone returns.
            voters = tuple(sorted(present + expected)) if present else players.voters
            changed = (present, voters, screen) != (players.present, players.voters, state.screen)
            return [e.Attended(present, screen, expected)] if changed else []
        case c.Lock(on):
            return [e.Locked(on)] if on != state.locked else []
        case c.List(on):
            return [e.Listed(on)] if on != state.listed else []
        case c.SetOptions(options):
            if replace(state.options, fair=options.fair, late_join=options.late_join) != options:
                _refuse_during_play(state, _("That option is agreed before the start."))
            events: list[e.Event] = [e.OptionsSet(options)] if options != state.options else []
            # A finished table was laid under the old options, so it cannot stay in view.
            return [e.Reopened(), *events] if events and state.phase == "over" else events
        case c.SetGame(game, options):
            return _change_game(state, game, options)
        case c.Deal():
            return _start(state, command, now)
        case c.Rematch(deal):
            return _rematch(state, seated(seat), deal, now)
        case c.Lobby():
            _refuse_during_play(state, _("Finish this game before going back to the lobby."))
            return [e.Reopened()] if state.phase == "over" else []


def _check_computers_play(state: RoomState) -> None:
    if not moves_of(state.game.way).computer:
        raise RefusalError("not-in-this-game", _("Computer players only join a race."))


def _match_rival(state: RoomState, pace: float) -> list[e.Event]:
    _check_computers_play(state)
    _refuse_during_play(state, _("The game has already started."))
    if (seat := state.players.rival) is None:
        joined = e.Joined(_admit(state, RIVAL_NAME), bot="medium")
        return [joined, e.Paced(len(state.players), pace)]
    return [e.Paced(seat, pace)] if pace != state.players[seat].pace else []


def game_chosen(state: RoomState, game: Game, options: Options) -> e.Event:
    """A log holds each game once: with pictures, one can run to megabytes."""
    if (number := game.place_among(state.games)) is None:
        return e.GameSet(game, options)
    return e.GameReused(number, game.deck.cards, options)


def _change_game(state: RoomState, game: Game, options: Options) -> list[e.Event]:
    _refuse_during_play(state, _("Finish this game before going back to the lobby."))
    if (game, options, "lobby") == (state.game, state.options, state.phase):
        return []
    computers = [seat for seat, _level in state.players.computers]
    leaving = [] if moves_of(game.way).computer else computers
    return [game_chosen(state, game, options), *map(e.Left, leaving)]


def _start(state: RoomState, deal: c.Deal, now: float) -> list[e.Event]:
    _refuse_during_play(state, _("The game has already started."))
    if not state.players.people:
        raise RefusalError("not-now", _("Someone must take a seat before the game can start."))
    begins = now + state.options.countdown
    started = e.Started(deal.options or state.options, deal.order, begins, state.players.seats)
    return [game_chosen(state, deal.game, state.options), started] if deal.game else [started]


def _rematch(state: RoomState, seat: int, deal: c.Deal | None, now: float) -> list[e.Event]:
    _refuse_during_play(state, _("The game has already started."))
    if state.phase != "over":
        raise RefusalError("not-now", _("No game is being played just now."))
    if deal and state.all_voted(state.wanting_rematch | {seat}):
        return _start(state, deal, now)
    on = deal is not None
    return [e.RematchAsked(seat, on)] if on != (seat in state.wanting_rematch) else []


def seated(seat: int | None) -> int:
    if seat is None:
        raise RefusalError("not-seated", _("Only a player can do that. Take a seat first."))
    return seat


def free_seats(state: RoomState) -> int:
    """How many strangers could sit down now."""
    playing = state.phase == "playing" and not state.options.late_join
    if state.locked or playing:
        return 0
    return min(SEATS - len(state.players.seats), SEATS_EVER - len(state.players))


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
        message = plural("Choose a name of {n} character[s] or fewer.", NAME_LENGTH)
        raise RefusalError("bad-name", message)
    return name


def unique_name(name: str, others: Iterable[str]) -> str:
    """The name, numbered if someone has it already."""
    used = {other.casefold() for other in others}
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(name for name in names if name.casefold() not in used)


def _admit(state: RoomState, name: str) -> str:
    """The name for a new seat, if there is one to give."""
    if len(state.players.seats) >= SEATS:
        message = plural("[The|All] {n} seat[s] [is|are] taken, but you can watch.", SEATS)
        raise RefusalError("room-full", message)
    if len(state.players) >= SEATS_EVER:
        raise RefusalError("room-full", _("This room has no seats left to give. Open a new one."))
    if not state.options.late_join:
        _refuse_during_play(state, _("A game is on. Watch it, and take a seat when it ends."))
    return unique_name(name, [state.players[seat].name for seat in state.players.seats])


def _refuse_during_play(state: RoomState, message: str) -> None:
    if state.phase == "playing":
        raise RefusalError("in-play", message)
