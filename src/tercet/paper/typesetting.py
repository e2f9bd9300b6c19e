"""Typesetting a document with Typst, as a tagged PDF or as pictures of its first pages."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias
from unicodedata import name as character_name

import msgspec
import typst
from msgspec import Struct

from tercet.errors import TercetError
from tercet.language import _, pgettext, plural
from tercet.paper.phrases import RULER_MM, TEMPLATES
from tercet.paper.saving import sealed
from tercet.paper.stamps import Line, Stamp

# A part starts a new page. Its "kind" names its function in templates/.
Part: TypeAlias = dict[str, Any]

_FONT_PACKAGES = (
    "fontpkg_atkinson_hyperlegible",
    "font_source_sans_pro",
    "fontpkg_ibm_plex_sans_arabic",
)


class Face(Struct, frozen=True):
    """A card's art, also coarse for small sizes; its label; and words for what may not be plain."""

    svg: str
    coarse: str
    lines: list[Line]
    label: str
    hint: str
    stamps: list[Stamp]


class Document(Struct, frozen=True, kw_only=True):
    """All that the templates are told. It reaches them as JSON, so text is never markup.

    `title` is the file's, and `name` heads its pages. Under a name of one's own, the game is the
    `subtitle`. `cues` are the corner marks and their colours: none where colour is printed.
    """

    title: str
    name: str
    subtitle: str
    language: str
    direction: str
    phrases: dict[str, str]
    paper: str
    large: bool
    black: bool
    framed: bool
    features: list[str]
    cues: list[dict[str, str]]
    faces: dict[str, Face]
    parts: list[Part]
    stamps: dict[str, list[int]] = {}
    emoji: dict[str, list[int]] = {}
    back: list[int] = []
    duplex: bool = False
    contents: str = ""
    ruler_mm: int = RULER_MM


class Printout(Struct, frozen=True):
    """A finished PDF, and a line that says what it holds and how much paper it takes."""

    pdf: bytes
    pages: int
    summary: str


def print_out(document: Document) -> Printout:
    """The document as PDF/UA-1. The same document always gives the same bytes."""
    pdf = _pdf(document)[0]
    pages = int(re.findall(rb"/Type\s*/Pages\s*/Count (\d+)", pdf)[0])
    return Printout(sealed(pdf), pages, _summary(document, pages))


def pictures(document: Document, most: int, ppi: int) -> list[bytes]:
    """PNGs of the first pages, exactly as the PDF has them."""
    start = msgspec.structs.replace(document, parts=document.parts[:most])
    pages = _compile(start, _pdf(start)[1], format="png", ppi=ppi)
    return pages[:most] if isinstance(pages, list) else [pages]


def _summary(document: Document, pages: int) -> str:
    paper = pgettext("paper size", "Letter") if document.paper == "letter" else "A4"
    places = {"contents": document.contents, "paper": paper}
    if document.duplex:
        return plural(
            "{contents}: {n} sheet[s] of {paper} paper, printed on both sides.",
            -(-pages // 2),
            **places,
        )
    return plural("{contents}: {n} sheet[s] of {paper} paper.", pages, **places)


def _pdf(document: Document) -> tuple[bytes, typst.Fonts]:
    # The system's fonts are slow to list and differ between machines, so they are a last resort.
    for system in (True,) if document.language.startswith("zh") else (False, True):
        fonts = _fonts(system)
        try:
            return _compile(document, fonts, pdf_standards=["ua-1"], timestamp=0), fonts
        except typst.TypstError as error:
            lacking = re.search(r'the text `"(.+?)"` could not be displayed', error.message)
            if not lacking:
                raise TercetError(
                    _("These pages could not be made: {reason}", reason=error.message)
                ) from error
    assert lacking
    _fonts.cache_clear()  # So that a font is found as soon as it is installed.
    raise TercetError(_no_font(lacking[1]))


def _compile(document: Document, fonts: typst.Fonts, **output: Any) -> Any:
    return typst.compile(
        TEMPLATES / "main.typ",
        root=TEMPLATES,
        font_paths=fonts,
        sys_inputs={"document": msgspec.json.encode(document).decode()},
        **output,
    )


@cache
def _fonts(system: bool) -> typst.Fonts:
    folders = [str(files(package) / "files") for package in _FONT_PACKAGES]
    return typst.Fonts(system, include_embedded_fonts=False, font_paths=folders)


def _no_font(text: str) -> str:
    """Names the first character of Typst's quotation, which escapes whatever it cannot show."""
    escaped = re.match(r"\\u\{(\w+)\}", text)
    character = chr(int(escaped[1], 16)) if escaped else text[0]
    code = f"U+{ord(character):04X} {character_name(character, '').lower()}".strip()
    if "\u2e80" <= character <= "\u9fff" or "\uff00" <= character <= "\uff65":
        return _(
            "No font on this computer has “{character}” ({code}). For Chinese, install {font} "
            "from {address}, or with “{command}”.",
            character=character,
            code=code,
            font="Noto Sans CJK SC",
            address="https://github.com/notofonts/noto-cjk",
            command="apt install fonts-noto-cjk",
        )
    if character.isprintable():
        return _(
            "No font on this computer has “{character}” ({code}): leave it out, or install a font "
            "that has it.",
            character=character,
            code=code,
        )
    return _(
        "No font on this computer has the character {code}: leave it out, or install a font that "
        "has it.",
        code=code,
    )
