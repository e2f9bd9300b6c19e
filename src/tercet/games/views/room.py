"""What everyone in a room may see. Built by allow-list: what is not named here stays hidden."""

from typing import Any, TypeAlias

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict
from tercet.games.game import Game
from tercet.games.log.state import RoomState
from tercet.games.options.changing import in_force
from tercet.games.views import news
from tercet.games.views.guide import summary
from tercet.games.ways.circle import moves as circle
from tercet.games.ways.race import moves as race
from tercet.games.ways.scored import moves as scoring

Json: TypeAlias = dict[str, Any]


def view(state: RoomState) -> Json:
    options = in_force(state.game, state.options)
    if state.game.play != "circle" and state.calls_first:
        options = {**options, "call": "first"}
    shown = {
        "type": "view",
        "seq": state.seq,
        "phase": state.phase,
        "game": state.game.id,
        "play": state.game.play,
        "round": state.round,
        "options": options,
        "table": [None] * len(state.places) if state.paused else state.places,
        "players": [
            {
                "name": player.name,
                "present": player.present,
                "gone": player.gone,
                "bot": player.bot,
                "shared": player.shared,
                "giving_up": seat in state.giving_up,
            }
            for seat, player in enumerate(state.players)
        ],
        "host": state.host,
        "locked": state.locked,
        "paused": state.paused,
        "clock": state.clock,
        "running": state.running,
        "began": state.began,
        "news": news.news(state),
        "result": news.result(state),
    }
    (_add_circle if state.game.play == "circle" else _add_scoring)(shown, state)
    return shown


def verdict_view(game: Game, verdict: Verdict, seat: int | None = None) -> Json:
    return {
        "cards": verdict.cards,
        "holds": verdict.holds,
        "summary": summary(game, verdict),
        "seat": seat,
        "checks": verdict.checks,
    }


def explained(state: RoomState, cards: Cards, seat: int | None = None) -> Json:
    return verdict_view(state.game, state.game.kind.judge(state.game.deck, cards), seat)


def _add_scoring(shown: Json, state: RoomState) -> None:
    tally, ended, playing = state.tally, state.ended, state.phase == "playing"
    hidden = state.options.hide_scores and playing
    for seat, player in enumerate(shown["players"]):
        player["score"] = None if hidden else tally.scores.get(seat, 0)
        player["asking"] = seat in tally.asking
        until = tally.waits.get(seat, 0)
        player["wait_until"] = until if until > state.clock else None
    last = tally.taken[-1] if tally.taken else None
    wrong = None if state.paused else tally.wrong
    shown.update(
        last=last.cards if last else (),
        last_seat=last and last.seat,
        last_verdict=last and explained(state, last.cards, last.seat),
        wrong_verdict=wrong and explained(state, wrong.cards, wrong.seat),
        links=tally.reusable,
        call=tally.call and {"seat": tally.call.seat, "until": tally.call.until},
        hint=() if state.paused else tally.hint,
        hinted=tally.hinted,
        can_hint=playing and scoring.can_hint(state),
    )
    if ended:
        shown.update(
            winners=ended.winners,
            missed=[explained(state, cards) for cards in ended.shown],
            seconds=round(max(0, state.clock - (state.began or 0)), 1),
            finished=ended.why in ("played-out", "all-found"),
        )
    if state.game.play == "race":
        shown.update(cards_left=len(state.undealt), can_ask=playing and race.can_grow(state))
    else:
        shown["taken"] = [explained(state, taken.cards, taken.seat) for taken in tally.taken]
        shown["sets_left"] = state.options.sets - len(tally.taken)


def _add_circle(shown: Json, state: RoomState) -> None:
    turns = state.circle
    shown.update(
        turn=turns.turn,
        circuit=turns.circuit,
        found=[news.numbers(state, cards) for cards in turns.found],
        ends=circle.end_time(state),
        proposal=None,
        verdict=None,
        intro=None,
    )
    if state.paused:
        return
    if turns.proposal:
        shown["proposal"] = {"cards": turns.proposal.cards, "checks": turns.proposal.checks}
    if turns.judged and turns.judged.by == "screen":
        shown["verdict"] = explained(state, turns.judged.cards)
    if turns.intro:
        shown["intro"] = {
            "cards": turns.intro.cards,
            "checks": explained(state, turns.intro.cards)["checks"][: turns.intro.step],
            "text": news.introduction(state, turns.intro),
        }
    if state.ended:
        key = state.ended.shown
        shown["key"] = [news.numbers(state, cards) for cards in key]
        shown["comparison"] = [
            {
                "numbers": news.numbers(state, cards),
                "status": _status(state, cards, cards in key),
                "verdict": explained(state, cards),
            }
            for cards in (*key, *(cards for cards in turns.found if cards not in key))
        ]


def _status(state: RoomState, cards: Cards, in_key: bool) -> str:
    if cards in state.circle.found:
        return "found" if in_key else "wrongly-accepted"
    return "wrongly-declined" if cards in state.circle.declined else "not-found"
