"""The examples of docs/own-games.md, run from the page's own text."""

import re
import shlex
from pathlib import Path

from tercet.cards.rule import matches
from tercet.games.files import load_game
from tercet.games.files.drawings import LOOKS

PAGE = (Path(__file__).parents[2] / "docs" / "own-games.md").read_text("utf-8")
FILES = dict(re.findall(r"Save this as `(\S+)`:\n\n```toml\n(.*?)```", PAGE, re.S))


def test_every_command_runs_as_written(tercet):
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    for command in re.findall(r"(?m)^tercet (?!serve)(.*)", PAGE):
        result = tercet(*shlex.split(command))
        assert result.status == 0, (command, result.err)
    assert {"sky-kit.pdf", "animaux-kit.pdf", "animaux-key.pdf"} <= {
        p.name for p in Path().iterdir()
    }
    assert load_game("sky-again.toml").deck == load_game("sky.toml").deck
    assert len(list(matches(load_game("animaux.toml").deck.cards))) == 12


def test_the_mistake_gets_the_message_shown(tercet):
    Path("sky.toml").write_text(FILES["sky.toml"].replace('"heart"', '"hart"'), "utf-8")
    assert f"```text\n{tercet('print', 'sky.toml').err}```" in PAGE


def test_everything_that_can_be_drawn_is_listed():
    for draw, looks in LOOKS.items():
        assert f"| `{draw}` | {', '.join(looks)}" in PAGE
