"""Turning an SVG into pixels: only its drawing is kept, and resvg draws that within limits."""

import re
import subprocess
import sys
from base64 import b64decode
from contextlib import suppress
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from PIL import Image

from tercet.cards.picture import data_uri
from tercet.pictures import PictureError, dialects, raster

LARGEST_SVG = 2_000_000
MOST_ELEMENTS, DEEPEST, MOST_IMAGES = 10_000, 50, 2
_FIRST_SIDE, _LONGEST_SIDE = 700, 2400
_PATIENCE = 60  # Seconds, where the system cannot limit the drawing's own processor time.
_MOST_ATTRIBUTES, _MOST_FILTER_STEPS, _MOST_CALLS = 200, 40, 50_000
_FONT_PACKAGES = ("font_source_sans_pro", "fontpkg_ibm_plex_sans_arabic")
_DRAWING = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|image|"
    "text|tspan|textPath|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|"
    "fe(?!Image)[A-Za-z]+"
)
_TOO_COMPLEX = "is too complex to draw: simplify it, or save it as a PNG."


def is_markup(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def render(data: bytes) -> Image.Image:
    """The drawing's pixels."""
    if len(data) > LARGEST_SVG:
        raise PictureError(f"is an SVG of over {LARGEST_SVG // 10**6} MB: save it as a PNG.")
    root = _parse(data)
    if root.tag != "svg":
        raise PictureError("is not an SVG, PNG, JPEG, WebP, GIF or HEIC picture: save it as one.")
    for flow in root.findall(".//flowRoot"):
        dialects.unflow(flow)
    _keep_drawing(root)
    images = [image for image in root.iter("image") if "data" in image.attrib]
    steps = max(map(len, root.iter("filter")), default=0)
    if len(images) > MOST_IMAGES or steps > _MOST_FILTER_STEPS or data.count(b"(") > _MOST_CALLS:
        raise PictureError(_TOO_COMPLEX)
    dialects.plain_colours(root)
    for image in images:
        image.set("href", _cleaned_image(image.attrib.pop("data")))
    root.set("xmlns", "http://www.w3.org/2000/svg")
    drawing = tostring(root, "utf-8")
    pixels = _draw(drawing, _FIRST_SIDE)
    if max(pixels.size) < 0.7 * raster.SIDE:  # It was a small thing on a large page.
        with suppress(PictureError):
            return _draw(drawing, min(_LONGEST_SIDE, _FIRST_SIDE * raster.SIDE // max(pixels.size)))
    return pixels


def _parse(data: bytes) -> Element:
    """Entities, default attributes and namespaces can each swell a file, so few are expanded."""
    tree, parser = TreeBuilder(), expat.ParserCreate()
    depth, elements, references = 0, 0, data.count(b"&")

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, elements
        depth, elements = depth + 1, elements + 1
        if depth > DEEPEST or elements > MOST_ELEMENTS or len(attributes) > _MOST_ATTRIBUTES:
            raise PictureError(_TOO_COMPLEX)
        tree.start(re.sub(r"^(svg|ns0):", "", tag), attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        tree.end(tag)

    def declared(*_: object) -> None:
        raise PictureError("declares XML entities or defaults: save it as a plain SVG, or a PNG.")

    def entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator abbreviates its namespaces and styles."""
        plain = value and not is_parameter and re.fullmatch(r"[\w-]+:[^&<]*", value)
        if not plain or len(plain[0]) * references > LARGEST_SVG:
            declared()

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.EntityDeclHandler, parser.AttlistDeclHandler = entity, declared
    parser.CharacterDataHandler, parser.buffer_text = tree.data, True
    try:
        parser.Parse(data.lstrip(b" \t\r\n"), True)
    except PictureError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        raise PictureError("is damaged or cut short: save it again.") from None
    return tree.close()


def _keep_drawing(element: Element) -> None:
    """Drop all but drawing, and every reference that leads out of the file."""
    element[:] = [child for child in element if _DRAWING.fullmatch(child.tag)]
    attributes, element.attrib = element.attrib, {}
    for name, value in attributes.items():
        if name.rpartition(":")[2] != "href":
            # draw.io shows a notice wherever a feature that it requires is missing.
            if ":" not in name and name not in ("data", "xmlns", "requiredFeatures"):
                element.set(name, value)
        elif element.tag == "image":  # resvg would open any other address, even "#…", as a file.
            if value.startswith("data:"):
                element.set("data", value)
        elif value.startswith("#"):
            element.set("href", value)
    for child in element:
        _keep_drawing(child)


def _cleaned_image(address: str) -> str:
    try:
        data = b64decode(address.partition(",")[2])
    except ValueError:
        raise PictureError("is damaged or cut short: save it again.") from None
    try:
        pixels = raster.read(data)
    except PictureError as error:
        raise PictureError(f"holds a picture that {error}") from None
    pixels.save(png := BytesIO(), "PNG", compress_level=1)
    return data_uri(png.getvalue())


def _draw(svg: bytes, side: int, system_fonts: str = "") -> Image.Image:
    """A few lines of SVG can ask for hours or gigabytes, and only a process can be stopped."""
    script = Path(__file__).with_name("drawing.py")
    fonts = (str(files(package) / "files") for package in _FONT_PACKAGES)
    flag = "-I" if sys.flags.isolated else "-P"  # As the Windows launcher started this process.
    command = [sys.executable, flag, str(script), str(side), system_fonts, *fonts]
    try:
        done = subprocess.run(command, input=svg, capture_output=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        raise PictureError(_TOO_COMPLEX) from None
    if done.returncode:
        raise PictureError(
            "cannot be drawn, for it is too complex or has no size: save it as a PNG."
        )
    warnings, *png = done.stdout.partition(b"\x89PNG\r\n\x1a\n")
    if b"No fonts with a" in warnings:
        if not system_fonts:  # They differ between machines, so they are a last resort.
            return _draw(svg, side, "system")
        raise PictureError(
            "has letters that no font on this computer has: turn its text into paths."
        )
    page = Image.open(BytesIO(b"".join(png)), formats=["PNG"]).convert("RGBA")
    return page.crop(page.getbbox())
