"""What a lesson leaves behind: each round by group and, where there are scores, by pupil."""

import csv
import io
import re
from collections.abc import Sequence

from msgspec import Struct

from tercet.classes.overview import MissedFeature, most_missed
from tercet.classes.watching import Played, Watch
from tercet.language import _, known

# A spreadsheet makes a formula, a number or a date of these. Where lists are separated by
# semicolons, it also starts a new cell at each of those.
_NOT_TEXT = re.compile(r"^(?=\s*[\d=+\-@＝＋－＠])|(?<=;)(?=[\s\"]*[=+\-@＝＋－＠])")


class PupilResult(Struct):
    name: str
    score: int
    found: int
    wrong: int


class GroupResult(Struct):
    """`pupils` is empty in a circle, where nothing belongs to one player."""

    number: int
    players: list[str]
    over: bool
    found: int
    total: int | None
    wrong: int
    seconds: int
    missed: list[MissedFeature]
    pupils: list[PupilResult]


class RoundResult(Struct):
    number: int
    game: str
    title: str
    scored: bool
    missed: list[MissedFeature]
    groups: list[GroupResult]


class Results(Struct):
    """`opened` is in seconds since 1970."""

    code: str
    opened: float
    rounds: list[RoundResult]


def results(code: str, opened: float, watches: Sequence[Watch]) -> Results:
    rounds: dict[int, list[tuple[int, Played]]] = {}
    for group, watch in enumerate(watches):
        for played in watch.games:
            rounds.setdefault(played.round, []).append((group, played))
    return Results(code, opened, [_round(rounds[number], watches) for number in sorted(rounds)])


def spreadsheet(lesson: Results) -> bytes:
    """CSV with a row for each group of each round, followed by any for its pupils."""
    # By label, since a language may have one word for a feature of each of two games.
    features = dict.fromkeys(each.label for round in lesson.rounds for each in round.missed)
    heading = [_("Round"), _("Game"), _("Group"), _("Pupil"), _("Players"), _("Found")]
    heading += [_("Out of"), _("Score"), _("Mistakes"), _("Seconds")]
    heading += [_("Mistakes: {feature}", feature=label) for label in features]
    rows: list[Sequence[object]] = [heading]
    for round in lesson.rounds:
        for group in round.groups:
            where = [round.number, round.title, group.number]
            missed = {each.label: each.count for each in group.missed}
            players = ", ".join(map(_text, group.players))
            figures = [group.found, group.total, None, group.wrong, group.seconds]
            rows.append([*where, None, players, *figures, *(missed.get(f, 0) for f in features)])
            blanks = [None] * (1 + len(features))
            rows += [
                [*where, pupil.name, None, pupil.found, None, pupil.score, pupil.wrong, *blanks]
                for pupil in group.pupils
            ]
    out = io.StringIO()
    csv.writer(out).writerows([_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses another encoding.


def _text(cell: str) -> str:
    return _NOT_TEXT.sub("'", cell)


def _round(games: list[tuple[int, Played]], watches: Sequence[Watch]) -> RoundResult:
    first = games[0][1]
    game = first.state.game
    return RoundResult(
        number=first.round,
        game=game.id,
        title=known(game.title),
        scored=game.way.traits.scored,
        missed=most_missed(game, [played for _group, played in games]),
        groups=[_group(group, played, watches[group]) for group, played in games],
    )


def _group(group: int, played: Played, watch: Watch) -> GroupResult:
    state = played.state
    names = {seat: watch.state.players[seat].name for seat in state.lineup}
    pupils = [
        PupilResult(
            name,
            state.tally.scores.get(seat, 0),
            sum(taken.seat == seat for taken in state.tally.taken),
            played.wrong_calls[seat],
        )
        for seat, name in names.items()
    ]
    return GroupResult(
        number=group + 1,
        players=list(names.values()),
        over=state.ended is not None,
        found=played.found,
        total=played.total,
        wrong=played.wrong,
        seconds=max(0, round(played.clock - played.started)),
        missed=most_missed(state.game, [played]),
        pupils=pupils if state.game.way.traits.scored else [],
    )
