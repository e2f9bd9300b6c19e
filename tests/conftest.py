"""What every test shares: seeded property tests, and a way to run the command."""

from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tercet.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def tercet(capsys, tmp_path, monkeypatch):
    """Run `tercet ...` in this process, in an empty folder. Gives `status`, `out` and `err`."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = 0
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
