"""A lesson's results as a workbook for the teacher, and as CSV for programs."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from tercet.classes.overview import MissedFeature
from tercet.classes.results import Alone, GroupResult, Results
from tercet.language import _

# A spreadsheet makes a formula, a number or a date of these. Where lists are separated by
# semicolons, it also starts a new cell at each of those.
_NOT_TEXT = re.compile(r"^(?=\s*[\d=+\-@＝＋－＠])|(?<=;)(?=[\s\"]*[=+\-@＝＋－＠])")


def workbook(lesson: Results) -> bytes:
    """An .xlsx file. Each cell states its type, so no name can become a formula or a date."""
    from xlsxwriter import Workbook  # Only now, to keep a server's start short.

    heading, *rows = _rows(lesson, str)
    with Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet(lesson.code)
        sheet.add_write_handler(str, type(sheet).write_string)
        sheet.write_row(0, 0, heading, book.add_format({"bold": True}))
        for number, row in enumerate(rows, 1):
            sheet.write_row(number, 0, row)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return out.getvalue()


def csv_file(lesson: Results) -> bytes:
    rows = _rows(lesson, _text)
    out = io.StringIO()
    csv.writer(out).writerows([_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses another encoding.


def _rows(lesson: Results, as_text: Callable[[str], str]) -> list[Sequence[object]]:
    """A heading, then a row for each group of each round, followed by any for its pupils."""
    # By label, since a language may have one word for a feature of each of two games.
    features = dict.fromkeys(each.label for round in lesson.rounds for each in round.missed)

    def counts(missed: list[MissedFeature]) -> list[int]:
        return [sum(each.count for each in missed if each.label == label) for label in features]

    def players(of: GroupResult | Alone) -> str:
        names = (_marked(name, n in of.removed) for n, name in enumerate(of.players))
        return ", ".join(map(as_text, names))

    heading = [_("Round"), _("Game"), _("Group"), _("Pupil"), _("Players"), _("Found")]
    heading += [_("Out of"), _("Score"), _("Mistakes"), _("Seconds")]
    heading += [_("Mistakes: {feature}", feature=label) for label in features]
    rows: list[Sequence[object]] = [heading]
    for round in lesson.rounds:
        for group in round.groups:
            where = [round.number, round.title, group.number]
            figures = [group.found, group.total, None, group.wrong, group.seconds]
            rows.append([*where, None, players(group), *figures, *counts(group.missed)])
            for pupil in group.pupils:
                name = _marked(pupil.name, pupil.removed)
                figures = [pupil.found, None, pupil.score, pupil.wrong, None]
                rows.append([*where, name, None, *figures, *counts(pupil.missed)])
        if not round.scored and (alone := round.alone):
            figures = [alone.found, None, None, alone.wrong, None]
            missed = [None] * len(features) if alone.wrong is None else counts(alone.missed)
            rows.append([round.number, round.title, None, None, players(alone), *figures, *missed])
    return rows


def _text(cell: str) -> str:
    return _NOT_TEXT.sub("'", cell)


def _marked(name: str, removed: bool) -> str:
    return _("{name} (removed)", name=name) if removed else name
