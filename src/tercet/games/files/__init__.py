"""Reading game files, built in or a designer's own."""

import os
import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, cast
from zlib import crc32

from msgspec.structs import replace

from tercet.errors import GameError, TercetError, printable, quoted, remedy
from tercet.games.claims import claim_kind, claim_names
from tercet.games.files.deck import FEATURE_KEYS, read_deck
from tercet.games.files.pictures import INSIDE, Album
from tercet.games.files.play import check_play, option_names, read_options
from tercet.games.files.source import FileError, Place, parse_toml, plain_key, plain_value
from tercet.games.game import Game, all_ways
from tercet.language import _
from tercet.text import read_text

VERSION = 2
LARGEST_FILE = 200_000
LARGEST_WITH_PICTURES = 3_000_000
LONGEST_RULES = 600
LONGEST = {"title": 80, "summary": 300, "credit": 400, "players": 40, "time": 40}
MOST_QUESTIONS, LONGEST_QUESTION = 12, 300
# The table in which `design import` keeps the file that a game came from. It is no part of a Game.
KEPT = "boardgame_builder"

# Tried in this order on cards of no named game. An id of three digits is one of the 27.
GUESSED = ("set81", "set27", "set243", "trios")

_BUILTIN = Path(__file__).parent / "builtin"
_FIRST = ("trios", "set27", "set81")
_SETTINGS = ("version", *LONGEST, "play", "claim", "daily", "cards", "questions")
_SETTINGS += ("language", "rules", "back")


def builtin_ids() -> list[str]:
    """The main games, then every other file in `builtin/`."""
    return [*_FIRST, *sorted({path.stem for path in _BUILTIN.glob("*.toml")} - set(_FIRST))]


def load_game(name: str | Path) -> Game:
    """A built-in game by its id, or a game file by its path."""
    path = _find(name)
    if path.parent == _BUILTIN:
        return _builtin(path)
    place = _opened(path)
    return _game(_parsed(place), place, _safe_id(path.stem), folder=path.parent)


def load_kept(name: str | Path) -> str:
    """The boardgameBuilder file that a game was imported from, or "" if it was not."""
    file = _opened(_find(name))
    kept = file.table(_parsed(file)).get(KEPT, {})
    original = file.at(KEPT).table(kept, ["original"]).get("original", "")
    if not isinstance(original, str):
        file.at(KEPT, "original").refuse("“original” takes text: import the file again.")
    return original


def parse_game(text: str, id: str, file: str | None = None) -> Game:
    """The game that this text describes. Messages call it `file`.

    Text can come from anyone, so it can name no file: its pictures are emoji, or are inside it.
    A mistake is a `FileError`.
    """
    place = Place(file or f"{id}.toml", text)
    return _game(_parsed(place), place, id)


def make_game(data: dict[str, Any], id: str, source: str) -> Game:
    """The game of a file with these keys, which were gathered from `source`.

    As with `parse_game`, they can name no file, and a mistake is a `FileError`.
    """
    return _game(data, Place(source, ""), id)


def _find(name: str | Path) -> Path:
    ids, word = builtin_ids(), str(name)
    # os.path, unlike Path, answers "no" for a name that is too long or otherwise impossible.
    exists = os.path.exists
    if (isinstance(name, str) and word in ids) or (word.casefold() in ids and not exists(name)):
        return _BUILTIN / f"{word.casefold()}.toml"
    if exists(name):
        if word.casefold().endswith(".md"):
            raise GameError(
                f"{quoted(name, 200)} is not a game file: make one with “tercet design import”."
            )
        return Path(name)
    if exists(f"{name}.toml"):
        raise GameError(f"There is no game {quoted(name)}. Did you mean “{name}.toml”?")
    if re.search(r"[./\\]", word):
        raise GameError(f"There is no game file {quoted(name, 200)}: check its name and folder.")
    raise GameError(f"There is no game {quoted(name)}. {remedy(word, ids)}")


def _opened(path: Path) -> Place:
    try:
        return Place(printable(path, 200), read_text(path, LARGEST_WITH_PICTURES))
    except TercetError as error:
        raise GameError(str(error)) from None


def _parsed(file: Place) -> dict[str, Any]:
    """Parsing is slow, but for the long quotations that hold pictures."""
    size = len(file.source.encode(errors="replace"))
    inside = sum(map(len, re.findall(r"'''[A-Za-z0-9+/=\s]*+'''", file.source)))
    if size - inside > LARGEST_FILE or size > LARGEST_WITH_PICTURES:
        raise FileError(
            f"“{file.file}” is over the limit of {LARGEST_FILE:,} bytes, or "
            f"{LARGEST_WITH_PICTURES:,} with its pictures: use a smaller file."
        )
    return parse_toml(file)


def _safe_id(stem: str) -> str:
    """A name fit for a file or an address. One that loses letters gains a checksum of them."""
    stem = "".join(c for c in unicodedata.normalize("NFKD", stem) if not unicodedata.combining(c))
    words = re.findall(r"[A-Za-z0-9_]+", stem)
    name = "-".join(words)
    if words and words == re.findall(r"\w+", stem) and len(name) <= 60:
        return name
    return f"{name[:50] or 'game'}-{crc32(stem.encode(errors='replace')):08x}"


@cache
def _builtin(path: Path) -> Game:
    # Tests prove that these tables can be laid, which spares every command the search.
    return _game(_builtin_keys(path), Place(path.name, ""), path.stem, proved=True)


def _builtin_keys(path: Path) -> dict[str, Any]:
    """A built-in file may be `like` another but for its own keys, and `without` one feature."""
    keys = tomllib.loads(path.read_text("utf-8"))
    if "like" in keys:
        keys = _builtin_keys(path.with_stem(keys.pop("like"))) | keys
    without = keys.pop("without", None)
    return keys | {"features": [each for each in keys["features"] if each["name"] != without]}


def _game(
    data: dict[str, Any], file: Place, id: str, *, proved: bool = False, folder: Path | None = None
) -> Game:
    data = file.table(data)
    _check_version(plain_value(data.get("version", VERSION)), file.at("version"))
    _check_placing(data, file)
    file.table(data, (*_SETTINGS, "options", "features", INSIDE, KEPT))
    album = Album(data.get(INSIDE, {}), file, folder)
    texts: dict[str, Any] = {
        key: file.at(key).text(data[key], limit) for key, limit in LONGEST.items() if key in data
    }
    asking = file.at("questions")
    questions = asking.items(data.get("questions", []), MOST_QUESTIONS)
    claim = data.get("claim", "set")
    # Listing the kinds is slow, and the plain one needs no list.
    claim = claim if claim == "set" else file.at("claim").one_of(claim, claim_names())
    game = Game(
        id=id,
        title=texts.pop("title", "") or id,
        **texts,
        deck=read_deck(data, file, album, claim_kind(claim).base),
        play=file.at("play").one_of(data.get("play", "race"), tuple(all_ways())),
        claim=claim,
        daily=cast("bool", plain_value(data.get("daily", False))),
        questions=tuple(asking.text(q, LONGEST_QUESTION, required=True) for q in questions),
        language=_language(data.get("language", ""), file.at("language")),
        rules=file.at("rules").text(data.get("rules", ""), LONGEST_RULES),
        back=album.back(data.get("back", ""), file.at("back")),
    )
    check_play(game, file)
    place = file.at("options")
    stated = place.table(data.get("options", {}), option_names())
    return replace(game, options=read_options(game, stated, place, proved))


def _check_version(version: object, place: Place) -> None:
    if type(version) is not int or version < 1:
        place.refuse(f"The version is that of the file’s format: write version = {VERSION}.")
    if version > VERSION:
        place.refuse(
            f"This file needs a newer Tercet, for this one reads version {VERSION}: upgrade it."
        )


def _language(written: object, place: Place) -> str:
    """A tag such as "fr" or "pt-BR". It need not be a language that Tercet itself speaks."""
    tag = place.text(written, 40)
    if not tag:
        return ""
    from babel import Locale, UnknownLocaleError  # Slow to import, and few files need it.
    from babel.core import get_locale_identifier, parse_locale

    try:
        parts = parse_locale(tag.replace("_", "-"), "-")
        Locale(parts[0])
    except (ValueError, UnknownLocaleError):
        place.refuse(
            _(
                "{text} is not a language’s code: write one such as en, fr or pt-BR.",
                text=quoted(tag),
            )
        )
    return get_locale_identifier(parts[:4], "-")


def _check_placing(data: dict[str, Any], file: Place) -> None:
    """A key belongs to the heading above it, which surprises whoever adds a line at the end."""
    features = data.get("features")
    tables = [(file, data), (file.at("options"), data.get("options"))]
    if isinstance(features, list):
        tables += [(file.at("features", i), table) for i, table in enumerate(features)]
    homes = (
        ((), _SETTINGS, "to the top, above the first line in brackets"),
        (("options",), option_names(), "under a line [options]"),
        (("features",), FEATURE_KEYS, "under a line [[features]]"),
    )
    for place, table in tables:
        for key in map(plain_key, table if isinstance(table, dict) else ()):
            if key == "name" and not place.path:
                place.at(key).refuse("A game has no “name”. Did you mean “title”?")
            for home, keys, where in homes:
                if key in keys and place.path[:1] != home:
                    place.at(key).refuse(f"“{key}” is in the wrong place: move it {where}.")
