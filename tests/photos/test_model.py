"""The shipped model, on tables that are drawn afresh and on cards cut from our own kits."""

import numpy as np
import pytest

from benchmarks.photos import saved
from scripts.reader.scenes import Scene
from scripts.reader.surroundings import clutter
from scripts.reader.trials import SET27, SET81, cut_out, table
from tercet.photos.finding import MODEL, find
from tercet.photos.reading import interpret
from tests.paper.helpers import kit_pdf


def read(photo, shaded=True):
    return interpret(find(saved(photo), "table.jpg"), shaded)


def check(deck, *, shaded=True, felt=False):
    """The scenes are harsh, so a table may need a question. None is wrong without one."""
    rng, found, sure = np.random.default_rng(2), [], 0
    for _ in range(5):
        photo, cards = table(rng, deck, felt=felt)
        reading = read(photo, shaded)
        laid = {card if shaded else card[:3] for card in cards}
        assert laid == set(reading.cards) or not reading.sure
        found += [card in reading.cards for card in laid]
        sure += reading.sure
    assert np.mean(found) >= 0.95
    assert sure >= 3


def test_it_is_small():
    assert MODEL.stat().st_size <= 3_000_000


def test_it_reads_imitations():
    check(SET81)


def test_it_reads_felt_pens():
    check(SET27, shaded=False, felt=True)


@pytest.mark.parametrize(
    ("game", "deck", "large"), [("set81", SET81, False), ("set27", SET27, True)]
)
def test_it_reads_our_own_prints(game, deck, large):
    cards = cut_out(kit_pdf(game, large=large), deck)
    assert len(cards) == len(deck)
    check(cards, shaded=game == "set81")


def test_it_asks_about_a_kit_in_black_ink():
    rng, cards = np.random.default_rng(2), cut_out(kit_pdf("set27", ink="black"), SET27)
    assert not read(table(rng, cards)[0]).sure


@pytest.mark.parametrize("flaw", ["cut", "covered", "foreign"])
def test_it_asks_about_a_flawed_table(flaw):
    rng = np.random.default_rng(2)
    assert not any(read(table(rng, SET81, flaw=flaw)[0]).sure for _ in range(2))


def test_it_finds_no_table_on_a_desk():
    rng = np.random.default_rng(2)
    scene = Scene(rng, (900, 1200), 200)
    scene.picture = clutter(rng, scene.picture, 200, 25)
    reading = read(scene.photograph())
    assert len(reading.cards) < 3
    assert not reading.sure
