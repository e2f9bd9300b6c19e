"""The spreadsheet of a lesson with more than one game."""

from tercet.classes.overview import MissedFeature
from tercet.classes.results import GroupResult, Results, RoundResult
from tercet.classes.spreadsheets import csv_file


def test_features_with_one_label_share_a_column():
    def round(number, feature, count):
        missed = [MissedFeature(feature=feature, label="Anzahl", count=count)]
        group = GroupResult(1, ["Ann", "Bo"], True, 0, None, count, 60, missed, [])
        return RoundResult(number, "game", "Game", False, missed, [group])

    lesson = Results("12345678", 0, [round(1, "count", 2), round(2, "number", 3)])
    lines = csv_file(lesson).decode().splitlines()
    assert [line.split(",")[-1] for line in lines] == ["Mistakes: Anzahl", "2", "3"]
    assert lines[0].count("Anzahl") == 1
