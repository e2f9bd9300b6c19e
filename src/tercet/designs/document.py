"""A boardgameBuilder file's Markdown: read leniently, and written as both of its readers want."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import msgspec
from markdown_it import MarkdownIt
from msgspec import Struct

from tercet.errors import GameError

Section: TypeAlias = Literal[
    "intro", "shows", "needs", "steps", "talk", "sources", "blocks", "state"
]

HEADER = ("From", "Players", "Time", "Made by", "Rules from", "This version", "Added")
MADE_WITH = "Made with boardgameBuilder"
HEADINGS: dict[Section, str] = {
    "shows": "What it shows a designer",
    "needs": "What you need",
    "steps": "How to play",
    "talk": "After playing, talk about",
    "sources": "Where the rules are written down",
    "blocks": "Its blocks",
    "state": "Saved state",
}
_PROSE = ("intro", "shows", "state")
_MARKER = re.compile(r"(?:[-*+•–]|\d{1,3}[.)])\s+")
_DEEPEST_STATE = 50
_MARKDOWN = MarkdownIt("commonmark", {"html": False})


class Document(Struct, frozen=True, kw_only=True):
    """`sections` hold Markdown: a paragraph, bullet or step an item, without its marker."""

    title: str
    header: dict[str, str]
    sections: dict[Section, list[str]]
    state: dict[str, Any]


def parse(text: str) -> Document:
    """Whatever the format has no place for joins the nearest prose, so that nothing is lost."""
    text, state = _cut_state(text)
    known = {_key(heading): section for section, heading in HEADINGS.items()}
    title = ""
    lines: dict[Section, list[str]] = {"intro": [], **{section: [] for section in HEADINGS}}
    section: Section = "intro"
    for line in text.replace("\u00a0", " ").split("\n"):
        heading = re.match(r"\s*(#{1,6})(?=\s|[A-Z])(.*)", line)
        words = heading[2].strip(" \t#") if heading else ""
        if not heading:
            lines[section].append(line)
        elif _key(words) in known and (title or heading[1] != "#"):
            section = known[_key(words)]
        elif not title and section == "intro":
            title = words
        else:
            # A lesser heading inside a list only divides it.
            section = "shows" if len(heading[1]) <= 2 else section
            lines[section] += ["", f"**{words}**", ""]
    header, intro = _header(lines.pop("intro"))
    sections: dict[Section, list[str]] = {"intro": _paragraphs(intro)}
    for section, found in lines.items():
        sections[section] = _paragraphs(found) if section in _PROSE else _items(found)
    sections["steps"] = [_step(step, n) for n, step in enumerate(sections["steps"], 1)]
    return Document(title=title, header=header, sections=sections, state=state)


def render(document: Document) -> str:
    header = document.header
    parts = [
        f"# {document.title}",
        "\n".join(f"- {key}: {header[key]}" for key in HEADER if header.get(key)),
        *sorted(document.sections["intro"], key=lambda text: not text.startswith(MADE_WITH)),
    ]
    for section, heading in HEADINGS.items():
        items = document.sections[section]
        if section == "steps":
            items = ["\n".join(f"{n}. {step}" for n, step in enumerate(items, 1))]
        elif items and section not in _PROSE:
            items = ["\n".join(f"- {item}" for item in items)]
        parts += [f"## {heading}", *items] if items or section != "sources" else []
    # A fence inside the JSON would end it early.
    state = json.dumps(document.state, ensure_ascii=False).replace("`", "\\u0060")
    return "\n\n".join([*parts, f"```json\n{state}\n```\n"])


def escaped(text: str) -> str:
    """One line of someone's text, as Markdown that shows it and nothing more."""
    text = re.sub(r"[\\`*_<\[]|&(?=#?\w+;)", r"\\\g<0>", text)
    return re.sub(r"^(\d+(?=[.)] )|(?=[-+#>~=|]))", r"\1\\", text)


def plain(markdown: str) -> str:
    """What some Markdown says, on one line."""
    tokens = _MARKDOWN.parseInline(markdown)[0].children or ()
    said = (" " if token.type.endswith("break") else token.content for token in tokens)
    return " ".join("".join(said).split())


def _key(words: str) -> str:
    return "".join(filter(str.isalpha, words.casefold()))


def _cut_state(text: str) -> tuple[str, dict[str, Any]]:
    """The text without its saved state, and the state."""
    heading = re.search(r"(?im)^[ \t]*#+[ \t]*saved\W?state\b", text)
    opening = heading and re.compile(r"(?m)^[ \t]*(```|~~~).*\n").search(text, heading.end())
    if not opening:
        return text, {}
    fenced, _, after = text[opening.end() :].rpartition(opening[1])
    line = text.count("\n", 0, opening.end()) + 1
    try:
        state = msgspec.json.decode(fenced or after, type=dict[str, Any])
        fit = isinstance(state.get("mechanics", {}), dict) and _depth(state) <= _DEEPEST_STATE
    except (msgspec.MsgspecError, RecursionError):
        fit = False
    if not fit:
        raise GameError(
            f"The saved state, from line {line}, is damaged: save the game again in "
            "boardgameBuilder, or delete the section “Saved state”."
        )
    return text[: opening.start()] + (after if fenced else ""), state


def _depth(value: object) -> int:
    inside = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inside), default=0) if isinstance(inside, list) else 0


def _header(lines: Iterable[str]) -> tuple[dict[str, str], list[str]]:
    """The header's fields, and the other lines above the first section."""
    known = {_key(key): key for key in HEADER}
    header: dict[str, str] = {}
    rest: list[str] = []
    field = None
    for line in lines:
        name, colon, value = line.partition(":")
        marker = _MARKER.match(line.lstrip())
        if colon and _key(name) in known and known[_key(name)] not in header:
            field = known[_key(name)]
            header[field] = " ".join(value.removeprefix("**").split())
        elif field and line[:1].isspace() and line.strip() and not marker:
            header[field] += f" {line.strip()}"
        else:
            field = None
            rest += ["", line.lstrip()[marker.end() :]] if marker else [line]
    return header, rest


def _paragraphs(lines: Iterable[str]) -> list[str]:
    text = "\n".join(line.strip() for line in lines)
    # A heading or a fence in prose would be taken for part of the file's structure.
    text = re.sub(r"(?m)^(?=#)", r"\\", text).replace("```", r"\`\`\`")
    found = filter(None, map(str.strip, text.split("\n\n")))
    return [p if _MARKER.match(p) else " ".join(p.split()) for p in found]


def _items(lines: Iterable[str]) -> list[str]:
    """The entries of a list, each on one line however it was wrapped."""
    items: list[list[str]] = []
    ended = True
    for line in lines:
        words = line.strip()
        if marker := _MARKER.match(words):
            items.append([words[marker.end() :]])
        elif words and items and (line[0].isspace() or not ended):
            items[-1].append(words)
        elif words:
            items.append([words])
        ended = not words
    return [" ".join(" ".join(item).split()) for item in items]


def _step(text: str, number: int) -> str:
    if titled := re.match(r"(?:\*\*|__)(.+?)[.:]?(?:\*\*|__)[.:]?\s*(\S.*)", text):
        return f"**{titled[1]}{'' if titled[1].endswith(('!', '?')) else '.'}** {titled[2]}"
    return f"**Step {number}.** {text}"
