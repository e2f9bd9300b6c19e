"""What a race and a hunt both show: scores, calls, their news, the winners and the record."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import UNSET, Struct, UnsetType, to_builtins

from tercet.cards.deck import Cards
from tercet.games.aids import Aid
from tercet.games.log import events as e
from tercet.games.options import LOCKOUT_SECONDS
from tercet.games.views.display import Display, Mistake, Player, PrivateClue, Progress, View
from tercet.games.views.news import common_news, name, names
from tercet.games.views.verdict import VerdictView, explained, failing
from tercet.games.ways.scored import scores_points
from tercet.games.ways.scored import state as scored
from tercet.games.ways.scored.clues import clue, look_among, showing
from tercet.games.ways.scored.moves import can_hint
from tercet.games.ways.scored.state import Missed, ScoredState, Taken
from tercet.games.ways.scored.timing import Timing, timing, timing_key
from tercet.language import _, plural

_LATEST = 13


class ScoredPlayer(Player):
    wins: int = 0
    score: int | None = None
    asking: bool = False
    wait_until: float | None = None
    rest_until: float | UnsetType = UNSET
    aid: Aid | UnsetType = UNSET  # As the host set it.
    head_start: int | UnsetType = UNSET


class Call(Struct):
    seat: int
    until: float


class Solo(Struct):
    """A game alone so far. `latest` are the last few claims taken, and `like` its timing's key."""

    like: str
    taken: int
    latest: list[Cards]


class ScoredView(View, kw_only=True):
    players: Sequence[ScoredPlayer]
    last: Cards = ()
    last_seat: int | None = None
    last_verdict: VerdictView | None = None
    wrong_verdict: VerdictView | None = None
    links: Cards = ()
    call: Call | None = None
    hint: Cards = ()
    hint_among: Cards | UnsetType = UNSET
    hinted: bool = False
    aided: bool | UnsetType = UNSET
    can_hint: bool = False
    solo: Solo | UnsetType = UNSET
    # Once it is over.
    winners: tuple[int, ...] | UnsetType = UNSET
    missed: list[VerdictView] | UnsetType = UNSET
    seconds: float | UnsetType = UNSET
    finished: bool | UnsetType = UNSET
    interrupted: bool | UnsetType = UNSET
    departed: list[int] | UnsetType = UNSET
    asked_for_more: bool | UnsetType = UNSET
    timing: Timing | UnsetType = UNSET
    raced: bool | UnsetType = UNSET


def add_to_view(view: ScoredView, state: ScoredState) -> None:
    game, playing = state.game, state.phase == "playing"
    hidden = state.options.hide_scores and playing
    for seat, player in enumerate(view.players):
        player.wins = state.players[seat].wins
        player.score = None if hidden else state.scores.get(seat, 0)
        player.asking = seat in state.asking
        until = state.waits.get(seat, 0)
        player.wait_until = until if until > state.clock else None
    if state.aided or state.options.even or state.players.have_aids:
        _add_aids(view, state)
    last = state.taken[-1] if state.taken else None
    wrong = None if state.paused else state.wrong
    view.last = last.cards if last else ()
    view.last_seat = last.seat if last else None
    view.last_verdict = explained(game, last.cards, last.seat) if last else None
    view.wrong_verdict = explained(game, wrong.cards, wrong.seat) if wrong else None
    view.links = state.reusable
    view.call = Call(state.call.seat, state.call.until) if state.call else None
    if state.hint and not state.paused:
        view.hint = state.hint.cards
        view.hint_among = showing(state, state.hint.value) if state.hint.value else UNSET
    view.hinted = state.hinted
    view.can_hint = playing and can_hint(state)
    if playing and len(state.lineup) == 1 and not hidden:
        latest = [taken.cards for taken in state.taken[-_LATEST:]]
        view.solo = Solo(timing_key(state), len(state.taken), latest)
    if ended := state.ended:
        view.winners = ended.winners
        if not state.withholds_answers:
            view.missed = [explained(game, cards) for cards in ended.shown]
        view.seconds = state.seconds
        view.finished, view.interrupted = ended.finished, state.interrupted
        view.departed = [seat for seat in state.lineup if seat not in state.finishers]
        view.asked_for_more, view.timing = state.asked_for_more, timing(state, ended)
        if state.rivals:
            view.raced = True


def _add_aids(view: ScoredView, state: ScoredState) -> None:
    """Everyone sees that help is on, but not who has a clue that the game chose."""
    view.aided = state.aided or state.options.even or UNSET
    for seat, player in enumerate(view.players):
        player.rest_until = state.rests_until(seat) or UNSET
        player.head_start = state.aid(seat).start or UNSET
        if "even" in state.game.way.options and state.players[seat].aid != Aid():
            player.aid = state.players[seat].aid


def _clues(state: ScoredState) -> dict[int, PrivateClue]:
    clues = {}
    for seat, aid in state.aids.items() if state.phase == "playing" and not state.paused else ():
        if given := clue(state, aid.clue):
            words = look_among(state, given.value) if given.value else _hint(state, given.claim[:1])
            clues[seat] = PrivateClue(state.seq, words, given.among, given.card)
    return clues


def result(state: ScoredState, ended: e.Ended) -> str:
    score = max(state.scores.get(seat, 0) for seat in ended.winners)
    who, noun = names(state, ended.winners), state.game.noun
    if score <= 0 and len(ended.winners) > 1:
        return _("It is a draw.")
    if score <= 0 and len(state.finishers) > 1:
        return _("{name} wins on points.", name=who)
    points, places = scores_points(state.game, state.options), {"name": who, "noun": noun}
    if len(ended.winners) > 1 and points:
        return plural("It is a draw: {names} have {n} point[s] each.", score, names=who)
    if len(ended.winners) > 1:
        return plural("It is a draw: {names} have {n} {noun}[s] each.", score, names=who, noun=noun)
    if len(state.finishers) > 1 and points:
        return plural("{name} wins with {n} point[s].", score, **places)
    if len(state.finishers) > 1:
        return plural("{name} wins with {n} {noun}[s].", score, **places)
    if points:
        return plural("{name} ends with {n} point[s].", score, **places)
    return plural("{name} ends with {n} {noun}[s].", score, **places)


def record(states: Sequence[ScoredState], ended: e.Ended) -> dict[str, Any]:
    return {
        "events": [
            {"clock": state.clock, **to_builtins(event)}
            for state in states
            for event in state.latest
            if not isinstance(event, e.RoomEvent)
        ]
    }


def progress(state: ScoredState, share: float, total: int | None = None) -> Progress:
    taken, scores = state.taken, state.scores
    found_by = Counter(each.seat for each in taken)
    return Progress(found=len(taken), total=total, share=share, scores=scores, found_by=found_by)


def _mistake(state: ScoredState, event: e.Event) -> Mistake | None:
    if not isinstance(event, Missed):
        return None
    return Mistake(failing(state.game, event.cards) if event.cards else (), event.seat)


def news(state: ScoredState, event: e.Event) -> str:
    match event:
        case Taken():
            return _("{name} found {a_noun}.", name=name(state, event.seat), noun=state.game.noun)
        case e.Laid():
            if event.shuffled and state.phase == "playing":
                return _("The cards have changed places.")
        case Missed(cards=cards):
            noun = state.game.noun
            fault = _("That is not {a_noun}.", noun=noun) if cards else _("Time ran out.")
            return f"{fault} {cost(state, event)}"
        case scored.Called(seat):
            return _("{name} called “Set!”", name=name(state, seat))
        case scored.Aided(points=points) if any(state.aid(seat).start for seat in points):
            ahead = names(state, (seat for seat in points if state.aid(seat).start))
            return _("A head start for {names}.", names=ahead)
        case scored.Repeated():
            return _("That one has been found already. It costs nothing.")
        case scored.Hinted(cards, value):
            return look_among(state, value) if value else _hint(state, cards)
    return common_news(state, event)


def _hint(state: ScoredState, cards: Cards) -> str:
    game = state.game
    if not cards:
        return _("There is no {noun} here. Ask for more cards.", noun=game.noun)
    labels = "; ".join(map(game.deck.label, cards))
    return _("A hint: there is {a_noun} with {cards}.", noun=game.noun, cards=labels)


def cost(state: ScoredState, event: Missed) -> str:
    who = name(state, event.seat)
    if event.until is not None:
        return plural("{name} waits {count} second[s].", LOCKOUT_SECONDS, name=who)
    if not event.points:
        return _("It costs {name} nothing.", name=who)
    if state.options.penalty == "give-back":
        return _("{name} gives back {a_noun}.", name=who, noun=state.game.noun)
    return _("{name} loses a point.", name=who)


DISPLAY = Display[ScoredState, Any](
    view=ScoredView,
    player=ScoredPlayer,
    add_to_view=add_to_view,
    news=news,
    result=result,
    record=record,
    progress=lambda state: progress(state, 0),
    is_progress=lambda event: isinstance(event, Taken),
    clues=_clues,
    mistake=_mistake,
)
