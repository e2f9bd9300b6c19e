"""Memory's one move: turning up a card."""

from tercet.games.ways.memory.state import Flipped, Kept

from tercet.games.commands import Move, RefusalError
from tercet.games.log.events import Ended
from tercet.games.moves import Moves


class Flip(Move, frozen=True):
    place: int


def decide(state, seat, command, now):
    if not isinstance(command, Flip):
        return None
    if seat != state.turn:
        raise RefusalError("not-your-turn", "It is not your turn yet.")
    place = command.place
    if place not in range(len(state.places)) or not state.places[place] or place in state.chosen:
        raise RefusalError("bad-cards", "Choose a card that lies face down.")
    cards = tuple(state.places[each] for each in (*state.chosen, place))
    holds = len(cards) == 3 and state.game.kind.judge(state.game.deck, cards).holds
    return [Flipped(place), Kept(seat, cards)] if holds else [Flipped(place)]


def settle(state, now):
    if state.all_voted(state.giving_up):
        return [finish(state, "gave-up")]
    return [] if state.claims() else [finish(state, "played-out")]


def finish(state, why):
    return Ended(why)


MOVES = Moves({Flip: (Flipped,)}, decide, settle, finish)
