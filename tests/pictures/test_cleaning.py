"""Whatever a picture's file holds, only its pixels come out."""

import struct
import subprocess
import sys
import zlib
from base64 import b64encode

import pytest
from PIL import Image, PngImagePlugin

from tercet.pictures import LARGEST_PICTURE, PictureError, clean_picture, emoji_file
from tests.pictures.samples import DISC, HEIC, opened, photograph, polygon, saved, svg


def png_that_claims(width, height):
    data = polygon(3)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def doubling(levels):
    uses = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 2 + "</g>" for n in range(levels))
    return f'<defs><g id="g0">{DISC}</g>{"".join(uses)}</defs><use href="#g{levels}"/>'


def doctype(*entities):
    return f"<!DOCTYPE svg [{''.join(f'<!ENTITY {entity}>' for entity in entities)}]>"


BLURS = '<filter id="f">' + '<feMorphology radius="40"/>' * 50 + "</filter>"
ENTITY = '<!DOCTYPE svg [<!ENTITY word "cat">]>'
REFUSED = {
    "empty": (b"", "PNG, JPEG, WebP"),
    "tiff": (saved(photograph(), "TIFF"), "PNG, JPEG, WebP"),
    "web page": (b"<html><body>Not found</body></html>", "PNG, JPEG, WebP"),
    "half a heic": (HEIC[:-40], "damaged"),
    "half a webp": (saved(photograph(), "WEBP")[:300], "damaged"),
    "vast gif": (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0\2", "damaged"),
    "half a png": (polygon(5)[:300], "damaged"),
    "half a jpeg": (saved(photograph(), "JPEG")[:3000], "damaged"),
    "half an svg": (svg()[:-3], "damaged"),
    "bytes": (bytes(LARGEST_PICTURE + 1), "over 20 MB"),
    "pixels": (png_that_claims(30_000, 30_000), "30,000 by 30,000 pixels"),
    "segments": (b"\xff\xd8" + b"\xff\xfe\0\2" * 100_000, "too many pieces"),
    "blank": (saved(Image.new("RGBA", (40, 40))), "blank"),
    "entities": (svg("<text>&word;</text>", ENTITY), "entities"),
    "entities of entities": (svg(DISC, doctype('a "b:c"', 'd "e:&a;&a;"')), "entities"),
    "outside entities": (svg(DISC, doctype('a SYSTEM "a.txt"')), "entities"),
    "swelling entities": (svg("&a;" * 3000, doctype(f'a "b:{"c" * 1000}"')), "entities"),
    "colour": (svg('<path fill="color-mix(in srgb, red, blue)"/>'), "color-mix"),
    "letters": (svg('<text y="50">\u0378</text>'), "no font"),
    "defaults": (svg(DISC, '<!DOCTYPE svg [<!ATTLIST g a CDATA "b">]>'), "defaults"),
    "elements": (svg(DISC * 10_001), "too complex"),
    "depth": (svg("<g>" * 60 + DISC + "</g>" * 60), "too complex"),
    "copies of copies": (svg(doubling(40)), "too complex"),
    "endless filters": (svg(f'{BLURS}<g filter="url(#f)">{DISC}</g>'), "too complex"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_picture_and_the_cause(case):
    data, cause = REFUSED[case]
    with pytest.raises(PictureError, match=f"^“cat” .*{cause}"):
        clean_picture(data, "“cat”")


def test_a_phones_photograph_is_turned_upright_scaled_down_and_says_nothing_of_itself():
    exif = Image.Exif()
    exif.update({0x112: 6, 0x10F: "Secret maker"})
    picture = clean_picture(saved(photograph((4032, 3024)), "JPEG", exif=exif, comment="Secret"))
    image = opened(picture.data)
    assert image.size == (384, 512)
    red, _, blue, _ = image.getpixel((380, 256))
    assert red > 200 > 50 > blue, "what was the top is now on the right"
    assert b"Secret" not in picture.data
    assert b"Exif" not in picture.data


def test_only_a_jpeg_that_need_not_be_held_whole_may_be_very_large():
    large = photograph().convert("L").resize((8200, 6300), Image.Resampling.NEAREST)
    assert opened(clean_picture(saved(large, "JPEG")).data).width == 512
    with pytest.raises(PictureError, match="51 megapixels"):
        clean_picture(saved(large, "JPEG", progressive=True))


def test_a_pngs_text_and_whatever_follows_its_end_are_left_behind():
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Secret")
    data = saved(opened(polygon(5, "gold", "navy")), pnginfo=text) + b"<script>Secret</script>"
    assert clean_picture(data) == clean_picture(polygon(5, "gold", "navy"))


def test_an_svgs_scripts_links_and_outside_files_have_no_effect(tmp_path):
    (secret := tmp_path / "secret.png").write_bytes(saved(photograph()))
    extras = (
        "<script>alert(1)</script><metadata>Secret</metadata><foreignObject/>"
        f'<image width="100" height="100" href="{secret}"/>'
        f'<image width="100" height="100" xlink:href="{secret}"/>'
        f'<filter id="f"><feImage href="{secret}"/></filter>'
        '<rect width="99" height="99" filter="url(#f)"/>'
        f'<a href="javascript:alert(1)" onclick="alert(1)">{DISC}</a>'
    )
    assert clean_picture(svg(extras)) == clean_picture(svg())


def test_an_svg_reads_as_drawing_programs_save_it():
    start = '<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG" "s.dtd">'
    body = f'<style>.a{{fill:#000}}</style><defs><g id="d" class="a">{DISC}</g></defs>'
    data = svg(body + '<use xlink:href="#d"/>', start).decode().encode("utf-16")
    assert clean_picture(data) == clean_picture(svg())


def test_a_small_drawing_on_a_large_page_is_still_sharp():
    width, height = opened(
        clean_picture(svg('<ellipse cx="20" cy="20" rx="15" ry="5"/>')).data
    ).size
    assert (width, height) == pytest.approx((512, 171), abs=4)


def test_an_svg_keeps_its_words_and_a_picture_inside_it():
    inside = f"data:image/png;base64,{b64encode(polygon(4, 'red')).decode()}"
    body = f'<image width="50" height="50" href="{inside}"/><text y="90" fill="blue">Cat</text>'
    colours = [colour for _, colour in opened(clean_picture(svg(body)).data).getcolors()]
    assert any(red > 200 and alpha > 200 for red, _, _, alpha in colours)
    assert any(blue > 200 and alpha > 200 for _, _, blue, alpha in colours)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "I;16", "CMYK"])
def test_ink_on_white_can_be_tinted_however_it_is_stored(mode):
    grey = Image.alpha_composite(Image.new("RGBA", (300, 300), "white"), opened(polygon(3)))
    grey = grey.convert("L")
    image = grey.convert("I").point(lambda v: v * 257) if mode == "I;16" else grey
    picture = clean_picture(saved(image.convert(mode), "JPEG" if mode == "CMYK" else "PNG"))
    cover = opened(picture.data).getchannel("A")
    assert picture.mask
    assert (cover.getpixel((2, 2)), cover.getpixel((cover.width // 2, 150))) == (0, 255)


def test_only_one_colour_can_be_tinted():
    assert clean_picture(polygon(3, "white")).mask
    assert clean_picture(polygon(3, "red", "white")).mask
    assert not clean_picture(polygon(3, "red", "blue")).mask
    assert not clean_picture(polygon(3, "black", "grey")).mask
    assert not clean_picture(saved(photograph().convert("L"))).mask


def test_a_pale_picture_has_an_outline_in_black_ink():
    lines = opened(clean_picture(polygon(4, "ivory", "pink")).lines)
    assert {colour[:3] for _, colour in lines.getcolors()} == {(0, 0, 0)}
    across = [lines.getpixel((x, 40))[3] for x in range(lines.width)]
    assert max(across[:10]) > 200
    assert across[lines.width // 2] == 0


def test_an_emoji_is_found_however_a_keyboard_spells_it():
    assert emoji_file("❤") == emoji_file("❤\ufe0f") is not None
    assert all(map(emoji_file, ["👩🏽‍🚀", "🇺🇦", "1\ufe0f\u20e3", "🏳\ufe0f‍🌈"]))
    for joined in "🏳\ufe0f\u200d🌈", "❤\ufe0f\u200d🔥", "🏃\u200d♀\ufe0f":
        assert emoji_file(joined.replace("\ufe0f", "")) == emoji_file(joined) is not None
    assert not any(map(emoji_file, ["", "cat", "猫", "🐱🐱", "../🐱"]))


def test_plain_games_load_no_imaging_library():
    program = (
        "import sys, tercet, tercet.paper.kit, tercet.server.app, tercet.art.faces as art\n"
        "art.faces(tercet.load_game('set27').deck)\n"
        "sys.exit(', '.join({'PIL', 'resvg_py', 'pi_heif', 'coloraide'} & set(sys.modules)) or 0)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
