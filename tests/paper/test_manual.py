"""Every command in the manual's page on printing runs as written."""

import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs/printing.md").read_text("utf-8")


def test_every_command_runs(tercet):
    commands = re.findall(r"(?m)^tercet (.+)$", PAGE)
    assert len(commands) >= 7
    for command in commands:
        said = tercet(*shlex.split(command))
        assert (said.status, said.err) == (0, ""), command
