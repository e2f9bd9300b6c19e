"""A boardgameBuilder file for the tests, with blocks and saved state that Tercet does not know."""

import json
import re

STATE = {
    "mechanics": {
        "victory-condition": "most-points",
        "player-interaction": "indirect-via-board",
        "core-mechanic": ["spot-pattern"],
        "theme": "night-sky-2",
        "timing": ["no-turns", "sand-timer-x"],
    },
    "chosenFeelings": ["tension"],
    "previousMechanics": {},
    "previousFeelings": [],
    "turnNumber": 4,
    "locked": True,
    "turnHistory": [{"note": 'C:\\games """ é'}],
    "answers": {"why": "speed"},
    "tests": {},
    "fromTheFuture": 1.5,
}
LISTS = "shape (star, heart or cross), number (1, 2, 3) and colour (blue, orange, black)"
NIGHT = f"""\
# Night Watch

- From: A school games club
- Players: 2–4 players
- Time: 15 min
- Made by: Year 9, 2024
- This version: Small, with 27 cards and no shading
- Added: March

Made with boardgameBuilder 0.9.

Nine cards glimmer on the table. Be first to see three that belong together.

## What it shows a designer

Attention is the only resource.

A star is easier to spot than it should be.

## What you need

- 27 index cards, covering {LISTS}
- a bell

## How to play

1. **Begin.** Mix the pack and deal nine cards face up.
2. **Watch.** You want three on which every feature is the same throughout or different throughout.
3. **Ring.** Ring the bell, take them and lay three new cards. Ring wrongly and you lose a point.

## After playing, talk about

- Did the bell help?

## Where the rules are written down

- The club’s notebook

## Its blocks

- Victory condition: most points
- Player interaction: indirect via board
- Core mechanic: spotting a pattern
- Theme: the night sky
- Timing: no turns; against a sand timer

## Saved state

Leave this as it is.

```json
{json.dumps(STATE, ensure_ascii=False)}
```
"""

_SHAPE = re.compile(
    r"# .+\n\n- From: .+\n- Players: .+\n- Time: .+\n- Made by: .+\n"
    r"(- Rules from: .+\n)?(- This version: .+\n)?(- Added: .+\n)?\n"
    r"([^#\n].*\n\n)+"
    r"## What it shows a designer\n\n([^#\n].*\n\n)+"
    r"## What you need\n\n(- .+\n)+\n"
    r"## How to play\n\n(\d+\. \*\*.+\.\*\* .+\n){2,}\n"
    r"## After playing, talk about\n\n(- .+\n)+\n"
    r"(## Where the rules are written down\n\n(- .+\n)+\n)?"
    r"## Its blocks\n\n(?P<blocks>(- .+: .+\n)+)\n"
    r"## Saved state\n\n([^#`\n].*\n\n)*```json\n(?P<state>[^`\n]+)\n```\n"
)


def strictly(text):
    """The listed blocks and the saved state, for a file that keeps to the letter of the format."""
    found = _SHAPE.fullmatch(text)
    assert found, text
    lines = (line[2:].split(": ") for line in found["blocks"].splitlines())
    return {group: names.split("; ") for group, names in lines}, json.loads(found["state"])
