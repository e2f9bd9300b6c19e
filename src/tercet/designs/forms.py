"""A game as the editor's form holds it, and the ways from one to the other.

A form may hold any mistake. It becomes a game only through the loader that reads files.
"""

import re
from pathlib import PureWindowsPath
from typing import Any

from msgspec import Struct, structs

from tercet.cards import labels
from tercet.cards.deck import Drawing, Feature
from tercet.cards.picture import data_uri
from tercet.designs.importing import LARGEST_DESIGN, import_design
from tercet.designs.writing import back_name, named_pictures, starter, stated_options
from tercet.errors import GameError, TercetError, printable
from tercet.games.files import KEPT, VERSION, builtin_ids, make_game, parse_game
from tercet.games.files.pictures import INSIDE
from tercet.games.files.play import option_names
from tercet.games.files.source import FileError, Place, parse_toml
from tercet.games.game import Game, all_ways
from tercet.games.options.choices import all_choices
from tercet.language import _, known, pgettext
from tercet.text import decode_text


class FormFeature(Struct, forbid_unknown_fields=True):
    """A blank `name`, or a blank among the `words`, stands for Tercet's own word.

    Words with blank `looks` are printed as they are said.
    """

    name: str
    draw: Drawing
    looks: list[str]
    words: list[str]


class Form(Struct, kw_only=True, forbid_unknown_fields=True):
    """The keys of a game file. `original` is the boardgameBuilder file that it came from."""

    title: str = ""
    summary: str = ""
    credit: str = ""
    players: str = "2–6"
    time: str = ""
    language: str = ""
    rules: str = ""
    back: str = ""
    play: str = "race"
    claim: str = "set"
    daily: bool = False
    questions: list[str] = []
    cards: list[str] = []
    options: dict[str, str | int | bool] = {}
    features: list[FormFeature]
    pictures: dict[str, str] = {}
    original: str = ""


class OpenedFile(Struct):
    """`assumed` says what a boardgameBuilder file left open."""

    form: Form
    assumed: list[str] = []


def game_of(form: Form) -> Game:
    """A mistake is a `FileError`, whose path is that of the game file's key."""
    data: dict[str, Any] = structs.asdict(form)
    del data["original"]
    if not form.cards:
        del data["cards"]
    # A form keeps what other ways of playing need, in case the designer goes back to one.
    if way := all_ways().get(form.play):
        others = set(option_names()) - way.options
        data["options"] = {name: v for name, v in form.options.items() if name not in others}
        data["daily"] = form.daily and "date" in way.options
    data["version"] = VERSION
    data["title"] = form.title.strip() or _("My game")
    data["questions"] = [question for question in form.questions if question.strip()]
    data["features"] = [
        _table(feature, form.features[:i]) for i, feature in enumerate(form.features[:8])
    ]
    return make_game(data, "design", "The design")


def in_form_words(error: FileError) -> str:
    """The advice, with each option called what the form calls it, and not by its key."""
    called = {choice.name: choice.label for choice in all_choices()}
    key = rf"(?<=[“„«])\s?({'|'.join(called)})\s?(?=[”“»])"
    about_options = error.path[:1] == ("options",)
    return (
        re.sub(key, lambda found: called[found[1]], error.advice) if about_options else error.advice
    )


def form_of(game: Game, original: str = "") -> Form:
    built_in = game.id in builtin_ids()
    return Form(
        title=known(game.title),
        # A built-in game's summary and time would be untrue after the first change.
        summary="" if built_in else game.summary,
        time="" if built_in else game.time,
        credit=known(game.credit),
        players=game.players,
        language=game.language,
        rules=game.rules,
        back=back_name(game) if game.back else "",
        play=game.play,
        claim=game.claim,
        daily=game.daily,
        questions=list(game.questions),
        cards=[] if game.deck.is_full else list(game.deck.cards),
        options=stated_options(game),
        features=[_fields(feature) for feature in game.deck.features],
        pictures={name: data_uri(picture.data) for name, picture in named_pictures(game).items()},
        original=original,
    )


def blank_form() -> Form:
    """The shapes come first, since a designer's pictures take their place."""
    form = structs.replace(form_of(starter()), title="")
    form.features.sort(key=lambda feature: feature.draw != "shape")
    return form


def open_file(data: bytes, name: str) -> OpenedFile:
    """A game file or a boardgameBuilder file, from anyone."""
    shown = printable(PureWindowsPath(name).name, 80)
    text = _text(data, shown)
    if _is_game_file(text, name):
        game = parse_game(text, "design", shown)
        kept = _keys(text).get(KEPT)
        original = kept.get("original") if isinstance(kept, dict) else ""
        form = form_of(game, original if isinstance(original, str) else "")
        if game.title == game.id:
            form.title = PureWindowsPath(shown).stem
        return OpenedFile(form)
    if len(data) > LARGEST_DESIGN:
        raise GameError(
            f"“{shown}” is over the limit of {LARGEST_DESIGN:,} bytes: use a smaller file."
        )
    imported = import_design(text, shown)
    return OpenedFile(form_of(imported.game, text), imported.assumed)


def holds_pictures(data: bytes, name: str) -> bool:
    """Whether opening a small file would decode pictures. This decodes none."""
    try:
        text = decode_text(data)
        return _is_game_file(text, name) and bool(_keys(text).get(INSIDE))
    except TercetError:
        return False


def usual_name(draw: Drawing) -> str:
    """What the reader calls a feature that is drawn this way."""
    return pgettext("feature", "dot") if draw == "dot" else labels.feature(draw)


def _text(data: bytes, shown: str) -> str:
    try:
        return decode_text(data)
    except TercetError:
        raise GameError(
            _("“{file}” is neither a game file nor a picture that Tercet can read.", file=shown)
        ) from None


def _is_game_file(text: str, name: str) -> bool:
    """Mail and chat programs rename files, so the text has a say too."""
    heading = re.search(r"^[ \t]*\[\[[ \t]*features[ \t]*\]\]", text, re.M | re.I)
    return bool(heading) or name.casefold().endswith(".toml")


def _keys(text: str) -> dict[str, Any]:
    file = Place("", text)
    return file.table(parse_toml(file))


def _table(feature: FormFeature, earlier: list[FormFeature]) -> dict[str, Any]:
    draw, looks, words = feature.draw, feature.looks, feature.words
    name: str = draw
    if draw == "dot":
        name = f"dot {len(earlier) + 1}"
    elif draw == "word" and (before := sum(other.draw == draw for other in earlier)):
        name = f"{name} {before + 1}"
    table: dict[str, Any] = {"name": feature.name.strip() or name, "draw": draw}
    if draw == "word" and not any(looks):
        return table | {"values": words}
    if draw in ("word", "picture"):
        return table | {"values": words, "looks": looks}
    if not "".join(words).strip():
        return table | {"values": looks}
    pairs = zip(words, looks, strict=False)
    values = [word.strip() or labels.value(draw, look) for word, look in pairs]
    return table | {"values": values, "looks": looks}


def _fields(feature: Feature) -> FormFeature:
    usual = feature.name == feature.draw or feature.name in labels.DOT_NAMES
    own = feature.draw in ("word", "picture") or feature.values != feature.looks
    words = list(feature.values) if own else [""] * len(feature.values)
    looks = list(feature.looks)
    if feature.draw == "word" and looks == words:
        looks = [""] * len(words)
    return FormFeature("" if usual else feature.label, feature.draw, looks, words)
