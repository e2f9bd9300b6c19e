"""Pictures and games for tests, made on the spot."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from tercet.games.files import make_game

POND = Path(__file__).parents[2] / "examples" / "pond" / "pond.toml"
HEIC = Path(__file__).with_name("red-over-blue.heic").read_bytes()  # No dependency can write one.
DISC = '<circle cx="50" cy="50" r="40"/>'


def svg(body=DISC, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 100 100">{body}</svg>'.encode()


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data)).convert("RGBA")


def polygon(sides, fill="black", spot=None):
    """A PNG in one colour, or in two if it has a spot."""
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).regular_polygon((150, 150, 140), sides, fill=fill)
    if spot:
        ImageDraw.Draw(image).ellipse((120, 120, 180, 180), fill=spot)
    return saved(image)


def photograph(size=(800, 600)):
    """Smooth tones, red along the top and blue along the bottom."""
    down = Image.linear_gradient("L")
    bands = (down.rotate(180), Image.radial_gradient("L"), down)
    return Image.merge("RGB", bands).resize(size)


def game_data(pictures, *others, **settings):
    names = ["a.png", "b.png", "c.png"]
    own = {"name": "pet", "draw": "picture", "values": ["cat", "dog", "hen"], "looks": names}
    return {
        "features": [{"name": "number", "values": [1, 2, 3]}, own, *others],
        "pictures": {n: b64encode(p).decode() for n, p in zip(names, pictures, strict=True)},
        **settings,
    }


def game_of(pictures, *others, **settings):
    return make_game(game_data(pictures, *others, **settings), "pets", "pets.toml")


INKED = [polygon(3), polygon(4), polygon(40)]
COLOURED = [polygon(sides, "gold", "navy") for sides in (3, 4, 40)]
COLOUR = {"name": "colour", "values": ["red", "green", "purple"]}
SIZE = {"name": "size", "values": ["small", "medium", "large"]}
SHADING = {"name": "shading", "values": ["solid", "striped", "open"]}
BACKGROUND = {"name": "sky", "draw": "background", "values": ["yellow", "blue", "pink"]}
