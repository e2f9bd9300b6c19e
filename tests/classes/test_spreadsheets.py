"""The teacher's workbook, read back by another library."""

import io

from openpyxl import load_workbook

from tercet.classes.results import GroupResult, PupilResult, Results, RoundResult
from tercet.classes.spreadsheets import workbook

NAMES = ["=1+1", "{=1+1}", "007", "1/2", "a;=b", "mailto:x", "<r>&</r>", "ليلى"]


def test_names_are_text_as_they_were_typed_and_figures_are_numbers():
    pupils = [PupilResult(name, 3, 4, 1, id, False, []) for id, name in enumerate(NAMES)]
    group = GroupResult(1, NAMES, True, 9, None, 1, 60, [], pupils)
    lesson = Results("12345678", 0, [RoundResult(1, "set27", "Set 27", True, [], [group])])
    heading, together, *rows = load_workbook(io.BytesIO(workbook(lesson))).active.rows
    column = {cell.value: place for place, cell in enumerate(heading)}
    assert together[column["Players"]].value == ", ".join(NAMES)
    assert [row[column["Pupil"]].value for row in rows] == NAMES
    assert {row[column["Pupil"]].data_type for row in rows} == {"s"}
    assert {row[column["Score"]].value for row in rows} == {3}
