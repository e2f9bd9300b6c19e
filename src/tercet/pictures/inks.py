"""Readying pixels for a card: trimmed, small, and with a second version for black ink."""

from functools import reduce
from io import BytesIO
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from tercet.cards.picture import Picture
from tercet.pictures import PictureError
from tercet.pictures.raster import SIDE

_PAPER = 235  # Anything lighter is taken for the paper that it was drawn on.
_LEAST_SIDE = 256
_EDGE, _EDGE_WIDTH = (110, 110, 110, 255), 6
_GLANCE = 32  # Pixels across a picture, as it is seen from across a table.
_PHOTO_DOTS = 384  # Finer dots would close up in a copier.


def prepare(pixels: Image.Image, *, painted: bool) -> Picture:
    """In a `painted` picture no white is paper: it is all there on purpose."""
    paper = not painted and _is_on_paper(pixels)
    pixels = _trimmed(pixels, paper=paper)
    if not paper:
        pixels = _edged(pixels)
    flat = _on_white(pixels)
    opaque = pixels.getchannel("A").getextrema() == (255, 255)
    if ink := _one_ink(flat):
        colour, cover = ink
        mask = _saved(cover, "JPEG", quality=85, optimize=True)
        return Picture(_stencil(cover, colour), _stencil(_lines(cover)), mask)
    photograph = _is_photograph(flat)
    if photograph and opaque:
        data = _saved(flat, "JPEG", quality=85, optimize=True)
    elif sum(pixels.getchannel("A").histogram()[1:250]) > 0.05 * flat.width * flat.height:
        data = _saved(pixels, "PNG")  # A palette would turn a soft shadow into a grey box.
    else:
        data = _saved(pixels.quantize(256, Image.Quantize.FASTOCTREE), "PNG")
    lines = _dots(flat, framed=opaque) if photograph else _lines(pixels.getchannel("A"), flat)
    return Picture(data, _stencil(lines))


def toned(picture: Picture) -> bytes:
    """Its lines, with each colour hatched as heavily as it is dark."""
    lines = _opened(picture.lines).getchannel("A")
    grey = _on_white(_opened(picture.data)).convert("L")
    grey = ImageOps.expand(grey, 2 * _pen(grey), 255).resize(lines.size)
    pitch = max(lines.size) // 24
    # The darkness that inks each pixel across a stripe. Some stay white, so that lines show.
    stripe = bytes(min(255, 25 + 400 * step // pitch) for step in range(pitch))
    rows = stripe * (lines.width // pitch + 2)
    screen = b"".join(rows[y % pitch :][: lines.width] for y in range(lines.height))
    hatched = ImageChops.subtract(ImageOps.invert(grey), Image.frombytes("L", lines.size, screen))
    return _stencil(ImageChops.lighter(lines, _above(hatched, 0)))


def contrast(one: bytes, other: bytes) -> int:
    """How far two files' pixels are apart, out of 255, at the spot where they differ most."""
    a, b = (
        ImageOps.pad(_on_white(_opened(data)), (SIDE, SIDE), color="white").resize(
            (_GLANCE, _GLANCE), Image.Resampling.BILINEAR
        )
        for data in (one, other)
    )
    return max(_strongest(ImageChops.difference(a, b)).tobytes())


def difference(one: bytes, other: bytes) -> float:
    """The share of two stencils' ink that only one of them has, seen from arm's length."""
    a, b = (
        ImageOps.pad(_opened(data).getchannel("A"), (64, 64)).filter(ImageFilter.BoxBlur(1))
        for data in (one, other)
    )
    apart, either = ImageChops.difference(a, b), ImageChops.lighter(a, b)
    return ImageStat.Stat(apart).sum[0] / max(1, ImageStat.Stat(either).sum[0])


def _is_on_paper(pixels: Image.Image) -> bool:
    """Whether it has white nearly all round, as a scan has. A flag's colours run off its sides."""
    inked = _above(_darkness(_on_white(pixels)), 255 - _PAPER)
    along_sides = _count(inked) - _count(ImageOps.crop(inked, min(1, min(inked.size) // 2)))
    return pixels.getchannel("A").getextrema()[0] != 0 and along_sides < 0.2 * sum(pixels.size)


def _trimmed(pixels: Image.Image, *, paper: bool) -> Image.Image:
    """Without its blank margins, so that pictures from different places weigh alike."""
    box = _above(_darkness(_on_white(pixels)), 255 - _PAPER).getbbox()
    alpha = pixels.getchannel("A")
    if box is None and alpha.getextrema()[0] == 0:  # White on nothing, as icons often are.
        pixels = Image.new("RGBA", pixels.size)
        pixels.putalpha(alpha)
    if not paper and (box or alpha.getextrema()[0] == 0):
        box = _above(alpha, 16).getbbox()
    if box is None:
        raise PictureError("is blank, or shows only things outside its file: choose another.")
    pixels = pixels.crop(box)
    if paper:  # A little stays, or it would not be known for paper when it is read again.
        pixels = ImageOps.expand(pixels, 1 + max(pixels.size) // 100, "white")
    # Multiplying by the alpha also wipes whatever lay hidden under clear pixels.
    pixels = pixels.convert("RGBa")
    scale = min(SIDE, max(_LEAST_SIDE, *pixels.size)) / max(pixels.size)
    size = max(1, round(pixels.width * scale)), max(1, round(pixels.height * scale))
    return pixels.resize(size, Image.Resampling.BILINEAR).convert("RGBA")


def _edged(pixels: Image.Image) -> Image.Image:
    """With a thin edge, if white would otherwise run into the card's own."""
    shape = ImageOps.expand(_above(pixels.getchannel("A"), 200), 1)

    def rim(outer: int, inner: int) -> Image.Image:
        return ImageOps.crop(ImageChops.subtract(_shrunk(shape, outer), _shrunk(shape, inner)), 1)

    outermost = rim(1, 2)
    white = sum(_darkness(_on_white(pixels)).histogram(outermost)[: 265 - _PAPER])
    if white <= 0.03 * _count(outermost):
        return pixels
    darkened = ImageChops.darker(pixels, Image.new("RGBA", pixels.size, _EDGE))
    return Image.composite(darkened, pixels, rim(0, _EDGE_WIDTH))


def _one_ink(flat: Image.Image) -> tuple[tuple[int, ...], Image.Image] | None:
    """Its colour and how much of it each pixel has, if it is drawn in one ink on white."""
    darkness = _darkness(flat)
    inked = _above(darkness, 255 - _PAPER)
    counts = darkness.histogram(inked)
    full = max(range(256), key=counts.__getitem__)
    if full < 64:
        return None
    commonest = darkness.point(lambda level: 255 * (level == full))
    colour = tuple(
        max(range(256), key=band.histogram(commonest).__getitem__) for band in flat.split()
    )
    cover = darkness.point(lambda level: min(255, level * 255 // full) * (level > 255 - _PAPER))
    redrawn = Image.composite(Image.new("RGB", flat.size, colour), _white(flat), cover)
    wrong = _above(_strongest(ImageChops.difference(flat, redrawn)), 40)
    # An edge is partly covered too, but only a second shade is so for several pixels together.
    shaded = cover.point(lambda level: 255 * (40 < level < 205))
    others = _count(_shrunk(wrong, 1)) + _count(_shrunk(shaded, 2))
    return (colour, cover) if others < 0.002 * _count(inked) else None


def _is_photograph(flat: Image.Image) -> bool:
    """A drawing's inside is mostly a few flat colours."""
    greys = flat.convert("L").histogram()[:_PAPER]
    return sum(sorted(greys)[-12:]) < 0.5 * sum(greys)


def _lines(cover: Image.Image, colours: Image.Image | None = None) -> Image.Image:
    """A bold line round what is covered and wherever colours meet. The darkest is filled in."""
    size, pen = cover.size, _pen(cover)
    rim = 2 * pen  # The lines round the outside need room.
    flat = ImageOps.expand(colours or _white(cover), rim, "white")
    edges = _edges(ImageOps.expand(cover, rim))
    if colours:  # Not beside the outline, which an edge round white would make double.
        outline = _above(edges.filter(ImageFilter.BoxBlur(_EDGE_WIDTH + 1)), 0)
        edges = ImageChops.lighter(edges, ImageChops.subtract(_edges(flat), outline))
    lines = _above(edges.filter(ImageFilter.BoxBlur(pen)), 40)
    if colours:
        # Dark parts show their own edges, and a line would close up the details within them.
        filled = _darkest(flat)
        near = _above(filled.filter(ImageFilter.BoxBlur(pen + 2)), 10)
        filled = _above(filled.filter(ImageFilter.BoxBlur(1)), 70)
        lines = ImageChops.lighter(ImageChops.subtract(lines, near), filled)
    return lines.resize(size, Image.Resampling.BILINEAR)


def _pen(image: Image.Image) -> int:
    return max(1, round(max(image.size) / 120))


def _edges(image: Image.Image) -> Image.Image:
    steps = (ImageChops.difference(image, ImageChops.offset(image, *by)) for by in ((2, 0), (0, 2)))
    return _above(_strongest(reduce(ImageChops.lighter, steps)), 26)


def _darkest(flat: Image.Image) -> Image.Image:
    """Where its darkest colour is, if that is dark. Filling two would lose a dark face's eyes."""
    grey = flat.convert("L")
    totals = enumerate(accumulate(grey.histogram()))
    least = next(level for level, total in totals if total > flat.width * flat.height / 2000)
    colour = tuple(ImageStat.Stat(flat, grey.point(lambda level: 255 * (level <= least))).median)
    apart = _strongest(ImageChops.difference(flat, Image.new("RGB", flat.size, colour)))
    return ImageChops.subtract(_above(ImageOps.invert(grey), 175), _above(apart, 26))


def _dots(flat: Image.Image, *, framed: bool) -> Image.Image:
    """A photograph as a newspaper has it: sharpened, lightened and made of dots."""
    grey = ImageOps.contain(flat.convert("L"), (_PHOTO_DOTS, _PHOTO_DOTS))
    grey = ImageOps.autocontrast(grey, 1).filter(ImageFilter.UnsharpMask(6, 120))
    dots = ImageOps.invert(grey.point(lambda level: 255 * (level / 255) ** 0.7).convert("1"))
    return ImageOps.expand(dots.convert("L"), 3 * framed, 255)


def _stencil(cover: Image.Image, colour: tuple[int, ...] = (0, 0, 0)) -> bytes:
    """A PNG of one colour on nothing, in sixteen steps of cover."""
    image = cover.point(lambda level: (level + 8) // 17)
    image.putpalette([part for step in range(16) for part in (*colour, step * 17)], "RGBA")
    return _saved(image, "PNG")


def _opened(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data)).convert("RGBA")


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def _white(like: Image.Image) -> Image.Image:
    return Image.new("RGB", like.size, "white")


def _on_white(pixels: Image.Image) -> Image.Image:
    flat = _white(pixels)
    flat.paste(pixels, mask=pixels)
    return flat


def _strongest(image: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, image.split())


def _darkness(flat: Image.Image) -> Image.Image:
    return _strongest(ImageOps.invert(flat))


def _above(grey: Image.Image, least: int) -> Image.Image:
    return grey.point(lambda level: 255 * (level > least))


def _shrunk(mask: Image.Image, by: int) -> Image.Image:
    return _above(mask.filter(ImageFilter.BoxBlur(by)), 250)


def _count(mask: Image.Image) -> int:
    return mask.histogram()[255]
