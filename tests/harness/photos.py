"""A plain photograph of our own cards, for testing all that surrounds the model."""

import io

import resvg_py
from PIL import Image

from tercet.art import card_svg
from tercet.games.files import load_game

ROWS = [["0000", "1110", "2220"], ["0102", "1200", "2012", "1022"]]
"""The first row is the only set."""
CARDS = [card for row in ROWS for card in row]


def photo_of(rows, *, on_its_side=False):
    """A JPEG. One that is stored on its side has a flag that says so."""
    deck = load_game("set81").deck
    cards = "".join(
        f'<svg x="{130 + 250 * across}" y="{140 + 340 * down}" width="200" height="280">'
        f'<rect width="200" height="280" rx="14" fill="#f4f2ee"/>{card_svg(deck, card)}</svg>'
        for down, row in enumerate(rows)
        for across, card in enumerate(row)
    )
    table = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 900">{cards}</svg>'
    drawn = resvg_py.svg_to_bytes(svg_string=table, width=2000, background="#30343a")
    image, exif = Image.open(io.BytesIO(bytes(drawn))).convert("RGB"), Image.Exif()
    if on_its_side:
        image, exif[0x112] = image.transpose(Image.Transpose.ROTATE_90), 6
    image.save(file := io.BytesIO(), "JPEG", quality=90, exif=exif)
    return file.getvalue()


def take_photo(page, data):
    with page.expect_file_chooser() as opening:
        page.get_by_role("button", name="Take a photograph").click()
    opening.value.set_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": data})
