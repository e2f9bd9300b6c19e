"""Writing a game as a boardgameBuilder file, keeping what is still true of one it came from."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tercet.cards.deck import Feature
from tercet.designs.blocks import PLAY_GROUPS, blocks_of, read_blocks, with_blocks
from tercet.designs.document import HEADINGS, MADE_WITH, Document, Section, escaped, plain, render
from tercet.designs.importing import CARDS_LEAD, ORIGIN, STAMP, UNSTATED, Imported
from tercet.designs.prose import NUMBER_WORDS, listable
from tercet.games.files.drawings import obvious_drawing
from tercet.games.game import Game
from tercet.language import listing

_DAILY = "**Take the puzzle of the day.** Everyone who plays on the same date has the same cards."
_QUESTIONS = ("Which feature did you check first, and why?", "Which match was hardest to see?")


class Exported(Struct, frozen=True):
    """The file, and the parts of its original that edits to the game had made untrue."""

    text: str
    rewritten: list[str]


def export_design(game: Game, original: Imported | None = None) -> Exported:
    ours = _describe(game)
    if not original:
        return Exported(render(_stamped(with_blocks(ours, blocks_of(game)), game)), [])
    document = _merge(game, ours, original)
    blocks = read_blocks(document)
    changed = game.way.blocks != original.game.way.blocks
    for group in PLAY_GROUPS:
        if changed or group not in blocks:
            blocks[group] = blocks_of(game)[group]
    document = with_blocks(document, blocks)
    names = {"intro": "the introduction"} | {k: f"“{name}”" for k, name in HEADINGS.items()}
    before = original.document.sections
    rewritten = [
        names[section]
        for section, items in document.sections.items()
        if any(not item.startswith(MADE_WITH) for item in {*before[section]} - {*items})
        and (section != "blocks" or changed)
    ]
    return Exported(render(_stamped(document, game)), rewritten)


def _stamped(document: Document, game: Game) -> Document:
    """Say in the saved state what no block can, so that an import need not read it from prose."""
    state = {key: value for key, value in document.state.items() if key != STAMP}
    if game.claim != "set" or game.daily:
        state[STAMP] = {"claim": game.claim, "daily": game.daily}
    if "goal" in game.way.options:
        state[STAMP] = {"claim": game.claim, "goal": game.options.goal}
    if game.options.seconds:
        state[STAMP]["seconds"] = game.options.seconds
    return replace(document, state=state)


def _describe(game: Game) -> Document:
    players = re.sub(r"(?<=\d)$", " player" if game.players == "1" else " players", game.players)
    steps = [f"**{rule.title}.** {escaped(rule.text)}" for rule in game.steps(game.options)]
    if game.daily:
        steps.insert(0, _DAILY)
    names = listing(feature.name for feature in game.deck.features)
    summary = game.summary or f"Find cards that are all the same or all different in {names}."
    return Document(
        title=escaped(game.title),
        header={
            "From": ORIGIN,
            "Players": escaped(players) or UNSTATED,
            "Time": escaped(game.time) or UNSTATED,
            "Made by": escaped(game.credit) or UNSTATED,
        },
        sections={
            "intro": [escaped(summary)],
            "shows": [game.way.insight],
            "needs": list(map(escaped, _needs(game))),
            "steps": steps,
            "talk": list(map(escaped, game.talking_points() or _QUESTIONS)),
            "sources": [],
            "blocks": [],
            "state": ["The same blocks, for boardgameBuilder to load."],
        },
        state={},
    )


def _needs(game: Game) -> list[str]:
    deck = game.deck
    lists = listing(f"{listable(f.name, name=True)} ({_list(f.values)})" for f in deck.features)
    if deck.is_full:
        needs = [f"{len(deck.cards)} cards, one for each combination of {lists}"]
    else:
        needs = [
            f"{len(deck.cards)} cards that vary in {lists}",
            CARDS_LEAD + ", ".join(f"“{deck.label(card)}”" for card in deck.cards),
        ]
    needs += filter(None, map(_drawing, deck.features))
    return [*needs, *(need.format(noun=game.noun) for need in game.way.needs)]


def _drawing(feature: Feature) -> str:
    """How to draw a feature, unless its name and values say."""
    told = f"Show {listable(feature.name, name=True)} as a {feature.draw}"
    if feature.looks != feature.values:
        return f"{told}: {_list(feature.looks)}"
    return "" if obvious_drawing(feature.name, feature.values) == feature.draw else told


def _list(words: tuple[str, ...]) -> str:
    return ", ".join(map(listable, words))


def _merge(game: Game, ours: Document, original: Imported) -> Document:
    """The original's words wherever the game has not changed under them, and ours elsewhere."""
    was, theirs = original.game, original.document
    same_play = (game.play, game.claim, game.daily) == (was.play, was.claim, was.daily)
    same_deck = game.deck == was.deck
    same_rules = same_play and same_deck and game.steps(game.options) == was.steps(was.options)
    outdated = _outdated(was, game)

    def holds(text: str) -> bool:
        if text.startswith(MADE_WITH):  # True only of the game as that tool made it.
            return replace(game, id=was.id) == was
        return same_play and not (outdated and outdated.search(plain(text)))

    kept = theirs.sections
    intro = list(filter(holds, kept["intro"]))
    if game.summary != was.summary:
        intro = ours.sections["intro"] + [p for p in intro if not plain(p).startswith(was.summary)]
    elif kept["intro"] and not any(not p.startswith(MADE_WITH) for p in intro):
        # The summary came from the paragraph that is no longer true.
        intro += _describe(replace(game, summary="")).sections["intro"]
    true: dict[Section, list[str]] = {
        "intro": intro,
        "shows": list(filter(holds, kept["shows"])),
        "needs": kept["needs"] if same_deck and same_play else [],
        "steps": kept["steps"] if same_rules and len(kept["steps"]) > 1 else [],
        "talk": kept["talk"] if game.questions == was.questions else [],
    }
    header = ours.header | theirs.header
    for key, field in (("Players", "players"), ("Time", "time"), ("Made by", "credit")):
        if getattr(game, field) != getattr(was, field):
            header[key] = ours.header[key]
    if not holds(header.get("This version", "")):
        header.pop("This version", None)
    return Document(
        title=theirs.title if game.title == was.title else ours.title,
        header=header,
        sections={k: items or ours.sections[k] for k, items in (kept | true).items()},
        state=theirs.state,
    )


def _outdated(was: Game, game: Game) -> re.Pattern[str] | None:
    """What marks a passage as being about the old game: its words and figures that have gone."""

    def words(game: Game) -> set[str]:
        return {word for f in game.deck.features for word in (f.name, *f.values)}

    # A feature that has been added may be one that the prose says is left out.
    signs = words(was) - words(game) | {f.name for f in game.deck.features} - words(was)
    for old, new, noun in (
        (len(was.deck.cards), len(game.deck.cards), ""),
        (was.options.table, game.options.table, ""),
        (was.options.sets, game.options.sets, f" {was.noun}"),
        (len(was.deck.features), len(game.deck.features), " feature"),
    ):
        if old != new:
            signs |= {f"{old}{noun}", f"{NUMBER_WORDS.get(old, old)}{noun}"}
    if not signs:
        return None
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, signs))})(?:e?s)?(?!\w)", re.I)
