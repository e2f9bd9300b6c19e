"""The moves of a circle: the introduction, proposing, judging, passing, and when it ends."""

from collections.abc import Mapping
from math import inf
from typing import Literal

from msgspec.structs import replace

from tercet.cards.deck import Cards
from tercet.cards.rule import Result, judge
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.moves import Moves, Note, Outdating, check_cards
from tercet.games.views.guide import examples
from tercet.games.ways.circle import state as circle
from tercet.games.ways.circle.state import CircleState
from tercet.language import _, listing


class Propose(c.Move, frozen=True):
    cards: Cards
    checks: dict[str, Result]


class Pass(c.Move, frozen=True):
    """Naming the `circuit` makes it mean one turn, so that it does nothing once that is over."""

    circuit: int | None = None


class Judge(c.Move, frozen=True):
    agreed: bool


class Next(c.Move, frozen=True):
    """Naming the `step` that is on screen makes it do nothing once the group has moved on."""

    step: int | None = None


class Back(c.Move, frozen=True):
    step: int | None = None


_COMMANDS: Outdating = {
    **dict.fromkeys([Propose, Pass, Judge, c.Skip], (circle.Turned, circle.Proposed)),
    **dict.fromkeys([Next, Back], (circle.Introduced,)),
}


def decide(state: CircleState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    if isinstance(command, Next | Back):
        return _introduce(state, command, now)
    if not isinstance(command, Propose | Pass | Judge):
        return None
    if state.intro:
        raise RefusalError("not-now", _("Finish looking at this trio together first."))
    match command:
        case Pass(int(circuit)) if (seat, circuit) != (state.turn, state.circuit):
            return []
        case Judge(agreed):
            if not state.proposal:
                raise RefusalError("not-now", _("No trio is waiting for the group."))
            if seat == state.turn:
                raise RefusalError("forbidden", _("Someone else records what the group says."))
            return _end_turn(state, _judged(state, state.proposal.cards, agreed))
        case _ if seat != state.turn:
            raise RefusalError("not-your-turn", _("It is not your turn yet."))
        case Pass():
            return _end_turn(state, circle.Passed())
        case Propose(cards, checks):
            return _propose(state, seat, cards, checks)


def decide_for_host(state: CircleState, command: c.Command) -> list[e.Event] | None:
    """The host passes for someone who has gone away."""
    if not isinstance(command, c.Skip):
        return None
    if command.player not in (None, state.turn) or command.circuit not in (None, state.circuit):
        return []
    if state.turn is None or state.turn in state.players.present:
        raise RefusalError("not-now", _("Only the turn of a player who is away can be passed."))
    return _end_turn(state, circle.Passed())


def decide_note(state: CircleState, note: Note) -> list[e.Event] | None:
    """On paper the group judges. The turn under way when time runs out is still recorded."""
    late = note.at >= (time_up(state) or inf)
    turn: circle.Judged | circle.Passed
    match note.type:
        case "start" if not state.order:
            raise RefusalError("not-now", _("Type the code from the foot of the sheet."))
        case "start":
            return [e.Laid(len(state.order), tuple(enumerate(state.order))), circle.Turned(0, 1)]
        case "end":
            return [finish(state, "time" if late else "gave-up")]
        case "pass":
            turn = circle.Passed()
        case "agreed" | "declined":
            check_cards(state, note.cards)
            cards = tuple(sorted(note.cards, key=state.places.index))
            turn = _judged(state, cards, note.type == "agreed")
        case _:
            return None
    events = _end_turn(state, turn)
    return [turn, finish(state, "time")] if late and circle.Turned in map(type, events) else events


def settle(state: CircleState, now: float) -> list[e.Event]:
    ends = deadline(state)
    if state.all_voted(state.giving_up):
        waiting = [_judged(state, state.proposal.cards)] if state.proposal else []
        return [*waiting, finish(state, "gave-up")]
    if state.proposal and not _has_judges(state):
        features = _misstated(state, state.proposal)
        if features and now < (time_up(state) or inf):
            return [circle.Returned(state.proposal.cards, features)]
        return _end_turn(state, _judged(state, state.proposal.cards))
    if ends is not None and now >= ends:
        return [finish(state, "time")]
    if state.turn is not None:
        return _end_turn(state, circle.Passed()) if state.players[state.turn].gone else []
    if state.intro:
        return []
    if state.options.intro:
        return [circle.Introduced(examples(state.game, tuple(state.cards))[0].cards, 0)]
    return [circle.Turned(state.players.seats[0], 1)]


def finish(state: CircleState, why: e.Ending) -> e.Ended:
    return e.Ended(why, shown=tuple(state.claims()))


def deadline(state: CircleState) -> float | None:
    """The group may finish judging a proposal after its time is up."""
    return None if state.proposal else time_up(state)


def time_up(state: CircleState) -> float | None:
    if state.began is None or not state.options.minutes:
        return None
    return state.began + 60 * state.options.minutes


def _propose(
    state: CircleState, seat: int, cards: Cards, checks: Mapping[str, Result]
) -> list[e.Event]:
    if state.proposal:
        raise RefusalError("not-now", _("The group is still looking at your trio."))
    check_cards(state, cards)
    names = [feature.name for feature in state.game.deck.features]
    if checks.keys() != set(names):
        message = _("Give one check each for {features}.", features=listing(names))
        raise RefusalError("bad-checks", message)
    cards = tuple(sorted(cards, key=state.places.index))
    if cards in state.found:
        return _end_turn(state, circle.Judged(cards, "repeat", state.options.judge))
    proposal = circle.Proposed(cards, {name: checks[name] for name in names})
    if state.options.judge == "group" and _has_judges(state):
        return [proposal]
    if features := _misstated(state, proposal):
        raise c.MisstatedError(look_again(state, cards, features), features)
    judged = replace(_judged(state, cards), misstated=said_wrongly(state, proposal))
    return _end_turn(state, judged)


def look_again(state: CircleState, cards: Cards, features: tuple[str, ...]) -> str:
    again = [
        _(
            "Look again at {feature}: {values}.",
            feature=feature.label,
            values=listing(feature.words[int(card[i])] for card in cards),
        )
        for i, feature in enumerate(state.game.deck.features)
        if feature.name in features
    ]
    return " ".join([*again, _("Then say it once more.")])


def _has_judges(state: CircleState) -> bool:
    return any(seat != state.turn for seat in state.players.voters)


def _misstated(state: CircleState, proposal: circle.Proposed) -> tuple[str, ...]:
    """The features whose checks were wrong, if the trio itself is right."""
    return said_wrongly(state, proposal) if judge(state.game.deck, proposal.cards) else ()


def said_wrongly(state: CircleState, proposal: circle.Proposed) -> tuple[str, ...]:
    checks = judge(state.game.deck, proposal.cards).checks
    return tuple(
        check.feature for check in checks if proposal.checks[check.feature] != check.result
    )


def _judged(state: CircleState, cards: Cards, agreed: bool | None = None) -> circle.Judged:
    """By the group, if it has `agreed` or not, and otherwise by the screen."""
    by: Literal["group", "screen"] = "screen" if agreed is None else "group"
    if cards in state.found:
        return circle.Judged(cards, "repeat", by)
    holds = judge(state.game.deck, cards) if agreed is None else agreed
    return circle.Judged(cards, "accepted" if holds else "declined", by)


def _introduce(state: CircleState, command: Next | Back, now: float) -> list[e.Event]:
    intro = state.intro
    if command.step is not None and (not intro or command.step != intro.step):
        return []
    if not intro:
        raise RefusalError("not-now", _("There is no introduction under way."))
    step = intro.step + (1 if isinstance(command, Next) else -1)
    if step > len(state.game.deck.features):
        return [circle.Began(now), circle.Turned(state.players.seats[0], 1)]
    return [circle.Introduced(intro.cards, step)] if step >= 0 else []


def _end_turn(state: CircleState, event: circle.Judged | circle.Passed) -> list[e.Event]:
    if set(state.after(event).found).issuperset(state.claims()):
        return [event, finish(state, "all-found")]
    later = [seat for seat in state.players.seats if state.turn is not None and seat > state.turn]
    if later:
        return [event, circle.Turned(later[0], state.circuit)]
    if state.circuit == state.options.circuits:
        return [event, finish(state, "circuits")]
    return [event, circle.Turned(state.players.seats[0], state.circuit + 1)]


MOVES = Moves(
    _COMMANDS,
    decide,
    settle,
    finish,
    deadline,
    decide_for_host=decide_for_host,
    decide_note=decide_note,
)
