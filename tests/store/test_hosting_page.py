"""docs/hosting.md says what the command does."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from tercet.cli import serve
from tercet.store.location import connect

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


def test_every_option_of_serve_is_listed_with_its_variable():
    app = typer.Typer(add_completion=False)
    app.command()(serve.command)
    options = [(each.opts[0], each.envvar) for each in typer.main.get_command(app).params]
    assert sorted(re.findall(r"^\| `(--[\w-]+).*?` \| `(\w+)`", PAGE, re.M)) == sorted(options)


@pytest.mark.cluster
def test_every_store_command_runs_as_written(tercet, url, monkeypatch):
    connect(None, url, serving=True).close()
    monkeypatch.setenv("TERCET_DATABASE", url)
    commands = [
        shlex.split(line, comments=True) for line in re.findall("\ntercet (store .*)", PAGE)
    ]
    assert {words[1] for words in commands} == {"list", "export", "backup", "prune", "copy"}
    for words in commands:
        assert tercet(*words).status == 0
