"""The page's files, and any other body that is worth compressing and caching."""

import gzip
import hashlib
import re
from collections.abc import Callable, Mapping
from functools import cache
from html import escape
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template
from threading import Lock
from typing import Any

import segno
from aiohttp import web
from cachetools import LRUCache, cached
from msgspec import json

from tercet.cards.caching import weakly
from tercet.language import current

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class Asset:
    """A browser keeps it, and asks only whether it has changed, so an upgrade shows at once."""

    def __init__(self, body: bytes, suffix: str) -> None:
        self._body, self._packed = body, gzip.compress(body, 6, mtime=0)
        self.size = len(body) + len(self._packed)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
        self._headers = {
            "Content-Type": _TYPES[suffix],
            "ETag": self._tag,
            "Cache-Control": "max-age=604800" if suffix == ".woff2" else "no-cache",
            "Vary": "Accept-Encoding",
        }

    def response(self, request: web.Request, status: int = 200) -> web.Response:
        if status == 200 and self._tag in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=self._headers)
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return web.Response(status=status, body=self._body, headers=self._headers)
        headers = {**self._headers, "Content-Encoding": "gzip"}
        return web.Response(status=status, body=self._packed, headers=headers)


# By their size and not their number, since a designer's pictures are in them.
_ANSWERS: LRUCache[Any, Asset] = LRUCache(16_000_000, getsizeof=lambda asset: asset.size)


@weakly(cached(_ANSWERS, lambda *given: (current(), *given), Lock()))
def cached_json(first: object, make: Callable[..., object], *others: object) -> Asset:
    """What `make` gives for the other arguments, encoded once for each wording."""
    return Asset(json.encode(make(first, *others)), ".json")


def qr_svg(link: str) -> Asset:
    segno.make_qr(link).save(svg := BytesIO(), kind="svg", light="#fff", border=3, omitsize=True)
    return Asset(svg.getvalue(), ".svg")


def filled(page: str, words: Mapping[str, str]) -> str:
    """One of the HTML files, in the reader's language, with these words in its places."""
    language = current().language
    words = {"language": language.tag, "direction": language.direction, **words}
    template = Template((files("tercet") / "web" / page).read_text("utf-8"))
    return template.substitute({place: escape(text) for place, text in words.items()})


def load_assets() -> dict[str, Asset]:
    """The page's own files under /static, by path. No request ever names a file on disk."""
    return {
        name: Asset(_without_jsdoc(body) if name.endswith(".js") else body, Path(name).suffix)
        for name, body in _sources().items()
    }


def _without_jsdoc(script: bytes) -> bytes:
    """Comments that begin a line, which no browser needs. Every line keeps its number."""
    return re.sub(rb"(?ms)^ */\*\*.*?\*/", lambda found: b"\n" * found[0].count(b"\n"), script)


def page_files() -> dict[str, bytes]:
    """Everything under /static, by path."""
    fonts = {f"fonts/{weight}.woff2": web_font(weight) for weight in ("regular", "bold")}
    return _sources() | fonts


def _sources() -> dict[str, bytes]:
    folder = Path(__file__).parent.parent / "web"
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }


@cache
def web_font(weight: str) -> bytes:
    """Every character of the typeface. As WOFF2 and without hinting it is half the download."""
    from fontTools import subset, ttLib  # Slow to load, and needed only here.

    name = f"AtkinsonHyperlegible-{weight.title()}.ttf"
    source = files("fontpkg_atkinson_hyperlegible") / "files" / name
    font = ttLib.TTFont(BytesIO(source.read_bytes()), recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["*"], name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(packed := BytesIO())
    return packed.getvalue()
