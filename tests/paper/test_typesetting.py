"""What every PDF promises: tags, the same bytes, and text as it was typed."""

import os
import re
import subprocess
import sys
from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from tercet.errors import TercetError
from tercet.games.files import load_game
from tercet.paper import typesetting
from tercet.paper.choices import KitChoices
from tercet.paper.kit import kit
from tests.paper.helpers import faults, key_pdf, kit_pdf, page_images, poppler, text_of


def test_a_pdf_is_tagged_as_pdf_ua_with_every_figure_described():
    pdf = kit_pdf("trios")
    assert b"<pdfuaid:part>1</pdfuaid:part>" in pdf
    assert re.search(rb"Tagged: +yes", poppler(pdf, "pdfinfo", "-"))
    figures = len(re.findall(rb"/S ?/Figure", pdf))
    assert figures == len(re.findall(rb"/Alt ?[(<]", pdf)) == 9 + 6 + 9


def test_another_process_in_another_time_zone_makes_the_same_bytes(tmp_path):
    command = [sys.executable, "-m", "tercet", "print", "trios", "--seed", "4", "--paper", "a4"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, env=_elsewhere())
    assert (tmp_path / "trios-kit.pdf").read_bytes() == kit_pdf("trios", seed="4")
    assert (tmp_path / "trios-key.pdf").read_bytes() == key_pdf("trios", seed="4")


def _elsewhere():
    return os.environ | {"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "7"}


@pytest.mark.parametrize(
    "title",
    [
        "Τρίο για την τάξη μας",
        "Тройки для 4«Б»",
        '#panic("x") *b* _i_ $x$ <a> @r \\ `c` -- "q"',
        "W" * 80,
    ],
)
def test_a_title_prints_as_typed(title):
    pdf = key_pdf("trios", title=title)
    assert title.replace(" ", "") in text_of(pdf).replace(" ", "")
    assert f"{title}: host key" in poppler(pdf, "pdfinfo", "-").decode()
    assert faults(pdf) == []


@pytest.mark.parametrize(
    ("title", "named"),
    [("Room 東", "“東” (U+6771 cjk unified ideograph-6771)"), ("A\U0010fffd", "U+10FFFD")],
)
def test_a_character_that_no_font_has_is_named(title, named, monkeypatch):
    bundled = typesetting._fonts(False)
    monkeypatch.setattr(typesetting, "_fonts", cache(lambda system: bundled))
    with pytest.raises(TercetError, match=re.escape(named)):
        key_pdf("trios", title=title)


def test_a_preview_is_a_picture_of_the_real_page():
    document = kit(load_game("set27"), KitChoices(players=10))
    previews = [
        Image.open(BytesIO(png)).convert("L") for png in typesetting.pictures(document, 3, 100)
    ]
    pages = page_images(typesetting.print_out(document).pdf, 100, last=3)
    for i, preview in enumerate(previews):
        unlike = [_difference(preview, page) for page in pages]
        assert unlike.index(min(unlike)) == i
        assert min(unlike) < 2
    assert len(previews) == 3


def _difference(*images):
    return ImageStat.Stat(ImageChops.difference(*(i.resize((70, 100)) for i in images))).mean[0]
