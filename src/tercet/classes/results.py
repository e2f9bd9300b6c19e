"""What a lesson leaves behind: each round by group and, where there are scores, by pupil."""

from collections.abc import Sequence

from msgspec import Struct

from tercet.classes.group_log import GroupLog, Played
from tercet.classes.overview import MissedFeature, most_missed
from tercet.classes.plan import Plan
from tercet.classes.standings import Games, Standing, by_round, mistakes, played_alone, standings
from tercet.language import known


class PupilResult(Struct):
    """All her round, under the last group in whose game she sat."""

    name: str
    score: int
    found: int
    wrong: int
    id: int
    removed: bool
    missed: list[MissedFeature]


class GroupResult(Struct):
    """A circle has no `pupils` and no groups of one, since nothing belongs to one player.

    `removed` has the places in `players` of those who are no longer in the class.
    """

    number: int
    players: list[str]
    over: bool
    found: int
    total: int | None
    wrong: int
    seconds: int
    missed: list[MissedFeature]
    pupils: list[PupilResult]
    removed: list[int] = []


class Alone(Struct):
    """The groups of one, added together so that no figure is a pupil's own. Just one has none."""

    players: list[str]
    removed: list[int]
    found: int | None
    wrong: int | None
    missed: list[MissedFeature]


class RoundResult(Struct):
    number: int
    game: str
    title: str
    scored: bool
    missed: list[MissedFeature]
    groups: list[GroupResult]
    alone: Alone | None = None


class Results(Struct):
    """`opened` is in seconds since 1970."""

    code: str
    opened: float
    rounds: list[RoundResult]


def results(code: str, plan: Plan, logs: Sequence[GroupLog]) -> Results:
    return Results(code, plan.opened, [_round(plan, games) for games in by_round(logs).values()])


def _round(plan: Plan, games: Games) -> RoundResult:
    first, everyone = games[0][1], standings(plan, games)
    game, scored = first.state.game, first.state.game.way.traits.scored
    groups: list[GroupResult] = []
    for number in dict(games):
        own = [played for group, played in games if group == number]
        pupils = [each for each in everyone if each.group == number]
        took_part = pupils or any(played.progress.found or played.wrong for played in own)
        if took_part and (scored or len(pupils) > 1):
            groups.append(_group(number, own, pupils, scored))
    lone, lone_pupils = played_alone(games, everyone)
    return RoundResult(
        number=first.round,
        game=game.id,
        title=known(game.title),
        scored=scored,
        missed=most_missed(game, mistakes(plan, games)),
        groups=groups,
        alone=_alone([played for _number, played in lone], lone_pupils) if lone_pupils else None,
    )


def _group(group: int, games: list[Played], pupils: list[Standing], scored: bool) -> GroupResult:
    last, game = games[-1], games[-1].state.game
    found = [played.progress.found for played in games]
    figures = [
        PupilResult(
            name=each.pupil.name,
            score=each.score,
            found=each.found,
            wrong=each.wrong,
            id=each.pupil.id,
            removed=each.removed,
            missed=most_missed(game, [each.missed]),
        )
        for each in pupils
    ]
    return GroupResult(
        number=group + 1,
        players=[each.pupil.name for each in pupils],
        over=last.ended is not None,
        found=max(found) if last.progress.total else sum(found),  # A fixed table's sets count once.
        total=last.progress.total,
        wrong=sum(played.wrong for played in games),
        seconds=round(sum(max(0, played.clock - played.started) for played in games)),
        missed=most_missed(game, [played.missed for played in games]),
        pupils=figures if scored else [],
        removed=[place for place, each in enumerate(pupils) if each.removed],
    )


def _alone(games: list[Played], pupils: list[Standing]) -> Alone:
    pooled = _group(0, games, pupils, scored=False)
    if len(pupils) == 1:
        return Alone(pooled.players, pooled.removed, None, None, [])
    found = sum(played.progress.found for played in games)
    return Alone(pooled.players, pooled.removed, found, pooled.wrong, pooled.missed)
