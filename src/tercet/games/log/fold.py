"""Folding events into a state. No rule is consulted, so a stored game outlives any change."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import assert_never, cast, get_args
from weakref import ref

from msgspec.structs import replace

from tercet.cards.caching import weakly
from tercet.games.game import Game, Way, part_of
from tercet.games.log import events as e
from tercet.games.log.players import PACES, Player, Players
from tercet.games.log.state import Lasting, RoomState
from tercet.games.options import Options

_NOBODY: frozenset[int] = frozenset()
COMMON_EVENTS = frozenset(get_args(e.CommonEvent))


def replay(steps: Iterable[e.Step], state: RoomState | None = None) -> Iterator[RoomState]:
    """The state after each step. They follow `state`, or else are a room's first."""
    for seq, step in enumerate(steps, state.seq + 1 if state else 0):
        if state is None:
            opened = step.events[0]
            assert isinstance(opened, e.Opened)
            game = _interned(opened.game)
            state = RoomState(game=game, options=opened.options, host_hash=opened.host_hash)
        yield (state := stamp(fold(state, step.events), step, seq))


def stamp(state: RoomState, step: e.Step, seq: int) -> RoomState:
    """Mark a state as being the result of this step."""
    last = state.last_step_with | dict.fromkeys(map(type, step.events), seq)
    return replace(
        state, seq=seq, last_step_with=last, at=step.at, clock=step.clock, latest=step.events
    )


def fold(state: RoomState, events: Iterable[e.Event]) -> RoomState:
    for event in events:
        if type(event) in COMMON_EVENTS:  # `isinstance` is slow to rule out a union of structs.
            state = _common(state, cast("e.CommonEvent", event))
        state = state.after(event)
    return state


@cache
def state_of(way: Way) -> type[RoomState]:
    kind: type[RoomState] = part_of(way, "STATE")
    return kind


@weakly(lru_cache(maxsize=64))
def _first(game: Game) -> ref[Game]:
    return ref(game)


def _interned(game: Game) -> Game:
    """Rooms with equal games share one, which saves memory and lets caches compare by identity."""
    return _first(game)() or game


def _common(state: RoomState, event: e.CommonEvent) -> RoomState:
    match event:
        case e.Laid():
            return _lay(state, event)
        case e.Opened():
            return replace(_cleared(state), games=(state.game,))
        case e.Halted() | e.Misstated():
            return state
        case e.Resumed(interrupted):
            return replace(state, interrupted=state.interrupted or interrupted)
        case e.OptionsSet(options):
            # A deal suits only the options that it was made for.
            challenge = state.challenge if state.round else None
            return replace(state, options=options, challenge=challenge)
        case e.GameSet(game, options):
            state = _with_game(state, game, options)
            return replace(state, games=(*state.games, state.game))
        case e.GameReused(number, cards, options):
            return _with_game(state, state.games[number].with_cards(cards), options)
        case e.Joined(name, token_hash, bot, shared, founder):
            if state.phase == "playing":
                state = replace(state, lineup=(*state.lineup, len(state.players)))
            if founder:
                state = replace(state, founder=len(state.players), hosted=True, screen=False)
            player = Player(name, token_hash, bot, shared)
            if bot:
                player = replace(player, pace=event.pace or PACES[bot])
            if state.classroom:  # A pupil's seat is made before the pupil connects.
                player = replace(player, present=False, pupil=token_hash)
            return replace(state, players=Players((*state.players, player)))
        case e.Left(seat):
            players = state.players.changed(
                seat, token_hash="", present=False, expected=False, gone=True, moved=event.moved
            )
            return replace(state, players=players, wanting_rematch=state.wanting_rematch - {seat})
        case e.Attended(seats, screen, expected):
            players = Players(
                player
                if player.bot
                else replace(player, present=seat in seats, expected=seat in expected)
                for seat, player in enumerate(state.players)
            )
            hosted = state.hosted or screen
            return replace(state, players=players, screen=screen, hosted=hosted)
        case e.Paced(seat, pace):
            return replace(state, players=state.players.changed(seat, pace=pace, rival=True))
        case e.AidSet(seat, aid):
            return replace(state, players=state.players.changed(seat, aid=aid))
        case e.Locked(on):
            return replace(state, locked=on)
        case e.Listed(on):
            return replace(state, listed=on)
        case e.Challenged():
            return replace(state, challenge=event)
        case e.Reopened():
            return _cleared(state)
        case e.RematchAsked(seat, on):
            return replace(state, wanting_rematch=voted(state.wanting_rematch, seat, on))
        case e.Steered():
            return replace(state, classroom=event)
        case e.Rejoined(seat):
            if state.phase == "playing" and seat not in state.lineup:
                state = replace(state, lineup=(*state.lineup, seat))
            token_hash = state.players[seat].pupil
            players = state.players.changed(seat, token_hash=token_hash, gone=False, moved=False)
            return replace(state, players=players)
        case e.Renamed(seat, name):
            return replace(state, players=state.players.changed(seat, name=name))
        case e.Started(options, order, begins):
            state = replace(_cleared(state), phase="playing", round=state.round + 1)
            state = replace(state, lineup=state.players.seats, order=order)
            return replace(state, options=options, undealt=order, began=begins)
        case e.Paused(on):
            return replace(state, paused=on)
        case e.GaveUp(seat, on):
            return replace(state, giving_up=voted(state.giving_up, seat, on))
        case e.Ended():
            # Ways that inherit one method have the same questions.
            group = state.lineup, state.game.questions or type(state.game.way).questions
            return replace(
                state,
                groups=state.groups | {group},
                first_together=group not in state.groups,
                phase="over",
                ended=event,
                finishers=state.contenders,
                players=_with_win(state, event),
                paused=False,
                giving_up=_NOBODY,
            )
    assert_never(event)


def _with_game(state: RoomState, game: Game, options: Options) -> RoomState:
    state = replace(state, game=_interned(game), options=options)
    return replace(_cleared(state), edition=state.edition + 1, challenge=None)


def _with_win(state: RoomState, ended: e.Ended) -> Players:
    """A draw is nobody's win, and nor is a game that was abandoned or had no rival."""
    if len(ended.winners) != 1 or len(state.contenders) < 2 or ended.why == "abandoned":
        return state.players
    (winner,) = ended.winners
    return state.players.changed(winner, wins=state.players[winner].wins + 1)


def _lay(state: RoomState, event: e.Laid) -> RoomState:
    places = [*state.places, *[None] * (event.size - len(state.places))]
    for source, place in event.moved:
        places[place], places[source] = places[source], None
    for place, card in event.dealt:
        places[place] = card
    if event.shuffled:
        places = [places[source] for source in event.shuffled]
    undealt = state.undealt[len(event.dealt) :]
    if event.returned:
        undealt = tuple(card for card in state.undealt + event.returned if card not in places)
    return replace(state, places=tuple(places[: event.size]), undealt=undealt, giving_up=_NOBODY)


def _cleared(state: RoomState) -> RoomState:
    """The same room, in the lobby."""
    lasting = {name: getattr(state, name) for name in Lasting.__struct_fields__}
    return state_of(state.game.way)(**lasting)


def voted(votes: frozenset[int], seat: int, on: bool) -> frozenset[int]:
    return votes | {seat} if on else votes - {seat}
