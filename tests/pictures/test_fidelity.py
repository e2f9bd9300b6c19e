"""Pictures come out as they went in, and no two values are printed alike."""

import struct
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, PngImagePlugin

from tercet.designs.preview import spread
from tercet.errors import TercetError
from tercet.games.files import make_game
from tercet.games.files.source import FileError
from tercet.pictures import NEARLY_SAME, SAME, clean_picture, look_the_same
from tests.paper.helpers import kit_pdf, poppler, text_of
from tests.pictures.samples import (
    COLOUR,
    DISC,
    HEIC,
    INKED,
    game_data,
    game_of,
    opened,
    polygon,
    saved,
    svg,
)

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def at(data, x, y):
    """The colour on a white card, at shares of the width and height."""
    image = opened(data)
    card = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return pytest.approx(card.getpixel((int(x * image.width), int(y * image.height)))[:3], abs=12)


def flag(top, bottom):
    return svg(f'<path fill="{top}" d="M0 0h90v60H0z"/><path fill="{bottom}" d="M0 30h90v30H0z"/>')


def halves(top, bottom, size=(300, 200)):
    image = Image.new("RGB", size, bottom)
    image.paste(top, (0, 0, size[0], size[1] // 2))
    return image


def worded(*words):
    features = [COLOUR, {"name": "says", "draw": "word", "values": list(words)}]
    return make_game({"title": "Zoo 🦁", "features": features}, "zoo", "zoo.toml")


@pytest.mark.parametrize(
    "data",
    [flag("#fff", "red"), saved(halves("white", "red")), saved(halves("white", "red"), "JPEG")],
    ids=["svg", "png", "jpeg"],
)
def test_painted_white_is_kept_within_an_edge_however_often_it_is_read(data):
    once = clean_picture(data)
    for picture in once, clean_picture(once.data):
        assert (at(picture.data, 0.5, 0.25), at(picture.data, 0.5, 0.75)) == (WHITE, RED)
        assert max(opened(picture.data).getpixel((100, 2))[:3]) < 150
        assert not picture.mask


def test_paper_is_trimmed_and_never_gains_an_edge():
    scan = Image.new("RGB", (900, 900), "white")
    scan.paste(halves("red", "blue"), (100, 100))
    once = clean_picture(saved(scan))
    for picture in once, clean_picture(once.data):
        assert (at(picture.data, 0.5, 0), at(picture.data, 0.5, 0.1)) == (WHITE, RED)


@pytest.mark.parametrize("skin", ["#fadcbc", "#a57939", "#6a462f", "#3b2219"])
def test_in_black_a_face_keeps_its_eyes_on_every_skin(skin):
    face = (
        f'<g fill="{skin}">{DISC}</g><circle cx="30" cy="40" r="5"/><circle cx="70" cy="40" r="5"/>'
    )
    lines = clean_picture(svg(face)).lines
    assert (at(lines, 0.25, 0.38), at(lines, 0.5, 0.38)) == ((0, 0, 0), WHITE)


def test_pictures_with_one_outline_are_hatched_apart_in_black():
    game = game_of([flag("#fff", "red"), flag("red", "#fff"), polygon(3)])
    for one, other in combinations(game.deck.features[1].pictures, 2):
        assert not look_the_same(one.lines, other.lines, NEARLY_SAME)
    assert kit_pdf(game, ink="black")


@pytest.mark.parametrize(
    ("other", "ink", "message"),
    [
        ("#f01018", "colour", "“cat” and “dog” look the same: change one."),
        ("#009000", "black", "“cat” and “dog” look the same in black ink"),
    ],
)
def test_pictures_that_look_the_same_are_named_in_the_preview_and_not_printed(other, ink, message):
    game = game_of([flag("red", "#fff"), flag(other, "#fff"), polygon(3)])
    with pytest.raises(TercetError, match=message):
        kit_pdf(game, ink=ink)
    assert message in spread(game.deck, black=False).lookalikes[0].message


def test_emoji_among_words_are_black_in_a_black_kit():
    pdf = kit_pdf(worded("sun ☀\ufe0f", "👩\u200d🚀 *\ufe0f\u20e3", "I ❤ 👩"), ink="black")
    for number in "12":
        page = opened(poppler(pdf, "pdftoppm", "-r", "50", "-f", number, "-l", number, "-"))
        red, _, blue, _ = page.split()
        assert ImageChops.difference(red, blue).getbbox() is None


def test_words_that_differ_only_in_an_emojis_colour_are_not_printed_in_black():
    with pytest.raises(TercetError, match="“go 🟢” and “go 🔵” look the same in black"):
        kit_pdf(worded("go 🟢", "go 🔵", "go 🐱"), ink="black")
    assert kit_pdf(worded("go 🟢", "stop 🔵", "go 🐱"), ink="black")


def test_the_preview_has_the_words_that_are_printed_under_a_card():
    game = game_of(INKED, COLOUR)
    assert spread(game.deck, black=False).cards[0].caption == ""
    assert spread(game.deck, black=True).cards[0].caption == "cat, red"
    assert "cat, red" in text_of(kit_pdf(game, ink="black"))


@pytest.mark.parametrize(
    "body",
    [
        '<g style="fill:red;fill:color(display-p3 0.9175 0.2003 0.1386)">{}</g>',
        '<g fill="oklch(62.8% 0.2577 29.23)">{}</g>',
        '<g style="fill: light-dark(rgb(255, 0, 0), rgb(0, 0, 255));">{}</g>',
        '<g fill="var(--x, #f00)">{}</g>',
        '<g fill="red" style="fill:var(--unset)">{}</g>',
        '<g style="--x:red"><g style="--x:blue"/><g fill="var(--x, blue)">{}</g></g>',
        "<style>:root{{--a:hsl(0 100% 50%);--b:var(--a)}} circle{{fill:var(--b)}}</style>{}",
        '<g fill="#f00 icc-color(Coated, 0, 1, 1, 0)">{}</g>',
    ],
)
def test_colours_are_read_as_drawing_programs_write_them(body):
    assert at(clean_picture(svg(body.format(DISC))).data, 0.5, 0.5) == RED


def test_a_shadow_stays_soft():
    shadow = '<filter id="s"><feDropShadow dx="0" dy="2" stdDeviation="2"/></filter>'
    data = clean_picture(svg(f'{shadow}<g fill="red" filter="url(#s)">{DISC}</g>')).data
    assert at(data, 0.5, 0.5) == RED
    assert opened(data).getpixel((0, 0))[3] == 0
    assert len(opened(data).getchannel("A").getcolors()) > 50


@pytest.mark.parametrize("words", [("قط", "كل"), ("小猫", "大狗")], ids=["Arabic", "Chinese"])
def test_words_in_other_scripts_are_letters_and_not_boxes(words):
    one, other = (clean_picture(svg(f'<text x="9" y="50">{word}</text>')) for word in words)
    assert not look_the_same(one.data, other.data, SAME)


def test_flowed_text_is_set_in_lines():
    region = '<flowRegion><rect x="5" y="5" width="50" height="80"/></flowRegion>'
    words = "<flowPara>one cat <flowSpan>two cats</flowSpan></flowPara>"
    flowed = svg(f'<flowRoot style="font-size:12px">{region}{words}</flowRoot>')
    lines = '<tspan x="5" y="17">one cat</tspan><tspan x="5" y="32">two cats</tspan>'
    assert clean_picture(flowed) == clean_picture(svg(f'<text font-size="12">{lines}</text>'))


def test_illustrators_entities_are_read():
    entities = (
        '<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st0 "fill:red;">'
    )
    data = svg(f'<g xmlns:i="&ns_ai;" style="&st0;">{DISC}</g>', f"<!DOCTYPE svg [{entities}]>")
    assert at(clean_picture(data).data, 0.5, 0.5) == RED


def with_long_notes(image):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li/>" * 400_000, zip=True)
    return saved(image, pnginfo=notes)


FILES = {
    "webp": lambda image: saved(image, "WEBP"),
    "gif": lambda image: saved(image, "GIF", save_all=True, append_images=[image.rotate(180)]),
    "heic, stored on its side": lambda _: HEIC,
    "large png": lambda image: saved(image.resize((4096, 4096), 0), compress_level=1),
    "png with notes": with_long_notes,
}


@pytest.mark.parametrize("kind", FILES)
def test_ordinary_files_are_read(kind):
    data = clean_picture(FILES[kind](halves("red", "blue"))).data
    assert (at(data, 0.2, 0.25), at(data, 0.2, 0.75)) == (RED, BLUE)


def grey_press():
    """An ICC profile in which cyan ink is a mid grey."""
    ramp, matrix = bytes(range(256)), [65536 * (a == b) for a, b in product(range(3), repeat=2)]
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + struct.pack(">9i", *matrix)
    lightness = (0 if k else 128 if c else 255 for c, _, _, k in product(range(2), repeat=4))
    table += ramp * 4 + b"".join(bytes([level, 128, 128]) for level in lightness) + ramp * 3
    header = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def test_a_cmyk_profile_says_what_the_inks_look_like():
    cyan = Image.new("CMYK", (300, 200), (255, 0, 0, 0))
    data = clean_picture(saved(cyan, "JPEG", icc_profile=grey_press())).data
    assert at(data, 0.5, 0.5) == (119, 119, 119)


def called_by_their_names(*names):
    data = game_data(INKED)
    data["pictures"] = dict(zip(names, data["pictures"].values(), strict=True))
    data["features"][1] = {"name": "thing", "values": list(names)}
    return make_game(data, "things", "things.toml").deck.features[1].values


def test_a_files_name_is_tidied_into_its_word():
    names = "wave_,_to.webp", "room-101.png", "face.png"
    assert called_by_their_names(*names) == ("wave, to", "room 101", "face")


@pytest.mark.parametrize("code", ["1F60A.png", "1f468-200d-1f373.png", "IMG_2041.HEIC"])
def test_a_name_that_is_only_a_code_asks_for_a_word(code):
    with pytest.raises(FileError, match=f"“{code}” needs a word"):
        called_by_their_names("cat.png", "dog.png", code)
