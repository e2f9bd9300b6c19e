"""boardgameBuilder's blocks, which a file holds twice: by name in a list, and by id in JSON.

Only the blocks that bear on these games are known here. Any other stays exactly as it was found.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tercet.designs.document import Document, plain
from tercet.errors import GameError, quoted
from tercet.games.game import Game
from tercet.language import listing

# A group's id: its name, and the blocks we know. Their ids are their names with hyphens.
_GROUPS = {
    "victory-condition": ("Victory condition", ("most points", "shared objective")),
    "player-interaction": (
        "Player interaction",
        ("indirect via board", "fully cooperative", "playing alone"),
    ),
    "chance-skill": ("Chance or skill", ("mostly skill",)),
    "theme": ("Theme", ("abstract", "educational")),
    "information": ("Information visibility", ("full information",)),
    "timing": ("Timing", ("no turns", "take turns", "everyone at once")),
}
PLAY_GROUPS = ("victory-condition", "player-interaction", "timing")
_EMPTY_STATE: dict[str, Any] = {
    "mechanics": {},
    "chosenFeelings": [],
    "previousMechanics": {},
    "previousFeelings": [],
    "turnNumber": 0,
    "locked": False,
    "turnHistory": [],
    "answers": {},
    "tests": {},
}


def blocks_of(game: Game) -> dict[str, list[str]]:
    worded = any(feature.draw == "word" for feature in game.deck.features)
    own = {*game.way.blocks, "mostly skill", "educational" if worded else "abstract"}
    return {group: [name for name in known if name in own] for group, (_, known) in _GROUPS.items()}


def read_blocks(document: Document) -> dict[str, list[str]]:
    """The blocks of each known group that has any. The list, which people edit, beats the JSON."""
    found = {g: _listed(document, g) or _saved(document, g) for g in _GROUPS}
    return {group: [_plain(name) for name in names] for group, names in found.items() if names}


def disagreements(document: Document) -> list[str]:
    """The names of the groups in which the list and the JSON give different known blocks."""
    return [
        name
        for group, (name, known) in _GROUPS.items()
        if (listed := _listed(document, group))
        and (saved := _saved(document, group))
        and {*map(_plain, listed)} & {*known} != {*map(_plain, saved)} & {*known}
    ]


def way_of_playing(blocks: Mapping[str, list[str]]) -> str | None:
    """A circle or a race, None if the blocks are silent, or an error if they mean neither."""
    victory, interaction, timing = (blocks.get(group, []) for group in PLAY_GROUPS)
    together = {"shared objective", "fully cooperative", "take turns"}
    against = {"most points", "indirect via board", "no turns", "everyone at once"}
    strange = [
        names[0]
        for group, names in zip(PLAY_GROUPS, (victory, interaction, timing), strict=True)
        if names and group != "player-interaction" and not {*names} & {*_GROUPS[group][1]}
    ]
    stated = [name for name in (*victory, *interaction, *timing) if name in together | against]
    if strange or ({*stated} & together and {*stated} & against):
        raise GameError(
            f"This is another kind of game, with {listing(map(quoted, strange or stated))}: "
            "Tercet plays for most points with no turns, or takes turns at a shared objective."
        )
    return None if not stated else "circle" if stated[0] in together else "race"


def with_blocks(document: Document, blocks: Mapping[str, list[str]]) -> Document:
    """The document with these groups' known blocks set, both in the list and in the JSON."""
    lines = list(document.sections["blocks"])
    mechanics = dict(document.state.get("mechanics", {}))
    for group, names in blocks.items():
        shown, known = _GROUPS[group]
        wanted = [name for name in names if name in known]
        if not wanted:
            continue
        listed, saved = _listed(document, group), _saved(document, group)
        if group != "timing":
            mechanics[group] = wanted[0].replace(" ", "-")
        elif {*map(_plain, saved)} & {*known} != {*wanted}:
            unknown = [id for id in saved if _plain(id) not in known]
            mechanics[group] = [*(name.replace(" ", "-") for name in wanted), *unknown]
        if [_plain(name) for name in listed] != names:
            others = [name for name in listed if group == "timing" and _plain(name) not in known]
            names = [*wanted, *others]
        else:
            names = [_plain(name) if _plain(name) in known else name for name in listed]
        at = next((i for i, line in enumerate(lines) if _is_of(line, group)), len(lines))
        lines[at : at + 1] = [f"{shown}: {'; '.join(names)}"]
    return replace(
        document,
        sections=document.sections | {"blocks": lines},
        state=_EMPTY_STATE | document.state | {"mechanics": mechanics},
    )


def _plain(name: str) -> str:
    return plain(name).casefold().replace("-", " ").rstrip(".")


def _is_of(line: str, group: str) -> bool:
    return _plain(line.partition(":")[0]) == _GROUPS[group][0].casefold()


def _listed(document: Document, group: str) -> list[str]:
    line = next((line for line in document.sections["blocks"] if _is_of(line, group)), "")
    text = line.partition(":")[2].removeprefix("**")
    # A comma may be part of a name, so it divides only names that we know.
    commas = all(_plain(name) in _GROUPS[group][1] for name in text.split(","))
    return list(filter(None, map(str.strip, text.split("," if commas else ";"))))


def _saved(document: Document, group: str) -> list[str]:
    ids = document.state.get("mechanics", {}).get(group)
    return [id for id in (ids if isinstance(ids, list) else [ids]) if id and isinstance(id, str)]
