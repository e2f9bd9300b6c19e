"""Photographs as files: opening them, `tercet solve` and the library."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image

import tercet as library
from tercet.photos import finding
from tercet.photos.reading import LONGEST_SIDE, Reading
from tests.harness.photos import CARDS, ROWS, photo_of
from tests.pictures.samples import HEIC, opened, saved

TABLE = photo_of(ROWS)


@pytest.fixture
def photo(tmp_path):
    (path := tmp_path / "table").write_bytes(TABLE)
    return path


@pytest.fixture
def read_as(monkeypatch):
    """Say what the model makes of any photograph."""

    def read(cards, doubtful=(), missed=False):
        def interpret(_found, shaded=True):
            ids = tuple(card if shaded else card[:3] for card in cards)
            return Reading(ids, (len(ids),), doubtful, missed)

        monkeypatch.setattr(finding, "find", lambda *_: [])
        monkeypatch.setattr("tercet.library.interpret", interpret)

    return read


@pytest.mark.parametrize(
    "kind", ["PNG RGB", "PNG RGBA", "PNG P", "WEBP RGB", "JPEG CMYK", "JPEG L", "on its side"]
)
def test_every_kind_of_file_gives_the_same_upright_pixels(kind):
    plain = finding.pixels(TABLE, "")[::40, ::40].astype(int)
    if kind == "on its side":
        data = photo_of(ROWS, on_its_side=True)
    else:
        data = saved(opened(TABLE).convert(kind.split()[1]), kind.split()[0])
    pixels = finding.pixels(data, "")
    assert (pixels.shape, pixels.dtype) == ((LONGEST_SIDE * 3 // 4, LONGEST_SIDE, 3), "uint8")
    assert abs(pixels[::40, ::40] - plain).mean() < (10 if kind == "JPEG L" else 5)


def test_a_heic_is_read_and_what_is_transparent_is_black():
    pixels = finding.pixels(HEIC, "")
    assert pixels[0, 0, 0] > 200 < pixels[-1, 0, 2]
    assert not finding.pixels(saved(Image.new("RGBA", (9, 9), "#ffffff00"), "PNG"), "").any()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TABLE[:9000], "damaged or cut short"),
        (saved(Image.new("RGB", (9, 9)), "TIFF"), "not a PNG, JPEG"),
        (saved(Image.new("RGB", (9, 9)), "BMP"), "not a PNG, JPEG"),
        (saved(Image.new("1", (8000, 8000)), "PNG"), "scale it down"),
    ],
    ids=["half", "tiff", "bmp", "huge"],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(tercet, photo, data, cause):
    photo.write_bytes(data)
    result = tercet("solve", photo.name)
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("“table” is")
    assert cause in result.err


def test_a_photograph_is_solved(tercet, photo):
    table = library.read_cards(photo)
    assert (table.game.id, list(table.ids), table.rows) == ("set81", CARDS, (3, 4))
    answer = json.loads(tercet("solve", photo, "--json").out)
    assert (answer["cards"], answer["doubtful"], answer["sets"]) == (CARDS, [], [[1, 2, 3]])


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (640, 480)])
def test_a_picture_without_cards_says_so(tercet, photo, size):
    photo.write_bytes(saved(Image.new("RGB", size, "tan"), "PNG"))
    result = tercet("solve", photo)
    assert (result.status, result.out) == (3, "")
    assert result.err.startswith("No cards were found.")


@pytest.mark.parametrize(
    ("doubtful", "missed", "said"),
    [((2, 5), False, "These may be misread: 2 and 5."), ((), True, "A card may be missed")],
)
def test_an_unsure_reading_claims_no_set(tercet, photo, read_as, doubtful, missed, said):
    read_as(CARDS, doubtful, missed)
    result = tercet("solve", photo)
    assert (result.status, result.out) == (3, "")
    complaint, listed = result.err.split("\n", 1)
    assert complaint.startswith(said)
    assert list(library.read_cards(listed).ids) == CARDS
    result = tercet("solve", photo, "--json")
    answer = json.loads(result.out)
    assert (result.status, answer["cards"], answer["sets"]) == (3, CARDS, None)
    assert (answer["doubtful"], answer["missed"]) == (list(doubtful), missed)
    with pytest.raises(library.UnsurePhotoError) as caught:
        library.solve(photo)
    assert [card.id for card in caught.value.cards] == CARDS


def test_nine_solid_cards_are_set27_in_which_shading_does_not_count(photo, read_as):
    solid = [card + "0" for card in library.load_game("set27").deck.cards[:9]]
    read_as(solid)
    assert library.read_cards(photo).game.id == "set27"
    assert list(library.read_cards(photo, "set81").ids) == solid
    read_as(solid[:8])
    assert library.read_cards(photo).game.id == "set81"
    read_as(["0001", "1112", "2220"])
    assert library.read_cards(photo, "set27").ids == ("000", "111", "222")


def test_other_games_have_no_camera(tercet, photo):
    result = tercet("solve", photo, "--game", "trios")
    assert result.status == 2
    assert result.err.startswith("Only set81 and set27 can be read from a photograph")


def test_the_runtime_loads_at_the_first_photograph_and_leaves_nothing_behind(photo, tmp_path):
    program = f"""
import pathlib, sys, tercet
tercet.solve("0000 1111 2222")
assert not {{"numpy", "onnxruntime", "PIL"}} & sys.modules.keys()
tercet.read_cards(pathlib.Path({str(photo)!r}))
"""
    (home := tmp_path / "home").mkdir()
    # With its telemetry on, the runtime would store an identifier there.
    fresh = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    subprocess.run([sys.executable, "-c", program], env=fresh, check=True)
    assert list(home.iterdir()) == []
