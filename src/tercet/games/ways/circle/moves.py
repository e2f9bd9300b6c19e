"""The moves of a circle: the introduction, proposing, judging, passing, and when it ends."""

from collections.abc import Mapping

from tercet.cards.deck import Cards
from tercet.cards.rule import Result, judge
from tercet.games import commands as c
from tercet.games.commands import RefusalError
from tercet.games.log import events as e
from tercet.games.log.state import RoomState
from tercet.games.views.guide import examples
from tercet.games.ways import Moves
from tercet.games.ways.choosing import check_cards
from tercet.language import _, listing


def decide(state: RoomState, seat: int, command: c.Command, now: float) -> list[e.Event] | None:
    circle = state.circle
    if not isinstance(command, c.Next | c.Propose | c.Pass | c.Judge):
        return None
    if circle.intro:
        if not isinstance(command, c.Next):
            raise RefusalError("not-now", _("Finish looking at this trio together first."))
        if circle.intro.step < len(state.game.deck.features):
            return [e.Introduced(circle.intro.cards, circle.intro.step + 1)]
        return [e.Began(now), e.Turned(state.seats[0], 1)]
    match command:
        case c.Next():
            raise RefusalError("not-now", _("There is no introduction under way."))
        case c.Judge(agreed):
            if not circle.proposal:
                raise RefusalError("not-now", _("No trio is waiting for the group."))
            if seat == circle.turn:
                raise RefusalError("forbidden", _("Someone else records what the group says."))
            judged = e.Judged(circle.proposal.cards, "accepted" if agreed else "declined", "group")
            return _end_turn(state, judged)
        case _ if seat != circle.turn:
            raise RefusalError("not-your-turn", _("It is not your turn yet."))
        case c.Pass():
            return _end_turn(state, e.Passed())
        case c.Propose(cards, checks):
            return _propose(state, seat, cards, checks)


def decide_for_host(state: RoomState, command: c.Command) -> list[e.Event] | None:
    """The host passes for someone who has gone away."""
    if not isinstance(command, c.Skip):
        return None
    if state.circle.turn is None or state.circle.turn in state.present:
        raise RefusalError("not-now", _("Only the turn of a player who is away can be passed."))
    return _end_turn(state, e.Passed())


def settle(state: RoomState, now: float) -> list[e.Event]:
    circle, ends = state.circle, deadline(state)
    if state.all_voted(state.giving_up):
        return [finish(state, "gave-up")]
    if ends is not None and now >= ends:
        return [finish(state, "time")]
    if circle.turn is not None:
        return _end_turn(state, e.Passed()) if state.players[circle.turn].gone else []
    if circle.intro:
        return []
    if state.options.intro:
        return [e.Introduced(examples(state.game, tuple(state.cards))[0].cards, 0)]
    return [e.Turned(state.seats[0], 1)]


def finish(state: RoomState, why: e.Ending) -> e.Ended:
    return e.Ended(why, shown=tuple(state.claims()))


def deadline(state: RoomState) -> float | None:
    if state.began is None or not state.options.minutes:
        return None
    return state.began + 60 * state.options.minutes


def _propose(
    state: RoomState, seat: int, cards: Cards, checks: Mapping[str, Result]
) -> list[e.Event]:
    if state.circle.proposal:
        raise RefusalError("not-now", _("The group is still looking at your trio."))
    check_cards(state, cards)
    names = [feature.name for feature in state.game.deck.features]
    if checks.keys() != set(names):
        message = _("Give one check each for {features}.", features=listing(names))
        raise RefusalError("bad-checks", message)
    cards = tuple(sorted(cards, key=state.places.index))
    if cards in state.circle.found:
        return _end_turn(state, e.Judged(cards, "repeat", state.options.judge))
    if state.options.judge == "group" and any(other != seat for other in state.present):
        return [e.Proposed(cards, {name: checks[name] for name in names})]
    verdict = judge(state.game.deck, cards)
    again = [
        _(
            "Look again at {feature}: {values}.",
            feature=feature.label,
            values=listing(feature.words[int(card[i])] for card in cards),
        )
        for i, feature in enumerate(state.game.deck.features)
        if checks[feature.name] != verdict.checks[i].result
    ]
    if verdict and again:
        raise RefusalError("misstated", " ".join([*again, _("Then say it once more.")]))
    return _end_turn(state, e.Judged(cards, "accepted" if verdict else "declined", "screen"))


def _end_turn(state: RoomState, event: e.Judged | e.Passed) -> list[e.Event]:
    circle = state.circle
    accepted = [event.cards] if isinstance(event, e.Judged) and event.outcome == "accepted" else []
    if {*circle.found, *accepted}.issuperset(state.claims()):
        return [event, finish(state, "all-found")]
    later = [seat for seat in state.seats if circle.turn is not None and seat > circle.turn]
    if later:
        return [event, e.Turned(later[0], circle.circuit)]
    if circle.circuit == state.options.circuits:
        return [event, finish(state, "circuits")]
    return [event, e.Turned(state.seats[0], circle.circuit + 1)]


MOVES = Moves(decide, settle, finish, deadline, decide_for_host=decide_for_host)
