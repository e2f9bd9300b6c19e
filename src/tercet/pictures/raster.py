"""Reading a PNG, JPEG, WebP, GIF or HEIC within limits, as upright pixels, scaled down."""

import io
from contextlib import suppress
from typing import cast

from pi_heif import HeifImageFile
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.WebPImagePlugin import WebPImageFile

from tercet.pictures import PictureError

SIDE = 512
# An ordinary JPEG is scaled down as it is read. The others must be held whole.
MOST_JPEG_PIXELS, MOST_PIXELS = 65_000_000, 51_000_000  # A phone's "64" and "50".
LONGEST_SIDE = 20_000
_SCAN = b"\xff\xda"
_MOST_SCANS = 64  # Of a progressive JPEG, each of which goes over all its pixels.
_MOST_SEGMENTS = 20_000
_READ_AT = 2 * SIDE  # Trimming the margins must leave enough.
_DAMAGED = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, RuntimeError)

PngImagePlugin.MAX_TEXT_CHUNK = 32 * 2**20  # Photoshop's notes on a picture run to megabytes.


def read(data: bytes, side: int = _READ_AT) -> Image.Image:
    """The picture as RGBA, with nothing else that its file held, and under twice `side` long."""
    try:
        image = _open(file := _Rationed(data))
        _check_size(image, data, file.tell())
        return _pixels(image, side)
    except PictureError:
        raise
    except (*_DAMAGED, Image.DecompressionBombError):
        raise PictureError("is damaged or cut short: save it again.") from None


def _open(file: io.BytesIO) -> Image.Image:
    data = file.getvalue()
    # Naming the reader keeps every other format's code away from the bytes.
    if data.startswith(b"\x89PNG"):
        return PngImagePlugin.PngImageFile(file)
    if data.startswith(b"\xff\xd8"):
        return JpegImageFile(file)
    if data.startswith(b"GIF8"):
        return GifImageFile(file)
    if data[8:12] == b"WEBP":
        return WebPImageFile(file)
    if data[4:11] in (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf"):
        return cast("Image.Image", HeifImageFile(file))
    raise PictureError("is not a PNG, JPEG, WebP, GIF or HEIC picture: save it as one of those.")


class _Rationed(io.BytesIO):
    """A file that cannot keep its reader busy with millions of empty segments."""

    reads = 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads += 1
        if self.reads > 4 * _MOST_SEGMENTS:
            raise PictureError("is in too many pieces: save it again.")
        return super().read(size)


def _check_size(image: Image.Image, data: bytes, header: int) -> None:
    jpeg = image.format == "JPEG"
    # The header ends with that of the first scan, which is shorter if it leaves colours for later.
    whole = data.startswith(_SCAN, header - 8 - 2 * len(image.getbands()))
    progressive = jpeg and (image.info.get("progressive") or not whole)
    most = MOST_JPEG_PIXELS if jpeg and not progressive else MOST_PIXELS
    if image.width * image.height > most or max(image.size) > LONGEST_SIDE:
        raise PictureError(
            f"is {image.width:,} by {image.height:,} pixels: scale it down to {most // 10**6} "
            f"megapixels or fewer, and at most {LONGEST_SIDE:,} a side."
        )
    if progressive and data.count(_SCAN) > _MOST_SCANS:
        raise PictureError("is in too many pieces: save it again.")


def _pixels(image: Image.Image, side: int) -> Image.Image:
    shorter = max(1, side * min(image.size) // max(image.size))
    image.draft(None, (shorter, shorter))
    image.load()
    factor = max(1, max(image.size) // side)
    # A profile describes the file's own inks, so they are kept until it is applied.
    mode = image.mode if image.mode in ("CMYK", "L") and not image.has_transparency_data else "RGBA"
    small = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    # Strip by strip, so that a large picture is never held twice.
    for top in range(0, image.height, 64 * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + 64 * factor)))
        if strip.mode.startswith("I"):  # Sixteen bits of grey, which converting would clip.
            strip = strip.point(lambda grey: grey / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    if profile := image.info.get("icc_profile"):
        # A phone's wide colours look dull as sRGB. A profile that does not fit is passed over.
        with suppress(ImageCms.PyCMSError, OSError):
            srgb = ImageCms.createProfile("sRGB")
            own, to = io.BytesIO(profile), "RGBA" if mode == "RGBA" else "RGB"
            small = ImageCms.profileToProfile(small, own, srgb, outputMode=to) or small
    small = small.convert("RGBA")
    small.getexif()[0x112] = image.getexif().get(0x112, 1)  # The flag that says which way is up.
    ImageOps.exif_transpose(small, in_place=True)
    return Image.frombytes("RGBA", small.size, small.tobytes())
