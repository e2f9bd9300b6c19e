"""The page's files, and any other body that is worth compressing and caching."""

import gzip
import hashlib
import re
from collections.abc import Callable, Mapping
from functools import cache
from html import escape
from importlib.metadata import version
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template
from threading import Lock
from typing import Any
from urllib.parse import quote

import segno
from aiohttp import web
from cachetools import LRUCache, cached
from msgspec import json

from tercet.cards.caching import weakly
from tercet.language import current

_BUILT = Path(__file__).parents[1] / "built"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Asset:
    """A browser keeps it, and asks only whether it has changed, so an upgrade shows at once."""

    def __init__(self, body: bytes, suffix: str) -> None:
        self.body, self._packed = body, gzip.compress(body, 6, mtime=0)
        self.size = len(body) + len(self._packed)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        self._headers = {
            "Content-Type": _TYPES[suffix],
            "ETag": self._tag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }

    def response(self, request: web.Request) -> web.Response:
        if self._tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=self._headers)
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self.body, headers=self._headers)
        headers = {**self._headers, "Content-Encoding": "gzip"}
        return web.Response(body=self._packed, headers=headers)


# By their size and not their number, since a designer's pictures are in them.
_ANSWERS: LRUCache[Any, Asset] = LRUCache(16_000_000, getsizeof=lambda asset: asset.size)


@weakly(cached(_ANSWERS, lambda *given: (current(), *given), Lock()))
def cached_json(first: object, make: Callable[..., object], *others: object) -> Asset:
    """What `make` gives for the other arguments, encoded once for each wording."""
    return Asset(json.encode(make(first, *others)), ".json")


def qr_svg(link: str) -> Asset:
    segno.make_qr(link).save(svg := BytesIO(), kind="svg", light="#fff", border=3, omitsize=True)
    return Asset(svg.getvalue(), ".svg")


def attachment(name: str) -> dict[str, str]:
    """The header that makes a browser save a body under this name."""
    plain = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)
    exact = "" if plain == name else f"; filename*=UTF-8''{quote(name, safe='')}"
    return {"Content-Disposition": f'attachment; filename="{plain}"{exact}'}


def filled(page: str, words: Mapping[str, str]) -> str:
    """An HTML file's text, in the reader's language, with these words in its places."""
    language = current().language
    words = {"language": language.tag, "direction": language.direction, **words}
    return Template(page).substitute({place: escape(text) for place, text in words.items()})


class PageFiles:
    """What scripts/bundle.mjs wrote, read once. No request ever names a file on disk."""

    def __init__(self) -> None:
        self.assets = {
            path.relative_to(_BUILT).as_posix(): Asset(path.read_bytes(), path.suffix)
            for path in sorted(_BUILT.rglob("*"))
            if path.suffix in _TYPES
        }
        contents = [asset.body for name, asset in self.assets.items() if not name.endswith(".map")]
        contents.append(version("fontpkg-atkinson-hyperlegible").encode())
        # Their address is named after them, so a browser may keep them for good.
        self.folder = f"/static/{hashlib.sha256(b''.join(contents)).hexdigest()[:12]}"

    def text(self, name: str) -> str:
        return self.assets[name].body.decode()


@cache
def web_font(weight: str) -> bytes:
    """Every character of the typeface. As WOFF2 and without hinting it is half the download."""
    from fontTools import subset, ttLib  # Slow to load, and needed only here.

    name = f"AtkinsonHyperlegible-{weight.title()}.ttf"
    source = files("fontpkg_atkinson_hyperlegible") / "files" / name
    font = ttLib.TTFont(BytesIO(source.read_bytes()), recalcTimestamp=False)
    _unslash_zero(font)
    options = subset.Options(hinting=False, layout_features=["*"], name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(packed := BytesIO())
    return packed.getvalue()


def _unslash_zero(font: Any) -> None:
    """A large 0:08 reads as 8:88. The two holes become one: the outline again, as large as both."""
    glyph = font["glyf"]["zero"]
    points = glyph.endPtsOfContours[0] + 1
    outline, hole = glyph.coordinates[:points], glyph.coordinates[points:]
    axes = []
    for outer, inner in zip(zip(*outline, strict=True), zip(*hole, strict=True), strict=True):
        scale = (max(inner) - min(inner)) / (max(outer) - min(outer))
        axes.append([round(min(inner) + (at - min(outer)) * scale) for at in reversed(outer)])
    glyph.coordinates = type(glyph.coordinates)([*outline, *zip(*axes, strict=True)])
    glyph.flags = glyph.flags[:points] + glyph.flags[:points][::-1]
    glyph.endPtsOfContours, glyph.numberOfContours = [points - 1, 2 * points - 1], 2
