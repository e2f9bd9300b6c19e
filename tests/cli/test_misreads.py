"""Input that could be misread is read rightly, or refused with its cause."""

import json

import pytest

from tercet import deal, read_cards, solve
from tercet.errors import CardError, DoubtError
from tercet.games.claims import ClaimKind
from tercet.games.files import parse_game

WORDS = ["1 red solid oval", "2 red solid oval", "1 green open diamond", "3 red solid oval"]
IDS = read_cards(WORDS).ids
OBJECTS = [dict(zip(("count", "color", "fill", "shape"), w.split(), strict=True)) for w in WORDS]
CODES = ["1DSR", "2DSR", "3DSR", "1OTG", "2OTP", "3SOP", "1SSG", "2OOR", "3DTG", "1DOP", "2STR"]
CODES += ["3OSP", "1OOP", "2SSP", "3STG", "1DTR"]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(OBJECTS, indent=4),
        json.dumps({"cards": OBJECTS}, indent="\t"),
        json.dumps([word.split() for word in WORDS], indent=1),
        json.dumps([list(map(int, card)) for card in IDS], indent=2),
        "[\n" + "".join(f"  '{word}',  # seen\n" for word in WORDS) + "]",
        "".join("- " + "  ".join(f"{k}: {v}\n" for k, v in each.items()) for each in OBJECTS),
        "\n".join(WORDS).replace("1", "Single").replace("2", "Double").replace("3", "Triple"),
    ],
)
def test_ordinary_ways_to_write_cards_are_read_without_a_note(text):
    table = read_cards(text)
    assert (table.ids, table.notes) == (IDS, ())


def test_double_is_still_a_frame_where_the_deck_has_frames():
    assert read_cards("2 red solid ovals double, 1 red open oval double").game.id == "set243"


@pytest.mark.parametrize("count", ["4", "4 cards", "Monday\n4"])
def test_a_count_above_the_cards_is_passed_over(count):
    assert read_cards("\n".join([count, *WORDS])).ids == IDS


def test_a_count_is_not_taken_for_a_trios_card_nor_a_card_for_a_count():
    assert len(read_cards("3\n1 circle\n2 circles\n3 squares", "trios")) == 3
    assert len(read_cards("3\n1\n2\n4")) == 4


def test_a_wrong_count_is_refused():
    with pytest.raises(CardError, match="nor the number that follow, 4"):
        read_cards("\n".join(["5", *WORDS]))


@pytest.mark.parametrize(("heading", "named"), [(";Finish", "“Finish”"), ("", "“4”")])
def test_a_column_that_could_be_a_feature_is_named(tercet, tmp_path, heading, named):
    rows = "1;red;oval;matt\n2;red;oval;matt\n3;red;oval;gloss\n"
    (tmp_path / "t.csv").write_text(f"Number;Colour;Shape{heading}\n{rows}")
    result = tercet("solve", str(tmp_path / "t.csv"))
    assert (result.status, result.out) == (2, "")
    assert named in result.err
    assert tercet("solve", "--game", "set27", str(tmp_path / "t.csv")).out == "1 2 3\n"


@pytest.mark.parametrize(("heading", "cells"), [("finish", "aaab"), ("row", "1122")])
def test_a_column_that_is_no_feature_or_changes_no_answer_is_left_out(heading, cells):
    cards = "1,red,oval", "2,red,oval", "3,red,oval", "1,green,diamond"
    rows = "".join(f"{card},{cell}\n" for card, cell in zip(cards, cells, strict=True))
    assert list(map(str, solve(f"number,colour,shape,{heading}\n{rows}"))) == ["1 2 3"]


def test_a_column_that_names_tables_is_refused_in_any_game():
    with pytest.raises(DoubtError, match="“Board” seems to name several"):
        read_cards("Board,card\nA,1DSR\nA,2DSR\nB,3DSR", "set81")


@pytest.mark.parametrize(
    "text", ["1OR\nnumber,colour,shape\n2,red,oval\n3,red,oval", "tow rde ovals\n1 red oval"]
)
def test_a_card_is_never_dropped_as_a_title(text):
    with pytest.raises(CardError, match="Line 1"):
        read_cards(text)


def test_an_id_of_two_digits_is_not_taken_for_a_number():
    features = "".join(
        f'[[features]]\nname = "{name}"\nvalues = {values}\n'
        for name, values in (("number", [1, 2, 3]), ("shape", ["star", "heart", "cross"]))
    )
    game = parse_game(f'play = "circle"\n{features}', "two")
    assert read_cards("00 01 02 4", game).ids == ("00", "01", "02", "10")


def test_columns_that_can_spoil_no_match_pass_in_silence():
    rows = "a,1,red,oval,Mon\nb,2,red,oval,Mon\nc,3,red,oval,Mon\n"
    assert read_cards(f"ref,number,colour,shape,day\n{rows}").notes == ()


def laid_out(across, per_table, line_break, table_break):
    rows = [" ".join(CODES[n : n + across]) for n in range(0, 16, across)]
    step = per_table // across
    return table_break.join(line_break.join(rows[n : n + step]) for n in range(0, len(rows), step))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (laid_out(1, 8, "\n", "\n\n"), "1 and 10"),
        (laid_out(4, 8, "\n", "\n-----\n"), "1 and 4"),
        (laid_out(4, 8, "\n\n", "\n\n# next\n"), "1 and 6"),
        (laid_out(8, 8, "", "\n"), "1 and 2"),
    ],
)
def test_several_tables_are_refused(text, lines):
    with pytest.raises(DoubtError, match=f"lines {lines} look like separate tables"):
        read_cards(text)


def test_several_tables_of_dots_are_refused():
    with pytest.raises(DoubtError, match="separate tables"):
        read_cards("100000\n010000\n001000\n\n110000\n000100\n000010", "projective")


@pytest.mark.parametrize(
    "text",
    [
        laid_out(4, 16, "\n", ""),
        laid_out(4, 16, "\n\n", ""),
        laid_out(1, 16, "\n\n", ""),
        laid_out(1, 15, "\n", "\n\n\n"),
    ],
)
def test_one_table_in_rows_or_with_stray_blank_lines_is_read(text):
    table = read_cards(text)
    assert (len(table), table.notes) == (16, ())


def test_a_card_repeated_in_a_second_table_names_the_likely_cause():
    with pytest.raises(DoubtError, match="separate tables"):
        read_cards("1DSR\n2DSR\n3DSR\n\n1DSR\n1OTG\n2OTP")


@pytest.mark.parametrize(
    ("text", "size"),
    [("1-Sq-Pu-St, 2-Ov-Pu-St", 81), ("1 Sq Pu St\n2 Ov Gr St", 81), ("1/Sq/Pu 3/Ov/Gr", 27)],
)
def test_advice_fits_the_deck_that_the_input_resembles(text, size):
    with pytest.raises(CardError, match=f"{size}-card deck.*squiggle.*--notation"):
        read_cards(text)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "size"), [("ultra", 20), ("projective", 14)])
def test_claims_that_come_in_millions_are_found_in_order_without_sorting(game, size, seed):
    table = deal(game, size, seed=seed)
    sorted_afterwards = list(ClaimKind._in_order(table.game.kind, table.ids, ()))
    assert [match.positions for match in solve(table)] == sorted_afterwards != []
