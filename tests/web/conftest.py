"""Fixtures for tests in a browser."""

import pytest

from tests.harness.browsers import Visitors, chromium
from tests.harness.servers import Server
from tests.harness.tabs import Tabs


# Playwright's sync API keeps an event loop running while it is open, which pytest-asyncio cannot
# share. So the browser lasts only for this folder, in which no test is async.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A module that adds games to its server, which the home page would show, brings its own."""
    with Server("--data", tmp_path_factory.mktemp("server") / "games.sqlite") as running:
        yield running


@pytest.fixture
def visit(browser, server, tabs):
    """`visit(path, **context)` opens a page as a new person. Errors in the page fail the test."""
    with Visitors(browser, server.url, server.secret, tabs) as visitors:
        yield visitors.visit
