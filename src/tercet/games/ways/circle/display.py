"""What a circle shows: the turn, the group's list and, at the end, the key."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from tercet.cards.deck import Cards
from tercet.cards.rule import Check, Result
from tercet.games.log import events as e
from tercet.games.views.display import Display, Mistake, Progress, View
from tercet.games.views.news import common_news, name
from tercet.games.views.verdict import VerdictView, explained, failing
from tercet.games.ways.circle import state as circle
from tercet.games.ways.circle.moves import look_again, said_wrongly, time_up
from tercet.games.ways.circle.state import CircleState
from tercet.language import N_, _, listing, plural

Status: TypeAlias = Literal["found", "not-found", "wrongly-accepted", "wrongly-declined"]

_ENDINGS: dict[e.Ending, str] = {
    "circuits": N_("Everyone has had their turns."),
    "time": N_("The agreed time is up."),
    "stopped": N_("Your teacher has ended the round."),
    "gave-up": N_("You chose to finish here."),
}
_OUTCOMES = {
    "accepted": N_("Cards {cards} go on the list: a tick for the group."),
    "repeat": N_("Cards {cards} are on the list already. Nothing is lost."),
    "declined": N_("Not this time for cards {cards}. Nothing is lost."),
}


class Proposal(Struct):
    cards: Cards
    checks: dict[str, Result]


class Intro(Struct):
    cards: Cards
    checks: tuple[Check, ...]
    text: str
    step: int


class Compared(Struct):
    """A trio of the key or of the group's list, and whether the other has it."""

    numbers: list[int]
    status: Status
    verdict: VerdictView


class CircleView(View, kw_only=True):
    turn: int | None = None
    circuit: int = 1
    found: Sequence[list[int]] = ()
    ends: float | None = None
    proposal: Proposal | None = None
    verdict: VerdictView | None = None
    intro: Intro | None = None
    new_cards: bool = False
    # Once it is over.
    key: list[list[int]] | UnsetType = UNSET
    comparison: list[Compared] | UnsetType = UNSET


def add_to_view(view: CircleView, state: CircleState) -> None:
    game = state.game
    view.turn, view.circuit, view.ends = state.turn, state.circuit, time_up(state)
    view.found = [_numbers(state, cards) for cards in state.found]
    view.new_cards = state.round > 0 and game.way.has_new_cards(game, state.options)
    if state.paused:
        return
    if state.proposal:
        view.proposal = Proposal(state.proposal.cards, state.proposal.checks)
    if state.judged and state.judged.by == "screen":
        view.verdict = explained(game, state.judged.cards)
    if intro := state.intro:
        checks = explained(game, intro.cards).checks[: intro.step]
        view.intro = Intro(intro.cards, checks, _introduction(state, intro), intro.step)
    if state.ended and not state.withholds_answers:
        key = state.ended.shown
        view.key = [_numbers(state, cards) for cards in key]
        view.comparison = [
            Compared(_numbers(state, cards), _status(state, cards, key), explained(game, cards))
            for cards in (*key, *(cards for cards in state.found if cards not in key))
        ]


def result(state: CircleState, ended: e.Ended) -> str:
    found, key = len(set(state.found) & set(ended.shown)), len(ended.shown)
    if ended.why == "all-found":
        return _("Together you found every trio: all {total}.", total=key)
    said = [
        _(_ENDINGS[ended.why]),
        plural("Together you found {found} of the {n} trio[s].", key, found=found),
        _("You need not find them all: this is a complete game."),
    ]
    if slips := len(state.found) - found:
        said.append(plural("Your list also has {n} that the key does not.", slips))
    return " ".join(said)


def record(states: Sequence[CircleState], ended: e.Ended) -> dict[str, Any]:
    last = states[-1]
    return {
        "table": last.places,
        "found": [_numbers(last, cards) for cards in last.found],
        "key": [_numbers(last, cards) for cards in ended.shown],
    }


def progress(state: CircleState) -> Progress:
    """The list is compared with the key only once the group has seen the key."""
    listed, total = state.found, state.options.sets
    found = len(set(listed) & set(state.ended.shown) if state.ended else listed)
    return Progress(found=found, total=total, share=found / total, turn=state.turn)


def is_progress(event: e.Event) -> bool:
    accepted = isinstance(event, circle.Judged) and event.outcome == "accepted"
    return accepted or isinstance(event, circle.Began | circle.Introduced)


def mistake(state: CircleState, event: e.Event) -> Mistake | None:
    """A proposal that waited for the group was counted when it was made."""
    game, wrong = state.game, set[str]()
    match event:
        case circle.Proposed(cards):
            wrong = {*failing(game, cards), *said_wrongly(state, event)}
        case circle.Judged(cards, "declined", "screen", misstated) if not state.proposal:
            wrong = {*failing(game, cards), *misstated}
    return Mistake(wrong) if wrong else None


def _numbers(state: CircleState, cards: Cards) -> list[int]:
    return sorted(state.places.index(card) + 1 for card in cards)


def _status(state: CircleState, cards: Cards, key: Sequence[Cards]) -> Status:
    if cards in state.found:
        return "found" if cards in key else "wrongly-accepted"
    return "wrongly-declined" if cards in state.declined else "not-found"


def _introduction(state: CircleState, intro: circle.Introduced) -> str:
    features = state.game.deck.features
    if not intro.step:
        return _(
            "Look at cards {cards} together. First compare their {feature}.",
            cards=listing(_numbers(state, intro.cards)),
            feature=features[0].label,
        )
    if intro.step < len(features):
        return _("Now compare their {feature}.", feature=features[intro.step].label)
    return _("Every feature is all the same or all different, so these three are a trio.")


def news(state: CircleState, event: e.Event) -> str:
    match event:
        case circle.Proposed(cards):
            numbers = listing(_numbers(state, cards))
            return _("Cards {cards} are proposed. Does the group agree?", cards=numbers)
        case circle.Judged(cards, outcome):
            return _(_OUTCOMES[outcome], cards=listing(_numbers(state, cards)))
        case circle.Returned(cards, features):
            return look_again(state, cards, features)
        case circle.Passed():
            return _("The turn is passed.")
        case circle.Turned(seat) if seat == state.turn:
            return _("It is {name}’s turn.", name=name(state, seat))
    return common_news(state, event)


DISPLAY = Display(
    view=CircleView,
    add_to_view=add_to_view,
    news=news,
    result=result,
    record=record,
    progress=progress,
    is_progress=is_progress,
    mistake=mistake,
)
