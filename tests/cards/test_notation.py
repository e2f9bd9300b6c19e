"""Cards as people write them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet import TercetError, load_game, read_cards
from tercet.errors import AmbiguousCardError, CardError
from tercet.games.files import parse_game

# 2 red striped ovals, 1 green solid diamond, 3 purple open squiggles
IDS = ("1101", "0010", "2222")
ROWS = "2,oval,red,striped\n1,diamond,green,solid\n3,squiggle,purple,open\n"
HEADER = "number,shape,colour,shading\n"
OBJECTS = [
    dict(zip(HEADER.strip().split(","), row.split(","), strict=True))
    | {"id": f"c{n}", "at": {"x": n, "y": 0}, "selected": n == 1, "image": f"//img/#{n}.png"}
    for n, row in enumerate(ROWS.split())
]
YAML = """\
  - id: {id}
    number: {number}
    shape: {shape}  # as drawn
    colour: "{colour}"
    shading: {shading}
"""

OWN = parse_game(
    """
    title = "Eisdiele"
    [[features]]
    name = "Kugeln"
    draw = "number"
    values = ["1", "2", "3"]
    [[features]]
    name = "Farbe"
    draw = "colour"
    values = ["rot", "grün", "weiß nicht"]
    looks = ["red", "green", "grey"]
    [[features]]
    name = "Preis in Euro"
    draw = "word"
    values = ["1", "2", "5"]
    """,
    "eis",
)


@pytest.mark.parametrize(
    "text",
    [
        "2 red striped ovals\n1 green solid diamond\n3 purple open squiggles",
        "2 red striped ovals 1 green solid diamond 3 purple open squiggles",
        "OVALS Hatched Red TWO; a filled green diamond; three hollow violet squiggles.",
        "two-red-lined-ovals, one_green_solid_diamond and 3x empty purple waves",
        "color=red number=2 shape=oval fill=striped\n0010\n3 outlined purple squiggles",
        "1101 0010 2222",
        "1:1:0:1, 0:0:1:0, 2:2:2:2",
        '["1101", "0010", "2222"]',
        '="1101"\n="0010"\n="2222"',
        "1,1,0,1\n0,0,1,0\n2,2,2,2",
        "2OTR 1DSG 3SOP",
        "2otr;1dsg;3sop",
        "2,O,T,R\n1,D,S,G\n3,S,O,P",
        "R2HO G1FD P3ES",
        "1. 2 red striped ovals\n2) 1DSG\nCard 3: 2222",
        "# Monday\n- 2OTR  # the hard one\n- 1DSG\n\n- 3SOP\n",
        "２ＯＴＲ\u00a01DSG\u200b 3SOP",
        ROWS,
        ROWS.replace(",", "\t"),
        HEADER + ROWS,
        HEADER + ROWS.replace("2,", "2.0,") + ",,,\n",
        "sep=;\n" + (HEADER + ROWS).replace(",", ";"),
        (HEADER + ROWS).replace(",", "   "),
        HEADER + "1,1,0,1\n0,0,1,0\n2,2,2,2",
        "number,shape,colour,shdng\n1,1,0,1\n0,0,1,0\n2,2,2,2",
        "|Color|Count|Fill|Symbol|\n|-|-|-|-|\n|R|2|T|O|\n|G|1|S|D|\n|P|3|O|S|",
        '#,Notes,Shading,Colour,Shape,Number\n1,"not, 3\nred",striped,red,oval,2\n'
        "2,,solid,green,diamond,1\n3,open,open,purple,squiggle,3",
        "position,card\n1,2OTR\n2,1DSG\n3,3SOP",
        json.dumps(OBJECTS),
        json.dumps({"id": 7, "cards": OBJECTS, "sets": [[1, 2, 3]], "total": 3}, indent=2),
        f"```json\n// Monday\n{json.dumps(OBJECTS)[:-1]},]\n```",
        json.dumps([OBJECTS[:2], OBJECTS[2:]]),
        "\n".join(map(json.dumps, OBJECTS)),
        json.dumps({"board": IDS, "deck": ["0000"], "score": 2}),
        "[[1,1,0,1],[0,0,1,0],[2,2,2,2]]",
        "cards:\n" + "".join(YAML.format(**card) for card in OBJECTS),
    ],
)
def test_every_ordinary_form_gives_the_same_cards(text):
    table = read_cards(text)
    assert (table.game.id, table.ids, table.notes) == ("set81", IDS, ())


@pytest.mark.parametrize(
    "title", ["Puzzle 2021", "Round 2", "A table for 14 March", "Cards, week 4"]
)
@pytest.mark.parametrize("cards", ["1101,0010\n2222", ROWS, HEADER + ROWS])
def test_a_title_is_passed_over_and_reported(title, cards):
    table = read_cards(f"{title}\n\n{cards}")
    assert (table.ids, table.notes) == (IDS, ("Took line 1 for a title.",))


@pytest.mark.parametrize(
    "text",
    [
        "2 2 1 2\n1 1 2 1\n3 3 3 3",
        "2212 1121 3333",
        "[[2,2,1,2],[1,1,2,1],[3,3,3,3]]",
        HEADER + "2,2,1,2\n1,1,2,1\n3,3,3,3",
    ],
)
def test_digits_with_a_3_and_no_0_count_from_one(text):
    table = read_cards(text)
    assert (table.ids, table.notes) == (IDS, ("Counted the digits from 1.",))


@pytest.mark.parametrize("header", ["", HEADER])
@pytest.mark.parametrize(
    "swaps",
    [{"purple": "blue"}, {"oval": "oblong"}, {"red": "pink", "squiggle": "bean", "open": "bare"}],
)
def test_a_third_word_is_the_value_that_is_left(header, swaps):
    table = read_cards(header + re.sub("|".join(swaps), lambda word: swaps[word[0]], ROWS))
    assert table.ids == IDS
    [note] = table.notes
    assert re.fullmatch("Took .* for .*", note)
    assert set(re.findall("“(.*?)”", note)) == {*swaps, *swaps.values()}


@pytest.mark.parametrize("word", ["solid", "striped"])
def test_shaded_is_whichever_shading_goes_unnamed(word):
    assert read_cards(ROWS.replace(word, "shaded")).ids == IDS


@pytest.mark.parametrize(
    "text",
    [
        ROWS.replace("purple", "gren"),
        ROWS.replace("purple", "NaN"),
        ROWS.replace("purple", "blue").replace("green", "red"),
        ROWS + "1,oval,blue,open",
        ROWS.replace("purple", "blue") + "1,oval,yellow,open",
        "1101 0010 2232",
    ],
)
def test_a_word_or_digit_that_may_be_a_slip_is_refused(text):
    with pytest.raises(CardError):
        read_cards(text)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([{"cards": OBJECTS}, {"cards": OBJECTS}], "several lists"),
        ({"monday": IDS, "friday": IDS}, "“monday” and “friday”"),
        ([card | {"tone": tone} for card, tone in zip(OBJECTS, "aab", strict=True)], "“tone”"),
        ([*OBJECTS, OBJECTS[0] | {"colour": "pink"}], "Item 4: "),
    ],
)
def test_json_that_leaves_a_doubt_is_refused(data, message):
    with pytest.raises(TercetError, match=message):
        read_cards(json.dumps(data))


def test_a_count_down_the_side_is_not_a_feature():
    assert read_cards("1 1101\n2 0010\n3 2222\n4 0000").ids == (*IDS, "0000")


@pytest.mark.parametrize(
    ("text", "game", "ids"),
    [
        ("1 4 7", "trios", "000 101 202"),
        ("1-2-3", "trios", "000 012 021"),
        ("card 4, card 5, #6", "trios", "101 110 122"),
        ("1 circle, plain frame, two triangles, 9", "trios", "000 110 220"),
        ("number,count,shape,frame\n1,1,circle,plain\n2,1,triangle,double", "trios", "000 012"),
        ("012 120", "set27", "012 120"),
        ("2 red ovals, 1DG", "set27", "110 001"),
        ("01201", "set243", "01201"),
        ("2 red solid ovals with a dotted frame", "set243", "11001"),
    ],
)
def test_the_cards_say_which_deck_they_are_from(text, game, ids):
    table = read_cards(text)
    assert (table.game.id, " ".join(table.ids)) == (game, ids)


@pytest.mark.parametrize("name", ["trios", "set27", "set81", "set243"])
def test_every_label_and_id_reads_back(name):
    deck = load_game(name).deck
    for written in ([*map(deck.label, deck.cards)], deck.cards):
        for separator in ("\n", ", ", " "):
            assert read_cards(separator.join(written), name).ids == deck.cards


def test_in_the_kattis_order_s_is_solid():
    assert str(read_cards("1SSR")) == "1 red solid squiggle"


@pytest.mark.parametrize(
    ("text", "ids"),
    [("2RTO 1GSD 3POS", IDS), ("2RSO 1GFD 3POS", IDS), ("1011 0100 2222", IDS)],
)
def test_a_notation_gives_another_order(text, ids):
    assert read_cards(text, notation="Number, color, shading, shape").ids == ids


@pytest.mark.parametrize(
    ("text", "notation", "readings"),
    [
        ("2RSO", None, "“2 red solid ovals”, “2 red striped ovals” or “2 red open squiggles”"),
        ("2RSO", "number,colour,shading,shape", "“2 red solid ovals” or “2 red striped ovals”"),
        ("1DHR", None, "“1 red striped diamond” or “1 red open diamond”"),
        ("1 red shaded oval", None, "“1 red solid oval” or “1 red striped oval”"),
        ("3SP", None, "“3 purple squiggles” in set27 or “3 squares, plain frame” in trios"),
    ],
)
def test_an_ambiguous_card_is_never_guessed(text, notation, readings):
    with pytest.raises(AmbiguousCardError, match=readings):
        read_cards(text, notation=notation)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1101\n\n0010\n2OTR", "Line 4: “2OTR” repeats the card on line 1"),
        ("1 4 4", "“4” is named twice"),
        ("1 4 10", "“10” is not a card: they are numbered 1 to 9."),
        ("1101\n0013", "Line 2: “0013” is not a card: an id is 4 digits"),
        ("1101\n10\n2222", "drops leading zeros"),
        ("2OTX\n1DSG", "Line 1: “2OTX” gives “X” as its colour"),
        ("2OT\n1DSG\n3SOP", "Line 1: “2OT” is not a card: a code has 4 symbols"),
        ("XXXX\n1DSG", "Line 1: “XXXX”"),
        ("1DSG\nbanana\n3SOP", "Line 2: “banana” is not a word of this deck."),
        ("2 rde striped ovals\n0010", "“rde” is not a word of this deck. Did you mean “red”?"),
        ("9 blue stars\n0010", "Line 1: "),
        ("2 red ovals\n1 green solid diamond", "needs its shading (solid, striped or open)."),
        ("1 dotted circle", "“1 circle, dotted frame”, which this deck lacks."),
        (
            HEADER + ROWS.replace("solid", ""),
            "Line 3: “1,diamond,green,” gives nothing as its shad",
        ),
        (HEADER + ROWS.replace("2", "#REF!"), "Line 2: "),
        (HEADER + "1,1,0,\n0,0,1,0", "Line 2: “1,1,0,” needs 0, 1 or 2"),
        ("position,card\n1,lost\n2,1DSG", "Line 2: “lost”"),
        ("hello", "“hello” is not a card: use Trios numbers"),
        ("\x1b[2J", "“?”"),
        (HEADER, "There are no cards here"),
        ("", "There are no cards here"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(CardError, match=re.escape(message)):
        read_cards(text)


@pytest.mark.parametrize(("part", "times"), [("x", 200_001), ("1 ", 10_001), ("\n", 2001)])
def test_too_much_text_is_refused(part, times):
    with pytest.raises(CardError, match="over the limit"):
        read_cards(part * times)


@pytest.mark.parametrize("notation", ["number,colour", "number,size,shading,shape", "number " * 4])
def test_a_notation_names_each_feature_once(notation):
    with pytest.raises(CardError, match="as in number,shape,colour,shading"):
        read_cards("2RTO", "set81", notation=notation)


def test_a_designers_words_are_read_in_any_language():
    assert read_cards("3 WEISS NICHT 5; 1 gru\u0308n 1; 5 red three", OWN).ids == (
        "222",
        "010",
        "202",
    )
    assert read_cards("Preis in Euro;Farbe;Kugeln\n1;rot;2", OWN).ids == ("100",)


def test_a_word_that_two_features_share_needs_an_order():
    with pytest.raises(AmbiguousCardError, match="“1, rot, 2” or “2, rot, 1”"):
        read_cards("1 rot 2", OWN)
    assert read_cards("1 rot 2", OWN, notation="Preis in Euro,Farbe,Kugeln").ids == ("100",)


@given(
    st.lists(st.sampled_from([*'0123STOD,;:"#.²\n\t ', " red ", "oval", "shape", "card", HEADER]))
)
def test_any_text_gives_cards_or_a_sentence(parts):
    try:
        table = read_cards("".join(parts))
    except TercetError as error:
        outcome = str(error).endswith((".", "?")) and "\n" not in str(error)
    else:
        outcome = len(set(table.ids) & set(table.game.deck.cards)) == len(table) > 0
    assert outcome
