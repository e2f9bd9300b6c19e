"""The teacher's live screen. It is safe to project: only what is named here is shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from tercet.classes.group_log import GroupLog
from tercet.classes.plan import Plan, Pupil
from tercet.classes.standings import Games, by_round, mistakes, standings
from tercet.games.game import Game
from tercet.games.options.changing import in_force
from tercet.language import known

STUCK_SECONDS = 90

Phase: TypeAlias = Literal["lobby", "playing", "over"]


class Member(Struct):
    id: int
    name: str
    present: bool
    placed: bool


class Group(Struct):
    """`progress` runs from 0 to 1. `quiet_seconds` is how long it has played since a find."""

    number: int
    room: str
    seq: int
    phase: Phase
    paused: bool
    shared: bool
    players: list[Member]
    found: int = 0
    total: int | None = None
    progress: float = 0
    quiet_seconds: int = 0
    stuck: bool = False
    gave_up: bool = False
    can_skip: bool = False


class MissedFeature(Struct):
    feature: str
    label: str
    count: int


class Ranked(Struct):
    """Equal scores share a `place`."""

    place: int
    name: str
    group: int
    score: int


class Overview(Struct, tag="overview"):
    code: str
    game: str
    title: str
    scored: bool
    options: dict[str, str | int | bool]
    group_size: int
    same_deal: bool
    round: int
    phase: Phase
    paused: bool
    locked: bool
    groups: list[Group]
    missed: list[MissedFeature]
    ranking: list[Ranked] | None


def overview(
    code: str, plan: Plan, logs: Sequence[GroupLog], clocks: Sequence[float], ranked: bool
) -> Overview:
    """`logs` and their rooms' `clocks` are by group."""
    scored = plan.game.way.traits.scored
    groups = [_group(plan, each, logs[n], clocks[n], scored) for n, each in plan.groups().items()]
    phases = {group.phase for group in groups}
    games = by_round(logs).get(plan.round, []) if phases - {"lobby"} else []
    return Overview(
        code=code,
        game=plan.game.id,
        title=known(plan.game.title),
        scored=scored,
        options=in_force(plan.game, plan.options),
        group_size=plan.group_size,
        same_deal=plan.same_deal,
        round=plan.round,
        phase="playing" if "playing" in phases else "over" if "over" in phases else "lobby",
        paused=plan.paused,
        locked=plan.locked,
        groups=groups,
        missed=most_missed(plan.game, mistakes(plan, games)),
        ranking=_ranking(plan, games) if ranked and scored else None,
    )


def most_missed(game: Game, tallies: Iterable[Counter[str]]) -> list[MissedFeature]:
    """The features that anyone has got wrong, the commonest first."""
    counts = sum(tallies, Counter[str]())
    missed = [
        MissedFeature(feature.name, feature.label, counts[feature.name])
        for feature in game.deck.features
        if feature.name in counts
    ]
    return sorted(missed, key=lambda each: -each.count)


def _group(plan: Plan, pupils: list[Pupil], log: GroupLog, clock: float, scored: bool) -> Group:
    state, first = log.state, pupils[0]
    begun = state.phase != "lobby" and log.games[-1].round == plan.round
    played = log.games[-1] if begun else None
    here = {player.token_hash for player in state.players if player.present}
    shown = Group(
        number=first.group + 1,
        room=plan.rooms[first.group],
        seq=state.seq,
        phase=state.phase,
        paused=bool(state.classroom and state.classroom.paused),
        shared=first.shared,
        players=[Member(p.id, p.name, p.seat_hash in here, p.placed) for p in pupils],
    )
    if not played:
        return shown
    running, progress = state.running, played.progress
    shown.gave_up = bool(state.ended and state.ended.why == "gave-up")
    turn = progress.turn
    shown.can_skip = running and turn is not None and not state.players[turn].present
    if len(pupils) > 1 or scored:  # In a circle, no figure is one pupil's.
        shown.found, shown.total = progress.found, progress.total
        since = max(0, clock - state.clock) if running and state.places else 0
        shown.progress = round(min(progress.share + progress.per_second * since, 1), 2)
        if state.phase == "playing":
            shown.quiet_seconds = max(0, int(clock - played.progressed))
            shown.stuck = running and shown.quiet_seconds >= STUCK_SECONDS
    return shown


def _ranking(plan: Plan, games: Games) -> list[Ranked]:
    ranked = sorted(standings(plan, games), key=lambda each: -each.score)
    scores = [each.score for each in ranked if not each.removed]
    return [
        Ranked(scores.index(each.score) + 1, each.pupil.name, each.pupil.group + 1, each.score)
        for each in ranked
        if not each.removed
    ]
