"""Reading a boardgameBuilder file as a game, and saying what was read and what was assumed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tercet.cards.deck import full_deck
from tercet.designs.blocks import disagreements, read_blocks, way_of_playing
from tercet.designs.document import MADE_WITH, Document, Section, parse, plain
from tercet.designs.prose import Listed, feature_lists, number, split_values
from tercet.errors import GameError, counted, quoted
from tercet.games.claims import claim_kind, claim_names
from tercet.games.files import LONGEST, LONGEST_QUESTION, MOST_QUESTIONS, make_game
from tercet.games.files.deck import MOST_FEATURES
from tercet.games.files.drawings import LOOKS, look_of, obvious_drawing
from tercet.games.game import Game, all_ways
from tercet.games.options.choices import all_choices
from tercet.language import PLAIN, listing, speaking, spelled
from tercet.pictures import emoji_file

LARGEST_DESIGN = 100_000

# What an export writes for things that other files have no words for.
ORIGIN = "Tercet, after the card game SET by Marsha J. Falco"
UNSTATED = "not stated"
CARDS_LEAD = "The cards are: "
STAMP = "tercet"  # The key in the saved state that names a claim, a daily puzzle or a goal.

# Exports by version 1.0 have no stamp. These are their words, whatever the rules say today.
_UNSTAMPED: dict[str, tuple[str, object]] = {
    "exactly one card of the last set and two from the table": ("claim", "chain"),
    "two pairs completed by the same fifth card": ("claim", "ultra"),
    "Everyone who plays on the same date has the same cards": ("daily", True),
}

_OPTIONS = {"table", "goal", "seconds", "sets", "circuits", "minutes", "penalty"}
_TABLE = (
    r"\b(?:lay|deal|place|put|spread|turn)(?: out| up| down)?(?: all)? N(?: cards| face| in|\.|$)",
    r"N cards (?:lie|are laid|are dealt|stay|face.up|hold exactly|on the table)",
    r"table of N",
)
_PENALTY_SIGNS = {
    "give-back": r"(?:give|put|hand)s? back|returns? (?:one|a) ",
    "minus-one": r"los(?:e|es) (?:one|a|1) point",
    "lockout": r"waits? (?:five|5) seconds",
    "none": r"no penalty|wrong call costs nothing",
}


class Imported(Struct, frozen=True):
    """A game, the document it came from, and lines that say how the one gave the other."""

    game: Game
    document: Document
    read: list[str]
    assumed: list[str]


def import_design(text: str, source: str) -> Imported:
    """The game in a boardgameBuilder file. Messages call the file `source`."""
    read: list[str] = []
    assumed: list[str] = []
    try:
        document = parse(text)
        data = _about(document, read, assumed)
        data |= _deck(document, read, assumed)
        data |= _play(document, read, assumed)
    except GameError as error:
        raise GameError(f"{source}: {error}") from None
    game = make_game(data, "imported", source)
    with speaking(PLAIN):  # The notes are in English, as the file is.
        for choice in all_choices():
            if choice.name in _OPTIONS & game.way.options:
                notes = read if choice.name in data["options"] else assumed
                notes.append(f"{choice.label}: {getattr(game.options, choice.name)}")
    return Imported(game, document, read, assumed)


def _texts(document: Document, *sections: Section) -> list[str]:
    items = (item for section in sections for item in document.sections[section])
    return [plain(item) for item in items if not item.startswith(MADE_WITH)]


def _about(document: Document, read: list[str], assumed: list[str]) -> dict[str, Any]:
    if document.state and not (document.sections["needs"] or document.sections["steps"]):
        raise GameError(
            "This boardgameBuilder file has blocks but no cards. Add a section “What you need” "
            "that lists their features, as in “shape (diamond, oval, squiggle)”, and one called "
            "“How to play”."
        )
    if not document.title or not any(document.sections[s] for s in ("needs", "steps", "blocks")):
        raise GameError(
            "This is not a boardgameBuilder file: one starts with “# Title” and has sections "
            "such as “## How to play”."
        )
    header = {k: plain(v) for k, v in document.header.items() if v not in (ORIGIN, UNSTATED)}
    credits = [(key, header[key]) for key in ("From", "Made by") if header.get(key)]
    credit = " ".join(f"{key} {words.rstrip('.')}." for key, words in credits)
    about = {
        "title": plain(document.title),
        "credit": credits[0][1] if len(credits) == 1 else credit,
        "players": re.sub(r"(?i)\s*players?$", "", header.get("Players", "")),
        "time": header.get("Time", ""),
    }
    read += [f"{key.capitalize()}: {_cut(v, LONGEST[key])}" for key, v in about.items() if v]
    if not about["players"]:
        assumed.append("Players: 2–6")
    about["summary"] = next(iter(_texts(document, "intro")), "")
    questions = [_cut(q, LONGEST_QUESTION) for q in _texts(document, "talk") if q]
    if questions:
        read.append(f"Things to talk about: {len(questions[:MOST_QUESTIONS])}")
    data: dict[str, Any] = {key: _cut(text, LONGEST[key]) for key, text in about.items() if text}
    return data | {"questions": questions[:MOST_QUESTIONS]}


def _cut(text: str, limit: int) -> str:
    """As many whole sentences as fit, or else as many letters."""
    text = "".join(c for c in text if unicodedata.category(c) != "Cc")
    if len(text) <= limit:
        return text
    return text[: text.rfind(". ", 0, limit) + 1] or f"{text[: limit - 1]}…"


def _stamp(document: Document) -> dict[str, Any]:
    stamp = document.state.get(STAMP)
    if isinstance(stamp, dict):
        return stamp
    steps = " ".join(_texts(document, "steps", "intro"))
    return {key: value for phrase, (key, value) in _UNSTAMPED.items() if phrase in steps}


def _base(document: Document) -> int:
    """How many values a feature has, which follows from the kind of claim."""
    claim = _stamp(document).get("claim")
    return claim_kind(str(claim)).base if claim in claim_names() else 3


def _deck(document: Document, read: list[str], assumed: list[str]) -> dict[str, Any]:
    texts = _texts(document, "needs", "steps", "intro")
    prose = " ".join([*texts, *_texts(document, "shows"), document.title])
    cards = next((t.removeprefix(CARDS_LEAD) for t in texts if t.startswith(CARDS_LEAD)), "")
    size = number(" ".join(_texts(document, "needs")), r"N(?: [a-z]+){0,2} cards")
    base = _base(document)
    groups = feature_lists([text for text in texts if not text.startswith(CARDS_LEAD)], base)
    lists = next((group for group in groups if base ** len(group) == size), groups[0])
    if len(lists) < 2 or len(lists) > MOST_FEATURES + (base == 2):
        raise GameError(
            "This is another kind of game, or its cards are not described: Tercet needs two to "
            "five features, listed as in “shape (diamond, oval, squiggle)”."
        )
    if base == 3 and not (
        re.search(r"(?i)same|match|alike", prose) and re.search(r"(?i)differ", prose)
    ):
        raise GameError(
            "This is another kind of game: nothing in it says that three cards match when each "
            "feature is all the same or all different."
        )
    ours = {listed.name.casefold(): listed.values for listed in lists}
    for name, values in dict(listed for group in groups for listed in group).items():
        if {*map(str.casefold, values)} != {*map(str.casefold, ours.get(name.casefold(), values))}:
            assumed.append(f"The first list for {name}, although a later one has {listing(values)}")
    features: list[dict[str, Any]] = []
    for listed in lists:
        features.append(_feature(listed, base, texts, [f["draw"] for f in features], assumed))
        read.append(f"Feature: {listed.name} ({', '.join(listed.values)})")
    if cards:
        read.append(f"Deck: the {len(split_values(cards))} cards listed")
        return {"features": features, "cards": list(split_values(cards))}
    every = len(full_deck(len(lists), base))
    deck = f"Deck: all {every} combinations"
    if size == every:
        read.append(deck)
    else:
        assumed.append(f"{deck}, although it asks for {size} cards" if size else deck)
    return {"features": features}


def _feature(
    listed: Listed, base: int, texts: Sequence[str], taken: Sequence[str], assumed: list[str]
) -> dict[str, Any]:
    name, values = listed
    if len(values) != base:
        raise GameError(
            f"This is another kind of game: {quoted(name)} has {len(values)} values, and the "
            f"rule needs exactly {spelled(base)} for each feature."
        )
    feature = {"name": name, "values": list(values)}
    drawings = "|".join([*LOOKS, "word", "dot", "picture"])
    told = re.compile(rf"Show “?{re.escape(name)}”? as a ({drawings})(?:: (.+))?$")
    if found := next(filter(None, map(told.match, texts)), None):
        looks = list(split_values(found[2] or "") or values)
        if found[1] != "picture" or all(map(emoji_file, looks)):  # Files do not travel with it.
            return feature | {"draw": found[1], "looks": looks}
    draw = obvious_drawing(name, values)
    if draw in (None, *taken) or not all(look_of(draw or "word", value) for value in values):
        draw = "word"
        assumed.append(f"The values of {name} are printed as words")
    return feature | {"draw": draw}


def _play(document: Document, read: list[str], assumed: list[str]) -> dict[str, Any]:
    steps = " ".join(_texts(document, "steps", "intro"))
    stated = way_of_playing(read_blocks(document))
    turns = re.search(r"(?i)\btake (?:equal )?turns|on your turn", steps)
    play = stated or ("circle" if turns else "race")
    options: dict[str, object] = {"table": number(steps, *_TABLE)}
    sets = number(steps, r"(?:holds?|hides?|contains?) (?:exactly )?N (?:sets?|trios?)\b")
    if play == "race" and sets and re.search(r"(?i)in place|never move|not replaced", steps):
        play = "hunt"
    stamp = _stamp(document)
    if play == "race" and "goal" in stamp:
        play, options["goal"] = "sprint", stamp["goal"]
        options["seconds"] = stamp.get("seconds")
    if re.search("the cards on the table change places", steps):
        options["shuffle"] = True
    offered = all_ways()[play].options
    if "sets" in offered:
        options["sets"] = sets
    if "circuits" in offered:
        stop = re.search(r"(?i)\bstop (?:after|when)[^.]{0,200}", steps)
        for name, unit in (("circuits", "(?:full )?circuit"), ("minutes", "minute")):
            options[name] = (number(stop[0], f"N {unit}") or 0) if stop else None
    else:
        signs = (name for name, sign in _PENALTY_SIGNS.items() if re.search(f"(?i){sign}", steps))
        options["penalty"] = next(signs, None)
    (read if stated else assumed).append(f"Played as: a {play}")
    if groups := disagreements(document):
        assumed.append(
            f"“Its blocks” is right and the saved state wrong about {counted(len(groups), 'group')}"
            f": {listing(groups)}"
        )
    claim = stamp.get("claim", "set")
    if claim != "set":
        read.append(f"Claim: {_cut(str(claim), 40)}")
    options = {name: value for name, value in options.items() if value is not None}
    return {"play": play, "claim": claim, "daily": stamp.get("daily", False), "options": options}
