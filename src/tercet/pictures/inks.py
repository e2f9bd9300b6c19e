"""Readying pixels for a card: trimmed, small, and with a second version for black ink."""

from functools import reduce
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from tercet.cards.picture import Picture
from tercet.pictures import PictureError
from tercet.pictures.raster import SIDE

_PAPER = 235  # Anything lighter is taken for the paper that it was drawn on.
_LEAST_SIDE = 256
_PHOTO_DOTS = 384  # Finer dots would close up in a copier.


def prepare(pixels: Image.Image) -> Picture:
    pixels = _trimmed(pixels)
    flat = _on_white(pixels)
    opaque = pixels.getchannel("A").getextrema() == (255, 255)
    if ink := _one_ink(flat):
        colour, cover = ink
        mask = _saved(cover, "JPEG", quality=85, optimize=True)
        return Picture(_stencil(cover, colour), _stencil(_lines(cover)), mask)
    photograph = _is_photograph(flat)
    if photograph and opaque:
        data = _saved(flat, "JPEG", quality=85, optimize=True)
    else:
        data = _saved(pixels.quantize(256, Image.Quantize.FASTOCTREE), "PNG")
    lines = _dots(flat, framed=opaque) if photograph else _lines(pixels.getchannel("A"), flat)
    return Picture(data, _stencil(lines))


def difference(one: bytes, other: bytes) -> float:
    """The share of two stencils' ink that only one of them has, seen from arm's length."""
    a, b = (
        ImageOps.pad(Image.open(BytesIO(data)).convert("RGBA").getchannel("A"), (64, 64)).filter(
            ImageFilter.BoxBlur(1)
        )
        for data in (one, other)
    )
    apart, either = ImageChops.difference(a, b), ImageChops.lighter(a, b)
    return ImageStat.Stat(apart).sum[0] / max(1, ImageStat.Stat(either).sum[0])


def _trimmed(pixels: Image.Image) -> Image.Image:
    """Without its blank margins, so that pictures from different places weigh alike."""
    box = _above(_darkness(_on_white(pixels)), 255 - _PAPER).getbbox()
    alpha = pixels.getchannel("A")
    if box is None and alpha.getextrema()[0] == 0:  # White on nothing, as icons often are.
        pixels = Image.new("RGBA", pixels.size)
        pixels.putalpha(alpha)
    if alpha.getextrema()[0] == 0:
        box = _above(alpha, 16).getbbox()
    if box is None:
        raise PictureError("is blank, or shows only things outside its file: choose another.")
    # Multiplying by the alpha also wipes whatever lay hidden under clear pixels.
    pixels = pixels.crop(box).convert("RGBa")
    scale = min(SIDE, max(_LEAST_SIDE, *pixels.size)) / max(pixels.size)
    size = max(1, round(pixels.width * scale)), max(1, round(pixels.height * scale))
    return pixels.resize(size, Image.Resampling.BILINEAR).convert("RGBA")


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
    """A bold line round what is covered and wherever colours meet. Dark ones are filled in."""
    size, pen = cover.size, max(1, round(max(cover.size) / 120))
    rim = 2 * pen  # The lines round the outside need room.
    flat = ImageOps.expand(colours or _white(cover), rim, "white")
    steps = (
        ImageChops.difference(band, ImageChops.offset(band, *step))
        for band in (ImageOps.expand(cover, rim), *(flat.split() if colours else ()))
        for step in ((2, 0), (0, 2))
    )
    edges = _above(reduce(ImageChops.lighter, steps), 26)
    lines = _above(edges.filter(ImageFilter.BoxBlur(pen)), 40)
    if colours:
        # Dark parts show their own edges, and a line would close up the details within them.
        filled = _above(ImageOps.invert(flat.convert("L")), 175)
        near = _above(filled.filter(ImageFilter.BoxBlur(pen + 2)), 10)
        filled = _above(filled.filter(ImageFilter.BoxBlur(1)), 70)
        lines = ImageChops.lighter(ImageChops.subtract(lines, near), filled)
    return lines.resize(size, Image.Resampling.BILINEAR)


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
