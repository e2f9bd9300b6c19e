"""What everyone in a room may see. Built by allow-list: what is not named here stays hidden."""

from typing import Any, TypeAlias

from tercet.cards.deck import Cards
from tercet.cards.rule import Verdict
from tercet.games import circle, news, race, scoring
from tercet.games.agreeing import in_force
from tercet.games.game import Game
from tercet.games.guide import summary
from tercet.games.table import Table

Json: TypeAlias = dict[str, Any]


def view(table: Table) -> Json:
    options = in_force(table.game, table.options)
    if table.game.play != "circle" and table.calls_first:
        options = {**options, "call": "first"}
    shown = {
        "type": "view",
        "seq": table.seq,
        "phase": table.phase,
        "game": table.game.id,
        "play": table.game.play,
        "round": table.round,
        "options": options,
        "table": [None] * len(table.places) if table.paused else table.places,
        "players": [
            {
                "name": player.name,
                "present": player.present,
                "gone": player.gone,
                "bot": player.bot,
                "shared": player.shared,
                "giving_up": seat in table.giving_up,
            }
            for seat, player in enumerate(table.players)
        ],
        "host": table.host,
        "locked": table.locked,
        "paused": table.paused,
        "clock": table.clock,
        "running": table.running,
        "began": table.began,
        "news": news.news(table),
        "result": news.result(table),
    }
    (_add_circle if table.game.play == "circle" else _add_scoring)(shown, table)
    return shown


def verdict_view(game: Game, verdict: Verdict, seat: int | None = None) -> Json:
    return {
        "cards": verdict.cards,
        "holds": verdict.holds,
        "summary": summary(game, verdict),
        "seat": seat,
        "checks": verdict.checks,
    }


def explained(table: Table, cards: Cards, seat: int | None = None) -> Json:
    return verdict_view(table.game, table.game.kind.judge(table.game.deck, cards), seat)


def _add_scoring(shown: Json, table: Table) -> None:
    tally, ended, playing = table.tally, table.ended, table.phase == "playing"
    hidden = table.options.hide_scores and playing
    for seat, player in enumerate(shown["players"]):
        player["score"] = None if hidden else tally.scores.get(seat, 0)
        player["asking"] = seat in tally.asking
        until = tally.waits.get(seat, 0)
        player["wait_until"] = until if until > table.clock else None
    last = tally.taken[-1] if tally.taken else None
    wrong = None if table.paused else tally.wrong
    shown.update(
        last=last.cards if last else (),
        last_seat=last and last.seat,
        last_verdict=last and explained(table, last.cards, last.seat),
        wrong_verdict=wrong and explained(table, wrong.cards, wrong.seat),
        links=tally.links,
        call=tally.call and {"seat": tally.call.seat, "until": tally.call.until},
        hint=() if table.paused else tally.hint,
        hinted=tally.hinted,
        can_hint=playing and scoring.can_hint(table),
    )
    if ended:
        shown.update(
            winners=ended.winners,
            missed=[explained(table, cards) for cards in ended.shown],
            seconds=round(max(0, table.clock - (table.began or 0)), 1),
            finished=ended.why in ("played-out", "all-found"),
        )
    if table.game.play == "race":
        shown.update(cards_left=len(table.undealt), can_ask=playing and race.can_grow(table))
    else:
        shown["taken"] = [explained(table, taken.cards, taken.seat) for taken in tally.taken]
        shown["sets_left"] = table.options.sets - len(tally.taken)


def _add_circle(shown: Json, table: Table) -> None:
    state = table.circle
    shown.update(
        turn=state.turn,
        circuit=state.circuit,
        found=[news.numbers(table, cards) for cards in state.found],
        ends=circle.end_time(table),
        proposal=None,
        verdict=None,
        intro=None,
    )
    if table.paused:
        return
    if state.proposal:
        shown["proposal"] = {"cards": state.proposal.cards, "checks": state.proposal.checks}
    if state.judged and state.judged.by == "screen":
        shown["verdict"] = explained(table, state.judged.cards)
    if state.intro:
        shown["intro"] = {
            "cards": state.intro.cards,
            "checks": explained(table, state.intro.cards)["checks"][: state.intro.step],
            "text": news.introduction(table, state.intro),
        }
    if table.ended:
        key = table.ended.shown
        shown["key"] = [news.numbers(table, cards) for cards in key]
        shown["comparison"] = [
            {
                "numbers": news.numbers(table, cards),
                "status": _status(table, cards, cards in key),
                "verdict": explained(table, cards),
            }
            for cards in (*key, *(cards for cards in state.found if cards not in key))
        ]


def _status(table: Table, cards: Cards, in_key: bool) -> str:
    if cards in table.circle.found:
        return "found" if in_key else "wrongly-accepted"
    return "wrongly-declined" if cards in table.circle.declined else "not-found"
