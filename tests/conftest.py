"""What every test shares: seeded property tests, pseudo-languages, and a way to run the command."""

import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from scripts.pseudo import write_pseudo_languages
from tercet.cli import main
from tercet.language import catalogues
from tests.harness.page import bundle_page

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart():
    bundle_page()


@pytest.fixture(scope="session", autouse=True)
def pseudo_languages(tmp_path_factory):
    """`qps` and `qps-rtl`, for this process and those that it starts."""
    folder = tmp_path_factory.mktemp("locales")
    write_pseudo_languages(folder)
    os.environ["TERCET_LOCALES"] = str(folder)
    catalogues.cache_clear()
    return folder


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
