"""From the model's rows to a reading: the order of the cards, and when the reader must ask."""

from cmath import rect
from math import radians

import pytest

from tercet.photos.reading import interpret

CARDS = ["0000", "0111", "0222", "1012", "1120", "1201", "2021", "2102", "2210"]


def sighting(card, at, *, turn=0, seen=0.9, whole=1, spoilt=0, inked=0, chance=1, unsure=3):
    """A card on its side, 100 long. The feature that is `unsure` has that `chance`."""
    along = rect(50, radians(turn))
    values = [
        (chance if value == int(digit) else (1 - chance) / 2)
        if feature == unsure
        else float(value == int(digit))
        for feature, digit in enumerate(card)
        for value in range(3)
    ]
    points = [part for p in (at, along, along * 0.65j) for part in (p.real, p.imag)]
    return [*points, seen, whole, spoilt, inked, inked, *values]


def grid(tilt=0, **first):
    places = [complex(n % 3 * 120, n // 3 * 80) * rect(1, radians(tilt)) for n in range(9)]
    return [
        sighting(card, at, turn=tilt, **(first if card == CARDS[0] else {}))
        for card, at in zip(CARDS, places, strict=True)
    ]


@pytest.mark.parametrize("tilt", [0, 20, -35])
def test_cards_come_in_reading_order_on_a_tilted_table(tilt):
    reading = interpret(grid(tilt)[::-1])
    assert (list(reading.cards), reading.rows, reading.sure) == (CARDS, (3, 3, 3), True)


def test_a_row_with_a_gap_and_a_sag_is_one_row():
    places = [0j, 120 + 20j, 360 + 25j, 5 + 85j, 125 + 100j]
    reading = interpret([sighting(card, at) for card, at in zip(CARDS, places, strict=False)])
    assert (list(reading.cards), reading.rows) == (CARDS[:5], (3, 2))


@pytest.mark.parametrize("first", [{"chance": 0.7}, {"whole": 0.2, "spoilt": 0.8, "inked": 0.7}])
def test_an_unclear_or_spoilt_card_is_doubtful(first):
    assert interpret(grid(**first)).doubtful == (1,)


def test_shading_does_not_matter_among_27_cards():
    reading = interpret(grid(chance=0.4), shaded=False)
    assert (reading.cards[0], reading.sure) == ("000", True)


def test_two_that_look_alike_are_both_doubtful_and_are_told_apart():
    reading = interpret([*grid(), sighting("0000", 240j, chance=0.97)])
    assert (reading.doubtful, len(set(reading.cards))) == ((1, 10), 10)


def test_a_card_that_is_found_twice_counts_once():
    reading = interpret([*grid(), sighting("0000", 10 + 5j, whole=0.97)])
    assert (list(reading.cards), reading.sure) == (CARDS, True)


@pytest.mark.parametrize(
    "found",
    [
        [],
        grid()[:2],
        grid(inked=0.9),
        [*grid(), sighting("1111", 240j, whole=0)],
        [*grid(), sighting("1111", 240j, seen=0.4, whole=0, spoilt=1)],
        grid()[1:],
    ],
    ids=["nothing", "two", "a shape on no card", "seen but not named", "covered", "hidden"],
)
def test_a_card_may_be_missed(found):
    assert interpret(found).missed


def test_a_faint_sighting_of_something_else_is_ignored():
    assert interpret([*grid(), sighting("1111", 500j, seen=0.3, whole=0)]).sure


def test_a_blank_thing_away_from_the_cards_is_ignored():
    assert interpret([*grid(), sighting("1111", 400j, whole=0, spoilt=1)]).sure


def test_eight_cards_in_even_rows_need_no_question():
    places = [complex(n % 4 * 120, n // 4 * 80) for n in range(8)]
    assert interpret([sighting(card, at) for card, at in zip(CARDS, places, strict=False)]).sure
