"""What each pupil has done in one round, over every group that she sat in."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct, field

from tercet.classes.group_log import GroupLog, Played
from tercet.classes.plan import Plan, Pupil

Games: TypeAlias = list[tuple[int, Played]]
"""Each with its group. A group that was emptied and filled again has more than one in a round."""


class Standing(Struct):
    """`pupil` is as she is now, and `group` the last in whose game she sat."""

    pupil: Pupil
    removed: bool
    group: int = 0
    score: int = 0
    found: int = 0
    wrong: int = 0
    missed: Counter[str] = field(default_factory=Counter)


def by_round(logs: Sequence[GroupLog]) -> dict[int, Games]:
    rounds: dict[int, Games] = {}
    for group, log in enumerate(logs):
        for played in log.games:
            rounds.setdefault(played.round, []).append((group, played))
    return dict(sorted(rounds.items()))


def standings(plan: Plan, games: Games) -> list[Standing]:
    """One for each pupil who sat in any of these, in the order of joining the class."""
    everyone = {pupil.seat_hash: Standing(pupil, removed=True) for pupil in plan.removed}
    everyone |= {pupil.seat_hash: Standing(pupil, removed=False) for pupil in plan.pupils}
    sittings = [
        ((played.seated_at[seat], not player.gone), group, played, seat, player.pupil)
        for group, played in games
        for seat, player in played.state.played_by.items()
        if player.pupil in everyone  # Another server may have seated one since the plan was read.
    ]
    sat: dict[int, Standing] = {}
    for _when, group, played, seat, pupil in sorted(sittings, key=lambda sitting: sitting[0]):
        standing, progress = everyone[pupil], played.progress
        standing.group = group
        standing.score += progress.scores.get(seat, 0)
        standing.found += progress.found_by.get(seat, 0)
        standing.wrong += played.wrong_calls[seat]
        standing.missed.update(played.missed_by[seat])
        sat[standing.pupil.id] = standing
    return [sat[id] for id in sorted(sat)]


def points_elsewhere(pupil: Pupil, logs: Sequence[GroupLog], plan: Plan) -> int:
    """Her points of this round, apart from any in her group's newest game."""
    games = by_round(logs).get(plan.round, [])
    others = [each for each in games if each[1] not in logs[pupil.group].games[-1:]]
    return sum(each.score for each in standings(plan, others) if each.pupil.id == pupil.id)


def played_alone(games: Games, everyone: list[Standing]) -> tuple[Games, list[Standing]]:
    """The games of groups that had fewer than two of these pupils, and those pupils."""
    sizes = Counter(each.group for each in everyone)
    lone_games = [(group, played) for group, played in games if sizes[group] < 2]
    return lone_games, [each for each in everyone if sizes[each.group] < 2]


def mistakes(plan: Plan, games: Games) -> list[Counter[str]]:
    """Those of each game. A circle's one lone pupil is left out, or hers could be worked out."""
    lone_games, lone_pupils = played_alone(games, standings(plan, games))
    if len(lone_pupils) == 1 and not games[0][1].state.game.way.traits.scored:
        games = [each for each in games if each[0] not in dict(lone_games)]
    return [played.missed for _group, played in games]
