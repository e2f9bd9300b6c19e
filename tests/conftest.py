"""What every test shares: seeded chance, pseudo-languages, and a way to run the command."""

import gc
import os
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from scripts.pseudo import write_pseudo_languages
from tercet.cli import main
from tercet.language import catalogues
from tests.harness import chance
from tests.harness.page import bundle_page

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants in whichever of our modules are loaded, so its examples
# would change with the order of the tests and with any edit.
providers._get_local_constants = providers.Constants


def pytest_sessionstart():
    bundle_page()


def pytest_collection_finish():
    """The modules and tests live to the end, so the collector need not go through them again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def loaded_dice(tmp_path_factory):
    os.environ[chance.VARIABLE] = str(tmp_path_factory.mktemp("chance") / "seed")
    chance.seed_with("session")
    chance.load_the_dice()


@pytest.fixture(scope="module", autouse=True)
def seeded_module(request):
    """For fixtures that a module's tests share, whichever of them runs first."""
    chance.seed_with(request.node.nodeid)


@pytest.fixture(autouse=True)
def seeded_test(request):
    chance.seed_with(request.node.nodeid)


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
